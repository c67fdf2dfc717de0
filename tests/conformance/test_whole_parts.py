"""Each part of the language is whole: bred, compiled and told. A new part fails here until it is."""

from collections import Counter
from contextlib import suppress
from enum import Enum
from functools import cache
from itertools import chain, islice
from random import Random

import pytest

from darwindeck.evolution.variation.crossover import crossover
from darwindeck.evolution.variation.mutate import MUTATIONS, mutate
from darwindeck.evolution.variation.mutations import AddRuleMutation, ChangeFieldMutation
from darwindeck.evolution.variation.repair import repair
from darwindeck.evolution.variation.written import EditTextMutation, filled
from darwindeck.genome import schema as s
from darwindeck.genome.coherence import compile_genome, is_playable
from darwindeck.genome.removal import undescribed
from darwindeck.genome.texts import trees_at
from darwindeck.language.cards import Rank, Suit
from darwindeck.language.declarations import Routine, Table, Term, Verb, Worth
from darwindeck.language.fields import hole_of
from darwindeck.language.marks import NO_RULES, Mark
from darwindeck.language.tree import get, is_part, is_removable, put, shapes, walk, without
from darwindeck.mechanisms.random_parts import RandomParts, is_bred
from darwindeck.rulebook import sections
from tests.games import CLASSICS, GAMES, PARTS

FRAME = {s.GameGenome, s.Setup, s.TurnStructure, s.WinConditions}
"""Every genome has these once."""
NAMED = {Table, Worth, Term, Routine, Verb}
"""Mutation changes these but invents none, since a name would have to say what it is for."""
# Patterns are bred as whole ladders.
FIELDS = {
    (part, name)
    for part in set(PARTS) - {s.HandPattern, Verb}
    for name, shape in shapes(part).items()
    if shape.among != () and not any(mark in shape.notes for mark in (*NO_RULES, Mark.UNFILLED))
}
KINDS = {kind for part, name in FIELDS for kind in shapes(part)[name].kinds}
WORDS = {(kind, word) for kind in KINDS if issubclass(kind, Enum) for word in kind}


def values_in(genome):
    for node in walk(genome):
        yield from node.value if node.shape.many and node.shape.among else [node.value]


def parts_in(genome):
    return Counter(type(value) for value in values_in(genome) if is_part(value))


def field_at(genome, node):
    path = node.path[:-1] if node.is_item else node.path
    return type(get(genome, path[:-1])), path[-1]


def gained(parent, child):
    """The parts that the child has more of, and the fields and words that it has set."""
    before, found = {node.path: node.value for node in walk(parent)}, set(parts_in(child) - parts_in(parent))
    for node in walk(child):
        if before.get(node.path, node.shape.default) != node.value or node.path not in before:
            values = node.value if node.shape.many and node.shape.among else [node.value]
            found |= {(type(value), value) for value in values if isinstance(value, Enum)}
            found |= {field_at(child, node)} if node.value != node.shape.default else set()
    return found


def propose(parent, missing, rng):
    """Any mutation. Half the time it is made to pick a field that may give something missing."""
    kinds = {key[0] if isinstance(key, tuple) else key for key in missing if not is_field(key)}
    due = [n for n in walk(parent) if field_at(parent, n) in missing or not kinds.isdisjoint(n.shape.kinds)]
    if due and rng.random() < 0.5:
        node = rng.choice(due)
        if hole_of(node.shape) and not node.is_item:
            return filled(parent, node, parent, rng)
        change = AddRuleMutation() if node.is_list else ChangeFieldMutation()
        if change.odds(node) and change.reaches(node):
            return change.change(parent, node, RandomParts(parent.setup.ranks, rng))
    mutation = rng.choice(list(MUTATIONS.values()))
    return mutation.propose(parent, rng) if mutation.applies(parent) else parent


def is_field(key):
    return isinstance(key, tuple) and is_part(key[0])


def one_step_from(missing, rng):
    """Games that lack only a missing part or word, which suits so few that no others might take it."""
    for genome in GAMES.values():
        for node in walk(genome):
            if not missing.isdisjoint([type(node.value), (type(node.value), node.value)]):
                yield from sorted(alternatives(undescribed(genome), node, rng), key=repr)[:2]


