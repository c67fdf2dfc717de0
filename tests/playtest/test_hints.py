import re
from dataclasses import replace

import pytest

from darwindeck.language.kinds import Kind
from darwindeck.language.scope import Quantity
from darwindeck.playtest.hints import hint
from darwindeck.playtest.panels import PanelScreen
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.simulation import Game, trained
from darwindeck.simulation.game import Advice, Odds
from tests.games import GAMES
from tests.playtest.table import first_listed, play

TRUMPS, ACES, NIL = "leaves you [more|fewer] trumps", "leaves you [more|fewer] aces", "your partner's nil"
LEARNING = "The computer is learning this game"


def why(*weighed, verb=0.0, wins=(0.6, 0.5), game="kuhn_poker", moves=2):
    """The reason that is given for the first move, from the words, change and gain of each quantity."""
    state = Game(GAMES[game]).start(1)
    quantities = tuple(Quantity(about) if isinstance(about, str) else about for about, _, _ in weighed)
    text, offers = state.game._compiled.text._replace(quantities=quantities), dict([*state._offers.items()][:moves])
    changes, gains = [one[1] for one in weighed], [one[2] for one in weighed]
    odds = [Odds(move, share, 100) for move, share in zip(offers, wins, strict=False)]
    verbs = [verb] + [0.0] * (len(text.verbs) - 1)
    said = hint(Voice(text, 0), offers, Advice(odds[0].move, odds, changes + verbs, gains + verbs))
    return said.splitlines()[0].partition(". ")[2]


@pytest.mark.parametrize(
    ("weighed", "expected"),
    [
        ([(TRUMPS, 1, 0.1), (NIL, -5, 0.2)], "It is better for your partner's nil, and leaves you more trumps."),
        ([(TRUMPS, -1, 0.2), (ACES, 1, 0.1)], "It leaves you fewer trumps and more aces."),
        ([(TRUMPS, 1, 0.5), (ACES, 1, 0.02)], "It leaves you more trumps."),
        ([(name, 1, gain) for name, gain in zip("abcd", (4, 5, 6, 7), strict=True)], "It is better for d, c and b."),
        ([(TRUMPS, 1, 0.9), (TRUMPS, 2, -0.9), (ACES, 1, 0.1)], "It leaves you more aces."),
        ([(ACES, 1, 0.008), ("leaves you [fewer|more] aces", -1, 0.009)], "It leaves you more aces."),
        ([("", 1, 0.9), ("[protects you|]", -1, 0.9), (ACES, 1, 0.1)], "It leaves you more aces."),
        ([(TRUMPS, 1, 0.001)], "The playouts favour it."),
        ([(TRUMPS, 1, 0.2), (ACES, 1, -0.3)], "The playouts favour it, though the rules of thumb do not."),
    ],
)
def test_the_reasons_are_those_that_weighed_most(weighed, expected):
    assert why(*weighed) == expected


def test_a_move_with_no_reason_is_not_given_one():
    assert why((TRUMPS, 1, -0.1), wins=(0.5, 0.49)) == "The best moves are close."
    assert why(wins=(0.4, 0.5)) == "The playouts favour it for the score."
    assert why((TRUMPS, 1, 0.5), wins=(0.2, 0.4)).endswith("trumps. It wins less often, but scores better.")
    assert why((TRUMPS, 1, 0.5), moves=1) == "It is your only move."


def test_a_verb_is_a_reason_only_beside_another_verb():
    assert why((ACES, 1, 0.1), verb=0.2) == "It leaves you more aces, and is usually the better kind of move here."
    assert why(verb=0.2, game="whist") == "The playouts favour it."


def test_a_card_is_not_held_against_a_move_that_picks_none():
    rank = Quantity("is a [higher|lower] card", Kind.CARD), -3, 0.2
    assert (why(rank, game="whist"), why(rank)) == ("It is a lower card.", "The playouts favour it.")


def test_a_designers_words_stay_text(capsys):
    PanelScreen().say(why(("[bold]your[/bold] :smile:\x1b[2J luck", 1, 0.2)))
    assert capsys.readouterr().out.strip() == "It is better for [bold]your[/bold] :smile: [2J luck."


def test_a_hint_speaks_in_the_games_own_words():
    genome = replace(GAMES["add_to_99"], player_count=2)
    printed = play(genome, "hint\n1\n" * 6)[1]
    assert re.search(r"Try: play \S+\. It [^\n]*safe at 99[^\n]*\.\nHow often you then win this deal:\n  play", printed)


@pytest.mark.parametrize(
    ("difficulty", "typed", "times"),
    [("random", "1\n", 0), ("random", "hint\nhint\n", 1), ("greedy", "hint\n1\n", 1), ("expert:9", "hint\n1\n", 2)],
)
def test_each_training_is_announced_once(difficulty, typed, times, monkeypatch):
    monkeypatch.setattr(trained, "recall", lambda *_: None)
    assert play(GAMES["kuhn_poker"], typed, difficulty=difficulty)[1].count(LEARNING) == times


def test_a_stored_training_is_not_announced():
    assert LEARNING not in play(GAMES["kuhn_poker"], first_listed, difficulty="greedy")[1]
