"""Takes out of a bred game what it does not need."""

import math
from dataclasses import replace

from darwindeck.analysis.usage import MATTERS, RuleUse, only_scores, rule_usage, same_winners
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.removal import without_rule
from darwindeck.genome.schema import (
    CardCondition,
    ChangeTrump,
    Climb,
    Direction,
    DiscardCard,
    Event,
    GameGenome,
    Goal,
    Knock,
    PassPhase,
    Pile,
    PlayCard,
    PlayPhase,
    Quota,
    ScoringTrigger,
    Suits,
    Trick,
    TrumpPhase,
)
from darwindeck.language.cards import RANKS, SUITS
from darwindeck.language.tree import Path, find, is_removable, put, walk
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.scoring.hand_values import Method
from darwindeck.simulation import Game

_ODD_VALUES, _LEAST_PASSING = 2, 0.7
_SELDOM = 0.02  # a rule that tells in fewer deals than this is not worth learning
_SURE_SWAY = 1.5 * MATTERS  # points that only just matter on these deals may not on the next
_OPPOSITE = {Goal.HIGH_SCORE: Goal.LOW_SCORE, Goal.LOW_SCORE: Goal.HIGH_SCORE}
_POINTS = {"points", "bonus", "per_trick", "overtrick", "penalty", "penalty_per_trick", "nil", "last_card", "target"}


def tidy(genome: GameGenome) -> GameGenome:
    """Without oddities that selection is too coarse to remove.

    Those are a card or two revalued or left out, twos high outside a climb, fixed trumps in a game without tricks,
    and passing that is left out of many deals, although skill is measured in the first.
    """
    tidied = replace(genome, card_values=()) if len(genome.card_values) <= _ODD_VALUES else genome
    if 0 < len(genome.setup.without) <= _ODD_VALUES and not genome.books:
        tidied = put(tidied, ("setup", "without"), ())
    if genome.setup.ranks == (*RANKS[1:], RANKS[0]) and not find(genome, Climb):
        tidied = put(tidied, ("setup", "ranks"), RANKS)
    if str(genome.setup.trump) in SUITS and not Facts(genome).has(Trick, TrumpPhase, ChangeTrump):
        for path, cards in find(genome, CardCondition):
            tidied = put(tidied, (*path, "suit"), str(genome.setup.trump)) if cards.suit is Suits.TRUMP else tidied
        tidied = put(tidied, ("setup", "trump"), None)
    for path, passing in find(genome, PassPhase):
        ways = tuple(way for way in passing.directions if way is not Direction.HOLD)
        if ways and len(ways) < _LEAST_PASSING * len(passing.directions):
            tidied = put(tidied, (*path, "directions"), ways)
    return tidied if tidied is genome or is_playable(tidied) else genome


def _lowest_terms(genome: GameGenome) -> GameGenome:
    """Divides all points by their common factor, and makes them positive if all are losses."""
    facts = Facts(genome)
    in_other_units = facts.showdown_scores and not (facts.showdown and facts.showdown.points and not facts.has(Knock))
    if in_other_units or genome.places or genome.win_conditions.floor or facts.method is Method.COMBINATIONS:
        return genome
    amounts = [node for node in walk(genome) if node.path[-1] in _POINTS and type(node.value) is int and node.value]
    amounts = [node for node in amounts if facts.goal_is_points or node.path[-1] != "target"]
    factor = math.gcd(*(node.value for node in amounts if node.path[-1] != "target")) or 1
    if genome.win_conditions.goal in _OPPOSITE and all(node.value < 0 for node in amounts):
        genome = put(genome, ("win_conditions", "goal"), _OPPOSITE[genome.win_conditions.goal])
        factor = -factor
    for node in amounts:
        genome = put(genome, node.path, math.ceil(node.value / factor))
    return genome


def _less_particular(genome: GameGenome, seed: int) -> GameGenome | None:
    """Without a rank, suit or threshold that a score need not name, as when every book has a heart in it."""
    conditions = [path for path, _ in find(genome, CardCondition) if only_scores(genome, path)]
    forms = [without_rule(genome, node) for node in walk(genome) if node.path[:-1] in conditions and is_removable(node)]
    forms += [put(genome, (*path, "over"), 0) for path, quota in find(genome, Quota) if quota.each and quota.over]
    sound = (form for form in forms if form and is_playable(form))
    return next((form for form in sound if same_winners(Game(genome), Game(form), seed)), None)


def _second_discards(genome: GameGenome) -> set[Path]:
    """Card plays that are only one more way to throw a card away: no race is run, and nothing follows from them."""
    facts = Facts(genome)
    if facts.scoring(ScoringTrigger.PLAY) or any(rule.when is Event.PLAY for rule in genome.special_effects):
        return set()
    return {
        (*path, *within)
        for path, phase in facts.find(PlayPhase)
        if isinstance(phase.resolution, Pile) and phase.rounds and phase.action(DiscardCard)
        for within, _ in find(phase, PlayCard)
    }


def prune(genome: GameGenome, seed: int = 0) -> tuple[GameGenome, list[RuleUse]]:
    """Removes dead and nearly dead rules, second discards and points that seldom change who wins, and rates the rest.

    They go one at a time, since two may cover for each other.
    """
    while True:
        uses = rule_usage(genome, seed, sway=_SURE_SWAY)
        idle = {use.path for use in uses if not use.sways or (use.fires and use.fires.value < _SELDOM)}
        idle |= _second_discards(genome)
        leaner = next(filter(None, (without_rule(genome, node) for node in walk(genome) if node.path in idle)), None)
        leaner = leaner or _less_particular(genome, seed)
        if leaner is None:
            return _lowest_terms(genome), uses
        genome = leaner
