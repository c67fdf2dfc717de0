"""Plain Python referees, which follow random games through the public API and compare moves, cards and scores."""

from collections import Counter
from itertools import groupby, pairwise
from pathlib import Path
from random import Random

import pytest

from darwindeck.genome.coherence import for_players
from darwindeck.genome.seeds import load_game
from darwindeck.simulation import Game

GAMES = Path(__file__).parent / "games"
SUITS = "CDHS"
ACE_HIGH = "23456789TJQKA"
ACE_LOW = "A23456789TJQK"


def game_of(name, players=2):
    return Game(for_players(load_game(str(GAMES / f"{name}.yaml")), players))


class Table:
    """A game in progress, whose moves are picked at random from those that the referee allows."""

    def __init__(self, game, seed, deck=None):
        self.state = game.start(seed=seed, deck=deck)
        self.random = Random(seed)
        self.views = {}

    def view(self, viewer):
        if viewer not in self.views:
            self.views[viewer] = self.state.view(viewer)
        return self.views[viewer]

    def cards(self, zone, seat=None, viewer=None):
        return list(self.view(viewer).zone(zone, seat).cards)

    def counter(self, name):
        return self.view(None).counters[name]

    def move(self, seat, moves):
        """Check whose turn it is and what they may do; make one of the moves, and give its last word."""
        assert self.state.to_move == seat
        assert sorted(self.state.legal_moves()) == sorted(moves)
        move = self.random.choice(sorted(moves))
        self.state, self.views = self.state.apply(move), {}
        return move.split()[-1]

    def pick(self, seat, verb, cards, *others):
        return self.move(seat, [f"{verb} {card}" for card in cards] + list(others))

    def check_scores(self, scores):
        assert list(self.state.scores) == scores

    def check_end(self, scores):
        self.check_scores(scores)
        best = [seat for seat, score in enumerate(scores) if score == max(scores)]
        assert self.state.ended == ("win" if len(best) == 1 else "draw")
        if len(best) == 1:
            assert list(self.state.winners) == best


# Cuckoo


