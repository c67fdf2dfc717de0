"""Checks of structure: whether a genome says a game that can be dealt and played at all."""

from darwindeck.genome.checks import structural_faults
from darwindeck.genome.schema import GameGenome
from darwindeck.mechanisms.facts import Facts


class GenomeValidator:
    @staticmethod
    def validate(genome: GameGenome) -> list[str]:
        """The genome's structural errors, each with its place and a fix."""
        return [str(fault) for fault in structural_faults(Facts(genome))]
