"""Ninety-nine against a plain referee. Bridge and Skat are replayed in OpenSpiel, with the classics."""

from collections import Counter

from tests.classics.records import ACE_HIGH, Transcript, left_of, logged_deals, mixed
from tests.games import GAMES

SUITS_BY_NUMBER = "DSHC"


def premium_offers(log, seats):
    """Who plays for a premium, and how much it is."""
    declarer = None
    for seat in seats:
        offer = log.turn(seat, ["pass", "reveal", *["declare"] * (declarer is None)])
        if offer == "reveal":
            keeps_it = declarer is not None and log.turn(declarer, ["pass", "reveal"]) == "reveal"
            return declarer if keeps_it else seat, 60
        declarer = seat if offer == "declare" else declarer
    return declarer, 30 * (declarer is not None)


def ninety_nine(deal, trump):
    log, seats = Transcript(deal), left_of(deal["dealer"], 3)
    bids = {
        seat: sum(SUITS_BY_NUMBER.index(log.give_up(seat, "bid with", log.hands[seat])[1]) for _ in range(3))
        for seat in seats
    }
    bold, premium = premium_offers(log, seats)
    tricks, leader = [0, 0, 0], seats[0]
    for _ in range(9):
        trick, led = {}, None
        for seat in left_of(leader - 1, 3):
            following = [card for card in log.hands[seat] if card[1] == led]
            trick[seat] = log.give_up(seat, "play", following or log.hands[seat])
            led = led or trick[seat][1]
        _, leader = max(((c[1] == trump, c[1] == led, ACE_HIGH.index(c[0])), seat) for seat, c in trick.items())
        tricks[leader] += 1
    exact = [seat for seat in range(3) if bids[seat] == tricks[seat]]
    paid = [bold] if bold in exact else [seat for seat in range(3) if seat != bold]
    bonus = {0: 0, 1: 30, 2: 20, 3: 10}[len(exact)]
    log.end([tricks[seat] + bonus * (seat in exact) + premium * (seat in paid) for seat in range(3)])
    return len(exact), premium, bold in exact


def test_ninety_nine():
    met = Counter()
    for player in ("random", "greedy"):
        trump = None
        for deal in mixed(180, logged_deals(GAMES["ninety_nine"], player)):
            exact, premium, won = ninety_nine(deal, trump if deal["number"] else None)
            trump = SUITS_BY_NUMBER[exact]
            met.update([exact, (premium, won)])
    assert met.keys() >= {0, 1, 2, 3, (0, False), (30, False), (30, True), (60, False), (60, True)}
