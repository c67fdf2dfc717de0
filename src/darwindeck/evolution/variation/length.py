"""Sets how long a bred game lasts."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from darwindeck.analysis import pace
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import MOVE_CAP, TRAINING
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.root import GameGenome
from darwindeck.language.tree import put_all
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Counts, play_batch

_MOST_DEALS, _LONG_DEAL_MINUTES = 24, 8


def fit_length(genome: GameGenome, aim: Aim, carefully: bool = False, keeps_length: bool = False) -> GameGenome:
    """Sets the number of deals to suit the minutes wanted, and gives the game a tie-break.

    A game played to the last one in keeps its end. So does one played to a target, if that alone gives the length.
    """
    facts, own = facts_of(genome), genome.win_conditions
    for end in [own] if keeps_length or facts.gives(Gift.KNOCKS_OUT) else [_timed(genome, aim, carefully), own]:
        timed = replace(genome, win_conditions=end)
        for _, mechanism in facts.mechanisms if not (end is own or end.target) else ():
            timed = put_all(timed, mechanism.for_deals(facts, end.deals or 1))
        # With bets, an end that may be put off would bring in the rules for running out of chips.
        for plays_off in (not facts.bets, facts.bets):
            fitted = replace(
                timed, win_conditions=replace(end, play_off_ties=plays_off, seat_breaks_ties=not plays_off)
            )
            if is_playable(fitted):  # some rules need a target, or a deal before
                return fitted
    return genome


def _timed(genome: GameGenome, aim: Aim, carefully: bool) -> Any:
    """Its `win_conditions`. Where the minutes allow, everyone deals equally often."""
    (least, most), end, game = aim.wanted_minutes, genome.win_conditions, Game(genome)
    # Greedy is dearer, but random players may draw a deal out.
    for player in ("greedy",) if carefully or aim.minutes else ("random", "greedy"):
        options = {"quick_fit": True, "training": TRAINING // 4 * carefully}
        deals = play_batch(game, player, 30, 0, first_deal_only=True, move_cap=MOVE_CAP, **options)  # type: ignore[arg-type]
        if (per_deal := float(pace.minutes(genome, deals).mean())) < _LONG_DEAL_MINUTES:
            break
    if end.target and not end.deals and least <= per_deal * _deals_to_reach(end.target, deals) <= most:
        return end

    def misfit(count: int) -> tuple[bool, bool, float]:
        fits = least <= count * per_deal <= most
        return (
            not fits,
            fits and count % genome.player_count > 0,
            abs(math.log(count * per_deal / (least * most) ** 0.5)),
        )

    return end.lasting(min(range(1, _MOST_DEALS + 1), key=misfit))


def _running_scores(deals: Batch, count: int) -> Counts:
    """By game, deal and side, in games of so many deals that are made up from a sample of single ones."""
    return deals.scores[np.random.default_rng(0).integers(len(deals), size=(200, count))].cumsum(axis=1)


def _deals_to_reach(target: int, deals: Batch) -> float:
    reached = _running_scores(deals, _MOST_DEALS).max(axis=2) >= target
    return float(reached.argmax(axis=1).mean() + 1) if reached.any(axis=1).all() else math.inf
