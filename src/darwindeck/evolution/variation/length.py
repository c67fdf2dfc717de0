"""Sets how long a bred game lasts."""

import math
from dataclasses import replace

import numpy as np

from darwindeck.analysis import pace
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.root import GameGenome
from darwindeck.language.tree import put_all
from darwindeck.mechanisms.facts import Facts, facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Counts, play_batch

_MOST_DEALS, _LONG_DEAL_MINUTES, _OFTEN_TIED = 24, 8, 0.15


def fit_length(genome: GameGenome, aim: Aim) -> GameGenome:
    """Sets the number of deals to suit the minutes wanted, with everyone dealing equally often and few ties.

    A game played to the last one in keeps its end. So does one played to a target, if that alone gives the length.
    """
    (least, most), end = aim.wanted_minutes, genome.win_conditions
    if facts_of(genome).gives(Gift.KNOCKS_OUT):
        return genome
    game = Game(genome)
    for player in ("random", "greedy"):  # greedy is dearer, but random players may draw a deal out
        deals = play_batch(game, player, 30, 0, first_deal_only=True, move_cap=MOVE_CAP, quick_fit=True)
        if (per_deal := float(pace.minutes(genome, deals).mean())) < _LONG_DEAL_MINUTES:
            break
    if end.target and not end.deals and least <= per_deal * _deals_to_reach(end.target, deals) <= most:
        return genome
    seats = genome.player_count
    wanted = math.sqrt(least * most)
    count = seats * min(_MOST_DEALS // seats, max(1, round(wanted / per_deal / seats)))
    if count * per_deal > most:
        count = max(1, round(wanted / per_deal))
    end = replace(end, deals=count if count > 1 else None, target=None, floor=None)
    facts = facts_of(genome)
    ties = (end.play_off_ties and not facts.folds) or _tie_share(facts, deals, count) > _OFTEN_TIED
    fitted = replace(genome, win_conditions=replace(end, play_off_ties=ties))
    for _, mechanism in facts.mechanisms:
        fitted = put_all(fitted, mechanism.for_deals(facts, count))
    return fitted if is_playable(fitted) else genome  # some rules need a target, or a deal before


def _running_scores(deals: Batch, count: int) -> Counts:
    """By game, deal and side, in games of so many deals that are made up from a sample of single ones."""
    return deals.scores[np.random.default_rng(0).integers(len(deals), size=(200, count))].cumsum(axis=1)


def _deals_to_reach(target: int, deals: Batch) -> float:
    reached = _running_scores(deals, _MOST_DEALS).max(axis=2) >= target
    return float(reached.argmax(axis=1).mean() + 1) if reached.any(axis=1).all() else math.inf


def _tie_share(facts: Facts, deals: Batch, count: int) -> float:
    totals = _running_scores(deals.by_side(facts.sides), count)[:, -1]
    totals = np.sort(-totals if facts.gives(Gift.LOW_SCORE_WINS) else totals)
    return float(np.mean(totals[:, -1] == totals[:, -2]))
