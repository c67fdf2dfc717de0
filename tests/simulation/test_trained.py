"""Trained players in the user's cache folder."""

import pytest

from darwindeck.simulation import Game, game
from tests.games import CLASSICS


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "darwindeck" / "players"


def moves(player="greedy"):
    state = Game(CLASSICS["kuhn_poker"]).start(deck="JS QS")
    return [state.suggest(player, seed) for seed in range(30)]


def test_a_second_game_hands_the_engine_what_the_first_learned(cache, monkeypatch):
    first = moves()
    (stored,) = cache.iterdir()
    requests, describe = [], game.describe_position
    monkeypatch.setattr(game, "describe_position", lambda request: requests.append(request) or describe(request))
    assert moves() == first
    asked = [request for request in requests if request.adviser]
    assert all(len(request.trained) > stored.stat().st_size and not request.giveTrained for request in asked)


def test_a_damaged_file_is_written_afresh(cache):
    first = moves()
    (stored,) = cache.iterdir()
    whole = stored.read_bytes()
    stored.write_bytes(whole[:-20])
    assert (moves(), stored.read_bytes()) == (first, whole)


def test_play_goes_on_where_the_folder_cannot_be_made(cache):
    cache.parent.write_text("in the way")
    assert set(moves()) <= {"bet", "check"}


def test_random_players_keep_nothing(cache):
    assert set(moves("random")) == {"bet", "check"}
    assert not cache.exists()
