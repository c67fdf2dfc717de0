"""Plain Python referees for Pitch, Trash, In-Between and Tonk, which follow random games through the public API."""

from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

import pytest

from darwindeck.genome.coherence import for_players
from darwindeck.genome.seeds import load_game
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict
from darwindeck.simulation import Game

GAMES = Path(__file__).parent / "games"
ACE_HIGH, ACE_LOW = "23456789TJQKA", "A23456789TJQK"
DECK = [rank + suit for suit in "CDHS" for rank in ACE_HIGH]


def load(name, players):
    return Game(for_players(load_game(str(GAMES / f"{name}.yaml")), players))


class Table:
    """A game in play. The referee reads only the luck of the cards from it, and works out everything else."""

    def __init__(self, game, seed, seen, deck=None):
        self.state, self.rng, self.seen = game.start(seed, deck), Random(seed), seen

    def cards(self, name, seat=None):
        return list(self.state.view(None).zone(name, seat).cards)

    def counter(self, name):
        return self.state.view(None).counters[name]

    def ask(self, seat, legal, weights=None):
        """Checks who moves and what they may do, and makes a move, weighted by itself or its verb. Gives its words."""
        legal, weights = sorted(legal), weights or {}
        assert (self.state.to_move, sorted(self.state.legal_moves())) == (seat, legal)
        (move,) = self.rng.choices(legal, [weights.get(move, weights.get(move.split()[0], 1)) for move in legal])
        self.state = self.state.apply(move)
        return move.split()

    def check_end(self, scores, winners):
        assert self.state.ended == ("win" if len(winners) == 1 else "draw")
        assert (list(self.state.scores), sorted(self.state.winners)) == (scores, winners)


def seats_from(first, players):
    return [(first + step) % players for step in range(players)]


def seats_with(number, numbers):
    return [seat for seat, own in enumerate(numbers) if own == number]


# Pitch


def pitch_auction(table, dealer):
    bid, pitcher = 0, None
    for seat in seats_from(dealer + 1, 4):
        legal = [f"bid {n}" for n in (2, 3, 4) if n > bid or (n == bid and seat == dealer)]
        if bid or seat != dealer:
            legal.append("pass")
        move = table.ask(seat, legal, {"pass": 6, "bid 3": 0.2, "bid 4": 0.1})
        if move[0] == "bid":
            bid, pitcher = int(move[1]), seat
    return bid, pitcher


def pitch_tricks(table, hands, leader):
    """Gives the trump suit, and who won each card."""
    trump, taker = None, {}
    for _ in range(6):
        trick = {}
        led = None
        for seat in seats_from(leader, 4):
            can_follow = any(card[1] == led for card in hands[seat])
            legal = [f"play {c}" for c in hands[seat] if not can_follow or c[1] in (led, trump)]
            # A pitcher who leads at random is set back so often that the game may never end.
            weights = {} if trump else {f"play {c}": 3 ** ACE_HIGH.index(c[0]) for c in hands[seat]}
            _, card = table.ask(seat, legal, weights)
            hands[seat].remove(card)
            trick[card] = seat
            trump, led = trump or card[1], led or card[1]
        leader = trick[max(trick, key=lambda c: (c[1] == trump, c[1] == led, ACE_HIGH.index(c[0])))]
        taker.update(dict.fromkeys(trick, leader))
    return trump, taker


def pitch_points(trump, taker):
    """Who has High, Low, Jack and Game, in that order; None for nobody."""
    trumps = [rank + trump for rank in ACE_HIGH if rank + trump in taker]
    pips = [0] * 4
    for card, seat in taker.items():
        pips[seat] += {"T": 10, "A": 4, "K": 3, "Q": 2, "J": 1}.get(card[0], 0)
    most = seats_with(max(pips), pips)
    return [taker[trumps[-1]], taker[trumps[0]], taker.get("J" + trump), most[0] if len(most) == 1 else None]


