"""Plain referees for the library's trick games."""

from collections import Counter

import pytest

from darwindeck.genome.player_counts import for_players
from tests.classics.records import ACE_LOW, Transcript, left_of, logged_deals, mixed, moves
from tests.games import GAMES

WORTH = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


def best(trick, order, trump=None):
    return max(trick, key=lambda card: (card[1] == trump, card[1] == trick[0][1], order.index(card[0])))


def of_suit(cards, suit):
    return {card for card in cards if card[1] == suit}


def draw_up(t, first):
    for seat in left_of(first - 1, len(t.hands)):
        if pile := t.piles["stock"] or t.piles["turn_up"]:
            t.hands[seat].add(pile.pop(0))


def briscola(t, before, met):
    players, trump, leader, scores = len(t.hands), t.piles["turn_up"][0][1], t.dealer + 1, [0, 0]
    while t.hands[0]:
        seats = left_of(leader - 1, players)
        trick = [t.give_up(seat, "play", t.hands[seat]) for seat in seats]
        leader = seats[trick.index(best(trick, "24567JQK3A", trump))]
        scores[leader % 2] += sum(WORTH.get(card[0].replace("3", "T"), 0) for card in trick)
        draw_up(t, leader)
    assert sum(scores) == 120
    return scores * (players // 2)


def schnapsen(t, before, met):
    trump, leader, totals, tricks, closer = t.piles["turn_up"][0][1], 1 - t.dealer, [0, 0], [0, 0], None

    def forfeit(seat):
        return 3 if not tricks[seat] else 2 if totals[seat] < 33 else 1

    while t.hands[leader] and max(totals) < 66:
        hand, other = t.hands[leader], t.hands[1 - leader]
        couples = [card for card in hand if card[0] in "KQ" and {"K" + card[1], "Q" + card[1]} <= hand]
        extras = ["close", *["exchange"] * ("J" + trump in hand)] * bool(t.piles["stock"])
        verb, *card = t.turn(leader, [*moves("play", hand), *moves("marry", couples), *extras]).split()
        met[verb] += 1
        if verb == "exchange":
            hand ^= {"J" + trump, t.piles["turn_up"][0]}
            t.piles["turn_up"] = ["J" + trump]
        elif verb == "close":
            closer, stake, t.piles = leader, forfeit(1 - leader), {"stock": [], "turn_up": []}
        else:
            hand.remove(lead := card[0])
            totals[leader] += (verb == "marry") * (40 if lead[1] == trump else 20)
            if totals[leader] >= 66:
                break
            followers = of_suit(other, lead[1])
            heads = {one for one in followers if best([lead, one], "JQKTA") == one}
            allowed = other if t.piles["stock"] else heads or followers or of_suit(other, trump) or other
            trick = [lead, t.give_up(1 - leader, "play", allowed)]
            leader ^= trick.index(best(trick, "JQKTA", trump))
            totals[leader] += sum(WORTH[one[0]] for one in trick)
            tricks[leader] += 1
            draw_up(t, leader)
    if closer is None:
        winner, points = leader, forfeit(1 - leader)
    else:
        winner, points = (closer, stake) if totals[closer] >= 66 else (1 - closer, max(stake, 2))
    met["closed and won"] += closer == winner
    return [points * (seat == winner) for seat in (0, 1)]


def le_truc(t, before, met):
    leader, stake, results = 1 - t.dealer, 1, []
    if t.turn(leader, ["propose", "pass"]) == "propose" and t.turn(t.dealer, ["agree", "refuse"]) == "agree":
        met["redeal"] += 1
        t.hands[leader], t.hands[t.dealer] = set(t.piles["stock"][0:6:2]), set(t.piles["stock"][1:6:2])
    while len(results) < 3:
        heights = {}
        for seat in (leader, 1 - leader):
            card = t.give_up(seat, "play", t.hands[seat], *["double"] * (before[seat] + stake < 12))
            if card is None and t.turn(1 - seat, ["accept", "concede"]) == "concede":
                return [stake * (seat == one) for one in (0, 1)]
            stake *= 1 if card else 2
            heights[seat] = "9TJQKA87".index((card or t.give_up(seat, "play", t.hands[seat]))[0])
        results.append(None if heights[0] == heights[1] else max(heights, key=heights.get))
        met["spoilt"] += results[-1] is None
        leader = leader if results[-1] is None else results[-1]
        first = next((seat for seat in results if seat is not None), None)
        counted = [first if seat is None else seat for seat in results]
        if any(counted.count(seat) > 1 for seat in (0, 1)):
            break
    return [stake * (counted.count(seat) > 1) for seat in (0, 1)]


def pain_suit(t, before, met):
    seats = left_of(t.dealer, len(t.hands))
    won = {seat: [t.give_up(seat, "pick", t.hands[seat])] for seat in seats}
    while t.hands[0]:
        trick = [t.give_up(seat, "play", t.hands[seat]) for seat in seats]
        winner = seats[trick.index(max(trick, key=lambda card: (card[1] != trick[0][1], ACE_LOW.index(card[0]))))]
        won[winner] += trick
        seats = left_of(winner - 1, len(seats))
    piles = (won[seat] for seat in sorted(won))
    return [sum(-1 - ACE_LOW.index(card[0]) if card[1] == pile[0][1] else 2 for card in pile) for pile in piles]


def humble_tricks(t, before, met):
    (turn_up,), leader, tricks, scores = t.piles["turn_up"], 1 - t.dealer, [0, 0], [0, 0]
    while t.hands[0]:
        trick = []
        for seat in (leader, 1 - leader):
            hand = t.hands[seat]
            allowed = of_suit(hand, trick[0][1]) if trick else hand
            if trick and trick[0][0] == "J" and allowed:
                allowed = {best(list(allowed), ACE_LOW)} | allowed & {"A" + trick[0][1]}
            if trick and trick[0][0] == "J" and not allowed:
                met["no answer to a jack"] += 1
            trick.append(t.give_up(seat, "play", allowed or hand))
            if trick[-1][0] == "3" and hand and (given := t.give_up(seat, "trade", hand, "pass")):
                hand.add(turn_up)
                turn_up = given
            if trick[-1][0] == "5":
                t.draw(seat)
                t.give_up(seat, "discard", hand)
        lone_nine = [card[0] for card in trick].count("9") == 1
        counted = ["9" + turn_up[1] if lone_nine and card[0] == "9" else card for card in trick]
        second_won = counted.index(best(counted, ACE_LOW, turn_up[1]))
        winner = leader ^ second_won
        tricks[winner] += 1
        scores[winner] += sum(card[0] == "7" for card in trick)
        leader = winner ^ (trick[1 - second_won][0] == "A")
    return [score + {4: 1, 5: 2, 6: 3}.get(won, 6 * (won < 10)) for score, won in zip(scores, tricks, strict=True)]


CASES = {
    schnapsen: {"marry", "exchange", "close", "closed and won"},
    le_truc: {"redeal", "spoilt"},
    humble_tricks: {"no answer to a jack"},
}


@pytest.mark.parametrize(
    ("referee", "players"),
    [
        (one, players)
        for one in (briscola, schnapsen, le_truc, pain_suit, humble_tricks)
        for players in GAMES[one.__name__].player_counts
    ],
)
def test_a_referee_agrees(referee, players):
    genome, met = for_players(GAMES[referee.__name__], players), Counter()
    for deal in mixed(120, logged_deals(genome, "random"), logged_deals(genome, "greedy")):
        t = Transcript(deal)
        t.end(referee(t, deal["before"], met))
    assert CASES.get(referee, set()) <= set(+met)
