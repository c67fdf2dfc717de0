"""Faults that readers of bred rulebooks name, and that fitness misses.

The weights follow model-labelled readings of some 170 bred games, and no person's. So they steer the search, and enter
no figure that is shown.
"""

from dataclasses import replace
from typing import NamedTuple

from darwindeck.analysis.effort import SCREEN
from darwindeck.analysis.ladder import RANDOM, Match, Player
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.genome.root import GameGenome
from darwindeck.simulation import Game

_ROTE = Player("rote", PlayerT(Strategy.ROTE))
_FOR_ROTE, _FOR_LEVEL_DEALS, _MOST_LEVEL = 0.2, 0.3, 0.6
_FOR_A_TALLY = 0.06  # beyond the first
_ROTE_MOVES, _LEVEL_MOVES, _LEAST_DEALS = 300_000, 400_000, 24
USUAL_DULLNESS, TOO_DULL = 0.09, 0.2
"""The first is the mean of those games. Hardly any above the second was thought worth a second play."""


class Dullness(NamedTuple):
    rote: float
    """The edge on random play of one fixed order of liking for moves. Some good games have much of it too."""
    level: float
    """The share of greedy's first deals in which the lead is shared."""
    tallies: int
    """The different kinds of score that must be worked out and added."""

    @property
    def cost(self) -> float:
        """In fitness."""
        in_play = _FOR_ROTE * max(0, self.rote) + _FOR_LEVEL_DEALS * min(self.level, _MOST_LEVEL)
        return in_play + _FOR_A_TALLY * max(0, self.tallies - 1)


def dullness(genome: GameGenome, seed: int) -> Dullness:
    """Given the seed of its screening, the players need not learn the game again."""
    sampler = Sampler(Game(genome), replace(SCREEN, limit=None), seed)
    match = Match(sampler, _ROTE, RANDOM)
    match.grow_to(_ROTE_MOVES)
    deals = Sample(sampler, "level", "greedy", _LEAST_DEALS, first_deal_only=True).grow_to(_LEVEL_MOVES).batch
    scores = deals.by_side(sampler.facts.sides).scores
    leaders = (scores == scores.max(axis=1, keepdims=True)).sum(axis=1)
    tallies = {path[0] for path, one in sampler.facts.mechanisms if one.only_scores}
    return Dullness(match.rung().edge.value, float((leaders > 1).mean()), len(tallies))
