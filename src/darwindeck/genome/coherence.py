"""Checks of sense: whether each mechanic has the others that it needs."""

from collections.abc import Iterator
from dataclasses import dataclass

from darwindeck.genome.checks import incoherences, structural_faults
from darwindeck.genome.schema import GameGenome
from darwindeck.language.fault import Fault, GenomeError
from darwindeck.mechanisms.facts import Facts


@dataclass(frozen=True)
class CoherenceResult:
    violations: list[str]

    @property
    def coherent(self) -> bool:
        return not self.violations


class SemanticCoherenceChecker:
    def check(self, genome: GameGenome) -> CoherenceResult:
        return CoherenceResult([str(fault) for fault in incoherences(Facts(genome))])


def faults(genome: GameGenome) -> Iterator[Fault]:
    """Everything that keeps a genome from being played: structure first, then sense."""
    facts = Facts(genome)
    yield from structural_faults(facts)
    yield from incoherences(facts)


def is_playable(genome: GameGenome) -> bool:
    return next(faults(genome), None) is None


def require_playable(genome: GameGenome, source: str = "") -> None:
    if found := list(faults(genome)):
        raise GenomeError(found, source)
