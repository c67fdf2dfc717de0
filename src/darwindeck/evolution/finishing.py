"""What is done to a bred game by playing it: setting its length, and pruning dead rules."""

import math
from contextlib import suppress
from random import Random

import numpy as np

from darwindeck.analysis import pace
from darwindeck.analysis.complexity import rule_cost
from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.evolution.repair import repair
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.facts import Facts, Method
from darwindeck.genome.schema import GameGenome, Goal, Knock, Peek, SpecialEffect
from darwindeck.genome.tree import is_removable, put, walk, without
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, play_batch

_AIM_MINUTES, _MOST_DEALS = 16, 16
_PAIRED_DEALS, _QUICK_LOOK = 2000, 20
# Rules for ties and an empty stock are seldom used, but players need an answer when they are.
# Rules about what is seen change no legal move or score, only how well one can choose.
_EXEMPT = {"play_off_ties", "restock", "hands", "face_down", "at_once"}
_OPPOSITE = {Goal.HIGH_SCORE: Goal.LOW_SCORE, Goal.LOW_SCORE: Goal.HIGH_SCORE}
_POINTS = {"points", "bonus", "per_trick", "overtrick", "penalty", "penalty_per_trick", "nil", "last_card", "target"}


def fit_length(genome: GameGenome) -> GameGenome:
    """Sets the number of deals to suit the minutes wanted, with everyone dealing equally often.

    A game played to a target or to the last one in keeps its end, and mutation tunes that instead.
    """
    if genome.win_conditions.target or genome.win_conditions.knock_out:
        return genome
    deals = play_batch(Game(genome), "random", 30, 0, first_deal_only=True, move_cap=MOVE_CAP)
    per_deal, seats = float(pace.minutes(genome, deals).mean()), genome.player_count
    count = seats * min(_MOST_DEALS // seats, max(1, round(_AIM_MINUTES / per_deal / seats)))
    if count * per_deal > 1.5 * pace.WANTED_MINUTES[1]:
        count = max(1, round(_AIM_MINUTES / per_deal))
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


def _record(game: Game, games: int) -> Batch:
    return play_batch(game, "random", games, 0, digest=True, move_cap=MOVE_CAP)


def prune(genome: GameGenome) -> GameGenome:
    """Removes each rule without which no legal move or score changes in 2,000 deals of random play."""
    game = Game(genome)
    games = max(_QUICK_LOOK, round(_PAIRED_DEALS / _record(game, _QUICK_LOOK).deals.mean()))
    digests = _record(game, games).digest

    def plays_alike(other: GameGenome) -> bool:
        rival = Game(other)
        return all(np.array_equal(_record(rival, n).digest, digests[:n]) for n in (_QUICK_LOOK, games))

    while True:
        for node in walk(genome):
            peeks = isinstance(node.value, SpecialEffect) and isinstance(node.value.effect, Peek)
            if not is_removable(node) or node.path[-1] in _EXEMPT or peeks:
                continue
            with suppress(ValueError):  # the last item of a list that needs one
                leaner = repair(without(genome, node), Random(0), grow=False)
                if leaner and rule_cost(leaner) < rule_cost(genome) and plays_alike(leaner):
                    genome = leaner
                    break
        else:
            return _lowest_terms(genome)
