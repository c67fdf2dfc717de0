"""Logged deals replayed in OpenSpiel: the same seat, the same legal moves and the same scores."""

import itertools
import json

import pyspiel

from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES

DEALS = 1000


def logged_deals(name, games):
    """Random play reaches the odd corners, and greedy play the usual ones."""
    logs = [play_batch(Game(GAMES[name]), ai, games, 5, log=True, quick_fit=True).log for ai in ("random", "greedy")]
    lines = itertools.chain.from_iterable(zip(*(log.splitlines() for log in logs), strict=True))
    deals = [entry for line in lines for entry in enumerate(json.loads(line)["deals"])][:DEALS]
    assert len(deals) == DEALS
    return deals


def replay(state, moves, action):
    for entry in moves:
        assert state.current_player() == entry["seat"]
        assert state.legal_actions() == sorted(map(action, entry["legal"]))
        state.apply_action(action(entry["move"]))
    assert state.is_terminal()


def card_action(card, suits="CDHS"):
    return 4 * "23456789TJQKA".index(card[0]) + suits.index(card[1])


def test_hearts():
    game, moons = pyspiel.load_game("hearts"), 0
    for number, deal in logged_deals("hearts", 60):
        state = game.new_initial_state()
        state.apply_action((1, 3, 2, 0)[number % 4])  # left, right, across, none
        for cards in zip(*deal["hands"], strict=True):
            for card in cards:
                state.apply_action(card_action(card))
        replay(state, deal["moves"], lambda move: card_action(move[-2:]))
        assert [26 - points for points in state.returns()] == deal["scores"]
        moons += sum(deal["scores"]) == 78
    assert moons > 0


def test_oh_hell():
    game = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=10)")

    def action(move):
        verb, argument = move.split()
        return 52 + int(argument) if verb == "bid" else card_action(argument, "CDSH")

    for number, deal in logged_deals("oh_hell", 125):
        state = game.new_initial_state()
        assert deal["dealer"] == number
        state.apply_action(10)
        state.apply_action(deal["dealer"])
        for card in [*itertools.chain(*zip(*deal["hands"], strict=True)), *deal["piles"]["turn_up"]]:
            state.apply_action(card_action(card, "CDSH"))
        replay(state, deal["moves"], action)
        assert state.returns() == deal["scores"]
