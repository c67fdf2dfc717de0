"""How likely people are to enjoy a game, going by how they rate the library's."""

import functools
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from darwindeck.analysis.agreement import ranks
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.measures import LIMITED, MEASURES, OF_CHOICES, WEIGHED
from darwindeck.simulation.batch import Numbers

Weights = tuple[float, ...]
"""One for each of `WEIGHED`, in standard deviations of liking for each of the measure."""

WELL_RATED = 6.0
# The range of well-rated games leaves out this share at each end, where a figure is often the players' fault.
_TRIMMED = 0.04
# With fifty games, most of what tells one weight from another is noise. So they are drawn toward
# being equal, but for depth's, as if so many more games had borne that out.
_PRIOR, _PRIOR_GAMES = tuple(0.26 if name == "depth" else 0.13 for name in WEIGHED), 400
# The ratings say nothing of a game far above their range, so its credit fades between these standard deviations above.
_FADING = [1.0, 4.0]
# Many options, high stakes and a say in others' play are worth nothing if the right move is plain. These are depths.
_PLAIN, _NOT_PLAIN = 0.0, 0.15
_BEYOND = 0.5  # the liking lost for each standard deviation by which a game lies outside the range
_STEEPNESS = 1.6  # of the logistic curve that gives, near enough, the share of rated games that are liked less
_SWEEPS = 200


class Known(NamedTuple):
    """A library game."""

    name: str
    measures: dict[str, float]
    rating: float | None
    metrics: dict[str, float]


@functools.cache
def library() -> tuple[Known, ...]:
    """Those that pass the gates. `python -m benchmarks.appeal --write` measures them."""
    stored = json.loads(files(__package__).joinpath("library.json").read_bytes())
    return tuple(Known(name, **game) for name, game in stored["games"].items())


class Yardstick(NamedTuple):
    """Of a measure's worth."""

    mean: float
    spread: float
    worst: float
    best: float


@dataclass(frozen=True)
class Scale:
    """Where rated games lie on each measure, and the weights that their ratings give."""

    yardsticks: Mapping[str, Yardstick]
    weights: Weights = ()

    @classmethod
    def fitted(cls, games: Sequence[Known], among: Sequence[Known] = ()) -> "Scale":
        """Means and spreads, which owe nothing to a rating, are taken `among` some games if those are given."""
        rated = [game for game in games if game.rating is not None]
        ratings = np.array([game.rating for game in rated])
        yardsticks = {}
        for name, measure in MEASURES.items():
            usual, own = (np.array([measure.worth(g.measures[name]) for g in some]) for some in (among or games, rated))
            worst, best = np.quantile(own[ratings > WELL_RATED], [_TRIMMED, 1 - _TRIMMED])
            yardsticks[name] = Yardstick(float(usual.mean()), float(usual.std()), float(worst), float(best))
        rows, places = np.array([cls(yardsticks).row(game.measures) for game in rated]), ranks(ratings.tolist())
        return cls(yardsticks, refit(_PRIOR, _PRIOR_GAMES, rows, (places - places.mean()) / places.std()))

    def standing(self, name: str, value: float) -> float:
        """In standard deviations above the usual game. There is no credit for going beyond the well-rated ones."""
        stick = self.yardsticks[name]
        worth = MEASURES[name].worth(value)
        kept = float(np.interp((worth - stick.best) / stick.spread, _FADING, [1, 0]))
        return kept * (min(worth, stick.best) - stick.mean) / stick.spread

    def standings(self, measures: Mapping[str, Estimate]) -> dict[str, Estimate]:
        found = {name: measures[name].map(functools.partial(self.standing, name)) for name in WEIGHED}
        thought = measures["depth"].ramp([_PLAIN, _NOT_PLAIN], [0, 1])
        return {name: one * thought if name in OF_CHOICES and one.value > 0 else one for name, one in found.items()}

    def excess(self, name: str, doubt: float, value: float) -> float:
        """How far it is worse than the well-rated games, likewise. It has the benefit of the doubt."""
        stick, worth = self.yardsticks[name], MEASURES[name].worth
        return max(0, stick.worst - max(worth(value - doubt), worth(value + doubt))) / stick.spread

    def row(self, measures: Mapping[str, float]) -> list[float]:
        return [one.value for one in self.standings({name: Estimate(measures[name]) for name in WEIGHED}).values()]

    def parts(self, measures: Mapping[str, Estimate], taste: Weights | None = None) -> dict[str, Estimate]:
        """What each measure adds to the liking."""
        weights = dict(zip(WEIGHED, taste or self.weights, strict=True))
        weighed = {name: one.times(weights[name]) for name, one in self.standings(measures).items()}
        return weighed | {
            name: measures[name].map(functools.partial(self.excess, name, measures[name].error)).times(-_BEYOND)
            for name in LIMITED
        }

    def appeal(self, measures: Mapping[str, Estimate], taste: Weights | None = None) -> Estimate:
        liking = Estimate.weighted_sum((1, part) for part in self.parts(measures, taste).values())
        return liking.map(lambda x: (1 + math.tanh(_STEEPNESS * x / 2)) / 2)


@functools.cache
def scale() -> Scale:
    return Scale.fitted(library())


def appeal(measures: Mapping[str, Estimate], taste: Weights | None = None) -> Estimate:
    """From 0 to 1, with a half for the usual library game."""
    return scale().appeal(measures, taste)


def refit(prior: Weights, prior_games: float, rows: Numbers, liking: Numbers, counts: Numbers | None = None) -> Weights:
    """Least squares, with no weight below 0 and each drawn toward its prior. Only differences between games count."""
    counts = np.ones(len(rows)) if counts is None else counts
    rows, liking = (x - np.average(x, axis=0, weights=counts) for x in (rows, liking))
    crossed = rows.T @ (rows * counts[:, None]) + prior_games * np.eye(len(prior))
    pull, weights = rows.T @ (liking * counts) + prior_games * np.array(prior), np.array(prior)
    for _ in range(_SWEEPS):
        for i, line in enumerate(crossed):
            weights[i] = max(0, weights[i] + (pull[i] - line @ weights) / line[i])
    return tuple(weights.round(6).tolist())  # so that machines which round differently agree


def most_alike(measures: Mapping[str, float]) -> list[str]:
    """The library's games, with the one that plays most like it first."""

    def distance(other: Known) -> float:
        gaps = ((one.worth(measures[name]) - one.worth(other.measures[name]), name) for name, one in MEASURES.items())
        return sum(abs(gap) / scale().yardsticks[name].spread for gap, name in gaps)

    return [game.name for game in sorted(library(), key=distance)]
