"""Changes to what a game is played for. They leave its play alone, and take the place of its old score."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from darwindeck.evolution.variation.carrying import onto, with_needs, without_clashes, without_unused
from darwindeck.evolution.variation.grammar import NothingFitsError
from darwindeck.evolution.variation.mutations import Mutation
from darwindeck.evolution.variation.repair import first_repaired, repair
from darwindeck.evolution.variation.written import scored
from darwindeck.genome.coherence import faults_in_play
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import declarations, names_in, reached
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Per, Zone
from darwindeck.language.fault import GOAL
from darwindeck.language.marks import Mark
from darwindeck.language.reader import read_expression
from darwindeck.language.tree import get, put, put_all, shapes, walk, without
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.facts import facts_of

_LISTS = [(name,) for name, shape in shapes(GameGenome).items() if Mark.ADDS_UP in shape.notes]
_HAND, _WON = (next(one for one in COMMON if one.name == name) for name in ("hand", "won"))
_HIGHEST: Any = "high_score"
_KEEPS_THE_OLD, _IN_TWO_PARTS = 0.3, 0.3


def _unscored(genome: GameGenome) -> GameGenome:
    """Without the rules that only give points."""
    paths = {at for path, one in facts_of(genome).mechanisms if one.only_scores for at in one.points_at(path)}
    for node in reversed([node for node in walk(genome) if node.path in paths]):
        with suppress(ValueError):
            genome = without(genome, node)
    return put_all(genome, dict.fromkeys(_LISTS, ()))


def holdings(genome: GameGenome) -> list[Zone]:
    """Where a seat may have cards when a deal ends."""
    facts = facts_of(genome)
    own = [zone for zone in genome.setup.zones if zone.per is Per.SEAT and not zone.places]
    common = [_WON] * facts.wins_cards + [_HAND] * bool(facts.cards_may_be_left and facts.hand_size)
    return [*own, *(zone for zone in common if isinstance(zone, Zone))]


class NewScoreMutation(Mutation):
    """Writes a score about the cards that a seat ends with."""

    def applies(self, genome: GameGenome) -> bool:
        return bool(holdings(genome))

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        child = genome if rng.random() < _KEEPS_THE_OLD else _unscored(genome)
        for _ in range(1 + (child is not genome and rng.random() < _IN_TWO_PARTS)):
            child = scored(child, genome, rng, rng.choice(holdings(genome)))
        return without_unused(child)


def scored_by(genome: GameGenome, amount: str) -> GameGenome | None:
    """The same play, with this in place of the rules that only give points."""
    child = replace(_unscored(genome), scoring=(amount,), win_conditions=type(genome.win_conditions)(_HIGHEST))
    return repair(without_unused(child), Random(0), False, faults_in_play)


def _counted(genome: GameGenome) -> list[Zone]:
    """The holdings that its written scores read."""
    read, declared = x.names_in(map(read_expression, genome.scoring)), declarations(genome)
    read = read.union(*(names_in(declared[name][1]) for name in reached(genome, read)))
    return [zone for zone in holdings(genome) if zone.name in read]


def rescore(host: GameGenome, donor: GameGenome, rng: Random) -> GameGenome:
    """The host's play for the donor's score, which now counts the host's cards."""
    donor = without_clashes(donor, host)

    def propose() -> GameGenome:
        if not (holdings(host) and any(get(donor, path) for path in _LISTS)):
            raise NothingFitsError
        child, giver, to = _unscored(host), donor, rng.choice(_counted(host) or holdings(host))
        if not donor.scoring and to in host.setup.zones:  # a mechanism's score counts won cards
            child = onto(child, to.name, _WON.name)
        for zone in _counted(donor):
            giver = onto(giver, zone.name, to.name)
        child = put_all(child, {path: get(giver, path) for path in (*_LISTS, ("card_values",)) if get(giver, path)})
        child = put(child, GOAL[:-1], giver.win_conditions)
        return without_unused(with_needs(child, without_unused(_unscored(host)), giver))

    return first_repaired(host, propose, rng, True, donor)
