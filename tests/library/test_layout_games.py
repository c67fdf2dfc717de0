"""The games that are played on layouts, each against a referee that sees only the cards dealt."""

from collections import Counter
from itertools import cycle, pairwise

import pytest

from darwindeck.genome.coherence import player_counts
from tests.games import GAMES, variant
from tests.library.referee import Table

ACE_HIGH, ACE_LOW = "23456789TJQKA", "A23456789TJQK"


def hands_of(table, players):
    return [table.dealt("hand", seat)[0] for seat in range(players)]


def from_the_left(players):
    return [*range(1, players), 0]


def lanes(table, players):
    def strength(cards):
        ranks = sorted(ACE_HIGH.index(card[0]) for card in cards)
        run, flush = ranks == list(range(ranks[0], ranks[0] + 3)), len({card[1] for card in cards}) == 1
        return run and flush, ranks[0] == ranks[2], run, flush, ranks[2]

    hands, (stock,), sides = hands_of(table, 2), table.dealt("stock"), [[[] for _ in range(7)] for _ in range(2)]
    won = [set(), set()]
    for seat in cycle((1, 0)):
        card = table.ask(seat, [f"play {card}" for card in hands[seat]])
        lane = int(table.ask(seat, [f"lane {n}" for n, cards in enumerate(sides[seat], 1) if len(cards) < 3])) - 1
        hands[seat].remove(card)
        mine, theirs = sides[seat][lane], sides[1 - seat][lane]
        mine.append(card)
        if len(mine) == len(theirs) == 3:
            winner = seat if strength(mine) > strength(theirs) else 1 - seat
            won[winner].add(lane)
            if len(won[winner]) == 4 or any({n, n + 1, n + 2} <= won[winner] for n in range(5)):
                return [7 if one == winner else len(won[one]) for one in range(2)]
        hands[seat] += stock[:1]
        del stock[:1]


def rising_columns(table, players):
    def fits(card, column):
        numbers = [ACE_LOW.index(one[0]) for one in column if one[0] not in "JQK"]
        return not numbers or (card[0] not in "JQK" and ACE_LOW.index(card[0]) > max(numbers))

    def points(column):
        numbers = [ACE_LOW.index(one[0]) + 1 for one in column if one[0] not in "JQK"]
        return (sum(numbers) - 20) * (1 + len(column) - len(numbers)) + 20 * (len(column) >= 8) if column else 0

    hands, (stock,), seat = hands_of(table, 2), table.dealt("stock"), 1
    *columns, discards = [{suit: [] for suit in "CDHS"} for _ in range(3)]
    while stock:
        hand, own = hands[seat], columns[seat]
        plays = [f"play {card}" for card in hand if fits(card, own[card[1]])]
        card = table.ask(seat, plays + [f"discard {card}" for card in hand])
        hand.remove(card)
        built = table.last.startswith("play")
        (own if built else discards)[card[1]].append(card)
        takes = [f"take {pile[-1]}" for pile in discards.values() if pile]
        drawn = table.ask(seat, ["draw stock", *takes]) if built else "stock"
        hand.append(stock.pop(0) if drawn == "stock" else discards[drawn[1]].pop())
        seat = 1 - seat
    return [sum(map(points, own.values())) for own in columns]


def kings_in_the_corner(table, players):
    def places_for(card, from_hand):
        def fits(n, pile):
            if not pile:
                return card[0] == "K" if n > 4 else from_hand
            return ACE_LOW.index(pile[-1][0]) - ACE_LOW.index(card[0]) == 1 and (card[1] in "DH") != (
                pile[-1][1] in "DH"
            )

        return [n for n, pile in piles.items() if fits(n, pile)]

    def put(cards, places):
        piles[int(table.ask(seat, [f"pile {n}" for n in places])) if places[1:] else places[0]] += cards

    hands, (stock,), piles = hands_of(table, players), table.dealt("stock"), dict(enumerate(table.dealt("piles"), 1))
    seat, passes, idle = 1, 0, True
    while all(hands) and passes < players:
        plays = [f"play {card}" for card in hands[seat] if places_for(card, True)]
        moves = [f"move pile {n}" for n in (1, 2, 3, 4) if piles[n] and places_for(piles[n][0], False)]
        chosen = table.ask(seat, [*plays, *moves, "draw stock" if stock else "pass"])
        if chosen in ("stock", "pass"):
            passes = passes + 1 if idle and not stock else 0
            hands[seat] += stock[:1]
            del stock[:1]
            seat, idle = (seat + 1) % players, True
        elif chosen.isdigit():
            put(piles[int(chosen)], places_for(piles[int(chosen)][0], False))
            piles[int(chosen)], idle = [], False
        else:
            put([chosen], places_for(chosen, True))
            hands[seat].remove(chosen)
            idle = False
    return [sum(10 if card[0] == "K" else 1 for card in hand) for hand in hands]


