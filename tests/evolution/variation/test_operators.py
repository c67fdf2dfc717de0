from dataclasses import replace
from random import Random

import pytest

from darwindeck.evolution import operators as ops
from darwindeck.evolution.distance import changes
from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.variation import crossover
from darwindeck.evolution.variation.mutations import ChangeCoreMutation
from darwindeck.genome import schema as s
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.player_counts import for_one_table, for_players, player_counts
from darwindeck.language.tree import find
from tests.games import CLASSICS, GAMES


@pytest.mark.parametrize("players", range(2, 7))
def test_every_classic_but_the_test_games_adapts_to_every_table(players):
    adapted = adapted_classics(players)
    left_out = set(CLASSICS) - set(adapted) - {"kuhn_poker", "leduc_poker"}
    assert not {"kuhn_poker", "leduc_poker"} & set(adapted)
    # Written rules and fixed layouts do not stretch to every table.
    assert left_out <= ({"cuttle", "sort_the_rack", "last_card_standing"} if players > 4 else set())
    assert all(genome.player_count == players and is_playable(genome) for genome in adapted.values())
    for name, genome in adapted.items():
        if players in player_counts(CLASSICS[name]):
            assert genome == replace(for_one_table(for_players(CLASSICS[name], players)), description=None)


def test_crossover_mixes_two_games():
    rng = Random(1)
    children = [crossover.crossover(GAMES["hearts"], GAMES["switch"], rng) for _ in range(40)]
    assert all(map(is_playable, children))
    assert any(find(child, s.Trick) and find(child, s.Skip) for child in children)


@pytest.mark.parametrize("name", CLASSICS)
def test_betting_arrives_with_what_it_needs_and_leaves_with_it(name):
    rng = Random(2)
    betting = ops.AddBettingPhaseMutation().mutate(GAMES[name], rng)
    if GAMES[name].win_conditions.lives:  # written rules take them, so chips cannot be the score
        assert betting == GAMES[name]
        return
    assert len(find(betting, s.BettingPhase)) == len(find(GAMES[name], s.BettingPhase)) + 1
    assert betting.win_conditions.goal is s.Goal.MOST_CHIPS
    tidy = ops.RemoveBettingPhaseMutation().mutate(betting, rng)
    assert len(find(tidy, s.BettingPhase)) == len(find(GAMES[name], s.BettingPhase))
    assert bool(tidy.setup.starting_chips) == bool(GAMES[name].setup.starting_chips)
    assert is_playable(betting)
    assert is_playable(tidy)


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


def test_a_few_changes_to_the_core_try_each_of_the_main_ways_to_vary_a_game():
    rng, whist = Random(1), GAMES["whist"]
    children = [ChangeCoreMutation().mutate(whist, rng) for _ in range(150)]
    assert all(child != whist and is_playable(child) for child in children)
    tried = " | ".join(changes(whist, child) for child in children)
    for change in (
        "stay face up",
        "lowest trump wins",
        "lowest score",
        "drops partnerships",
        "adds matching",
        "refill",
    ):
        assert change in tried
