"""Checks of structure: whether a genome says a game that can be dealt and played at all."""

from darwindeck.genome.checks import incoherences, structural_faults
from darwindeck.genome.coherence import faults, told
from darwindeck.genome.root import GameGenome
from darwindeck.mechanisms.facts import facts_of


class GenomeValidator:
    @staticmethod
    def validate(genome: GameGenome) -> list[str]:
        """The genome's structural errors, each with its place and a fix. Those of its expressions are among them."""
        f = facts_of(genome)
        if found := told(genome, structural_faults(f)):
            return found
        return [] if next(incoherences(f), None) else told(genome, faults(genome))