def two_suits_only(table, players):
    (stock,), won, seat = table.dealt("stock"), [[] for _ in range(players)], 1
    while len(stock) >= 3 * players:
        rows, waiting = {n: [] for n in range(1, players + 1)}, set(range(players))
        while waiting:
            while seat not in waiting:
                seat = (seat + 1) % players
            room = [f"row {n}" for n, row in rows.items() if len(row) < 3]
            chosen = table.ask(seat, ["draw stock"] * bool(room) + [f"take row {n}" for n, row in rows.items() if row])
            if chosen == "stock":
                rows[int(table.ask(seat, room))].append(stock.pop(0))
            else:
                won[seat] += rows.pop(int(chosen))
                waiting.remove(seat)
            seat = (seat + bool(waiting)) % players
    counts = [sorted((min(n, 6) for n in Counter(card[1] for card in own).values()), reverse=True) for own in won]
    return [sum(n * (n + 1) // 2 * (1 if i < 2 else -1) for i, n in enumerate(own)) for own in counts]


def by_suit(won, points):
    """`points` is given a suit, a player's cards of it, and whether nobody has more."""
    scores = [0] * len(won)
    for suit in "CDHS":
        held = [[card for card in own if card[1] == suit] for own in won]
        for seat, cards in enumerate(held):
            scores[seat] += points(suit, cards, len(cards) == max(map(len, held)))
    return scores


def long_line(table, players):
    def value(card):
        return 0 if card[0] in "JQK" else ACE_LOW.index(card[0]) + 1

    hands, (stock,), (line,) = hands_of(table, players), table.dealt("stock"), table.dealt("line")
    won = [[] for _ in hands]
    assert len(line) == 6
    for seat in cycle(from_the_left(players)):
        if not any(hands):
            return by_suit(won, lambda _, cards, most: len(cards) if most else sum(map(value, cards)))
        if hands[seat]:
            card = table.ask(seat, [f"play {card}" for card in hands[seat]])
            taken = [one for one in line[value(card) :] if one[1] == card[1] or value(one) <= value(card)]
            line = [card, *(one for one in line if one not in taken)]
            won[seat] += taken
            hands[seat] = [one for one in hands[seat] if one != card] + stock[:1]
            del stock[:1]


def swap(table, seat, grid, stock, discard):
    """Gives the place, if the card is used."""
    from_stock = table.ask(seat, ["draw stock", "draw discard"]) == "stock"
    if from_stock and not stock:  # the referee is shown the new stock, and checks only what is in it
        view = table.state.view(None)
        stock += [*view.zone("drawn_card", seat).cards, *view.zone("stock").cards]
        assert sorted(stock) == sorted(discard[:-1])
        del discard[:-1]
    card = stock.pop(0) if from_stock else discard.pop()
    chosen = table.ask(seat, [f"replace {n + 1}" for n in range(len(grid))] + [f"discard {card}"] * from_stock)
    place = None if chosen == card else int(chosen) - 1
    if place is not None:
        grid[place], card = card, grid[place]
    discard.append(card)
    return place


def grids_of(table, players):
    return [[place[0] for place in table.dealt("grid", seat)] for seat in range(players)]


def sort_the_rack(table, players, rounds=15):
    def in_order(rack):
        drops = (n for n, (a, b) in enumerate(pairwise(rack), 1) if ACE_LOW.index(b[0]) < ACE_LOW.index(a[0]))
        return next(drops, 2 * len(rack))

    racks, (stock,), (discard,) = grids_of(table, players), table.dealt("stock"), table.dealt("discard")
    for seat in from_the_left(players) * rounds:
        swap(table, seat, racks[seat], stock, discard)
        if in_order(racks[seat]) > len(racks[seat]):
            break
    return list(map(in_order, racks))


def golf(table, players):
    values = dict(zip(ACE_LOW, (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0), strict=True))
    grids, (stock,), (discard,) = grids_of(table, players), table.dealt("stock"), table.dealt("discard")
    down = [set(range(6)) for _ in grids]
    for seat in from_the_left(players):
        for _ in range(2):
            down[seat].remove(int(table.ask(seat, [f"turn {place + 1}" for place in down[seat]])) - 1)
    for seat in cycle(from_the_left(players)):
        down[seat].discard(swap(table, seat, grids[seat], stock, discard))
        if not down[seat]:
            columns = [zip(grid[:3], grid[3:], strict=True) for grid in grids]
            return [sum(values[a[0]] + values[b[0]] for a, b in own if a[0] != b[0]) for own in columns]


def pick_and_pass(table, players):
    def points(suit, cards, most):
        n, hearts = len(cards), sum(1 + (card[0] not in "2345") + (card[0] in "JQKA") for card in cards)
        return {"C": sum(range(min(n, 5) + 1)), "D": min(n // 3, 2) * 10, "H": hearts, "S": n * (3 if most else 1)}[
            suit
        ]

    hands, won = hands_of(table, players), [[] for _ in range(players)]
    for left in range(9, 0, -1):
        for seat in from_the_left(players):
            card = table.ask(seat, [f"keep {card}" for card in hands[seat]]) if left > 1 else hands[seat][0]
            hands[seat].remove(card)
            won[seat].append(card)
        hands = [hands[-1], *hands[:-1]]
    return by_suit(won, points)


REFEREES = (lanes, rising_columns, kings_in_the_corner, two_suits_only, long_line, sort_the_rack, golf, pick_and_pass)


@pytest.mark.parametrize(
    ("referee", "players"),
    [(one, count) for one in REFEREES for count in player_counts(GAMES[one.__name__])],
)
def test_a_deal_is_played_and_scored_by_the_rules(referee, players):
    for seed in range(8):
        table = Table(referee.__name__, players, seed)
        scores = referee(table, players)
        assert list(table.state.scores) == scores


def test_a_rack_that_is_in_order_ends_the_deal_and_scores_double():
    """Random play sorts only a short one."""
    genome, doubled = variant("sort_the_rack", phases__0__places="3"), 0
    for seed in range(6):
        table = Table(genome, 3, seed)
        scores = sort_the_rack(table, 3)
        assert list(table.state.scores) == scores
        doubled += 6 in scores
    assert doubled >= 4
