"""Games of lives, card powers, pushed luck and secret bids, each against a referee that sees only the cards dealt."""

import pytest

from darwindeck.genome.coherence import player_counts
from tests.games import GAMES
from tests.library.referee import Table

ORDER = "A23456789TJQK"


def pips(card):
    return ORDER.index(card[0]) + 1


def round_from(start, players):
    return [seat % players for seat in range(start, start + players)]


def dealt(table, players):
    return [table.dealt("hand", seat)[0] for seat in range(players)], table.dealt("stock")[0]


def add_to_99(table, players):
    steps = dict(zip(ORDER, (1, 2, 3, 0, 5, 6, 7, 8, 0, -10, 10, 10, 0), strict=True))
    (hands, stock), total, seat, way = dealt(table, players), 0, 1, 1
    while safe := [card for card in hands[seat] if total + steps[card[0]] <= 99]:
        if not stock:  # a fresh shuffle, which the referee cannot foresee
            return None
        card = table.ask(seat, [f"play {card}" for card in safe])
        total = 99 if card[0] == "K" else total + steps[card[0]]
        if card[0] == "A" and total + 10 <= 99:
            total += int(table.ask(seat, ["add 0", "add 10"]))
        hands[seat] = [*(one for one in hands[seat] if one != card), stock.pop(0)]
        way = -way if card[0] == "4" else way
        seat = (seat + way) % players
    table.ask(seat, ["give up"])
    return [3 - (one == seat) for one in range(players)]


def last_card_standing(table, players):
    (hands, stock), safe, seat = dealt(table, players), set(), 1
    hands[1].remove(drawn := table.state.view(None).zone("hand", 1).cards[0])  # the first draw is made already
    stock.insert(0, drawn)
    while len(stock) > 1 and sum(map(bool, hands)) > 1:
        safe.discard(seat)
        hand = [*hands[seat], stock.pop(0)]
        barred = (5, 6) if 7 in map(pips, hand) else ()
        card = table.ask(seat, [f"play {card}" for card in hand if pips(card) not in barred])
        hands[seat], power = [one for one in hand if one != card], pips(card)
        targets = [one for one in range(players) if hands[one] and one not in safe and (one != seat or power == 5)]
        aims = targets and power in (1, 2, 3, 5, 6)
        other = int(table.ask(seat, [f"choose {one}" for one in targets])) if aims else None
        match power, other:
            case 1, int() if table.ask(seat, [f"guess {rank}" for rank in "2345678"]) == hands[other][0][0]:
                hands[other] = []
            case 3, int() if pips(*hands[seat]) != pips(*hands[other]):
                hands[min(seat, other, key=lambda one: pips(*hands[one]))] = []
            case 4, _:
                safe.add(seat)
            case 5, _:
                hands[other] = [] if pips(*hands[other]) == 8 else [stock.pop(0)]
            case 6, int():
                hands[seat], hands[other] = hands[other], hands[seat]
            case 8, _:
                hands[seat] = []
        seat = next(one for one in round_from(seat + 1, players) if hands[one])
    highs = [sum(map(pips, hand)) for hand in hands]
    return [int(high == max(highs) and highs.count(high) == 1) for high in highs]


def one_more_card(table, players):
    stock, scores = table.dealt("stock")[0], [0] * players
    stock[:0] = [table.dealt("haul", seat)[0][0] for seat in round_from(1, players)]
    for opener in range(1, 7):
        if len(stock) < 2 * players:
            break
        hauls, seat = {seat: [pips(stock.pop(0))] for seat in round_from(1, players)}, opener % players
        while table.ask(seat, ["stop"] + ["risk"] * bool(stock)) == "risk":
            if (rank := pips(stock.pop(0))) in hauls[seat]:
                break
            hauls[seat].append(rank)
            seat = (seat + 1) % players
        else:
            rank = min(map(min, hauls.values()))
        scores[seat] += rank
    return scores


def play_or_quit(table, players):
    (hands, stock), ((top,),), ranks = dealt(table, players), table.dealt("discard"), "A2345678KA"
    assert {len(hand) for hand in hands} == {6 if players < 5 else 4}
    playing = round_from(1, players)
    while playing and all(hands):
        seat, *playing = playing
        fits = [f"play {card}" for card in hands[seat] if card[0] in ranks[ranks.index(top[0]) :][:2]]
        move = table.ask(seat, [*fits, "sit out"] + ["draw stock"] * bool(stock and playing))
        if move == "stock":
            hands[seat].append(stock.pop(0))
        elif move != "out":
            hands[seat].remove(top := move)
        playing += [seat] * (move != "out")
    return [sum({min(pips(card), 10) for card in hand}) for hand in hands]


