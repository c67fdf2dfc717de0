from random import Random

import pytest

from darwindeck.analysis.complexity import rule_cost
from darwindeck.analysis.rule_names import rule_names
from darwindeck.analysis.usage import rule_usage
from darwindeck.evolution.variation.pruning import prune, tidy
from darwindeck.evolution.variation.written import AddStoreMutation, AddTriggerMutation, FillHoleMutation
from darwindeck.genome.coherence import faults, is_playable
from darwindeck.genome.player_counts import for_one_table
from darwindeck.genome.schema import PlayCard
from darwindeck.language.tree import find
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.analysis.traps import RUMMY
from tests.games import GAMES, variant


def test_reverse_is_dead_with_two_players_and_alive_with_four():
    duel, _ = prune(variant("switch", player_count="2"))
    assert [rule.effect.type for rule in duel.special_effects] == ["wild", "draw", "skip"]
    assert prune(GAMES["switch"])[0] == GAMES["switch"]


def test_points_are_put_in_lowest_terms():
    scaled = variant("german_whist", special_effects__0__effect__points="5", win_conditions__target="99")
    assert prune(scaled)[0] == variant("german_whist", win_conditions__target="20")
    losses = variant("german_whist", special_effects__0__effect__points="-3")
    assert prune(losses)[0] == variant("german_whist", win_conditions__goal="low_score")


def test_points_keep_their_size_beside_a_written_score():
    game = variant("german_whist", special_effects__0__effect__points="2", scoring="[3 * len(my.won & aces)]")
    assert prune(game)[0] == game


def test_points_that_seldom_change_the_winner_are_pruned_and_are_not_new():
    echo = variant("whist", majorities="[{cards: {}, points: 1}]", win_conditions="{goal: high_score}")
    assert [use.sways for use in rule_usage(echo, deals=100) if use.path[0] == "majorities"] == [False]
    lean = prune(echo)[0]
    assert len(lean.majorities + lean.quotas) == 1
    assert all(use.sways for use in rule_usage(GAMES["scopa"], deals=100) if use.path[0] == "majorities")


def test_points_that_only_just_matter_are_pruned():
    tricks = "[{when: trick_won, effect: {type: score, points: 2}}]"
    one_card = "[{condition: {rank: 2, suit: S}, points: 2, trigger: trick_win}]"
    game = variant("german_whist", win_conditions="{goal: high_score}", special_effects=tricks, card_scoring=one_card)
    assert all(use.sways for use in rule_usage(game, deals=100) if use.path == ("card_scoring", 0))
    assert not prune(game)[0].card_scoring


def test_a_play_that_is_only_a_second_discard_is_pruned():
    turn = "[{one_of: [{type: draw}, {type: draw, source: discard}, {type: play}]}, {one_of: [{type: discard}]}]"
    cluttered = variant(RUMMY, phases__0__turn=turn)
    assert prune(cluttered)[0] == prune(RUMMY)[0]
    scored = variant(cluttered, card_scoring="[{condition: {}, points: 5, by_value: true, trigger: play}]")
    assert find(prune(scored)[0], PlayCard)


def test_a_score_loses_a_suit_that_every_set_has():
    hearts = variant("go_fish", card_scoring="[{condition: {suit: H}, points: 1, trigger: set_complete}]")
    assert "heart" in to_markdown(hearts) and "heart" not in to_markdown(prune(hearts)[0])


def test_a_phase_that_plays_cards_is_dealt_hands():
    handless = variant("whist", setup__hand_size=None, setup__turn_up=None, setup__trump=None)
    assert tidy(handless).setup.hand_size == 6
    assert "hands have no size" in " ".join(map(str, faults(variant("german_whist", setup__hand_size=None))))


def test_oddities_are_dropped_but_a_games_own_values_and_order_stay():
    odd = variant("hearts", setup__ranks="[3, 4, 5, 6, 7, 8, 9, T, J, Q, K, A, 2]")
    assert tidy(odd) == for_one_table(GAMES["hearts"])
    assert tidy(variant("oh_hell", setup__without="[2D]")) == for_one_table(GAMES["oh_hell"])
    prizes = variant("goofspiel", setup__trump="D", card_scoring__0__condition="{suit: trump}")
    assert tidy(prizes) == variant("goofspiel", card_scoring__0__condition="{suit: D}")
    assert all(tidy(GAMES[name]) == GAMES[name] for name in ("president", "scopa", "cribbage", "hearts"))


@pytest.mark.parametrize("name", ["pay_or_take", "sixth_card", "written_golf"])
def test_a_written_game_loses_none_of_its_own_rules(name):
    assert prune(GAMES[name])[0] == GAMES[name]


@pytest.mark.slow
def test_pruning_ends_on_a_game_that_does_not():
    endless = variant("pay_or_take", phases__0__before='["move(my.taken, offer)", "fill(offer, 1)"]')
    endless = variant(endless, phases__0__after='["move(discard, my.taken)"]')
    assert play_batch(Game(endless), "random", 4, 1, move_cap=3000).capped.all()
    assert not prune(endless)[0].turn_structure.phases[0].after


def test_a_dead_effect_inside_a_block_and_an_idle_condition_are_pruned():
    pay = "|\n  if pot >= 0:\n      give(1, my.tokens, pot)\n      move(discard, my.taken)"
    until = "empty(stock) and empty(offer) or pot == 99"
    padded = variant("pay_or_take", phases__0__one_of__0__do=pay, phases__0__until=until)
    dead = [rule_names(padded)[use.path] for use in rule_usage(padded, deals=100) if use.verdict == "dead"]
    assert dead == ["the rule “move the cards in the discard pile to your taken cards”"]
    assert prune(padded)[0].turn_structure == GAMES["pay_or_take"].turn_structure


@pytest.mark.parametrize("name", ["sixth_card", pytest.param("pay_or_take", marks=pytest.mark.slow)])
def test_a_game_with_bred_rules_is_pruned_to_one_with_no_dead_rule(name):
    rng, genome = Random(1), GAMES[name]
    for mutation in (FillHoleMutation(), AddTriggerMutation(), AddStoreMutation()):
        genome = mutation.mutate(genome, rng)
    lean, uses = prune(genome)
    assert is_playable(lean) and rule_cost(lean) <= rule_cost(genome)
    assert "dead" not in [use.verdict for use in uses]
