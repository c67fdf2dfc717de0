"""Durak, Big Two, Palace, Yaniv and Beggar-my-neighbour, each against a referee that sees only the cards dealt."""

from collections import Counter, deque
from itertools import combinations, permutations
from random import Random

import pytest

from darwindeck.genome.coherence import for_players
from darwindeck.language.cards import CARDS
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.classics.records import after
from tests.games import GAMES
from tests.library.referee import Table, picks


def hands_of(table, players):
    return [set(table.dealt("hand", seat)[0]) for seat in range(players)]


def moves(verb, cards):
    return [f"{verb} {card}" for card in cards]


def going(start, players):
    return [(start + step) % players for step in range(players)]


def bout(table, hands, attacker, defender, trump):
    """Whether the defender gave up."""

    def beats(card, other):
        order = "6789TJQKA"
        return order.index(card[0]) > order.index(other[0]) if card[1] == other[1] else card[1] == trump

    limit, laid, attacks, gave_up = min(6, len(hands[defender])), set(), 0, False
    seat, card = attacker, table.ask(attacker, moves("attack", hands[attacker]))
    while card != "pass":
        hands[seat].remove(card)
        laid, attacks = laid | {card}, attacks + 1
        if not gave_up:
            answer = table.ask(defender, ["take", *moves("beat", (one for one in hands[defender] if beats(one, card)))])
            gave_up, laid = answer == "take", laid | {answer} - {"take"}
            hands[defender].discard(answer)
        card, ranks = "pass", {one[0] for one in laid}
        for seat in going(attacker, len(hands)) if attacks < limit else ():
            if seat != defender and hands[seat]:
                card = table.ask(seat, ["pass", *moves("attack", (one for one in hands[seat] if one[0] in ranks))])
                if card != "pass":
                    break
    hands[defender] |= laid if gave_up else set()
    return gave_up


@pytest.mark.parametrize("players", range(2, 7))
def test_durak(players):
    for seed in range(3):
        table = Table("durak", players, seed)
        piles = table.dealt("stock") + table.dealt("turn_up")
        hands, stock = hands_of(table, players), [card for zone in piles for card in zone]
        trump = stock[-1][1] if stock else table.state.view(None).counters["trump"]
        trumps = [("6789TJQKA".index(card[0]), s) for s in range(players) for card in hands[s] if card[1] == trump]
        start = min(trumps, default=(0, 1))[1]
        while len(holding := [seat for seat in going(start, players) if hands[seat]]) > 1:
            attacker, defender = holding[:2]
            start = defender + bout(table, hands, attacker, defender, trump)
            for seat in sorted(going(attacker, players), key=lambda seat: seat == defender):
                while stock and len(hands[seat]) < 6:
                    hands[seat].add(stock.pop(0))
        assert table.state.is_over
        assert set(table.state.winners) == (set(range(players)) - set(holding) if holding else set())


def big_two_strength(cards):
    """Its kind and its deciding card, or None if it is no play."""
    keys = sorted(("3456789TJQKA2".index(card[0]), "DCHS".index(card[1])) for card in cards)
    counts = Counter(rank for rank, _ in keys).most_common()
    if len(cards) < 5:
        return (0, keys[-1]) if len(counts) == 1 and len(cards) < 4 else None
    straight, flush = len(counts) == 5 and keys[-1][0] - keys[0][0] == 4, len({suit for _, suit in keys}) == 1
    if len(counts) == 2:
        return counts[0][1], (counts[0][0], 0)
    return ((5 if flush else 1) if straight else 2, keys[-1]) if straight or flush else None


@pytest.mark.parametrize("seed", range(2))
def test_big_two_offers_every_play_and_no_other(seed):
    table, last, passes = Table("big_two", 4, seed), None, 0
    hands = hands_of(table, 4)
    seat = next(seat for seat in range(4) if "3D" in hands[seat])
    while all(hands):
        last = None if passes == 3 else last
        sizes = [len(last)] if last else [1, 2, 3, 5]
        plays = {frozenset(cards) for size in sizes for cards in combinations(hands[seat], size)}
        plays = {one for one in plays if big_two_strength(one) and ("3D" in one or "3D" not in hands[seat])}
        plays = {one for one in plays if not last or big_two_strength(one) > big_two_strength(last)}
        offered = {frozenset(move.split()[-1] for move in way): (way, end) for way, end in picks(table.state)}
        assert (table.state.to_move, set(offered)) == (seat, plays | ({frozenset(["pass"])} if last else set()))
        cards = max(table.rng.choices(sorted(offered, key=sorted), k=3), key=len)
        table.state, hands[seat], seat = offered[cards][1], hands[seat] - cards, (seat + 1) % 4
        last, passes = (last, passes + 1) if "pass" in cards else (cards, 0)
    assert list(table.state.scores) == [len(one) * (1 + (len(one) >= 10) + (len(one) == 13)) for one in hands]


def yaniv_throws(hand):
    """Each with the cards at its ends."""
    for size in range(1, 6):
        for cards in combinations(sorted(hand, key=lambda card: "A23456789TJQK".index(card[0])), size):
            ranks = "".join(card[0] for card in cards)
            if len(set(ranks)) == 1:
                yield from ((frozenset(cards), frozenset([one[0], one[-1]])) for one in permutations(cards))
            elif size >= 3 and ranks in "A23456789TJQK" and len({card[1] for card in cards}) == 1:
                yield frozenset(cards), frozenset([cards[0], cards[-1]])


