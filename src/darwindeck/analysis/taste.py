"""Appeal's weights, moved toward one person's ratings."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from darwindeck.analysis.appeal import Weights, refit, scale

# The usual weights count as this many games, so a person's ratings have half the say once they cover as many.
_PRIOR_GAMES = 20
# Of a rating's variance, this much is the luck of one sitting, which further ratings of that game average out.
_OF_A_SITTING = 0.5


def learn_taste(rated: Sequence[tuple[Mapping[str, float], Sequence[int]]]) -> Weights:
    """From each game's measures and ratings. A point on the five-point scale counts as a standard deviation of liking.

    The weights keep their sum, so that appeal stays on its scale, and none turns negative.
    """
    usual = scale().weights
    liking = np.array([fmean(ratings) for _, ratings in rated])
    if len(set(liking)) < 2:
        return usual
    rows = np.array([scale().row(measures) for measures, _ in rated])
    counts = np.array([1 / (1 - _OF_A_SITTING + _OF_A_SITTING / len(ratings)) for _, ratings in rated])
    own = refit(usual, _PRIOR_GAMES, rows, liking, counts)
    return tuple(round(weight * sum(usual) / sum(own), 6) for weight in own) if any(own) else usual