def referee_pitch(table, start=0):
    scores = [start] * 4
    for deal in count():
        hands = [table.cards("hand", seat) for seat in range(4)]
        assert [len(hand) for hand in hands] == [6] * 4 and list(table.state.scores) == scores
        bid, pitcher = pitch_auction(table, deal % 4)
        points = pitch_points(*pitch_tricks(table, hands, pitcher))
        made = points.count(pitcher)
        table.seen.update({"made" if made >= bid else "set back"} | ({"tied game"} if points[3] is None else set()))
        gains = [(pitcher, made if made >= bid else -bid)] + [(s, 1) for s in points if s not in (pitcher, None)]
        out = []
        for seat, gain in gains:
            scores[seat] += gain
            if scores[seat] >= 11:
                out.append(seat)
        if out:
            if len(set(out)) > 1:
                table.seen.add("pitcher out first" if out[0] == pitcher else "others counted out")
            if scores[out[0]] < max(scores):
                table.seen.add("won from behind")
            return table.check_end(scores, out[:1])


def test_pitch():
    game, seen = load("pitch", 4), set()
    for seed in range(3):
        referee_pitch(Table(game, seed, seen))
    assert seen >= {"made", "set back"}


def test_pitch_close_finishes():
    """The same file, but with everyone starting on 10."""
    rules, seen = genome_to_dict(load_game(str(GAMES / "pitch.yaml"))), set()
    rules["setup"]["counters"]["score"] = {"per": "side", "starts": "10", "lasts": "game"}
    game = Game(genome_from_dict(rules))
    for seed in range(40):
        referee_pitch(Table(game, seed, seen), start=10)
    assert seen >= {"pitcher out first", "others counted out", "won from behind", "tied game"}


# Trash


def trash_places(card, face_up):
    """The places, from 0, where a card may go; `face_up` has None for each that is face down."""
    if card[0] == "K":
        return [n for n, there in enumerate(face_up) if there is None]
    n = ACE_LOW.index(card[0])
    return [n] if n < len(face_up) and (face_up[n] is None or face_up[n][0] == "K") else []


def trash_round(table, sizes, seat, weights=None):
    """Gives the round's winner."""
    view = table.state.view(None)
    dealt = [[card for n in range(1, 11) for card in view.zone("layout", one, n).cards] for one in (0, 1)]
    assert [len(cards) for cards in dealt] == sizes
    face_up, stock, discards = [[None] * size for size in sizes], table.cards("stock"), []
    while True:
        mine = face_up[seat]
        can_take = discards and trash_places(discards[-1], mine)
        if table.ask(seat, ["draw", "take"] if can_take else ["draw"], weights) == ["take"]:
            card = discards.pop()
        else:
            if not stock:
                table.seen.add("new stock")
                stock = table.cards("held") + table.cards("stock")
                assert sorted(stock) == sorted(discards[:-1])
                del discards[:-1]
            card = stock.pop(0)
        while places := trash_places(card, mine):
            n = int(table.ask(seat, [f"place {n + 1}" for n in places])[1]) - 1
            if mine[n]:
                table.seen.add("king freed")
            mine[n], card = card, mine[n] or dealt[seat][n]
            if all(mine):
                return seat
        if len(discards) % 8 == 0:  # now and then, check that just the face-up cards can be seen
            view = table.state.view(seat)
            assert [c for n in range(1, 11) for c in view.zone("layout", seat, n).cards] == list(filter(None, mine))
        table.ask(seat, [f"discard {card}"])
        discards.append(card)
        seat = 1 - seat


def test_trash():
    game, seen = load("trash", 2), set()
    for seed in range(2):
        table, sizes, starter = Table(game, seed, seen), [10, 10], 1
        while all(sizes):
            assert list(table.state.scores) == sizes
            sizes[trash_round(table, sizes, starter)] -= 1
            starter = 1 - starter
        table.check_end(sizes, [sizes.index(0)])
    assert "king freed" in seen


def test_trash_stock_runs_out():
    """Each holds cards that the other needs, and neither takes a discard."""
    layouts = "AC KC AD KD AH AS 3C 3D 3H 3S", "KH 2C KS 2D 2H 2S 4C 4D 4H 4S"
    deck = [card for pair in zip(*map(str.split, layouts), strict=False) for card in pair]
    table = Table(load("trash", 2), 0, set(), deck)
    winner = trash_round(table, [10, 10], 1, {"take": 0})
    assert "new stock" in table.seen and table.state.scores[winner] == 9


# In-Between


