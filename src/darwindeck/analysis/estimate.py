"""A measured number that carries its own uncertainty."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

Z95 = 1.96


def _student(freedom: int) -> float:
    """How much wider Student's 95% interval is than the normal one, to within 1%."""
    return 1 + 1.21 / freedom + 1.2 / freedom**2 + 1.9 / freedom**3 + 1.17 / freedom**6


def _least_noise(samples: float) -> float:
    """That of Wilson's interval for a share of 0."""
    return Z95 / (float(samples) + Z95**2)


@dataclass(frozen=True)
class Estimate:
    """It has two sources of error: the luck of the games, and the luck of how the players were fitted."""

    value: float
    noise: float = 0.0
    """The standard error if every sample were independent, and more if they are few."""
    by_fit: tuple[float, ...] = ()
    """How far the games of each fit lie from the value."""

    @classmethod
    def mean(cls, samples: NDArray[Any], fits: NDArray[Any] | None = None) -> Estimate:
        """`fits` numbers the fit behind each sample. With no samples the mean is 0."""
        return cls.ratio(samples, np.ones(len(samples)), fits)

    @classmethod
    def ratio(cls, above: NDArray[Any], below: NDArray[Any], fits: NDArray[Any] | None = None) -> Estimate:
        """Of two sums, to which each independent game adds something."""
        total, n = float(below.sum()), len(below)
        value = float(above.sum()) / total if total else 0.0
        if n < 2 or not total:
            return cls(value)
        pulls = (above - value * below) / total
        by_fit = () if fits is None or not fits.any() else np.bincount(fits, pulls) * (fits.max() + 1)
        noise = math.sqrt(float(pulls @ pulls) * n / (n - 1)) * _student(n - 1)
        return cls(value, noise, tuple(map(float, by_fit)))

    @classmethod
    def share(
        cls, above: NDArray[Any], below: NDArray[Any] | None = None, fits: NDArray[Any] | None = None
    ) -> Estimate:
        """A mean or ratio of results that lie within 1 of each other. A few that all agree do not make it sure."""
        found = cls.ratio(above, np.ones(len(above)) if below is None else below, fits)
        return replace(found, noise=max(found.noise, _least_noise(len(above) if below is None else below.sum())))

    @classmethod
    def proportion(cls, share: float, of: int) -> Estimate:
        return cls(share, max(math.sqrt(share * (1 - share) / of), _least_noise(of)))

    @classmethod
    def weighted_sum(cls, terms: Iterable[tuple[float, Estimate]]) -> Estimate:
        """The terms share their fits, but not their games."""
        terms = list(terms)
        fitted = [[weight * offset for offset in e.by_fit] for weight, e in terms if e.by_fit]
        return cls(
            sum(weight * e.value for weight, e in terms),
            math.hypot(*(weight * e.noise for weight, e in terms)),
            tuple(map(sum, zip(*fitted, strict=True))),
        )

    @property
    def error(self) -> float:
        """One standard error: the noise, or what the spread of the fits shows if that is more."""
        fits = len(self.by_fit)
        return max(self.noise, math.hypot(*self.by_fit) / math.sqrt(max(1, fits * (fits - 1))))

    @property
    def margin(self) -> float:
        return Z95 * self.error

    @property
    def low(self) -> float:
        return self.value - self.margin

    @property
    def high(self) -> float:
        return self.value + self.margin

    def interval(self, least: float = 0.0, most: float = 1.0) -> tuple[float, float]:
        return max(least, self.low), min(most, self.high)

    def __add__(self, other: Estimate) -> Estimate:
        return Estimate.weighted_sum(((1, self), (1, other)))

    def times(self, factor: float) -> Estimate:
        return Estimate.weighted_sum([(factor, self)])

    def __sub__(self, other: Estimate) -> Estimate:
        return Estimate.weighted_sum(((1, self), (-1, other)))

    def __mul__(self, other: Estimate) -> Estimate:
        errors = Estimate.weighted_sum(((other.value, self), (self.value, other)))
        return Estimate(self.value * other.value, errors.noise, errors.by_fit)

    def map(self, function: Callable[[float], float]) -> Estimate:
        """The error is read off the function's furthest reach over the interval, so flat parts do not hide it."""
        low, value, high = (function(x) for x in (self.low, self.value, self.high))
        slope = math.copysign(max(abs(low - value), abs(high - value)) / self.margin, high - low) if self.margin else 0
        return Estimate(value, abs(slope) * self.noise, tuple(slope * offset for offset in self.by_fit))

    def ramp(self, xs: list[float], ys: list[float]) -> Estimate:
        """Through the straight lines that join the points, and level beyond them."""
        return self.map(lambda x: float(np.interp(x, xs, ys)))


NOTHING = Estimate(0)


def signed(edge: Estimate) -> str:
    return f"{edge.value:+z.2f} ± {max(0.01, edge.margin):.2f}"


def rounded(figure: Estimate) -> str:
    """What is exact has no margin, and no other has one of nothing."""
    return signed(figure).removeprefix("+") if figure.margin else f"{figure.value:.2f}"


def percent(share: Estimate) -> str:
    return f"{share.value:.0%} ± {max(1, round(100 * share.margin))}"
