"""The skill ladder: one stronger side against a table of weaker ones, on duplicate deals."""

from dataclasses import dataclass

import numpy as np

from darwindeck.analysis.effort import Sampler
from darwindeck.analysis.estimate import Estimate

SMALL_SEARCH, LARGE_SEARCH = "mcts:50", "mcts:200"

# The edge that earns full marks, by the weaker player. Beyond it against random play, a game is
# only punishing blunders that no person would make.
_FULL_MARKS = {"random": 0.45, "greedy": 0.3, SMALL_SEARCH: 0.3}
_GREEDY_WEIGHT = 0.3


@dataclass(frozen=True)
class Rung:
    stronger: str
    weaker: str
    win_share: Estimate
    """Of single deals."""


def climb(sampler: Sampler, with_search: bool) -> tuple[Rung, ...]:
    effort = sampler.effort
    rungs = [("greedy", "random", effort.ladder)]
    if with_search and effort.search:
        rungs.append((SMALL_SEARCH, "greedy", effort.search))
        if effort.whole_ladder:
            rungs += [
                (LARGE_SEARCH, SMALL_SEARCH, effort.search),
                (LARGE_SEARCH, "random", effort.search // 2),
            ]
    return tuple(_play(sampler, *rung) for rung in rungs)


def _play(sampler: Sampler, stronger: str, weaker: str, budget: int) -> Rung:
    n = sampler.seats
    players = ",".join(weaker if seat % sampler.sides else stronger for seat in range(n))
    batch = sampler.play(players, budget, least=4 * n, duplicate=True, first_deal_only=True)
    # Row i of each rotation has the stronger player in seat i, and a whole rotation is one sample.
    by_deal = np.trace(batch.shares.reshape(-1, n, n), axis1=1, axis2=2) / sampler.sides
    return Rung(stronger, weaker, Estimate.mean(by_deal))


def skill(ladder: tuple[Rung, ...], sides: int) -> Estimate:
    """The rungs above greedy share most of the weight. With none measured, that weight goes unearned."""
    upper = [rung for rung in ladder if rung.weaker != "random"]
    weighted = [(_GREEDY_WEIGHT, ladder[0]), *(((1 - _GREEDY_WEIGHT) / len(upper), rung) for rung in upper)]
    fair = 1 / sides
    edges = []
    for weight, rung in weighted:
        full = fair + _FULL_MARKS[rung.weaker] * (1 - fair)
        # A rung may count against the others, so that noise around no edge averages to nothing.
        edges.append((weight, rung.win_share.ramp([2 * fair - full, full], [-1, 1])))
    return Estimate.weighted_sum(edges).ramp([0, 1], [0, 1])
