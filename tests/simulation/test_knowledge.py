"""What a seat remembers, and what its guesses at the hidden cards respect."""

import numpy as np
import pytest

from darwindeck.simulation import Game
from tests.games import GAMES


def test_a_seat_remembers_the_cards_that_it_passed():
    state = Game(GAMES["hearts"]).start(seed=3)
    passed = {seat: [] for seat in range(4)}
    for _ in range(12):
        move = state.legal_moves()[-1]
        passed[state.to_move].append(move[-2:])
        state = state.apply(move)
    seat = state.to_move
    assert set(passed[seat]) == set(state.view(seat).zone("hand", (seat + 1) % 4).cards)
    for seed in range(20):
        assert set(passed[seat]) <= set(state._redeal(seed).zone("hand", (seat + 1) % 4).cards)


def test_no_redeal_gives_a_seat_the_suit_that_it_failed_to_follow():
    checked = 0
    for seed in range(6):
        state, voids, trick = Game(GAMES["oh_hell"]).start(seed), set(), []
        for _ in range(4 + 36):
            guess = state._redeal(seed)
            for seat, suit in voids:
                assert not any(card[1] == suit for card in guess.zone("hand", seat).cards)
                checked += seat != state.to_move
            move = state.suggest("random", seed)
            if move.startswith("play"):
                trick = [*trick, move[-1]] if len(trick) < 4 else [move[-1]]
                voids |= {(state.to_move, trick[0])} if trick[-1] != trick[0] else set()
            state = state.apply(move)
    assert checked > 100


def test_a_redeal_moves_the_undealt_cards_too():
    state = Game(GAMES["oh_hell"]).start(seed=1)
    undealt = set(state.view(None).zone("stock").cards)
    kept = [len(undealt & set(state._redeal(seed).zone("stock").cards)) for seed in range(200)]
    assert np.mean(kept) == pytest.approx(11 * 11 / 41, abs=0.35)


def test_a_card_seen_taken_from_the_discards_is_still_placed():
    state = Game(GAMES["rummy"]).start(seed=1)
    (taken,) = state.view(0).zone("discard").cards
    state = state.apply("draw discard")
    state = state.apply(next(move for move in state.legal_moves() if move.startswith("discard")))
    assert (state.to_move, state.view(0).zone("hand", 1).cards) == (0, (taken,))
    assert all(taken in state._redeal(seed).zone("hand", 1).cards for seed in range(20))


def test_an_ask_shows_that_the_asker_has_the_rank_and_the_other_has_not():
    checked = 0
    for seed in range(12):
        start = Game(GAMES["go_fish"]).start(seed)
        move = next(move for move in start.legal_moves() if move.startswith("ask 3"))
        state = start.apply(move)
        if state.to_move != 2:
            continue
        for guess in map(state._redeal, range(10)):
            assert [move[-1] in {card[0] for card in guess.zone("hand", seat).cards} for seat in (1, 3)] == [
                True,
                False,
            ]
            checked += 1
    assert checked >= 50


def test_a_card_chosen_face_down_is_hidden_until_all_have_chosen():
    start = Game(GAMES["goofspiel"]).start(seed=1)
    low, high = start.apply("play AS"), start.apply("play KS")
    assert low.view(0) == high.view(0)
    assert len({low._redeal(seed).zone("chosen", 1).cards for seed in range(150)}) == 13
    assert all(low._redeal(seed) == high._redeal(seed) for seed in range(5))


def test_a_challenge_shows_everyone_where_the_cards_went():
    state = Game(GAMES["cheat"]).start(seed=1)
    lie = next(move for move in state.legal_moves() if "A" not in move)
    state = state.apply(lie).apply("done")
    assert state.view(0).zone("face_down", 1).cards == ()
    assert state.apply("challenge").view(0).zone("hand", 1).cards == (lie[-2:],)