def yaniv(table, players):
    def total(hand):
        return sum(min("A23456789TJQK".index(card[0]) + 1, 10) for card in hand)

    hands, (stock,), (ends,), seat = hands_of(table, players), table.dealt("stock"), table.dealt("last_throw"), 1
    while total(hands[seat]) > 5:
        offered = {}
        for way, end in picks(table.state, until="draw stock"):
            cards = [move.split()[-1] for move in way if move != "done"]
            offered[frozenset(cards), frozenset([cards[0], cards[-1]])] = end
        assert (table.state.to_move, set(offered)) == (seat, set(yaniv_throws(hands[seat])))
        thrown, new_ends = max(offered, key=lambda one: (total(one[0]), sorted(one[1])))
        table.state = offered[thrown, new_ends]
        card = table.ask(seat, ["draw stock", *moves("take", ends)])
        if card == "stock" and not stock:  # a fresh shuffle, which the referee cannot foresee
            zones = {(zone.name, zone.seat): zone.cards for zone in table.state.view(None).zones}
            stock = [*({*zones["hand", seat]} - hands[seat]), *zones["stock", None]]
        hands[seat] = hands[seat] - thrown | {stock.pop(0) if card == "stock" else card}
        ends, seat = new_ends, (seat + 1) % players
    table.state, scores = table.state.apply("call"), [*map(total, hands)]
    failed = sum(score <= scores[seat] for score in scores) > 1
    scores[seat] = scores[seat] + 30 if failed else 0
    return scores


def test_yaniv():
    for players in range(2, 6):
        table = Table("yaniv", players, players)
        scores = yaniv(table, players)
        assert list(table.state.scores) == scores


def test_a_yaniv_call_fails_against_a_hand_as_low():
    state = Game(for_players(GAMES["yaniv"], 2)).start(deck="9C 8C 9D 8D 9H 8H 9S 8S AC AD 7D 2D 2H")
    for rank in "98":
        state = after(state, f"set {rank}C, add {rank}D, add {rank}H, add {rank}S, done, draw stock")
    assert list(state.apply("call").scores) == [3, 33]


def test_yaniv_halves_a_score_of_exactly_fifty():
    game = Game(for_players(GAMES["yaniv"], 2))
    state = game.start(deck="9C KC 9D KD 9H KH 9S QC AC JC 7D 2D TC")
    state = after(state, "set 9C, add 9D, add 9H, add 9S, done, draw stock, throw KC, draw stock, call")
    assert list(state.scores) == [25, 0]


@pytest.mark.parametrize("players", [3, 5])
def test_palace(players):
    def fits(card):
        return not pile or card[0] in "2T" or "23456789TJQKA".index(card[0]) >= "23456789TJQKA".index(pile[-1][0])

    table, pile, seat = Table("palace", players, players), [], 1
    blind, (stock,) = [table.dealt("blind_cards", seat)[0] for seat in range(players)], table.dealt("stock")
    hands = [hand | {*table.dealt("upcards", seat)[0]} for seat, hand in enumerate(hands_of(table, players))]
    up = [set() for _ in hands]
    for one in going(1, players):
        for _ in range(3):
            up[one].add(table.ask(one, moves("lay", hands[one] - up[one])))
        hands[one] -= up[one]
    while len(left := [one for one in going(seat, players) if hands[one] or up[one] or blind[one]]) > 1:
        seat = left[0]
        held = hands[seat] or up[seat]
        plays = {frozenset(some) for card in held if fits(card) for n in range(1, 5) for some in equals(held, card, n)}
        if plays:
            offered = {named(held, way): end for way, end in picks(table.state)}
            assert (table.state.to_move, set(offered)) == (seat, plays)
            cards = min(plays, key=lambda one: ("3456789JQKA2T".index(min(one)[0]), -len(one), sorted(one)))
            cards = cards if table.rng.random() < 0.9 else table.rng.choice(sorted(plays, key=sorted))
            table.state = offered[cards]
            held -= cards
        else:
            cards = [blind[seat].pop(0)] if table.ask(seat, ["pick up" if held else "flip"]) == "flip" else []
        if not cards or not fits(min(cards)):
            hands[seat], pile = hands[seat] | {*pile, *cards}, []
        else:
            pile += cards
        if pile and (pile[-1][0] == "T" or [card[0] for card in pile[-4:]] == [pile[-1][0]] * 4):
            pile, following = [], seat
        else:
            following = seat + 1
        while stock and len(hands[seat]) < 3:
            hands[seat].add(stock.pop(0))
        seat = following
    assert set(table.state.winners) == set(range(players)) - set(left)


def equals(held, card, count):
    return combinations([one for one in held if one[0] == card[0]], count)


def named(held, way):
    cards = [move.split()[-1] for move in way]
    return frozenset([one for one in held if one[0] == cards[0][0]] if way[0].startswith("all") else cards)


def beggar(packs, seat):
    """The cards turned, and the winner."""
    pile, debt, turned = [], 0, 0
    while packs[seat]:
        pile.append(packs[seat].popleft())
        turned += 1
        if demand := "JQKA".find(pile[-1][0]) + 1:
            debt = demand
        elif debt:
            if debt := debt - 1:
                continue
            packs[1 - seat] += pile
            pile = []
        seat = 1 - seat
    return turned, 1 - seat


def flip_out(deck):
    state, turned = Game(GAMES["beggar_my_neighbour"]).start(deck=deck), 0
    while not state.is_over:
        state, turned = state.apply("flip"), turned + 1
    return turned, *state.winners


def test_beggar_my_neighbour_follows_a_stacked_deck():
    for seed in range(12):
        deck = Random(seed).sample(list(CARDS), 52)
        assert flip_out(deck) == beggar([deque(deck[1::2][::-1]), deque(deck[::2][::-1])], 1)


def test_greedy_breaks_out_of_a_circle():
    """Three who always choose alike can pick up one another's cards for ever."""
    games = play_batch(Game(for_players(GAMES["durak"], 3)), "greedy", 300, 1, quick_fit=True)
    assert games.moves.max() < 500
