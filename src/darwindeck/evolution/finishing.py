"""What is done to a bred game by playing it: setting its length, and pruning dead rules."""

import math

from darwindeck.analysis import pace
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.analysis.usage import RuleUse, rule_usage
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.facts import Facts, Method
from darwindeck.genome.leaning import without_rule
from darwindeck.genome.schema import GameGenome, Goal, Knock
from darwindeck.genome.tree import put, walk
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

_MOST_DEALS = 24
_OPPOSITE = {Goal.HIGH_SCORE: Goal.LOW_SCORE, Goal.LOW_SCORE: Goal.HIGH_SCORE}
_POINTS = {"points", "bonus", "per_trick", "overtrick", "penalty", "penalty_per_trick", "nil", "last_card", "target"}


def fit_length(genome: GameGenome, aim: Aim) -> GameGenome:
    """Sets the number of deals to suit the minutes wanted, with everyone dealing equally often.

    A game played to a target or to the last one in keeps its end, and mutation tunes that instead.
    """
    if genome.win_conditions.target or genome.win_conditions.knock_out:
        return genome
    deals = play_batch(Game(genome), "random", 30, 0, first_deal_only=True, move_cap=MOVE_CAP)
    per_deal, seats = float(pace.minutes(genome, deals).mean()), genome.player_count
    wanted = math.sqrt(math.prod(aim.wanted_minutes))
    count = seats * min(_MOST_DEALS // seats, max(1, round(wanted / per_deal / seats)))
    if count * per_deal > aim.wanted_minutes[1]:
        count = max(1, round(wanted / per_deal))
    fitted = put(genome, ("win_conditions", "deals"), count if count > 1 else None)
    return fitted if is_playable(fitted) else genome  # some rules need a deal before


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


def prune(genome: GameGenome, seed: int = 0) -> tuple[GameGenome, list[RuleUse]]:
    """Removes dead rules, one at a time since two may cover for each other. It also gives the use of the rest."""
    while True:
        uses = rule_usage(genome, seed)
        dead = (node for node in walk(genome) if any(u.path == node.path and u.verdict == "dead" for u in uses))
        leaner = next(filter(None, (without_rule(genome, node) for node in dead)), None)
        if leaner is None:
            return _lowest_terms(genome), uses
        genome = leaner