def in_between_turn(table, seat, stock, limit):
    """Gives what the player wins, or with a minus owes."""
    first = stock.pop(0)
    assert table.cards("first_post") == [first]
    one = ACE_HIGH.index(first[0])
    if first[0] == "A":
        assert not table.cards("second_post")
        if table.ask(seat, ["high", "low"]) == ["low"]:
            table.seen.add("low ace")
            one = -1
    second = stock.pop(0)
    two = ACE_HIGH.index(second[0])
    verbs = ["higher", "lower"] if one == two else ["bet"]
    legal = ["pass"] + [f"{verb} {n}" for verb in verbs for n in range(1, limit + 1)]
    verb, *amount = table.ask(seat, legal, {"pass": limit * (3 if abs(one - two) < 6 else 0.1)})
    if verb == "pass":
        return 0
    bet, third = int(amount[0]), stock.pop(0)
    if third[0] in (first[0], second[0]):
        table.seen.add("triple" if one == two else "double")
        return -bet * (3 if one == two else 2)
    three = ACE_HIGH.index(third[0])
    wins = {"higher": three > one, "lower": three < one, "bet": min(one, two) < three < max(one, two)}[verb]
    return bet if wins else -bet


def referee_in_between(table, players):
    chips, pot, stock = [19] * players, players, []
    for seat in seats_from(1, players) * 10:
        if sum(own > 0 for own in chips) < 2:
            break
        if not chips[seat]:
            table.seen.add("out")
            continue
        assert (list(table.state.scores), table.counter("pot")) == (chips, pot)
        if len(stock) < 3:
            stock = table.cards("first_post") + table.cards("second_post") + table.cards("stock")
            assert sorted(stock) == sorted(DECK)
        gain = max(in_between_turn(table, seat, stock, min(pot, chips[seat])), -chips[seat])
        chips[seat] += gain
        pot -= gain
        if not pot:
            table.seen.add("new ante")
            chips, pot = [max(own - 1, 0) for own in chips], sum(own > 0 for own in chips)
    table.check_end(chips, seats_with(max(chips), chips))


