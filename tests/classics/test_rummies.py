"""Gin rummy's endings from stacked deals, and a referee for rummy."""

import itertools
from collections import Counter

import pytest

from tests.classics.records import ACE_LOW, Transcript, after, deal, left_of, logged_games, moves, pips
from tests.games import GAMES, variant

KNOCKER = "6S 7S 8S JC JD JH 9C 9D 9H"


@pytest.mark.parametrize(
    ("tenth", "other", "scores"),
    [
        ("2H", "5S 4S KC KD KH QC QD QH 7D AC", (0, 8 - 2)),
        ("2H", "3S 4S KC KD KH QC QD QH 7D AC", (0, 15 - 2)),
        ("2H", "5S 4S KC KD KH QC QD QH JS AC", (25 + 1, 0)),
        ("2H", "5S 4S KC KD KH QC QD QH JS 2C", (25, 0)),
        ("9S", "5S 4S KC KD KH QC QD QH 7D AC", (0, 25 + 17)),
    ],
    ids=["5 and 4 both lay off", "not over a gap", "undercut", "level is an undercut", "no lay-off against gin"],
)
def test_a_knock_is_scored(tenth, other, scores):
    genome = variant("gin_rummy", win_conditions__deals="1")
    assert after(deal(genome, other, f"{KNOCKER} {tenth}", then="KS"), "draw discard, knock KS").scores == scores


def test_a_knock_may_need_other_melds_than_the_best_for_eleven_cards():
    """The fives and sixes meld as much as the two runs do, but only the runs leave a six to throw."""
    state = deal(GAMES["gin_rummy"], "2S AC 2C 4C KC AD 3D KD 3H KH", "3S 4S 5S 6S 3C 5C 6C 2H 4H 6H", then="5H")
    assert [move for move in state.apply("draw discard").legal_moves() if "knock" in move] == ["knock 6C"]


def above(card, step=1):
    height = ACE_LOW.index(card[0]) + step
    return ACE_LOW[height] + card[1] if 0 <= height < 13 else None


def lay_down(log, seat, taken, sets, runs):
    """Referees melds and lay-offs up to the discard, which it gives if there is one."""
    hand = log.hands[seat]
    while True:
        counts = Counter(card[0] for card in hand)
        legal = [
            *moves("set", (card for card in hand if counts[card[0]] >= 3)),
            *moves("run", (card for card in hand if {above(card), above(card, 2)} <= hand)),
            *moves("add", (card for card in hand if card[0] in sets)),
            *moves("extend", (card for card in hand if {above(card), above(card, -1)} & runs)),
            *moves("discard", hand - {taken}),
        ]
        if not legal:
            return None
        verb, card = log.turn(seat, legal).split()
        hand.remove(card)
        if verb == "discard":
            return card
        if verb == "set":
            sets.add(card[0])
            for _ in range(2):
                log.give_up(seat, "set", [other for other in hand if other[0] == card[0]])
        elif verb != "add":
            runs |= {card, above(card), above(card, 2)} if verb == "run" else {card}
            hand -= runs


def test_rummy_is_played_by_the_rules():
    met = Counter()
    for game in logged_games(GAMES["rummy"], 15):
        for log in map(Transcript, game["deals"]):
            assert [len(hand) for hand in log.hands] == [10, 10]
            stock, discards, turned, sets, runs = log.piles["stock"], log.piles["turn_up"], False, set(), set()
            for seat in itertools.cycle(left_of(log.dealer, 2)):
                taken = None
                if log.turn(seat, ["draw stock"] + ["draw discard"] * bool(discards)) == "draw discard":
                    log.hands[seat].add(taken := discards.pop())
                else:
                    if not stock:
                        stock[:], discards, turned = discards[:-1], discards[-1:], True
                    log.draw(seat)
                if card := lay_down(log, seat, taken, sets, runs):
                    discards.append(card)
                if not log.hands[seat] or (turned and not stock):
                    break
            first, second = (sum(map(pips, hand)) for hand in log.hands)
            log.end([max(0, second - first), max(0, first - second)])
            met["stock ran out" if log.hands[seat] else "discarded" if card else "melded out"] += 1
            met["turned"] += turned
    assert min(met[case] for case in ("stock ran out", "discarded", "melded out", "turned")) > 0, met
