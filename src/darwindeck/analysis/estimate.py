"""A measured number that carries its own uncertainty."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Z95 = 1.96


@dataclass(frozen=True)
class Estimate:
    value: float
    error: float = 0.0
    """One standard error."""

    @classmethod
    def mean(cls, samples: NDArray[Any]) -> Estimate:
        """Of independent samples; 0 if there are none."""
        if len(samples) < 2:
            return cls(float(samples.sum()))
        return cls(float(samples.mean()), float(samples.std(ddof=1)) / math.sqrt(len(samples)))

    @classmethod
    def weighted_sum(cls, terms: Iterable[tuple[float, Estimate]]) -> Estimate:
        """Treats the terms as independent."""
        terms = list(terms)
        return cls(sum(w * e.value for w, e in terms), math.hypot(*(w * e.error for w, e in terms)))

    @property
    def low(self) -> float:
        return self.value - Z95 * self.error

    @property
    def high(self) -> float:
        return self.value + Z95 * self.error

    def map(self, function: Callable[[float], float]) -> Estimate:
        """The error is read off the function's range over the interval, so flat parts do not hide it."""
        reach = [function(x) for x in (self.low, self.value, self.high)]
        return Estimate(reach[1], (max(reach) - min(reach)) / (2 * Z95))

    def ramp(self, xs: list[float], ys: list[float]) -> Estimate:
        """Through the straight lines that join the points, and level beyond them."""
        return self.map(lambda x: float(np.interp(x, xs, ys)))
