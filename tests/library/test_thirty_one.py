"""Thirty-one against a plain referee, and on stacked deals for what random play seldom meets."""

import pytest

from darwindeck.genome.coherence import for_players
from darwindeck.simulation import Game
from tests.classics.records import after
from tests.games import GAMES
from tests.library.referee import Table

VALUES = dict(zip("23456789TJQKA", (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11), strict=True))


def total(hand):
    return max(sum(VALUES[card[0]] for card in hand if card[1] == suit) for suit in "CDHS")


def deal(table, lives, dealer):
    """Plays one, and takes the lives that it costs."""
    table.zones, players = table.state.view(None).zones, len(lives)
    seats = [seat % players for seat in range(dealer + 1, dealer + 1 + players) if lives[seat % players]]
    hands = {seat: table.dealt("hand", seat)[0] for seat in seats}
    assert [len(table.dealt("hand", seat)[0]) for seat in range(players)] == [3 * bool(left) for left in lives]
    (stock,), (discard,), knocker = table.dealt("stock"), table.dealt("discard"), None
    while seats[0] != knocker and stock and 31 not in map(total, hands.values()):
        seat, seats = seats[0], [*seats[1:], seats[0]]
        move = table.ask(seat, ["draw stock", "draw discard"] + ["knock"] * (knocker is None))
        if move == "knock":
            knocker = seat
            continue
        card = stock.pop(0) if move == "stock" else discard.pop()
        discard.append(table.ask(seat, [f"discard {one}" for one in hands[seat] + [card] * (move == "stock")]))
        hands[seat] = [one for one in [*hands[seat], card] if one != discard[-1]]
    totals = {seat: total(hand) for seat, hand in hands.items()}
    lowest = [seat for seat in seats if totals[seat] == min(totals.values())]
    if 31 in totals.values():
        losers = [seat for seat in seats if totals[seat] < 31]
    else:
        losers = [knocker] * 2 if lowest == [knocker] else [seat for seat in lowest if seat != knocker]
    for seat in losers:
        lives[seat] = max(0, lives[seat] - 1)


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("seed", range(2))
def test_a_whole_game_is_played_by_the_rules(players, seed):
    table, lives, dealer = Table("thirty_one", players, seed), [3] * players, 0
    while sum(map(bool, lives)) > 1:
        done = table.state.view(None).counters["deals_done"]
        deal(table, lives, dealer)
        if table.state.view(None).counters["deals_done"] > done + 1:
            return  # 31 was dealt, so a deal went by with no move at which to see its cards
        assert list(table.state.scores) == lives
        dealer = next(seat % players for seat in range(dealer + 1, 2 * players) if lives[seat % players])
    assert table.state.is_over


@pytest.mark.parametrize(
    ("deck", "moves", "lives"),
    [
        ("AH 2C KH 3C QH 4C", "", [2, 3]),  # 31 as dealt
        ("AH 2C KH 3C 2S 4C QH", "draw discard, discard 2S", [2, 3]),
        ("9H 2C 5D 3C 2S 4C QH 2D", "knock, draw stock, discard 2D", [2, 3]),  # a tie spares the knocker
        ("8H 2C 5D 3C 2S 4C QH 2D", "knock, draw stock, discard 2D", [3, 1]),
    ],
)
def test_who_loses_lives(deck, moves, lives):
    state = Game(for_players(GAMES["thirty_one"], 2)).start(deck=deck)
    assert list((after(state, moves) if moves else state).scores) == lives