@pytest.mark.parametrize("players", range(2, 7))
def test_in_between(players):
    game, seen = load("in_between", players), set()
    for seed in range(60 // players):
        referee_in_between(Table(game, seed, seen), players)
    assert seen >= {"low ace", "double", "new ante"} and (players == 2 or "out" in seen)


def test_in_between_third_of_a_pair_costs_triple():
    state = load("in_between", 4).start(deck=["7C", "7D", "7H"]).apply("higher 4")
    assert list(state.scores) == [19, 7, 19, 19]


# Tonk


def tonk_count(hand):
    return sum(min(ACE_LOW.index(card[0]) + 1, 10) for card in hand)


def shifted(card, steps):
    n = ACE_LOW.index(card[0]) + steps
    return ACE_LOW[n] + card[1] if 0 <= n < 13 else None


def each_pays(winners, stakes, players):
    """Payments, as (payer, payee, stakes), from everyone else to each winner."""
    return [(one, winner, stakes) for winner in winners for one in range(players) if one not in winners]


def tonk_drop(table, seat, counts):
    catchers = [one for one, own in enumerate(counts) if one != seat and own <= counts[seat]]
    table.seen.add("caught" if catchers else "good drop")
    if not catchers:
        return each_pays([seat], 1, len(counts))
    to_lowest = each_pays(seats_with(min(counts), counts), 1, len(counts))
    return [(seat, one, 2) for one in catchers] + [payment for payment in to_lowest if seat not in payment[:2]]


def tonk_spreads(table, seat, hand, books, runs):
    """Follows a turn after its draw. Gives the discard, or None for a player who is out without one."""
    while hand:
        held = Counter(card[0] for card in hand)
        legal = [f"discard {c}" for c in hand] + [f"book {c}" for c in hand if held[c[0]] >= 3]
        legal += [f"run {c}" for c in hand if shifted(c, 1) in hand and shifted(c, 2) in hand]
        legal += [f"hit book {c}" for c in hand if c[0] in books]
        ends = {end: run for run in runs for end in (shifted(run[0], -1), shifted(run[-1], 1))}
        legal += [f"hit run {c}" for c in hand if c in ends]
        *words, card = table.ask(seat, legal, {"discard": 0.05})
        verb = " ".join(words)
        table.seen.add(verb)
        hand.remove(card)
        if verb == "discard":
            return card
        if verb == "book":
            books.add(card[0])
            for _ in range(2):
                hand.remove(table.ask(seat, [f"add {c}" for c in hand if c[0] == card[0]])[1])
        elif verb == "run":
            runs.append([shifted(card, n) for n in range(3)])
            hand[:] = [c for c in hand if c not in runs[-1]]
        elif verb == "hit run":
            ends[card].append(card)
            ends[card].sort(key=lambda c: ACE_LOW.index(c[0]))
    return None


def tonk_deal(table, players, dealer):
    """Follows a deal in which nobody was dealt a tonk, and gives its payments."""
    hands = [table.cards("hand", seat) for seat in range(players)]
    stock, discards, books, runs = table.cards("stock"), table.cards("discard"), set(), []
    assert len(discards) == 1 and all(len(hand) == 5 and tonk_count(hand) < 49 for hand in hands)
    weights = {"drop": table.rng.choice([0, 0, 0.1]), "take": 0.3}
    for turn in count(dealer + 1):
        seat, counts = turn % players, [tonk_count(hand) for hand in hands]
        (verb,) = table.ask(seat, ["drop", "take", "draw" if stock else "stop"], weights)
        if verb == "drop":
            return tonk_drop(table, seat, counts)
        if verb == "stop":
            table.seen.add("stop")
            return each_pays(seats_with(min(counts), counts), 1, players)
        hands[seat].append(stock.pop(0) if verb == "draw" else discards.pop())
        discards.append(tonk_spreads(table, seat, hands[seat], books, runs))
        if not hands[seat]:
            table.seen.add("out" if discards[-1] else "tonk out")
            return each_pays([seat], 1 if discards[-1] else 2, players)


def paid(scores, payments):
    scores = list(scores)
    for payer, payee, stakes in payments:
        scores[payer] -= stakes
        scores[payee] += stakes
    return scores


def referee_tonk(table, players):
    scores = [0] * players
    for deal in range(12):
        if table.state.is_over or table.counter("dealer") != deal % players or list(table.state.scores) != scores:
            # A tonk on the deal has no move, so its cards cannot be seen here. Stacked decks test it below.
            tonks = [paid(scores, each_pays([seat], 2, players)) for seat in range(players)]
            assert list(table.state.scores) in tonks
            scores = list(table.state.scores)
        else:
            scores = paid(scores, tonk_deal(table, players, deal % players))
    table.check_end(scores, seats_with(max(scores), scores))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_tonk(players):
    game, seen = load("tonk", players), set()
    for seed in range(2):
        referee_tonk(Table(game, seed, seen), players)
    assert seen >= {"book", "run", "hit book", "hit run", "stop", "out"} and seen & {"good drop", "caught"}


def tonk_dealt(*hands, stock=""):
    """A game whose first deal gives those hands to seats 0, 1 and so on."""
    in_turn = [hand.split() for hand in hands[1:] + hands[:1]]
    return load("tonk", len(hands)).start(
        deck=[card for cards in zip(*in_turn, strict=False) for card in cards] + stock.split()
    )


@pytest.mark.parametrize(
    "first, second, scores, dealer",
    [
        ("KC QC JC TC KD", "2D 3D 4D 5D 6D", [4, -2, -2], 1),
        ("KC QC JC TC 8C", "KH QH JH TH 9H", [-2, 4, -2], 1),
        ("KC QC JC TC KD", "KH QH JH TH 9H", [0, 0, 0], 1),
        ("KC QC JC TC 8C", "2D 3D 4D 5D 6D", [0, 0, 0], 0),
    ],
)
def test_tonk_on_the_deal(first, second, scores, dealer):
    state = tonk_dealt(first, second, "AS 2S 3S 4S 5S")
    assert (list(state.scores), state.view(None).counters["dealer"]) == (scores, dealer)


@pytest.mark.parametrize(
    "dropped, scores",
    [("AD 2D 3D 4D AH", [-1, 2, -1]), ("AD 2D 3D 4D 5D", [3, -2, -1]), ("AD 2D 3D KH KD", [3, -4, 1])],
)
def test_tonk_drop(dropped, scores):
    assert list(tonk_dealt("AC 2C 3C 4C 5C", dropped, "AS 2S 3S 4S KS").apply("drop").scores) == scores


def test_tonk_out_pays_double():
    state = tonk_dealt("2C 5C 7C 9C JC", "AD 2D 3D 4D 5D", stock="6D 8S")
    for move in ("take", "run AD", "run 4D"):
        state = state.apply(move)
    assert list(state.scores) == [-2, 2]
