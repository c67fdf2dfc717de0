"""What single deals come to."""

from dataclasses import dataclass

import numpy as np

from darwindeck.analysis.estimate import NOTHING, Estimate
from darwindeck.analysis.sampling import Sample
from darwindeck.simulation.batch import Batch


@dataclass(frozen=True)
class Deals:
    """From first deals between greedy players."""

    seats: tuple[Estimate, ...] = ()
    """Each side's share of wins."""
    privilege: Estimate = NOTHING
    """The edge of the side that sits best, less any that it has in random play: what its seat's choices are worth."""
    variety: Estimate = NOTHING
    """How often two deals end with different margins, whoever has them."""
    unevenness: Estimate = NOTHING
    """How far two deals differ in length, as a share of the two together."""


def seat_shares(sample: Sample, sides: int) -> tuple[Estimate, ...]:
    return tuple(Estimate.share(column, fits=sample.fits) for column in sample.batch.by_side(sides).shares.T)


def read_deals(sample: Sample, at_random: Batch, sides: int) -> Deals:
    deals, fits = sample.batch.by_side(sides), sample.fits
    margins = np.sort(deals.scores - deals.scores.min(axis=1, keepdims=True))
    # Each half of the deals names the best side for the other, since the best of several looks good by luck.
    halves = np.arange(len(deals)) % 2
    best = np.array([deals.shares[halves != half].sum(axis=0).argmax() for half in (0, 1)])[halves]
    above = deals.shares[np.arange(len(deals)), best] - deals.shares.mean(axis=1)
    idle = at_random.by_side(sides).shares
    anyway = Estimate.mean(idle[np.arange(len(idle)), np.resize(best, len(idle))] - idle.mean(axis=1))
    return Deals(
        seat_shares(sample, sides),
        (Estimate.mean(above, fits) - anyway.ramp([0, 1], [0, 1])).times(1 / (1 - 1 / sides)),
        Estimate.mean((margins != np.roll(margins, 1, axis=0)).any(axis=1), fits),
        Estimate.ratio(np.abs(deals.moves - np.roll(deals.moves, 1)), 2 * deals.moves, fits),
    )
