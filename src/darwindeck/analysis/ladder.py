"""The skill ladder: one stronger side against a table of weaker ones, on duplicate deals."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.compiler.simulation_generated import PlayerT
from darwindeck.mechanisms.facts import Facts
from darwindeck.simulation.batch import Batch, Counts, Flags, Numbers
from darwindeck.simulation.players import parse_player


class Player(NamedTuple):
    name: str
    wire: PlayerT


RANDOM, GREEDY, SHALLOW, SEARCH, ROLLOUT, FORGETFUL = (
    Player(name, parse_player(name))
    for name in ("random", "greedy", "mcts:25", "mcts:200", "rollout:40", "forgetful:40")
)
CUT_DOWN = tuple(Player(name, parse_player(name)) for name in ("greedy:1", "greedy:2", "greedy:4"))
_LEAST_DEALS = 16


@dataclass(frozen=True)
class Rung:
    stronger: str
    weaker: str
    win_share: Estimate
    """Of single deals."""
    edge: Estimate
    """0 for an even share of wins and 1 for all, as the deals' results and margins show it."""


class Edges(NamedTuple):
    """Of the stronger side, for each deal over all its rotations."""

    values: Numbers
    contested: Flags
    """False, with a value of 0, if only one side was left in the game."""

    def mean(self, fits: Counts | None = None) -> Estimate:
        return Estimate.share(self.values, self.contested, fits)


def seating(facts: Facts, stronger: Player, weaker: Player) -> list[PlayerT]:
    return [(weaker if seat % facts.sides else stronger).wire for seat in range(facts.players)]


def of_stronger(facts: Facts, by_side: Numbers) -> Numbers:
    """Row i of a rotation has the stronger player in seat i, and a whole rotation is one sample."""
    rows = np.arange(len(by_side))
    return np.asarray(by_side[rows, rows % facts.sides].reshape(-1, facts.players).mean(axis=1))


def edges(facts: Facts, batch: Batch) -> Edges:
    """From duplicate deals with that seating. Each deal is between the sides that were still in the game."""
    deals = batch.by_side(facts.sides)
    seated = deals.seated.reshape(-1, facts.players, facts.sides).any(axis=1).repeat(facts.players, axis=0)
    sides = seated.sum(axis=1, keepdims=True)

    def above_the_mean(values: Numbers | Counts) -> Numbers:
        return np.asarray(seated * (values - (seated * values).sum(axis=1, keepdims=True) / sides))

    wins, leads = above_the_mean(deals.shares), above_the_mean(deals.scores)
    margins = leads * (leads * wins).sum() / ((leads**2).sum() or 1)  # in wins, at the going rate
    # With stakes only the margin counts, and where one deal is the whole game only the win.
    results = margins if facts.bets else wins if facts.one_deal else (wins + margins) / 2
    # A win is worth 1 - 1/sides, and the stronger player is in for only so many of the rotations.
    values = of_stronger(facts, results * facts.sides / np.maximum(1, sides - 1))
    return Edges(values, sides[:: facts.players, 0] > 1)


class Match(Sample):
    def __init__(self, sampler: Sampler, stronger: Player, weaker: Player) -> None:
        self.names, players = (stronger.name, weaker.name), seating(sampler.facts, stronger, weaker)
        super().__init__(sampler, " v ".join(self.names), players, _LEAST_DEALS, duplicate=True, any_deal=True)

    def rung(self) -> Rung:
        facts = self._sampler.facts
        fits = self.fits[:: facts.players]
        win_share = Estimate.share(of_stronger(facts, self.batch.by_side(facts.sides).shares), fits=fits)
        edge = edges(facts, self.batch).mean(fits)
        return Rung(*self.names, win_share, replace(edge, value=round(edge.value, 12)))
