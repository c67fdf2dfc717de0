"""Stacked deals of cribbage. Seat 0 deals, so seat 1 leads and counts first."""

import pytest

from tests.classics.records import after, deal
from tests.games import GAMES, variant

ONE_DEAL = variant("cribbage", win_conditions="{goal: high_score}")


def laid_away(genome, dealer, other, starter):
    """Each hand's last two cards go to the crib."""
    cards = dealer.split()[4:] + other.split()[4:]
    return after(deal(genome, dealer, other, then=starter), ", ".join(f"pass {card}" for card in cards))


def played(state, cards):
    """Plays these cards in order, and says go wherever that is all there is to say."""
    for card in cards.split():
        state = state.apply(f"play {card}")
        while state.legal_moves() == ["pass"]:
            state = state.apply("pass")
    return state


BEST = ("2C 2D 7C 9C AD 3H", "5C 5D 5H JS 8D QH", "5S")
BEST_PLAY = "5C 2C 5D 2D 5H 7C JS 9C"


def test_the_best_hand_counts_29():
    state = played(laid_away(ONE_DEAL, *BEST), BEST_PLAY[:-3])
    assert state.scores == (1, 0)  # a go at 26
    # The dealer has the last card, a pair, and no fifteen; the crib is A-3-8-Q with the five, one fifteen.
    assert played(state, "9C").scores == (1 + 1 + 2 + 2, 29)


@pytest.mark.parametrize(("starter", "hand", "crib"), [("KS", 4, 0), ("KH", 5, 0), ("KD", 4, 5)])
def test_a_flush_in_the_crib_needs_the_starter(starter, hand, crib):
    """Even pips and tens make no fifteen, and there is no pair or run."""
    state = laid_away(ONE_DEAL, "2C 4S 6C 8S 6D 8D", "2H 4H 6H 8H 2D 4D", starter)
    state = played(state, "2H 4S 6H 8S 4H 2C 8H")
    assert state.scores == (1, 0)
    assert played(state, "6C").scores == (2 + crib, hand)


@pytest.mark.parametrize(
    ("dealer", "other", "scores"),
    [
        ("8D 9D", "7C 7H", [(0, 0), (2, 0), (2, 0), (2 + 3 + 2, 0)]),  # fifteen; then 8-7-9 and 31
        ("3D 3S", "3C 3H", [(0, 0), (2, 0), (2, 6), (14, 6)]),  # a pair, three alike, four alike
        ("2D AD", "4C 3H", [(0, 0), (0, 0), (0, 3), (4, 3)]),  # runs in any order
        ("3D 4D", "2C 3H", [(0, 0), (0, 0), (0, 2), (0, 2)]),  # a pair breaks a run
        ("KD 2D", "QC AH", [(0, 0), (0, 0), (0, 0), (0, 0)]),  # the ace is low only, and K-A-2 does not turn the corner
    ],
)
def test_pegging(dealer, other, scores):
    state = laid_away(ONE_DEAL, f"{dealer} AS 2S TC TD", f"{other} AC 2H TH TS", "6S")
    cards = [card for pair in zip(other.split(), dealer.split(), strict=True) for card in pair]
    assert [(state := played(state, card)).scores for card in cards] == scores


def test_a_jack_turned_up_is_two_for_the_dealer():
    assert laid_away(GAMES["cribbage"], *BEST[:2], "JD").scores == (2, 0)
    assert laid_away(GAMES["cribbage"], *BEST[:2], "QD").scores == (0, 0)


def test_the_game_stops_the_moment_that_the_target_is_reached():
    """Only a first deal can be stacked, so the target is brought near. The replays stop at 121 itself."""

    def to(target):
        return variant("cribbage", win_conditions__target=str(target))

    heels = laid_away(to(2), *BEST[:2], "JD")
    assert (heels.winners, heels.scores) == ((0,), (2, 0))
    pegging = played(laid_away(to(1), *BEST), "5D 2C 5C 2D 5H 7C")
    assert (pegging.winners, pegging.scores) == ((0,), (1, 0))
    first_count = played(laid_away(to(4), *BEST), BEST_PLAY)  # the dealer's hand would have been enough
    assert (first_count.winners, first_count.scores) == ((1,), (2, 29))
