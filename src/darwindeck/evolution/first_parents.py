"""The classics, adapted to a number of players."""

import functools
from dataclasses import replace
from random import Random

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import appeal, library
from darwindeck.analysis.estimate import Estimate
from darwindeck.evolution.distance import RuleSet, family, mechanisms, rule_set, score_rules, unlikeness
from darwindeck.evolution.variation.repair import repair
from darwindeck.genome.coherence import for_players, player_counts
from darwindeck.genome.removal import undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.language.tree import put_all
from darwindeck.mechanisms.facts import facts_of

_GATED = 0.2  # the promise of a game that fails a gate, whose children may not
_LEAST_CARDS = 12  # a smaller deck is a test game's, and breeds nothing worth playing


def adapt(genome: GameGenome, players: int) -> GameGenome | None:
    """The same game for that table alone. Within its own range, it has its own rules for that count."""
    if players in player_counts(genome):
        return undescribed(for_players(genome, players))
    facts, adapted = facts_of(genome), replace(undescribed(genome), player_count=players)
    for _, mechanism in facts.mechanisms:
        adapted = put_all(adapted, mechanism.for_players(facts, players))
    return repair(adapted, Random(0))


@functools.cache
def adapted_classics(players: int) -> dict[str, GameGenome]:
    real = {name: genome for name, genome in classics().items() if facts_of(genome).deck.bit_count() >= _LEAST_CARDS}
    adapted = {name: adapt(genome, players) for name, genome in real.items()}
    return {name: genome for name, genome in adapted.items() if genome is not None}


@functools.cache
def classic_rules(players: int) -> dict[str, set[RuleSet]]:
    adapted = adapted_classics(players)
    return {name: {rule_set(one), rule_set(adapted.get(name, one))} for name, one in classics().items()}


def at_table(name: str, players: int) -> GameGenome | None:
    """A library game, test games included."""
    return adapted_classics(players).get(name) or (
        classics()[name] if classics()[name].player_count == players else None
    )


def unlike_classic(genome: GameGenome, name: str) -> float:
    """With the classic at its own table or at this game's."""
    return min(unlikeness(rule_set(genome), rules) for rules in classic_rules(genome.player_count)[name])


@functools.lru_cache(maxsize=1024)
def nearest_classic(genome: GameGenome) -> str:
    """Of those that can be played at its table. One of its own family comes before any other."""
    seated, kinds = _families(genome.player_count), family(genome)
    related = [name for name, kind in seated.items() if kind in kinds]
    own, known = rule_set(genome), classic_rules(genome.player_count)
    return min(related or seated, key=lambda name: min(unlikeness(own, rules) for rules in known[name]))


@functools.cache
def _families(players: int) -> dict[str, str]:
    return {name: family(one)[0] for name, one in classics().items() if at_table(name, players)}


@functools.cache
def classic_parts(players: int) -> dict[str, tuple[frozenset[str], RuleSet]]:
    """The mechanisms and the score of each."""
    return {name: (frozenset(mechanisms(one)), score_rules(one)) for name, one in adapted_classics(players).items()}


def promise(name: str, aim: Aim) -> float:
    """A library game's fitness at its own table, were it of the right length."""
    known = next((one for one in library() if one.name == name), None)
    if known is None:
        return _GATED
    liked = appeal({key: Estimate(value) for key, value in known.measures.items()}, aim.taste)
    marks = {key: Estimate(value) for key, value in (known.metrics | {"session_length": 1}).items()}
    return aim.fitness(marks, liked).value
