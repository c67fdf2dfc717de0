"""A bred game, where it came from, and what is known of it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from darwindeck.analysis.estimate import Z95, Estimate
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.distance import RuleSet, family, mechanisms
from darwindeck.evolution.first_parents import nearest_classic
from darwindeck.genome.serialization import StoredGenome
from darwindeck.language.tree import Path
from darwindeck.rulebook.book import word_count

# Noise alone would let idle rules pile up, and the best of many noisy scores is mostly luck.
_FOR_A_WORD, _DOUBT = 0.0004, 0.5
_FOR_AN_OLD_IDEA = 0.03  # the library is well tried, so a mix of its rules would else beat most new ones
FEELS = tuple(f"{choices} choices, {mood}" for choices in ("few", "some", "many") for mood in ("calm", "fierce"))
_SOME_CHOICES, _MANY_CHOICES, _FIERCE = 0.2, 0.4, 0.6
_MOST_BIRTHS = 20


def handicap(words: int, is_original: bool) -> float:
    """What counts against a game in the search, though not in its fitness."""
    return _FOR_A_WORD * words + _FOR_AN_OLD_IDEA * (not is_original)


class Niche(NamedTuple):
    family: str
    feel: str


@dataclass(frozen=True)
class Birth:
    lane: str
    generation: int
    donor: str
    change: str
    fitness: float


@dataclass(frozen=True)
class Ancestry:
    founder: str
    births: tuple[Birth, ...] = ()
    """The latest, oldest first."""
    untold: int = 0
    """How many came before those."""

    def then(self, birth: Birth) -> Ancestry:
        over = len(self.births) == _MOST_BIRTHS
        return Ancestry(self.founder, (*self.births[over:], birth), self.untold + over)


@dataclass(frozen=True)
class Forecast:
    """What was expected of a game before it was measured with search."""

    fitness: float
    error: float
    fit_luck: float
    """The standard error of each measurement that its interval leaves out."""


@dataclass(eq=False)
class Candidate:
    genome: StoredGenome
    key: str
    """Of its canonical form."""
    ancestry: Ancestry
    screened: FitnessMetrics
    results: list[FitnessMetrics] = field(default_factory=list)
    """Those after the screening, on other deals."""
    live: RuleSet = frozenset()
    """Its rules that matter."""
    idle: tuple[Path, ...] = ()
    """Where the others are, least used first."""
    forecast: Forecast | None = None
    shortfall: float = 0.0
    """What its missed wishes cost it."""
    is_original: bool = False
    """Whether it has a rule that matters, and that no library game has."""
    is_polished: bool = False
    dullness: float = 0.0

    def __post_init__(self) -> None:
        self.size, self.kin, self.make = word_count(self.genome), nearest_classic(self.genome), mechanisms(self.genome)

    @property
    def valid(self) -> bool:
        return all(result.valid for result in (self.screened, *self.results))

    @property
    def fitness(self) -> float:
        return fmean(result.total_fitness for result in self.results or [self.screened]) if self.valid else 0.0

    @property
    def margin(self) -> float:
        results = self.results or [self.screened]
        return math.hypot(*(r.margin for r in results)) / len(results)

    @property
    def belief(self) -> Estimate:
        """The measurements and the forecast, each weighed by how sure it is."""
        noise, expected = self.margin / Z95, self.forecast
        if expected is None or not self.results:
            return Estimate(self.fitness, noise)
        variance = noise**2 + expected.fit_luck**2 / len(self.results)
        trust = expected.error**2 / (expected.error**2 + variance)
        return Estimate(expected.fitness + trust * (self.fitness - expected.fitness), math.sqrt(trust * variance))

    @property
    def worth(self) -> float:
        return self.belief.value - self.dullness

    @property
    def merit(self) -> float:
        """What selection goes by."""
        return self.worth - _DOUBT * self.belief.error - self.shortfall - handicap(self.size, self.is_original)

    @property
    def niche(self) -> Niche:
        """By its first careful measurement, so that it never moves."""
        result = (self.results or [self.screened])[0]
        choices = (result.decision_density >= _SOME_CHOICES) + (result.decision_density >= _MANY_CHOICES)
        return Niche(" and ".join(family(self.genome)), FEELS[2 * choices + (result.interaction_frequency >= _FIERCE)])
