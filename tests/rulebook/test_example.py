"""The parts of a page that come from deals which the engine plays."""

import re

import pytest

from darwindeck.rulebook import to_markdown
from darwindeck.rulebook.page import page
from tests.cli import in_process
from tests.games import GAMES

CARD = r"(?:10|[2-9JQKA])[♣♦♥♠]"


def section(name, title):
    return next(one.rules for one in page(GAMES[name]).sections if one.title == title)


def test_the_example_is_a_choice_between_two_cards_in_hand_and_the_better_is_played():
    setting, advice, sequel = section("whist", "Example")
    hand = re.match(r"You hold (.*?)\.", setting)[1].split()
    worse, better = re.match(rf"You could play ({CARD}), but it is better to play ({CARD})", advice).groups()
    wins, rival_wins = map(int, re.findall(r"(\d+)%", advice))
    assert {worse, better} <= set(hand) and worse != better and wins > rival_wins
    assert sequel.startswith(f"You play {better}") and re.search("wins? the trick", sequel)


def test_a_game_with_no_choice_has_its_first_moves_and_no_advice():
    told = " ".join(section("war", "Example"))
    assert "the battle" in told and "better" not in told and "You hold" not in told


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        (
            "hearts",
            ("Passing: hand on a card in secret, three times.", "Play: play a card. The best card takes the trick."),
        ),
        ("long_line", ("Play a card. Your card may take some from the far end of the line; hands are refilled.",)),
    ],
)
def test_a_turn_at_a_glance(name, lines):
    assert section(name, "A turn at a glance") == lines


def test_the_diagram_has_every_seat_and_each_place_where_cards_lie():
    whist, golf, line = (page(GAMES[name]).diagram for name in ("whist", "golf", "long_line"))
    assert whist.others == ("West", "North (partner)", "East")
    assert [spot.label for spot in whist.yours] == ["Hand (13)", "Played cards", "Won cards"]
    assert [[len(row) for row in spot.rows] for spot in golf.yours] == [[3, 3]]
    assert {spot.label.split()[0]: len(spot.rows[0]) for spot in line.middle} == {"Stock": 1, "Line": 6}


def test_tips_close_the_page_and_are_left_out_if_there_are_none():
    assert re.search(r"## Example.*## Tips\n\n\S", in_process("rulebook", "scopa").stdout, re.DOTALL)
    assert "## Tips" not in to_markdown(GAMES["scopa"])
