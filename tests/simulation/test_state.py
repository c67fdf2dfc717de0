import json
import pickle

import pytest

from darwindeck.simulation import Game, IllegalMoveError
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES

DRAW_BEFORE_MOVING = {"last_card_standing": 1, "one_more_card": 1, "palace": 3}


@pytest.mark.parametrize("name", GAMES)
def test_stepping_plays_the_game_that_a_batch_logged(name):
    game = Game(GAMES[name])
    record = json.loads(play_batch(game, "random", 1, 9, log=True).log)
    state = game.start(seed=9)
    for seat, hand in enumerate(record["deals"][0]["hands"]):  # books go down before the first move
        held = (zone for zone in state.view(None).zones if zone.seat == seat and zone.name in ("hand", "won"))
        cards = {card for zone in held for card in zone.cards}
        assert set(hand) <= cards and len(cards) - len(hand) <= DRAW_BEFORE_MOVING.get(name, 0)
    for deal in record["deals"]:
        for entry in deal["moves"]:
            assert (state.to_move, state.legal_moves()) == (entry["seat"], entry["legal"])
            state = state.apply(entry["move"])
    assert (state.ended, list(state.winners), state.to_move) == (record["ended"], record["winners"], None)
    gains = [sum(column) for column in zip(*(deal["scores"] for deal in record["deals"]), strict=True)]
    lives = game.genome.win_conditions.lives
    assert [score - (lives.each if lives else game.genome.setup.starting_chips) for score in state.scores] == gains
    with pytest.raises(IllegalMoveError, match="over"):
        state.apply("pass")


def test_a_state_is_immutable():
    state = Game(GAMES["hearts"]).start(seed=1)
    moves = state.legal_moves()
    state.apply(moves[0])
    state.legal_moves().clear()
    assert state.legal_moves() == moves
    with pytest.raises(AttributeError):
        state.to_move = 2


def test_moves_are_read_as_people_type_them():
    state = Game(GAMES["hearts"]).start(deck="2c 3c 4c 10d")
    assert state.apply(" PASS  10d") == state.apply("pass T♦") == state.apply("pass TD")
    with pytest.raises(IllegalMoveError, match="legal moves are"):
        state.apply("pass 2C")


@pytest.mark.parametrize("deck", ["2C 2c", "9C", "1Z"])
def test_a_bad_stack_is_refused(deck):
    with pytest.raises(ValueError, match=deck[:2]):
        Game(GAMES["scopa"]).start(deck=deck)


def test_a_view_shows_only_the_seats_own_cards():
    state = Game(GAMES["oh_hell"]).start(seed=1)
    assert {(zone.name, zone.seat) for zone in state.view(2).zones if zone.cards} == {
        ("hand", 2),
        ("turn_up", None),
    }
    assert state.view(2).zone("stock").size == 11
    with pytest.raises(ValueError, match="no seat 4"):
        state.view(4)


def test_a_state_is_the_same_after_pickling_however_long_its_history():
    state = Game(GAMES["war"]).start(seed=2, deck="AS 2C")
    for _ in range(1500):
        state = state if state.is_over else state.apply(state.legal_moves()[0])
    again = pickle.loads(pickle.dumps(state))
    assert again == state and hash(again) == hash(state) and again is not state
    assert (again.view(0), again.legal_moves(), again.scores) == (state.view(0), state.legal_moves(), state.scores)


def test_views_are_the_same_in_whatever_order_they_are_asked_for():
    def line():
        states = [Game(GAMES["hearts"]).start(seed=3)]
        for _ in range(140):
            states.append(states[-1].apply(states[-1].legal_moves()[-1]))
        return states

    assert [one.view(1) for one in line()] == [one.view(1) for one in line()[::-1]][::-1]
