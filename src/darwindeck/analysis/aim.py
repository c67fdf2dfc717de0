"""What a game is wanted for, and so how its metrics are marked and weighed."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from darwindeck.analysis.appeal import Weights
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.styles import METRICS, Style

USUAL_MINUTES, MOST_MINUTES = (10.0, 30.0), 600
# The values of `rules_complexity` that earn full marks; they fall to nothing this far outside.
WEIGHTS_OF_RULES = {"light": (0.8, 1.0), "medium": (0.55, 0.8), "heavy": (0.0, 0.55)}
_COMPLEXITY_REACH, _SKILL_REACH = 0.25, 0.5
_LEAST_WEIGHT_OF_A_WISH = 0.25


@dataclass(frozen=True)
class Aim:
    style: Style
    minutes: tuple[float, float] | None = None
    complexity: str | None = None
    skill: float | None = None
    with_skill: bool = True
    taste: Weights | None = None
    """Appeal's weights, if they are a user's own."""

    @property
    def wanted_minutes(self) -> tuple[float, float]:
        return self.minutes or USUAL_MINUTES

    def weights(self) -> dict[str, float]:
        """They add up to 1. A metric that the user set an aim for counts for more."""
        weights = dict(zip(METRICS, self.style.weights, strict=True))
        wishes = {"session_length": self.minutes, "rules_complexity": self.complexity, "skill_vs_luck": self.skill}
        for metric, wish in wishes.items():
            if wish is not None:
                weights[metric] = max(weights[metric], _LEAST_WEIGHT_OF_A_WISH)
        if not self.with_skill:
            del weights["skill_vs_luck"]
        return {metric: weight / sum(weights.values()) for metric, weight in weights.items()}

    def length_fit(self, minutes: Estimate) -> Estimate:
        """1 within the wanted range, and the square of the ratio to its nearer end outside it."""
        least, most = self.wanted_minutes
        return minutes.map(lambda m: min(1, m / least, most / m) ** 2 if m > 0 else 0)

    def fitness(self, metrics: Mapping[str, Estimate], appeal: Estimate) -> Estimate:
        """The geometric mean of appeal and fit, so that neither makes up for a lack of the other."""
        return (appeal * self.fit(metrics)).map(lambda both: math.sqrt(max(0, both)))

    def fit(self, metrics: Mapping[str, Estimate]) -> Estimate:
        """To the style and the wishes."""
        marks = dict(metrics)
        if self.complexity:
            low, high = WEIGHTS_OF_RULES[self.complexity]
            band = [low - _COMPLEXITY_REACH, low, high, high + _COMPLEXITY_REACH]
            marks["rules_complexity"] = marks["rules_complexity"].ramp(band, [0, 1, 1, 0])
        if self.skill is not None:
            peak = [self.skill - _SKILL_REACH, self.skill, self.skill + _SKILL_REACH]
            marks["skill_vs_luck"] = marks["skill_vs_luck"].ramp(peak, [0, 1, 0])
        return Estimate.weighted_sum((weight, marks[metric]) for metric, weight in self.weights().items())


def read_minutes(wanted: object) -> tuple[float, float]:
    """From `15-30` or a pair. One number means from four fifths of it to six fifths."""
    parts = wanted if isinstance(wanted, list | tuple) else re.split(r"-|–|\.\.|to", str(wanted).lower())
    try:
        numbers = [float(part) for part in parts]
    except (TypeError, ValueError):
        numbers = []
    if len(numbers) not in (1, 2) or not 1 <= numbers[0] <= numbers[-1] <= MOST_MINUTES:
        raise ValueError(f"should be MIN-MAX from 1 to {MOST_MINUTES}, such as 15-30, not {wanted!r:.40}")
    return (numbers[0], numbers[1]) if len(numbers) == 2 else (0.8 * numbers[0], 1.2 * numbers[0])


def read_complexity(wanted: str) -> str:
    if wanted.strip().lower() not in WEIGHTS_OF_RULES:
        raise ValueError(f"should be light, medium or heavy, not {wanted!r:.40}")
    return wanted.strip().lower()


def read_skill(wanted: float) -> float:
    if math.isnan(wanted) or not 0 <= wanted <= 1:
        raise ValueError(f"should be from 0 (all luck) to 1, not {wanted}")
    return wanted
