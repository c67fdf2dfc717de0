"""Generated genomes, for the properties that must hold of any game."""

import functools
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.variation import written
from darwindeck.evolution.variation.crossover import crossover, graft
from darwindeck.evolution.variation.mutate import MUTATIONS, mutate
from darwindeck.mechanisms.facts import facts_of

parents_for = functools.cache(lambda players: list(adapted_classics(players).values()))
WRITERS = [mutation.mutate for mutation in MUTATIONS.values() if type(mutation).__module__ == written.__name__]


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


@functools.cache
def breed(seed):
    rng = Random(seed)
    parents = parents_for(rng.randint(2, 6))
    genome = rng.choice(parents)
    for _ in range(rng.randint(1, 12)):
        genome = crossover(genome, rng.choice(parents), rng) if rng.random() < 0.3 else mutate(genome, rng)
    return genome


@functools.cache
def breed_written(seed):
    """A game that uses the core: a written game or a classic, with holes filled, texts changed and rules crossed in."""
    rng = Random(seed)
    parents = parents_for(rng.randint(2, 5))
    with_texts = [parent for parent in parents if facts_of(parent).texts]
    genome, changes = rng.choice(rng.choice([parents, with_texts])), rng.randint(1, 6)
    while changes > 0 or not facts_of(genome).texts:
        change, changes = rng.choice([crossover, graft, mutate, mutate, *WRITERS]), changes - 1
        genome = change(genome, rng.choice(with_texts), rng) if change in (crossover, graft) else change(genome, rng)
    return genome


seeds = st.integers(0, 2**32)
# Breeding is most of what these tests cost, so they share a stock of games.
bred = st.integers(0, 59).map(breed)
bred_written = st.integers(0, 39).map(breed_written)
