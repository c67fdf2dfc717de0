"""Candidates with given results, for tests that need no play."""

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.candidate import Ancestry, Candidate
from darwindeck.evolution.distance import rule_set
from tests.games import GAMES

TWISTS = [
    f"{{when: play, cards: {{rank: {rank}}}, effect: {{type: {effect}}}}}"
    for rank, effect in ((2, "flip_ranking"), (3, "change_trump"), (4, "peek"))
]


def result(fitness, margin=0.0):
    return FitnessMetrics(fitness > 0, total_fitness=fitness, fitness_interval=(fitness - margin, fitness + margin))


def candidate(genome, fitness):
    genome = GAMES.get(genome, genome)
    return Candidate(genome, "", Ancestry("war"), result(fitness), live=rule_set(genome))
