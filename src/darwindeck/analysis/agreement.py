"""How well a metric's order of games agrees with people's."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from darwindeck.analysis.estimate import Z95

LEAST_GAMES = 8


class Agreement(NamedTuple):
    correlation: float
    interval: tuple[float, float]


def ranks(values: Sequence[float] | np.ndarray) -> np.ndarray:
    """Equal values share the mean of their places."""
    ordered = np.sort(values)
    return (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")) / 2


def rank_agreement(ratings: Sequence[float], values: Sequence[float]) -> Agreement | None:
    """Spearman's correlation. None for too few games, or if either side puts them all level."""
    if len(ratings) < LEAST_GAMES or len(set(ratings)) == 1 or len(set(values)) == 1:
        return None
    r = float(np.corrcoef(ranks(ratings), ranks(values))[0, 1])
    # Fisher's transform, with Bonett and Wright's variance for ranks.
    z, margin = math.atanh(max(-0.999, min(0.999, r))), Z95 * math.sqrt((1 + r * r / 2) / (len(ratings) - 3))
    return Agreement(r, (min(r, math.tanh(z - margin)), max(r, math.tanh(z + margin))))
