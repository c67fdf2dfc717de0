import pytest

from darwindeck.rulebook.example import example
from tests.games import GAMES


@pytest.mark.parametrize(
    ("name", "shown"),
    [("pay_or_take", ("pay", "takes")), ("sixth_card", ("plays", "turns up", "in row")), ("gin_rummy", ("knocks",))],
)
def test_the_example_shows_a_games_main_moves(name, shown):
    text = " ".join(move for _, move in example(GAMES[name]).rows)
    assert [words for words in shown if words not in text] == []


def test_a_hand_is_shown_once():
    shows = [move.split()[0] for _, move in example(GAMES["gin_rummy"]).rows if " shows " in move]
    assert sorted(shows) == ["North", "South"]
