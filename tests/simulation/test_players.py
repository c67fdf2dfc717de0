import numpy as np
import pytest

from darwindeck.analysis.estimate import Estimate
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import CLASSICS, GAMES


def against_random(name, player, deals, **options):
    """The batch, and the index of the player's seat in each of its rows."""
    seats = GAMES[name].player_count
    line_up = ",".join([player] + ["random"] * (seats - 1))
    batch = play_batch(Game(GAMES[name]), line_up, deals, 1, duplicate=True, first_deal_only=True, workers=2, **options)
    return batch, (np.arange(deals), np.arange(deals) % seats)


@pytest.mark.parametrize("name", sorted(set(CLASSICS) - {"war"}))
@pytest.mark.parametrize("player", ["greedy", "mcts:30"])
def test_thinking_beats_random(name, player):
    batch, own = against_random(name, player, 1200, quick_fit=True)
    assert Estimate.mean(batch.shares[own]).low > 1 / GAMES[name].player_count


def test_a_small_search_scores_nine_at_oh_hell():
    batch, own = against_random("oh_hell", "mcts:100", 16_000)
    assert batch.scores[own].mean() >= 9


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
