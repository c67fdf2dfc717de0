"""Each part of the language is whole: bred, compiled and told. A new part fails here until it is."""

from collections import Counter
from contextlib import suppress
from enum import Enum
from itertools import chain
from random import Random

import pytest

from darwindeck.evolution.variation.crossover import crossover
from darwindeck.evolution.variation.mutate import mutate
from darwindeck.evolution.variation.mutations import ChangeFieldMutation
from darwindeck.evolution.variation.repair import repair
from darwindeck.genome import schema as s
from darwindeck.genome.coherence import compile_genome, is_playable
from darwindeck.language.cards import Rank, Suit
from darwindeck.language.tree import get, is_part, is_removable, put, shapes, walk, without
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.rulebook import sections
from tests.games import CLASSICS, GAMES, PARTS

MUTATIONS = 10_000
# Every genome has these once. Patterns are bred as whole ladders, and the other two fields not at all.
FRAME = {s.GameGenome, s.Setup, s.TurnStructure, s.WinConditions}
UNBRED = {(s.GameGenome, "name"), (s.GameGenome, "player_count"), *((s.HandPattern, n) for n in shapes(s.HandPattern))}
FIELDS = {(part, name) for part in PARTS for name in shapes(part)} - UNBRED
KINDS = {kind for part in PARTS for shape in shapes(part).values() for kind in shape.kinds}
WORDS = {(kind, word) for kind in KINDS if issubclass(kind, Enum) for word in kind}


def values_in(genome):
    for node in walk(genome):
        yield from node.value if node.shape.many and node.shape.among else [node.value]


def parts_in(genome):
    return Counter(type(value) for value in values_in(genome) if is_part(value))


def field_at(genome, node):
    path = node.path[:-1] if node.is_item else node.path
    return type(get(genome, path[:-1])), path[-1]


@pytest.fixture(scope="module")
def single_mutations():
    rng, parents = Random(1), list(CLASSICS.values())
    return [(parent, mutate(parent, rng)) for parent in (parents[i % len(parents)] for i in range(MUTATIONS))]


@pytest.fixture(scope="module")
def lineages():
    """Mutations of mutations, which reach the fields of parts that no classic has."""
    rng, pairs = Random(2), []
    for genome in list(GAMES.values()) * 3:
        for _ in range(20):
            pairs.append((genome, genome := mutate(genome, rng)))
    return pairs


def further_changes():
    """A field that suits few games may be missed by luck, so changes of one field go on until all are found."""
    rng, change = Random(5), ChangeFieldMutation()
    return ((genome, change.mutate(genome, rng)) for _ in range(500) for genome in GAMES.values())


def test_single_mutations_are_sound_and_reach_every_part(single_mutations):
    """A mutation that finds nothing sound gives back its parent, which does not count."""
    assert sum(child != parent and is_playable(child) for parent, child in single_mutations) >= 0.9 * MUTATIONS
    before = {id(genome): parts_in(genome) for genome in CLASSICS.values()}
    reached = {part for parent, child in single_mutations for part in parts_in(child) - before[id(parent)]}
    assert set(PARTS) - FRAME - reached == set()


def test_mutation_reaches_every_field_and_word(single_mutations, lineages):
    missing = FIELDS | WORDS
    for parent, child in chain(lineages, single_mutations, further_changes()):
        before = {node.path: node.value for node in walk(parent)}
        for node in walk(child):
            if node.path not in before or before[node.path] != node.value:
                values = node.value if node.shape.many and node.shape.among else [node.value]
                missing -= {(type(value), value) for value in values if isinstance(value, Enum)}
                missing -= {field_at(child, node)} if node.value != node.shape.default else set()
        if not missing:
            break
    assert missing == set()


def test_crossover_carries_every_part(single_mutations):
    rng, mothers = Random(3), list(CLASSICS.values())
    missing = set(PARTS) - FRAME
    for father in [*mothers * 20, *(child for _, child in single_mutations)]:
        for _ in range(30):  # only a few fathers have the rarest parts
            if offered := missing & set(parts_in(father)):
                mother = rng.choice(mothers)
                missing -= offered & set(parts_in(crossover(mother, father, rng)) - parts_in(mother))
        if not missing:
            break
    assert missing == set()


def alternatives(genome, node, rng):
    """The sound genomes that differ from this one at the node alone or, if there are none, with what that takes."""
    invent, changed = RandomParts(genome.setup.ranks, rng), []
    words = [word for kind in node.shape.kinds if issubclass(kind, Enum) for word in kind]
    whole_list = node.shape.many and not node.is_item
    tries = node.shape.among or ([] if whole_list else words or [invent.item(node.shape, node.value) for _ in range(4)])
    for value in tries:
        with suppress(ValueError):
            changed.append(put(genome, node.path, value))
    if is_removable(node):
        with suppress(ValueError):
            changed.append(without(genome, node))
    changed = set(changed) - {genome}
    repaired = (repair(other, Random(0), grow=False) for other in changed)
    return set(filter(is_playable, changed)) or set(repaired) - {genome, None}


def test_every_part_field_and_word_changes_the_program_and_the_rulebook(single_mutations, lineages):
    """Each must have a place where it gives a program and a text that none of its alternatives gives."""
    rng, attempts = Random(4), Counter()
    missing = (set(PARTS) - FRAME - {s.HandPattern}) | FIELDS | {word for word in WORDS if word[0] not in (Rank, Suit)}
    for genome in chain(GAMES.values(), (child for _, child in chain(lineages, single_mutations, further_changes()))):
        for node in walk(genome):
            field, kind = field_at(genome, node), type(node.value)
            keys = {kind, (kind, node.value)} if isinstance(node.value, Enum) else {kind}
            keys = {
                key
                for key in keys | ({field, field[0]} if node.value != node.shape.default else set())
                if key in missing and attempts[key] < 40
            }
            if not keys or node.shape.among == ():
                continue
            attempts.update(keys)
            others, program, text = alternatives(genome, node, rng), compile_genome(genome), sections(genome)
            if others and all(compile_genome(other) != program and sections(other) != text for other in others):
                missing -= keys
        if not missing:
            break
    assert " ".join(map(str, missing)) == ""
