"""Blackjack: the house's known bust rate, soft totals, and a referee."""

from collections import Counter

import pytest

from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.classics.records import Transcript, after, deal, left_of, logged_games, pips
from tests.games import variant


def test_the_house_busts_as_often_as_known():
    """A player left with one card wins just when the house busts. One that starts from one card draws the same."""
    genome = variant("blackjack", setup__hand_size="1", phases__0__max_raises="0", phases__1=None)
    scores = play_batch(Game(genome), "random", 300_000, 1, first_deal_only=True).scores
    assert (scores[:, 0] > 500).mean() == pytest.approx(0.283585, abs=0.003)


@pytest.mark.parametrize(("house", "chips"), [("TH 9H 5S", 525), ("TH KH 5S", 500), ("TH 6H 5S", 475)])
def test_nine_two_ace_seven_ace_is_twenty(house, chips):
    up, hole, third = house.split()
    genome = variant("blackjack", win_conditions__deals="1")
    state = deal(genome, "KC QC", "9C 2C", then=f"{up} {hole} AC 7C AD {third}")
    assert after(state, "bet, bet, draw stock, draw stock, draw stock, pass, pass").scores[1] == chips


def total(hand):
    hard = sum(map(pips, hand))
    return hard + 10 if hard <= 11 and 1 in map(pips, hand) else hard


def natural(hand):
    return len(hand) == 2 and total(hand) == 21


def play_hand(log, seat, may_double):
    """Referees one player's turn, and says whether they doubled."""
    hand = log.hands[seat]
    while total(hand) < 21:
        move = log.turn(seat, ["draw stock", "pass"] + ["raise"] * (may_double and len(hand) == 2))
        if move == "pass":
            return False
        log.draw(seat)
        if move == "raise":
            return True
    return False


def winnings(hand, house, stake):
    if total(hand) > 21:
        return -stake
    if natural(hand) != natural(house):
        return stake * 3 // 2 if natural(hand) else -stake
    if total(house) > 21 or total(hand) > total(house):
        return stake
    return 0 if total(hand) == total(house) else -stake


@pytest.mark.parametrize("starting_chips", [500, 60])
def test_blackjack_is_played_by_the_rules(starting_chips):
    met = Counter()
    for game in logged_games(variant("blackjack", setup__starting_chips=str(starting_chips)), 200):
        chips = [starting_chips] * 2
        for log in map(Transcript, game["deals"]):
            house = log.piles["house"] + log.piles["hole"]
            stakes = {seat: min(25, chips[seat]) for seat in left_of(log.dealer, 2) if chips[seat]}
            for seat, stake in stakes.items():
                log.turn(seat, ["bet" if stake == 25 else "all_in"])
            for seat in [] if natural(house) else stakes:
                stakes[seat] += 25 * play_hand(log, seat, chips[seat] >= 50)
            while total(house) < 17:
                house.append(log.piles["stock"].pop(0))
            log.end(gains := [winnings(log.hands[seat], house, stakes.get(seat, 0)) for seat in (0, 1)])
            chips = [stack + gain for stack, gain in zip(chips, gains, strict=True)]
            met.update(gains)
            met.update({"house natural": natural(house), "soft 17": total(house) == 17 > sum(map(pips, house))})
        assert len(game["deals"]) == 10 or chips == [0, 0]
    assert min(met[case] for case in (-50, -25, 0, 25, 37, 50, "house natural", "soft 17")) > 3