def _challenge(table, hands, start):
    """One round of stacks and bids: the high bidder, and whose spade they met."""
    order = [seat for seat in round_from(start, len(hands)) if hands[seat]]
    stacks = {seat: [table.ask(seat, [f"stack {card}" for card in hands[seat]])] for seat in order}
    high = 0
    while not high:
        seat, *order = order
        lays = [f"stack {card}" for card in hands[seat] if card not in stacks[seat]]
        laid = sum(map(len, stacks.values()))
        move = table.ask(seat, lays + [f"bid {n}" for n in range(1, laid + 1)])
        if move.isdecimal():
            high = int(move)
        else:
            stacks[seat].append(move)
            order.append(seat)
    while order and high < laid:
        rival, *order = order
        if (move := table.ask(rival, ["pass"] + [f"bid {n}" for n in range(high + 1, laid + 1)])) != "pass":
            order, seat, high = sorted([*order, seat], key=round_from(rival, len(hands)).index), rival, int(move)
    for _ in range(high):
        owner = seat if stacks[seat] else int(table.ask(seat, [f"turn {one}" for one in stacks if stacks[one]]))
        if stacks[owner].pop()[1] == "S":
            return seat, owner
    return seat, None


def one_bad_card(table, players):
    hands, scores, seat = [[ORDER[seat] + suit for suit in "CDHS"] for seat in range(players)], [0] * players, 1
    while max(scores) < 2 and sum(map(bool, hands)) > 1:
        seat, owner = _challenge(table, hands, seat)
        if owner is None:
            scores[seat] += 1
        elif owner == seat:
            hands[seat].remove(table.ask(seat, [f"forfeit {card}" for card in hands[seat]]))
        else:  # by chance
            (lost,) = set(hands[seat]) & set(table.state.view(None).zone("forfeited", seat).cards)
            hands[seat].remove(lost)
    return [score + 2 * (max(scores) < 2 and bool(hand)) for score, hand in zip(scores, hands, strict=True)]


def buy_then_sell(table, players):
    lots, tokens = {3: (8, 16), 4: (6, 12), 5: (5, 10)}[players]
    stock, hands = table.dealt("lot")[0] + table.dealt("stock")[0], [[] for _ in range(players)]
    scores = [tokens] * players
    for opener in range(1, lots + 1):
        lot = sorted((stock.pop(0) for _ in hands), key=lambda card: (pips(card), card[1]))
        order, bids = round_from(opener, players), [0] * players
        while order:
            seat, *order = order
            raises = [f"bid {n}" for n in range(max(bids) + 1, scores[seat] + 1)]
            if order and (move := table.ask(seat, ["pass", *raises])) != "pass":
                bids[seat] = int(move)
                order.append(seat)
            else:
                scores[seat] -= -(-bids[seat] // 2) if order else bids[seat]
                hands[seat].append(lot.pop(0))
    for opener in range(1, lots + 1):
        prizes = sorted(pips(stock.pop(0)) for _ in hands)
        bids = {
            seat: table.ask(seat, [f"offer {card}" for card in hands[seat]]) for seat in round_from(opener, players)
        }
        for seat in sorted(bids, key=lambda seat: -pips(bids[seat])):
            hands[seat].remove(bids[seat])
            scores[seat] += prizes.pop()
    return scores


REFEREES = (add_to_99, last_card_standing, one_more_card, play_or_quit, one_bad_card, buy_then_sell)


@pytest.mark.parametrize(
    ("referee", "players"), [(one, count) for one in REFEREES for count in player_counts(GAMES[one.__name__])]
)
def test_a_deal_is_played_and_scored_by_the_rules(referee, players):
    scored, seeds = 0, 3 if referee is one_bad_card else 12
    for seed in range(seeds):
        table = Table(referee.__name__, players, seed)
        if scores := referee(table, players):
            assert list(table.state.scores) == scores
            scored += 1
    assert scored > seeds // 2
