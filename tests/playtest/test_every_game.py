"""Every classic and forty generated games, through piped input."""

import re
from dataclasses import replace
from itertools import islice

import pytest

from darwindeck.genome.coherence import is_playable
from darwindeck.playtest.session import PlaytestSession, SessionConfig
from darwindeck.rulebook.commentary.voice import card
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.breeding import breed, breed_written
from tests.conformance.suite import can_be_followed_by_views
from tests.games import CLASSICS, GAMES
from tests.playtest.table import any_listed, first_listed, play


def two_deals(genome):
    return replace(genome, win_conditions=replace(genome.win_conditions, deals=2, play_off_ties=False))


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_is_played_to_the_end(name):
    """A long one ends after two deals."""
    genome = CLASSICS[name]
    usual = play_batch(Game(genome), "random", 5, 1)
    is_long = usual.moves.mean() > 200 and usual.deals.mean() > 2
    result, printed = play(two_deals(genome) if is_long else genome, first_listed)
    assert result.ended in ("win", "draw")
    assert re.search(r"(win|draw)s?\.\n$", printed)


def short_games(breeder):
    """Two deals show all that twelve would. Games that seldom end are left to the test of the move cap."""
    for seed in range(200):
        short = two_deals(breeder(seed))
        if is_playable(short) and not play_batch(Game(short), "random", 5, 1, move_cap=150).capped.any():
            yield short


@pytest.mark.parametrize("breeder", [breed, breed_written])
def test_generated_games_are_played_to_the_end(breeder):
    games = islice(short_games(breeder), 20)
    endings = [play(genome, any_listed(seed))[0].ended for seed, genome in enumerate(games)]
    assert len(endings) == 20
    assert "quit" not in endings
    assert endings.count("win") + endings.count("draw") >= 18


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
    tries = (cards_printed_and_seen(GAMES[name], seed, monkeypatch, capsys) for seed in range(2, 6))
    printed, seen = next(one for one in tries if one[0])  # a deal may end before seat 0 has a move
    assert printed <= seen


def test_no_hidden_card_is_printed_in_generated_games(monkeypatch, capsys):
    for seed, genome in enumerate(
        filter(can_be_followed_by_views, [*map(breed, range(8)), *map(breed_written, range(8))])
    ):
        printed, seen = cards_printed_and_seen(genome, seed, monkeypatch, capsys)
        assert printed <= seen, genome


def test_debug_shows_every_card(monkeypatch, capsys):
    printed, seen = cards_printed_and_seen(GAMES["crazy_eights"], 2, monkeypatch, capsys, debug=True)
    assert len(printed) > 45 > len(seen)  # all but the buried discards
