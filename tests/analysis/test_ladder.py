"""Skill is measured on a deal drawn from all those of a game."""

import json
from dataclasses import fields

import numpy as np
import pytest

from darwindeck.analysis.effort import SCREEN
from darwindeck.analysis.ladder import GREEDY, RANDOM, Match, edges
from darwindeck.analysis.sampling import Sampler
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.genome.serialization import genome_from_yaml
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, play_batch
from darwindeck.simulation.library import EngineError
from tests.games import GAMES


def written(setup, turn, scoring, ending="{goal: high_score, deals: 4}", players=2):
    text = f"""
        format_version: 2
        name: Test
        player_count: {players}
        setup: {setup}
        turn_structure:
          phases: [{{type: turns, rounds: 1, one_of: {turn}}}]
        scoring: ["{scoring}"]
        win_conditions: {ending}
    """
    return Game(genome_from_yaml(text.encode()))


KEEP = "[{verb: keep, pick: card in my.hand, do: ['move(card, my.won)']}]"


def test_skill_in_later_deals_counts_though_the_first_is_luck():
    game = written("{hand_size: 5}", KEEP, "value(my.won) if deals_done > 0 else value(my.won | my.hand)")
    first = play_batch(game, "greedy,random", 400, 1, duplicate=True, first_deal_only=True, quick_fit=True)
    assert edges(facts_of(game.genome), first).mean().value == pytest.approx(0)
    assert Match(Sampler(game, SCREEN, 1), GREEDY, RANDOM).grow_to(200_000).rung().edge.low > 0.3


def test_deals_are_drawn_evenly_and_reported_alone():
    batch = play_batch(Game(GAMES["oh_hell"]), "random", 2000, 1, any_deal=True)
    assert np.bincount(batch.deals)[1:] == pytest.approx([500] * 4, abs=70)
    assert (batch.moves == 44).all() and (batch.scores.sum(axis=1) % 10 == 0).all() and batch.scores.max() <= 20
    assert ((batch.shares > 0) == (batch.scores == batch.scores.max(axis=1, keepdims=True))).all()
    assert (batch.work >= 5 * 44).all()


@pytest.mark.parametrize("name", ["kuhn_poker", "draw_poker"])
def test_a_deals_gains_take_in_its_antes(name):
    assert not play_batch(Game(GAMES[name]), "random", 200, 1, any_deal=True).scores.sum(axis=1).any()


def test_a_game_of_one_deal_costs_no_more():
    drawn, whole = (play_batch(Game(GAMES["crazy_eights"]), "random", 50, 1, any_deal=on) for on in (True, False))
    assert (drawn.work == whole.work).all() and (drawn.shares == whole.shares).all()


def test_a_deal_that_random_play_cannot_finish_is_the_last_to_be_drawn():
    assert (play_batch(Game(GAMES["hearts"]), "random", 20, 1, any_deal=True, move_cap=10).deals == 1).all()


def test_rotations_start_alike_with_any_number_of_workers():
    options = {"any_deal": True, "duplicate": True, "quick_fit": True, "log": True}
    game, players = Game(GAMES["knockout_whist"]), "greedy,random,random,random"
    one, two = (play_batch(game, players, 40, 1, workers=workers, **options) for workers in (1, 2))
    assert all(np.array_equal(getattr(one, column.name), getattr(two, column.name)) for column in fields(Batch))
    logs = [json.loads(line)["deals"] for line in one.log.splitlines()]
    assert {len(deals) for deals in logs} == {1} and one.deals.max() > 2
    for row, (deal,) in enumerate(logs):
        assert one.seated[row].tolist() == [bool(hand) for hand in deal["hands"]]
        assert deal["hands"] == logs[row - row % 4][0]["hands"]


def test_winning_every_deal_is_an_edge_of_one_however_many_are_out():
    game = Game(GAMES["knockout_whist"])
    batch = play_batch(game, "random", 200, 1, any_deal=True, duplicate=True)
    assert not batch.seated.all() and not batch.shares[~batch.seated].any()
    for row, seated in enumerate(batch.seated):
        batch.scores[row] = batch.shares[row] = np.arange(4) == (row % 4 if seated[row % 4] else seated.argmax())
    assert edges(facts_of(game.genome), batch).mean().value == pytest.approx(1)


def test_a_player_remembers_cards_that_last_from_earlier_deals():
    """The first deal's card goes face down in plain sight. Later, a point is won for saying its colour."""
    setup = "{hand_size: 1, zones: {secret: {seen_by: nobody, lasts: game}}}"
    hide = "{verb: hide, pick: card in my.hand, if: empty(secret), do: ['move(card, discard)', 'move(card, secret)']}"
    guesses = (
        f"{{verb: {colour}, if: deals_done > 0, do: ['if show(secret) & ({suits}): my.score += 1']}}"
        for colour, suits in (("red", "hearts | diamonds"), ("black", "clubs | spades"))
    )
    game = written(setup, f"[{hide}, {', '.join(guesses)}]", "0")
    batch = play_batch(game, "mcts:50", 60, 1, any_deal=True, quick_fit=True)
    assert (batch.deals == 2).any() and (batch.scores[batch.deals > 1] == 1).all()


def test_players_with_their_own_training_can_meet():
    game = Game(GAMES["oh_hell"])

    def digests(training):
        players = [PlayerT(Strategy.GREEDY, training=training), *[PlayerT(Strategy.GREEDY)] * 3]
        return play_batch(game, players, 8, 1, any_deal=True, digest=True, quick_fit=True).digest.tolist()

    assert digests(0) == digests(0) != digests(50_000)


def test_a_drawn_deal_cannot_be_probed():
    with pytest.raises(EngineError, match="drawn deal"):
        play_batch(Game(GAMES["whist"]), "random", 1, 1, any_deal=True, probes=1)
