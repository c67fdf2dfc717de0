"""Games of many deals end when they should, and the right seats win."""

import pytest

from tests.classics.records import logged_games
from tests.games import GAMES

# Whether the game is over, from the running scores and the number of deals played.
OVER = {
    "whist": lambda scores, deals: max(scores) >= 5,
    "scotch_whist": lambda scores, deals: max(scores) >= 41 and scores[0] != scores[1],
    "hearts": lambda scores, deals: max(scores) >= 100,
    "spades": lambda scores, deals: (max(scores) >= 500 or min(scores) <= -350) and scores[0] != scores[1],
    "oh_hell": lambda scores, deals: deals == 4,
    "euchre": lambda scores, deals: max(scores) >= 10,
    "president": lambda scores, deals: deals == 4,
    "go_fish": lambda scores, deals: True,
    "rummy": lambda scores, deals: max(scores) >= 100 or deals == 10,
    "gin_rummy": lambda scores, deals: max(scores) >= 100 or deals == 10,
    "scopa": lambda scores, deals: max(scores) >= 11 and scores[0] != scores[1],
    "cribbage": lambda scores, deals: max(scores) >= 121,
    "goofspiel": lambda scores, deals: True,
    "simple_poker": lambda scores, deals: deals == 10,
    "draw_poker": lambda scores, deals: deals == 10,
    "betting_war": lambda scores, deals: deals == 10,
    "blackjack": lambda scores, deals: deals == 10,
}


@pytest.mark.parametrize("name", OVER)
def test_the_deal_rotates_until_the_game_is_over(name):
    seats = GAMES[name].player_count
    for game in logged_games(GAMES[name], 15):
        scores = [0] * seats
        for number, deal in enumerate(game["deals"], 1):
            scores = [a + b for a, b in zip(scores, deal["scores"], strict=True)]
            assert deal["dealer"] == (number - 1) % seats
            assert OVER[name](scores, number) == (number == len(game["deals"]))
        best = min(scores) if name == "hearts" else max(scores)
        assert game["winners"] == [seat for seat in range(seats) if scores[seat] == best]
