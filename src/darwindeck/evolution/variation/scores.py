"""Changes to what a game is played for. They leave its play alone, and take the place of its old score."""

import functools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.evolution.variation.carrying import onto, with_needs, without_clashes, without_unused
from darwindeck.evolution.variation.forms import numbers
from darwindeck.evolution.variation.grammar import NothingFitsError, RandomRules
from darwindeck.evolution.variation.mutations import Mutation
from darwindeck.evolution.variation.repair import first_repaired, repair
from darwindeck.evolution.variation.scopes import holes, scope_at
from darwindeck.evolution.variation.written import drawn
from darwindeck.genome.coherence import faults_in_play
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import declarations, names_in, reached
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Per, Zone
from darwindeck.language.fault import GOAL, PHASES, Mend
from darwindeck.language.marks import Mark
from darwindeck.language.reader import read_expression
from darwindeck.language.rewriting import text_of
from darwindeck.language.tree import Path, get, put, put_all, shapes, walk, without
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.game import RandomGame

_LISTS: list[Path] = [(name,) for name, shape in shapes(GameGenome).items() if Mark.ADDS_UP in shape.notes]
_HAND, _WON = (next(one for one in COMMON if one.name == name) for name in ("hand", "won"))
_HIGHEST: Any = "high_score"
_KEEPS_THE_OLD, _KEEPS_THE_GOAL, _IN_TWO_PARTS, _IS_A_LOSS = 0.3, 0.2, 0.3, 0.3
_RATES, _FEW_DEALS = (2, 5), 8
OUTWEIGHS = 1000
"""Points enough to outweigh any that a phase gives of itself."""


def _unscored(genome: GameGenome) -> GameGenome:
    """Without the rules that only give points."""
    scorers = [(path, one) for path, one in facts_of(genome).mechanisms if one.only_scores]
    paths = {at for path, one in scorers for at in one.points_at(path)}
    unused: Mend = {(name,): None for _, one in scorers for name in one.comes_with[:1]}
    for node in reversed([node for node in walk(genome) if node.path in paths]):
        with suppress(ValueError):
            genome = without(genome, node)
    return put_all(genome, {**dict.fromkeys(_LISTS, ()), **unused})


def holdings(genome: GameGenome) -> list[Zone]:
    """Where a seat may have cards when a deal ends."""
    facts = facts_of(genome)
    own = [zone for zone in genome.setup.zones if zone.per is Per.SEAT and not zone.places]
    may_be_left = bool(facts.cards_may_be_left and facts.hand_size)
    may_come_back = facts.gives(Gift.CHANGES_HANDS)
    has_hands = (may_be_left and facts.bets) or ((may_be_left or may_come_back) and _ends_with_hands(genome))
    common = [_WON] * facts.wins_cards + [_HAND] * has_hands
    return [*own, *(zone for zone in common if isinstance(zone, Zone))]


@functools.lru_cache(maxsize=1024)
def _ends_with_hands(genome: GameGenome) -> bool:
    """On paper, many games might."""
    if (counted := scored_by(genome, f"{OUTWEIGHS} * len(my.hand)")) is None:
        return False
    deals = play_batch(RandomGame(counted), "random", _FEW_DEALS, 0, first_deal_only=True, move_cap=MOVE_CAP)
    return bool(deals.scores.max() > OUTWEIGHS / 2)


Shape = Callable[[RandomRules, str], tuple[x.Expr, ...]]
"""Draws the parts of a score, given the cards that it is about."""


def plain(random: RandomRules, cards: str) -> tuple[x.Expr, ...]:
    return tuple(random.measure(cards) for _ in range(1 + (random.rng.random() < _IN_TWO_PARTS)))


def priced(random: RandomRules, cards: str) -> tuple[x.Expr, ...]:
    """Each card counts one way, and some pattern among them counts for more the other way."""
    each = read_expression(f"len({cards})")
    pattern = x.Binary("*", x.Constant(random.rng.choice(numbers(*_RATES))), random.count(cards))
    gain, loss = (each, pattern) if random.rng.random() < _IS_A_LOSS else (pattern, each)
    return gain, x.Unary("-", loss)


def forfeited(random: RandomRules, cards: str) -> tuple[x.Expr, ...]:
    """Cards count, unless a seat has gone too far."""
    return (x.Conditional(x.Constant(0), random.excess(cards), random.total(cards)),)


def scored(
    genome: GameGenome, parent: GameGenome, rng: Random, shape: Shape, cards: Zone, new: Zone | None = None
) -> GameGenome:
    """With a score about a seat's `cards`, which mostly takes the place of the old. It mentions the `new` zone."""
    # Beside an old score, only a plain one is still easy to read.
    child = genome if shape is plain and rng.random() < _KEEPS_THE_OLD else _unscored(genome)
    node = next(node for node, _ in holes(child) if node.is_list and Mark.ADDS_UP in node.shape.notes)
    random = RandomRules(parent, scope_at(child, node, parent), rng, True, [new] if new else [])
    parts = [one for one in drawn(lambda: shape(random, f"my.{cards.name}"), new=new) if isinstance(one, x.Expr)]
    if shape is plain and facts_of(child).has_points + len(parts) > 1 and rng.random() < 2 * _IS_A_LOSS:
        parts[-1] = x.Unary("-", parts[-1])
    child = put(child, node.path, (*node.value, *dict.fromkeys(text_of([part]) for part in parts)))
    if shape is not plain and not facts_of(child).bets and rng.random() > _KEEPS_THE_GOAL:
        child = replace(child, win_conditions=type(child.win_conditions)(_HIGHEST))
    return without_unused(child)


class NewScoreMutation(Mutation):
    """Writes a score about the cards that a seat ends with."""

    def __init__(self, shape: Shape = plain) -> None:
        self.shape = shape

    def applies(self, genome: GameGenome) -> bool:
        return bool(holdings(genome))

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        return scored(genome, genome, rng, self.shape, rng.choice(holdings(genome)))


def without_bets(genome: GameGenome) -> GameGenome | None:
    """Played for the points that took the pot. None if no game is left."""
    facts = facts_of(genome)
    if not facts.bets:
        return genome
    phases = tuple(phase for phase in facts.phases if Gift.BETS not in phase.gives(facts))
    if not phases:
        return None
    return _playable(replace(put(genome, PHASES, phases), win_conditions=type(genome.win_conditions)(_HIGHEST)))


def scored_by(genome: GameGenome, amount: str) -> GameGenome | None:
    """The same play, with this in place of the rules that only give points."""
    child = replace(_unscored(genome), scoring=(amount,), win_conditions=type(genome.win_conditions)(_HIGHEST))
    return _playable(without_unused(child))


@functools.lru_cache(maxsize=256)  # children that differ only in their scores come to the same game here
def _playable(genome: GameGenome) -> GameGenome | None:
    return repair(genome, Random(0), False, faults_in_play)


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
