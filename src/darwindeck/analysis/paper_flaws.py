"""What is wrong with a game on paper, and would not show in its metrics."""

from darwindeck.genome.root import GameGenome
from darwindeck.mechanisms.facts import Facts


def paper_flaws(genome: GameGenome) -> list[str]:
    facts = Facts(genome)
    return list(dict.fromkeys(flaw for path, one in facts.mechanisms for flaw in one.flaws(path, facts)))