def cuckoo_deal(table, dealer, lives, seen):
    players = len(lives)
    order = [seat % players for seat in range(dealer + 1, dealer + 1 + players) if lives[seat % players]]
    assert [len(table.cards("hand", seat)) for seat in range(players)] == [min(left, 1) for left in lives]
    held = {seat: table.cards("hand", seat)[0] for seat in order}
    for seat, neighbour in pairwise(order):
        if table.move(seat, ["keep", "swap"]) == "swap":
            if held[neighbour][0] == "K":
                seen["block"] += 1
                assert table.cards("hand", neighbour, viewer=seat) == [held[neighbour]]
            else:
                held[seat], held[neighbour] = held[neighbour], held[seat]
                assert table.cards("hand", neighbour, viewer=seat) == [held[neighbour]]
                assert table.cards("hand", seat, viewer=neighbour) == [held[seat]]
                assert dealer == neighbour or not table.cards("hand", seat, viewer=dealer)
    cut = table.cards("stock")[0]
    if table.move(dealer, ["keep", "cut"]) == "cut":
        if cut[0] == "K":
            seen["king cut"] += 1
        else:
            held[dealer] = cut
    lowest = min((card[0] for card in held.values()), key=ACE_LOW.index)
    seen["tie"] += sum(card[0] == lowest for card in held.values()) > 1
    left = [lives[seat] - (seat in held and held[seat][0] == lowest) for seat in range(players)]
    return left if any(left) else lives


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_cuckoo(players):
    game, seen = game_of("cuckoo", players), Counter()
    for seed in range(18 // players):
        table, dealer, lives = Table(game, seed), 0, [3] * players
        while sum(map(bool, lives)) > 1:
            assert table.counter("dealer") == dealer
            lives = cuckoo_deal(table, dealer, lives, seen)
            table.check_scores(lives)
            dealer = next(seat % players for seat in range(dealer + 1, dealer + 1 + players) if lives[seat % players])
        table.check_end(lives)
    assert seen["block"] and seen["tie"] and (seen["king cut"] or players < 5)


# Michigan

BOODLE = {"AH": "ace_chips", "KC": "king_chips", "QD": "queen_chips", "JS": "jack_chips"}


def michigan_leads(hand, barred):
    ordered = sorted(hand, key=lambda card: ACE_HIGH.index(card[0]), reverse=True)
    return [card for suit, card in {card[1]: card for card in ordered}.items() if suit != barred]


def michigan_deal(table, dealer, scores, chips, seen):
    players = len(scores)
    hands = [table.cards("hand", seat) for seat in range(players)]
    sizes = [len(table.cards("dead_hand"))] + [len(hands[(dealer + 1 + n) % players]) for n in range(players)]
    assert sizes == [len(range(n, 52, players + 1)) for n in range(players + 1)]
    assert not table.cards("dead_hand", viewer=dealer)
    for card in BOODLE:
        for seat in range(players):
            stake = 2 if seat == dealer else 1
            scores[seat] -= stake
            chips[card] += stake
    seat, suit, wanted = (dealer + 1) % players, None, None
    assert {card: table.counter(name) for card, name in BOODLE.items()} == chips
    while all(hands):
        table.check_scores(scores)
        holders = [other for other in range(players) if wanted in hands[other]]
        if holders:
            seat = holders[0]
            card = table.pick(seat, "play", [wanted])
        else:
            able = [n % players for n in range(seat, seat + players) if michigan_leads(hands[n % players], suit)]
            seen["lead passed"] += bool(able) and able[0] != seat
            seen["same suit"] += not able
            seat = able[0] if able else seat
            card = table.pick(seat, "lead", michigan_leads(hands[seat], suit if able else None))
        hands[seat].remove(card)
        if card in chips:
            scores[seat] += chips[card]
            chips[card] = 0
        suit = card[1]
        wanted = None if card[0] == "A" else ACE_HIGH[ACE_HIGH.index(card[0]) + 1] + suit
    for other, hand in enumerate(hands):
        scores[other] -= len(hand)
        scores[seat] += len(hand)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_michigan(players):
    game, seen = game_of("michigan", players), Counter()
    for seed in range(24 // players):
        table, scores, chips = Table(game, seed), [0] * players, dict.fromkeys(BOODLE, 0)
        for dealer in range(players):
            michigan_deal(table, dealer, scores, chips, seen)
        table.check_end(scores)
    assert seen["lead passed"] and (seen["same suit"] or players > 3)


# Pişti


def pisti_worth(cards):
    return sum(1 if card[0] in "AJ" else {"2C": 2, "TD": 3}.get(card, 0) for card in cards) + 3 * (len(cards) > 26)


def pisti_deal(table, dealer, scores, seen):
    hands = [table.cards("hand", seat) for seat in (0, 1)]
    buried, showing = table.cards("buried"), table.cards("pile")[::-1]
    stock = table.cards("stock") + table.cards("bottom_card", viewer=0)
    assert len(buried + showing) == 4 and len(stock) == 40 and stock[-1][0] != "J"
    assert [card[0] == "J" for card in showing] == [True] * (len(showing) - 1) + [False]
    seen["jack turned"] += len(showing) > 1
    pile, won, captor = buried + showing, [[], []], None
    for turn in range(48):
        table.check_scores(scores)
        seat = (dealer + 1 + turn) % 2
        if not hands[seat]:
            hands[1 - dealer], hands[dealer], stock = stock[0:8:2], stock[1:8:2], stock[8:]
        card = table.pick(seat, "play", hands[seat])
        hands[seat].remove(card)
        matches = bool(pile) and pile[-1][0] == card[0]
        if matches and len(pile) == 1:
            seen["last card" if turn == 47 else "jack pisti" if card[0] == "J" else "pisti"] += 1
            scores[seat] += 0 if turn == 47 else 20 if card[0] == "J" else 10
        if matches or (pile and card[0] == "J"):
            if captor is None and turn < 47:
                assert sorted(table.cards("secret_winnings", seat, viewer=seat)) == sorted(buried)
                assert not table.cards("secret_winnings", seat, viewer=1 - seat)
            won[seat] += [*pile, card]
            pile, captor = [], seat
        else:
            pile.append(card)
    won[captor] += pile
    for seat in (0, 1):
        scores[seat] += pisti_worth(won[seat])


def test_pisti():
    game, seen = game_of("pisti"), Counter()
    for seed in (3, 32):  # chosen for their rare events
        table, dealer, scores = Table(game, seed), 0, [0, 0]
        while max(scores) < 151 or scores[0] == scores[1]:
            pisti_deal(table, dealer, scores, seen)
            dealer = 1 - dealer
        table.check_end(scores)
    assert all(seen[event] for event in ("pisti", "jack pisti", "jack turned"))


def test_pisti_is_not_made_by_the_last_card():
    seen = Counter()
    pisti_deal(Table(game_of("pisti"), 273), 0, [0, 0], seen)
    assert seen["last card"]


def test_pisti_is_dealt_again_after_four_jacks():
    table = Table(game_of("pisti"), 0, deck=["JC", "JD", "JH", "JS"])
    table.check_scores([0, 0])
    pisti_deal(table, 0, [0, 0], Counter())


# Piquet

PIQUET_RANKS = "789TJQKA"
PIPS = dict(zip(PIQUET_RANKS, [7, 8, 9, 10, 10, 10, 10, 11], strict=False))


def piquet_point(hand):
    """Each class gives the hand's strength, and what it scores if that is the better."""
    best = max((len(pips), sum(pips)) for pips in ([PIPS[card[0]] for card in hand if card[1] == s] for s in SUITS))
    return best, best[0]


def piquet_sequences(hand):
    runs = []
    for suit in SUITS:
        for held, ranks in groupby(PIQUET_RANKS, key=lambda rank, suit=suit: rank + suit in hand):
            ranks = list(ranks)
            if held and len(ranks) >= 3:
                runs.append((len(ranks), PIQUET_RANKS.index(ranks[-1])))
    return max(runs, default=(0, 0)), sum({3: 3, 4: 4, 5: 15, 6: 16, 7: 17, 8: 18}[size] for size, _ in runs)


def piquet_sets(hand):
    counts = Counter(card[0] for card in hand)
    sets = [(counts[rank], PIQUET_RANKS.index(rank)) for rank in "TJQKA" if counts[rank] >= 3]
    return max(sets, default=(0, 0)), sum(14 if size == 4 else 3 for size, _ in sets)


def piquet_discard(table, seat, hand, least, most):
    count = 0
    while count < most:
        card = table.pick(seat, "discard", hand, *["done"] * (count >= least))
        if card == "done":
            break
        hand.remove(card)
        count += 1
    return count


def piquet_exchange(table, hands, elder, younger, blanche):
    """Give the cards that are left in the talon."""
    talon = table.cards("stock")
    assert [len(hands[0]), len(hands[1]), len(talon)] == [12, 12, 8]
    if elder in blanche:
        first = int(table.pick(elder, "exchange", range(1, 6)))
        second = piquet_discard(table, younger, hands[younger], 1, 8 - first)
        piquet_discard(table, elder, hands[elder], first, first)
    else:
        first = piquet_discard(table, elder, hands[elder], 1, 5)
        assert table.cards("glimpsed", elder, viewer=elder) == talon[first:5]
        assert not table.cards("glimpsed", elder, viewer=younger) + table.cards("discards", elder, viewer=younger)
        second = piquet_discard(table, younger, hands[younger], 1, 8 - first)
    hands[elder] += talon[:first]
    hands[younger] += talon[first : first + second]
    return talon[first + second :]


def piquet_deal(table, younger, scores, seen):
    elder = 1 - younger
    hands = [table.cards("hand", seat) for seat in (0, 1)]
    blanche = [seat for seat in (0, 1) if not any(card[0] in "JQK" for card in hands[seat])]
    talon = piquet_exchange(table, hands, elder, younger, blanche)
    tally = [(seat, 10, "hand") for seat in blanche]  # in the order of reckoning
    for judge in (piquet_point, piquet_sequences, piquet_sets):
        calls = [judge(hand) for hand in hands]
        tally += [(seat, calls[seat][1], "hand") for seat in (0, 1) if calls[seat][0] > calls[1 - seat][0]]
    leader, tricks = elder, [0, 0]
    for trick in range(12):
        other = 1 - leader
        lead = table.pick(leader, "play", hands[leader])
        if trick == 0 and talon and table.move(younger, ["expose", "leave"]) == "expose":
            assert sorted(table.cards("exposed_talon", viewer=elder)) == sorted(talon)
        reply = table.pick(other, "play", [card for card in hands[other] if card[1] == lead[1]] or hands[other])
        hands[leader].remove(lead)
        hands[other].remove(reply)
        tally.append((leader, 1, "play"))
        if reply[1] == lead[1] and PIQUET_RANKS.index(reply[0]) > PIQUET_RANKS.index(lead[0]):
            leader = other
            tally.append((leader, 1, "play"))
        tricks[leader] += 1
    tally.append((leader, 1, "play"))
    points = [0, 0]
    for seat, amount, source in tally:
        if points[seat] < 30 <= points[seat] + amount and points[1 - seat] == 0:
            seen["repique" if source == "hand" else "pique"] += 1
            points[seat] += 60 if source == "hand" else 30
        points[seat] += amount
    for seat in (0, 1):
        scores[seat] += points[seat] + (40 if tricks[seat] == 12 else 10 if tricks[seat] > 6 else 0)
    seen["capot"] += 12 in tricks
    seen["blanche"] += len(blanche)
    table.check_scores(scores)


def piquet_partie(table, seen):
    scores = [0, 0]
    for deal in range(8):
        if deal == 6 and scores[0] != scores[1]:
            break
        seen["extra deal"] += deal >= 6
        piquet_deal(table, deal % 2, scores, seen)
    table.check_end(scores)
    low, high = sorted(scores)
    assert table.counter("settlement") == (0 if low == high else 100 + high + (low if low < 100 else -low))


def test_piquet():
    game, seen = game_of("piquet"), Counter()
    for seed in (0, 14, 29, 59):  # chosen for their rare events
        piquet_partie(Table(game, seed), seen)
    assert all(seen[event] for event in ("pique", "repique", "capot", "blanche", "extra deal"))


BLANK = "7C 8C 9C TC AC 7D 8D 9D TD AD AH AS"
COURTLY = "JC QC KC JD QD KD JH QH KH JS QS KS"
TOPS = "AC KC QC JC AD KD QD AH KH QH AS KS"
RAGS = "7C 8C 9C 7D 8D 9D 7H 8H 9H 7S 8S JS"


@pytest.mark.parametrize(
    ("elder", "younger", "event"),
    [(BLANK, COURTLY, "blanche"), (COURTLY, BLANK, "blanche"), (TOPS, RAGS, "capot"), (RAGS, TOPS, "repique")],
)
def test_piquet_with_rare_hands(elder, younger, event):
    game, seen = game_of("piquet"), Counter()
    deck = [card for pair in zip(elder.split(), younger.split(), strict=False) for card in pair]
    for seed in range(15):
        piquet_deal(Table(game, seed, deck), 0, [0, 0], seen)
    assert seen[event]
