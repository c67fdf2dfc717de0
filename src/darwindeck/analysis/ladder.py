"""The skill ladder: one stronger side against a table of weaker ones, on duplicate deals."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.compiler.simulation_generated import PlayerT
from darwindeck.simulation.players import parse_player


class Player(NamedTuple):
    name: str
    wire: PlayerT


RANDOM, GREEDY, SMALL_SEARCH, SEARCH, ROLLOUT, FORGETFUL = (
    Player(name, parse_player(name))
    for name in ("random", "greedy", "mcts:25", "mcts:200", "rollout:40", "forgetful:40")
)
_LEAST_DEALS = 16


@dataclass(frozen=True)
class Rung:
    stronger: str
    weaker: str
    win_share: Estimate
    """Of single deals."""
    edge: Estimate
    """0 for an even share of wins and 1 for all, as the deals' results and margins show it."""


class Match(Sample):
    def __init__(self, sampler: Sampler, stronger: Player, weaker: Player) -> None:
        self.names, facts = (stronger.name, weaker.name), sampler.facts
        players = [(weaker if seat % facts.sides else stronger).wire for seat in range(facts.players)]
        super().__init__(sampler, " v ".join(self.names), players, _LEAST_DEALS, duplicate=True, first_deal_only=True)

    def rung(self) -> Rung:
        facts = self._sampler.facts
        deals, fair = self.batch.by_side(facts.sides), 1 / facts.sides
        wins = deals.shares - deals.shares.mean(axis=1, keepdims=True)
        leads = deals.scores - deals.scores.mean(axis=1, keepdims=True)
        margins = leads * (leads * wins).sum() / ((leads**2).sum() or 1)  # in wins, at the going rate
        # With stakes only the margin counts, and where one deal is the whole game only the win.
        results = margins if facts.bets else wins if facts.one_deal else (wins + margins) / 2

        def of_stronger(values: np.ndarray) -> Estimate:
            """Row i of a rotation has the stronger player in seat i, and a whole rotation is one sample."""
            rows = np.arange(len(values))
            own = values[rows, rows % facts.sides].reshape(-1, facts.players)
            return Estimate.mean(own.mean(axis=1), self.fits[:: facts.players])

        edge = of_stronger(results / (1 - fair))
        return Rung(*self.names, of_stronger(deals.shares), replace(edge, value=round(edge.value, 12)))