@pytest.fixture(scope="module")
def mutants():
    """Sound mutants that each gained something that none before did, and what none gained.

    They are mutated in turn, which reaches the fields of parts that no classic has. Repair compiles a game, so it is
    spent on proposals that hold something missing, and on a few others for the sake of what repair itself supplies.
    """
    rng, found, games, near = Random(1), [], list(GAMES.values()), []
    missing = (set(PARTS) - FRAME - NAMED) | FIELDS | WORDS
    for step in range(1, 40_000):
        near = near if step % 3000 else list(islice(one_step_from(missing, rng), 40))
        parent = rng.choice(rng.choice([games, found or games, near or games]))
        with suppress(ValueError):
            proposal = propose(parent, missing, rng)
            if gained(parent, proposal) & missing or rng.random() < 0.02:
                child = repair(undescribed(proposal), rng)
                if child and (new := gained(parent, child) & missing):
                    found.append(child)
                    missing -= new
        if not missing:
            break
    return found, missing


def test_single_mutations_are_sound():
    """A mutation that finds nothing sound gives back its parent, which does not count."""
    rng = Random(1)
    pairs = [(parent, mutate(parent, rng)) for parent in list(CLASSICS.values()) * 2]
    assert sum(child != parent and is_playable(child) for parent, child in pairs) >= 0.9 * len(pairs)


@pytest.mark.slow
def test_mutation_reaches_every_part_field_and_word(mutants):
    assert " ".join(map(str, mutants[1])) == ""


@pytest.mark.slow
def test_crossover_carries_every_part(mutants):
    rng, mothers = Random(3), list(CLASSICS.values())
    missing = set(PARTS) - FRAME - {Verb}
    for father in [*mothers, *mutants[0]] * 20:
        for _ in range(3):
            if offered := missing & set(parts_in(father)):
                mother = rng.choice(mothers)
                missing -= offered & set(parts_in(crossover(mother, father, rng)) - parts_in(mother))
    assert missing == set()


def alternatives(genome, node, rng):
    """The sound genomes that differ from this one at the node alone or, if there are none, with what that takes."""
    invent, changed = RandomParts(genome.setup.ranks, rng), []
    words = [word for kind in node.shape.kinds if issubclass(kind, Enum) for word in kind]
    can_invent = is_bred(node.shape) and not (node.shape.many and not node.is_item)
    tries = node.shape.among or (words or [invent.item(node.shape, node.value) for _ in range(4)] if can_invent else [])
    for value in rng.sample(tries, min(len(tries), 4)):
        with suppress(ValueError):
            changed.append(put(genome, node.path, value))
    if is_removable(node):
        with suppress(ValueError):
            changed.append(without(genome, node))
    if type(node.value) is str and not changed:
        edited = (EditTextMutation().mutate(genome, rng) for _ in range(12))
        changed += islice((one for one in edited if trees_at(one, node.path) != trees_at(genome, node.path)), 2)
    changed = set(changed) - {genome}
    repaired = (repair(other, Random(0), grow=False) for other in changed)
    return set(filter(is_playable, changed)) or set(repaired) - {genome, None}


@pytest.mark.slow
def test_every_part_field_and_word_changes_the_program_and_the_rulebook(mutants):
    """Each must have a place where it gives a program and a text that none of its alternatives gives."""
    rng, attempts, told = Random(4), Counter(), cache(sections)
    missing = set(PARTS) - FRAME - {s.HandPattern, Verb}
    missing |= FIELDS | {word for word in WORDS if word[0] not in (Rank, Suit)}
    further = (mutate(genome, rng) for _ in range(3) for genome in mutants[0])
    for genome in map(undescribed, chain(GAMES.values(), mutants[0], further)):
        for node in walk(genome):
            field, kind = field_at(genome, node), type(node.value)
            keys = {kind, (kind, node.value)} if isinstance(node.value, Enum) else {kind}
            keys = {
                key
                for key in keys | ({field, field[0]} if node.value != node.shape.default else set())
                if key in missing and attempts[key] < 40
            }
            if not keys or field not in FIELDS:
                continue
            attempts.update(keys)
            others, program, text = alternatives(genome, node, rng), compile_genome(genome).bytecode, told(genome)
            if others and all(compile_genome(one).bytecode != program and sections(one) != text for one in others):
                missing -= keys
        if not missing:
            break
    assert " ".join(map(str, missing)) == ""
