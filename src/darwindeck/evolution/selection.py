"""Who breeds, who survives, and who is shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from darwindeck.analysis.complexity import rule_cost
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.kinship import distance, family
from darwindeck.genome.schema import GameGenome

_TOURNAMENT = 3
# Noise alone would let idle rules pile up, and one kind of game crowd out the rest.
_PER_RULE_COST, _CROWDING = 0.007, 0.08


@dataclass(eq=False)
class Candidate:
    genome: GameGenome
    results: list[FitnessMetrics] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.family = family(self.genome)
        self._handicap = _PER_RULE_COST * rule_cost(self.genome)

    @property
    def valid(self) -> bool:
        return self.results[-1].valid

    @property
    def fitness(self) -> float:
        """The mean of its measurements with search, if it has any; 0 once it has failed a gate."""
        searched = [result for result in self.results if result.searched]
        return fmean(result.total_fitness for result in searched or self.results) if self.valid else 0.0

    @property
    def merit(self) -> float:
        """What selection goes by."""
        return self.fitness - self._handicap


def tournament(population: Sequence[Candidate], rng: Random) -> Candidate:
    crowd = Counter(candidate.family for candidate in population)
    entrants = rng.choices(population, k=_TOURNAMENT)
    return max(entrants, key=lambda c: c.merit - _CROWDING * crowd[c.family] / len(population))


def best_and_different(candidates: Sequence[Candidate], count: int) -> list[Candidate]:
    """The best that pass the gates, unlike each other and from several families, as far as there are such."""
    ranked = sorted((c for c in candidates if c.valid), key=lambda c: -c.merit)
    chosen: list[Candidate] = []
    for apart, family_share in ((3, 0.4), (2, 0.6), (2, 1), (1, 1), (0, 1)):
        for candidate in ranked:
            kin = sum(other.family == candidate.family for other in chosen)
            if (
                len(chosen) < count
                and candidate not in chosen
                and kin < family_share * count
                and all(distance(candidate.genome, other.genome) >= apart for other in chosen)
            ):
                chosen.append(candidate)
    return sorted(chosen, key=lambda c: -c.merit)
