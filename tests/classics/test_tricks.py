"""Trick games: known values, hard positions, and a referee for the whists."""

import numpy as np
import pytest

from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.classics import twins
from tests.classics.records import ACE_HIGH, SEED, Transcript, after, deal, left_of, logged_games
from tests.games import GAMES, variant


def test_the_moon_is_shot_as_often_as_known():
    scores = play_batch(Game(GAMES["hearts"]), "random", 400_000, 1, first_deal_only=True).scores
    moon = scores.sum(axis=1) == 78
    assert moon.mean() == pytest.approx(0.0109, abs=0.0006)
    assert (np.sort(scores[moon]) == [0, 26, 26, 26]).all()
    assert (scores[~moon].sum(axis=1) == 26).all()
    assert (scores[~moon].max(axis=1) < 26).all()


@pytest.mark.parametrize("scores", [[0, 9, 16, 1], [26, 0, 26, 26]], ids=["no moon", "moon"])
def test_a_seat_with_no_points_has_not_shot_the_moon_but_one_with_all_has(scores):
    batch = play_batch(Game(GAMES["hearts"]), "random", 40_000, SEED, first_deal_only=True)
    index = np.flatnonzero((batch.scores == scores).all(axis=1))[0]
    (game,) = logged_games(GAMES["hearts"], 1, first=int(index))
    assert game["deals"][0]["scores"] == scores
    assert twins.hearts(game["deals"][0] | {"number": 0})["moon"] == (26 in scores)


def test_a_discarded_heart_breaks_hearts():
    genome = variant("hearts", setup__hand_size="4", player_count="2", phases__0=None)
    start = deal(genome, "2C 3D 2H 3H", "AC KC 4H 5S")
    state = after(start, "play 2C, play AC")
    assert "play 4H" not in state.legal_moves()
    assert "play 4H" in after(state, "play KC, play 2H").legal_moves()
    assert "play 4H" not in after(state, "play KC, play 3D").legal_moves()


def test_a_random_seat_at_oh_hell_scores_as_known():
    scores = play_batch(Game(GAMES["oh_hell"]), "random", 20_000, 1, first_deal_only=True).scores
    assert scores.mean() == pytest.approx(3.37, abs=0.09)


def test_german_whist_gives_the_winner_the_face_up_card():
    state = deal(variant("german_whist", setup__hand_size="2"), "2C 3D", "AC 4D", then="9H KS 7S")
    state = after(state, "play AC, play 2C, take 9H")
    view = state.view(1)
    assert (view.hand, view.zone("table").cards, view.counters["trump"]) == (("4D", "9H"), ("7S",), "H")
    assert (view.zone("hand", 0).cards, state.view(0).hand) == ((), ("3D", "KS"))
    assert state.view(0).zone("hand", 1).cards == ("9H",)
    assert (play_batch(Game(GAMES["german_whist"]), "random", 200, 1).scores.sum(axis=1) == 13).all()


def test_whist_has_as_many_moves_and_options_as_known():
    """A separate program of random whist gives 3.882 ± 0.001; the figure 3.872 ± 0.004 does not hold."""
    batch = play_batch(Game(GAMES["whist"]), "random", 100_000, 1, first_deal_only=True)
    assert (batch.moves == 52).all()
    assert batch.options.sum() / batch.moves.sum() == pytest.approx(3.882, abs=0.004)


def tricks_won(log, leader, trump, trump_order=ACE_HIGH):
    """Referees the play, and gives each seat's tricks."""
    won = [[] for _ in log.hands]
    while log.hands[leader]:
        trick, led = {}, None
        for seat in left_of(leader - 1):
            if hand := log.hands[seat]:
                card = log.give_up(seat, "play", [card for card in hand if card[1] == led] or hand)
                trick[card], led = seat, led or card[1]
        suit, order = (trump, trump_order) if any(card[1] == trump for card in trick) else (led, ACE_HIGH)
        leader = trick[next(rank + suit for rank in reversed(order) if rank + suit in trick)]
        won[leader].append(list(trick))
    return won


def dealers_trump(log, size):
    (shown,) = log.piles["turn_up"]
    assert shown in log.hands[log.dealer]
    assert [len(hand) for hand in log.hands] == [size] * 4
    return shown[1]


def test_whist_is_played_by_the_rules():
    for game in logged_games(GAMES["whist"], 40):
        for log in map(Transcript, game["deals"]):
            won = tricks_won(log, (log.dealer + 1) % 4, dealers_trump(log, 13))
            log.end([max(0, len(won[side] + won[side + 2]) - 6) for side in (0, 1)] * 2)


def test_scotch_whist_is_played_by_the_rules():
    honours = {"J": 11, "A": 4, "K": 3, "Q": 2, "T": 10}
    for game in logged_games(GAMES["scotch_whist"], 60):
        for log in map(Transcript, game["deals"]):
            assert {card[0] for hand in log.hands for card in hand} == set("6789TJQKA")
            trump = dealers_trump(log, 9)
            won, scores = tricks_won(log, (log.dealer + 1) % 4, trump, "6789TQKAJ"), []
            for side in (0, 1):
                cards = [card for trick in won[side] + won[side + 2] for card in trick]
                scores.append(max(0, len(cards) - 18) + sum(honours.get(r, 0) for r, suit in cards if suit == trump))
            log.end(scores * 2)


def test_knockout_whist_is_played_by_the_rules():
    cuts = set()
    for game in logged_games(GAMES["knockout_whist"], 150):
        still_in, best = [0, 1, 2, 3], []
        for number, log in enumerate(map(Transcript, game["deals"])):
            assert len(still_in) > 1
            assert [len(hand) for hand in log.hands] == [(7 - number) * (seat in still_in) for seat in range(4)]
            if best:
                leader = log.next_seat
                cuts.add(best.index(leader))
                trump = log.turn(leader, ["name C", "name D", "name H", "name S"])[-1]
            else:
                leader, trump = (log.dealer + 1) % 4, log.piles["turn_up"][0][1]
            tricks = [len(won) for won in tricks_won(log, leader, trump)]
            log.end([min(1, count) for count in tricks])
            still_in = [seat for seat in still_in if tricks[seat]]
            best = [seat for seat in still_in if tricks[seat] == max(tricks)]
        assert (game["ended"], game["winners"], len(still_in)) == ("win", still_in, 1)
    assert cuts >= {0, 1, 2}
