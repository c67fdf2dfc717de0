from enum import Enum
from random import Random

import pytest

from darwindeck.evolution import operators as ops
from darwindeck.evolution.founders import founders
from darwindeck.genome import schema as s
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.tree import find, get, shapes, walk
from tests.games import CLASSICS, GAMES, PARTS


@pytest.mark.parametrize("players", range(2, 7))
def test_every_classic_adapts_to_every_table(players):
    adapted = founders(players)
    assert set(adapted) == set(CLASSICS)
    assert all(genome.player_count == players and is_playable(genome) for genome in adapted.values())
    assert all(adapted[name] == genome for name, genome in CLASSICS.items() if genome.player_count == players)


def test_mutation_reaches_every_field_and_word_of_the_language():
    # Patterns are bred as whole ladders, and these fields are not bred at all.
    fields = {
        (part, name): shape for part in PARTS if part is not s.HandPattern for name, shape in shapes(part).items()
    }
    wanted = {key for key, shape in fields.items() if shape.among != ()}
    wanted |= {word for shape in fields.values() for kind in shape.kinds if issubclass(kind, Enum) for word in kind}
    rng, changed, reached = Random(1), 0, set()
    for genome in list(CLASSICS.values()) * 12:
        for _ in range(40):
            parent, genome = genome, ops.mutate(genome, rng)
            assert is_playable(genome)
            changed += genome != parent
            before = {node.path: node.value for node in walk(parent)}
            for node in walk(genome):
                if before.get(node.path) != node.value and node.value != node.shape.default:
                    reached.add(node.value if node.is_item else (type(get(genome, node.path[:-1])), node.path[-1]))
                if isinstance(node.value, Enum) and before.get(node.path) != node.value:
                    reached.add(node.value)
    assert wanted - reached == set()
    assert changed > 0.98 * 96 * 40


def test_crossover_mixes_two_games():
    rng = Random(1)
    children = [ops.crossover(GAMES["hearts"], GAMES["switch"], rng) for _ in range(40)]
    assert all(map(is_playable, children))
    assert any(find(child, s.Trick) and find(child, s.Skip) for child in children)


@pytest.mark.parametrize("name", CLASSICS)
def test_betting_arrives_with_what_it_needs_and_leaves_with_it(name):
    rng = Random(2)
    betting = ops.AddBettingPhaseMutation().mutate(GAMES[name], rng)
    assert len(find(betting, s.BettingPhase)) == len(find(GAMES[name], s.BettingPhase)) + 1
    assert betting.win_conditions.goal is s.Goal.MOST_CHIPS
    plain = ops.RemoveBettingPhaseMutation().mutate(betting, rng)
    assert len(find(plain, s.BettingPhase)) == len(find(GAMES[name], s.BettingPhase))
    assert bool(plain.setup.starting_chips) == (name == "simple_poker")
    assert is_playable(betting)
    assert is_playable(plain)


@pytest.mark.parametrize("mutation", [ops.MutateBettingPhaseMutation(), ops.MutateStartingChipsMutation()])
def test_the_minimum_bet_stays_within_the_chips(mutation):
    rng, genome = Random(3), GAMES["shed_and_bet"]
    for _ in range(30):
        parent, genome = genome, mutation.mutate(genome, rng)
        assert genome != parent
        assert all(phase.min_bet <= genome.setup.starting_chips for _, phase in find(genome, s.BettingPhase))
    assert mutation.mutate(GAMES["hearts"]) == GAMES["hearts"]


def test_a_new_goal_brings_its_scoring():
    children = [ops.ModifyWinConditionMutation().mutate(GAMES["crazy_eights"], Random(seed)) for seed in range(40)]
    assert all(map(is_playable, children))
    assert any(child.win_conditions.goal is s.Goal.LOW_SCORE and child.card_scoring for child in children)
