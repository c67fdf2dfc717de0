"""Generated genomes, for the properties that must hold of any game."""

import functools
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.variation.crossover import crossover
from darwindeck.evolution.variation.mutate import mutate

parents_for = functools.cache(lambda players: list(adapted_classics(players).values()))


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


def breed(seed):
    rng = Random(seed)
    parents = parents_for(rng.randint(2, 6))
    genome = rng.choice(parents)
    for _ in range(rng.randint(1, 12)):
        genome = crossover(genome, rng.choice(parents), rng) if rng.random() < 0.3 else mutate(genome, rng)
    return genome


seeds = st.integers(0, 2**32)
bred = seeds.map(breed)
