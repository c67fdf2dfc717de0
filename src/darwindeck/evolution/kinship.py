"""How alike two games are, counted in rules and leaving their numbers aside."""

import functools
from collections.abc import Mapping
from dataclasses import replace

from darwindeck.genome import schema as s
from darwindeck.genome.facts import card_play
from darwindeck.genome.tree import dotted, find, is_part, is_removable, walk
from darwindeck.rulebook import sections

_NEW_RULES = 2

# Each of these is one rule, whatever is inside it.
_WHOLE = (s.SpecialEffect, s.CardScoringRule, s.Majority, s.HoldBack, s.Contract, s.HandEvaluation, s.Quota, s.House)
_TUNING = {"ranks", "suits", "without", "card_values", "directions", "starts", "play_off_ties", "restock", "turn_up"}
_TUNING |= {"hand_size", "opens", "opens_freely", "offer_turn_up"}
# Numbers that are a rule by being there at all.
_SWITCHES = {"books", "teams", "places"}


def rules_key(genome: s.GameGenome) -> s.GameGenome:
    """Equal for genomes that differ only in name."""
    return replace(genome, name="-")


def _words(part: object) -> str:
    leaves = (node.value for node in walk(part) if node.value is not None and type(node.value) not in (int, tuple))
    return " ".join(type(leaf).__name__ if is_part(leaf) else str(leaf) for leaf in leaves)


@functools.lru_cache(maxsize=4096)
def traits(genome: s.GameGenome) -> frozenset[str]:
    found = {str(genome.win_conditions.goal)}
    inside: tuple[str | int, ...] | None = None
    for node in walk(genome):
        if node.path[: len(inside or ())] == inside or _TUNING.intersection(node.path):
            continue
        place = dotted(tuple(step for step in node.path if isinstance(step, str)))
        if isinstance(node.value, _WHOLE):
            inside = node.path
            found.add(f"{place} {_words(node.value)}")
        elif hasattr(node.value, "type"):
            found.add(f"{place} {node.value.type}")
        elif node.path[-1] in _SWITCHES and node.value:
            found.add(place)
        elif is_removable(node) and not is_part(node.value) and type(node.value) not in (int, tuple):
            found.add(f"{place} {node.value}")
    return frozenset(found)


def distance(a: s.GameGenome, b: s.GameGenome) -> int:
    """The rules that one has and the other lacks, whichever way round is more."""
    return max(len(traits(a) - traits(b)), len(traits(b) - traits(a)))


def novelty(genome: s.GameGenome, others: Mapping[str, s.GameGenome]) -> int:
    """The fewest rules that the game has and one of the others lacks. Leaving rules out is not new."""
    return min(len(traits(genome) - traits(other)) for other in others.values())


def is_new(genome: s.GameGenome, classics: Mapping[str, s.GameGenome]) -> bool:
    return novelty(genome, classics) >= _NEW_RULES


def family(genome: s.GameGenome) -> tuple[str, ...]:
    """The kind of game: what becomes of played cards, if any are played, and whether there are bets."""
    kinds = [phase.resolution.type if card_play(phase) else "collect" for _, phase in find(genome, s.PlayPhase)][-1:]
    return (*kinds, *(["betting"] if genome.setup.starting_chips else []))


def nearest(genome: s.GameGenome, others: Mapping[str, s.GameGenome]) -> str:
    return min(others, key=lambda name: len(traits(genome) ^ traits(others[name])))


def differences(genome: s.GameGenome, other: s.GameGenome) -> list[str]:
    """The game's rules that the other's rulebook does not have."""
    known = {rule for section in sections(other) for rule in section.sentences}
    return [rule for section in sections(genome) for rule in section.sentences if rule not in known]
