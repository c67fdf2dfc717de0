"""What is wrong with a game on paper, and would not show in its metrics."""

from darwindeck.genome.root import GameGenome
from darwindeck.mechanisms.facts import facts_of


def paper_flaws(genome: GameGenome) -> list[str]:
    facts = facts_of(genome)
    return list(dict.fromkeys(flaw for path, one in facts.mechanisms for flaw in one.flaws(path, facts)))
