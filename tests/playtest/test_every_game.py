"""Every classic and fifty generated games, through piped input."""

import re
from dataclasses import replace

import pytest

from darwindeck.genome.coherence import is_playable
from darwindeck.playtest.session import PlaytestSession, SessionConfig
from darwindeck.rulebook.commentary.voice import card
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.breeding import breed
from tests.conformance.suite import can_be_followed_by_views
from tests.games import CLASSICS, GAMES
from tests.playtest.table import TO_THE_END, play


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_is_played_to_the_end(name):
    result, printed = play(CLASSICS[name], TO_THE_END)
    assert result.ended in ("win", "draw")
    assert re.search(r"(win|draw)s?\.\n$", printed)


def short_bred_games():
    """Two deals show all that twelve would. Games that seldom end are left to the test of the move cap."""
    for seed in range(200):
        genome = breed(seed)
        short = replace(genome, win_conditions=replace(genome.win_conditions, deals=2, play_off_ties=False))
        if is_playable(short) and not play_batch(Game(short), "random", 5, 1, move_cap=150).capped.any():
            yield short


def test_generated_games_are_played_to_the_end():
    endings = [play(genome, TO_THE_END)[0].ended for _, genome in zip(range(50), short_bred_games(), strict=False)]
    assert len(endings) == 50
    assert "quit" not in endings
    assert endings.count("win") > 30


def cards_printed_and_seen(genome, seed, monkeypatch, capsys, debug=False):
    """In the first deal's early moves, with a hint and some illegal moves on the way."""
    session, seen = PlaytestSession(genome, SessionConfig("greedy", seed, debug, ratings=None)), set()
    typed, printed = iter(["hint", "rules", "knock", *"1" * 9]), []

    def answer(_):
        state = session._state
        if state.is_over or state.view(0).counters["deals_done"]:
            return "quit"
        printed.append(capsys.readouterr().out)
        for moves in range(len(printed) > 1 and answer.checked, len(state._moves) + 1):
            seen.update(card(name) for zone in state._after(moves).view(0).zones for name in zone.cards)
        answer.checked = len(state._moves)
        return next(typed, "quit")

    monkeypatch.setattr("builtins.input", answer)
    session.run()
    capsys.readouterr()
    return set(re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]", "".join(printed))), seen


@pytest.mark.parametrize("name", [name for name in GAMES if can_be_followed_by_views(GAMES[name])])
def test_no_hidden_card_is_printed(name, monkeypatch, capsys):
    printed, seen = cards_printed_and_seen(GAMES[name], 2, monkeypatch, capsys)
    assert printed
    assert printed <= seen


def test_no_hidden_card_is_printed_in_generated_games(monkeypatch, capsys):
    for seed, genome in enumerate(filter(can_be_followed_by_views, map(breed, range(15)))):
        printed, seen = cards_printed_and_seen(genome, seed, monkeypatch, capsys)
        assert printed <= seen, genome


def test_debug_shows_every_card(monkeypatch, capsys):
    printed, seen = cards_printed_and_seen(GAMES["crazy_eights"], 2, monkeypatch, capsys, debug=True)
    assert len(printed) > 45 > len(seen)  # all but the buried discards
