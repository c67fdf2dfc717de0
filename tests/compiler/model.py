"""The core as plain Python objects, so that Python itself can run a game's effects as a second opinion."""

import ast
import operator
from functools import reduce

RANKS, SUITS = "23456789TJQKA", "CDHS"
DECK = [rank + suit for suit in SUITS for rank in RANKS]


class Set:
    """Cards, suits and ranks all hold cards; they differ in what counts as a member."""

    def __init__(self, atoms=(), by="card", at=None):
        self.atoms, self.by, self.at = frozenset(atoms), by, at

    def __iter__(self):
        if self.by == "suit":
            return iter([suit for suit in map(of_suit, SUITS) if suit & self])
        if self.by == "rank":
            return iter([rank for rank in map(of_rank, RANKS) if rank & self])
        return iter([Set([card]) for card in DECK if card in self.atoms])

    def _join(self, other, how):
        other = Set([other]) if isinstance(other, str) else other
        return Set(how(self.atoms, other.atoms), self.by if self.by == other.by else "card")

    def __and__(self, other):
        return self._join(other, operator.and_)

    def __or__(self, other):
        return self._join(other, operator.or_)

    def __sub__(self, other):
        return self._join(other, operator.sub)

    def __bool__(self):
        return bool(self.atoms)

    def __len__(self):
        return sum(1 for _ in self)

    def __contains__(self, other):
        return bool(self & other)

    def __eq__(self, other):
        return self.atoms == other.atoms

    __hash__ = None

    def __gt__(self, other):
        return height(first(Set(self.atoms))) > height(first(Set(other.atoms)))

    def __le__(self, other):
        return not self > other


class Place(Set):
    """It is read whenever it is used. One that does not exist has no list."""

    def __init__(self, pile, number=0):
        self.at, self.number, self.by = pile, number, "card"

    @property
    def atoms(self):
        return frozenset(self.at or ())


class Row(Set):
    def __init__(self, piles):
        super().__init__(card for pile in piles for card in pile)
        self.piles = piles

    def __getitem__(self, number):
        return Place(self.piles[number - 1], number) if 1 <= number <= len(self.piles) else Place(None)


class Numbered(list):
    def __getitem__(self, number):
        return super().__getitem__(number - 1) if 1 <= number <= len(self) else 0

    def __setitem__(self, number, value):
        if 1 <= number <= len(self):
            super().__setitem__(number - 1, value)


class Seats(Set):
    def __init__(self, game, seats):
        self.__dict__.update(game=game, atoms=frozenset(seats), by="seat")

    def _join(self, other, how):
        return Seats(self.game, how(self.atoms, other.atoms))

    def __iter__(self):
        return iter(self.game.round_from(self.game.dealer + 1, self))

    def __getattr__(self, name):
        seat = min(self.atoms, default=None)
        if name == "tokens":
            return 0 if seat is None else self.game.tokens[seat]
        piles = [] if seat is None else self.game.piles(name, seat)
        return Row(piles) if name == "grid" else Set(piles[0], at=piles[0]) if piles else Set()

    def __setattr__(self, _, value):
        for seat in self.atoms:
            self.game.tokens[seat] = value


def of_suit(suits):
    return Set((card for card in DECK if card[1] in suits), "suit")


def of_rank(ranks):
    return Set((card for card in DECK if card[0] in ranks), "rank")


def suits(cards):
    return of_suit({card[1] for card in cards.atoms})


def ranks(cards):
    return of_rank({card[0] for card in cards.atoms})


def heights(cards):
    return [RANKS.index(card[0]) for card in cards.atoms]


def height(cards):
    return sum(at + 1 for at in heights(cards))


def value(cards):
    return sum((at + 1) % 13 + 1 for at in heights(cards))


def first(members):
    if isinstance(members, list):
        return members[0] if members else Place(None)
    return next(iter(members), members)


def above(cards, steps=1):
    return Set(RANKS[at] + c[1] for c in cards.atoms if 0 <= (at := RANKS.index(c[0]) + steps) < 13)


class Series:
    def __init__(self, source, element, condition):
        self.source, self.pairs = source, [(one, element(one)) for one in source if condition(one)]

    def __iter__(self):
        return (element for _, element in self.pairs)

    def members(self, merit=None):
        """With `merit`, only those whose element is the best by it."""
        best = merit and merit(self, default=0)
        kept = [one for one, element in self.pairs if not merit or element == best]
        return kept if isinstance(self.source, list) else reduce(operator.or_, kept, self.source - self.source)

    def cards(self):
        return reduce(operator.or_, self, Set())


def _fold(pick):
    return lambda *values: pick(values[0] if len(values) == 1 else values, default=0)


PURE = {
    **{one.__name__: one for one in (suits, ranks, height, value, first, above)},
    **{"suit": suits, "rank": ranks, "hearts": of_suit("H"), "clubs": of_suit("C"), "red": of_suit("DH")},
    **{"queens": of_rank("Q"), "fives": of_rank("5"), "aces": of_rank("A")},
    **{"deck": Set(DECK), "all_suits": of_suit(SUITS), "max": _fold(max), "min": _fold(min)},
    "below": lambda cards, steps=1: above(cards, -steps),
    "highest": lambda cards, by=height: max(cards, key=by, default=Set()),
    "lowest": lambda cards, by=height: min(cards, key=by, default=Set()),
    "rising": lambda cards: sorted(cards, key=height),
    "falling": lambda cards: sorted(cards, key=height, reverse=True),
    "higher": lambda cards: of_rank(RANKS[min(heights(cards), default=12) + 1 :]),
    "lower": lambda cards: of_rank(RANKS[: max(heights(cards), default=0)]),
    "next_rank": lambda cards: of_rank({RANKS[(at + 1) % 13] for at in heights(cards)}),
    "colour": lambda cards: of_suit("".join(pair for pair in ("DH", "CS") if of_suit(pair) & cards)),
    "sets": lambda cards, size: Set(c for c in cards.atoms if len(cards & of_rank(c[0])) >= size),
    "run_starts": lambda cards, length: reduce(operator.and_, (above(cards, -i) for i in range(length))),
    "up_to": lambda most: Set(card for card in DECK if value(Set([card])) <= most),
    "prefer": lambda among, wanted: among & wanted or among,
    "empty": operator.not_,
    "top": lambda pile: Set((pile.at or [])[-1:]),
    "places": lambda row: [row[i + 1] for i in range(len(row.piles))],
    "number": lambda place: place.number,
}


class Tokens(list):
    def __iadd__(self, number):
        return Tokens(held + number for held in self)


class Model(dict):
    """The game's names. It starts from a view of every card, with the counters as `programs` declares them."""

    def __init__(self, view, players):
        self.players, self.dealer, self.tokens = players, view.counters["dealer"], Tokens([2] * players)
        self.zones = {(zone.name, zone.seat, zone.place): list(reversed(zone.cards)) for zone in view.zones}
        methods = "move draw fill give after before going seat holders most fewest acting".split()  # noqa: SIM905
        super().__init__(PURE | {name: getattr(self, name) for name in methods})
        self.update(total=3, marks=Numbered([0] * 3), players=players, Series=Series, nobody=Seats(self, ()))
        self.update(everyone=Seats(self, range(players)), dealer=self.seat(self.dealer))
        self["me"] = self.after(self["dealer"])

    def run(self, effects, terms):
        """Terms with no parameters are written out, since they are worked out afresh at each use."""
        for heading, text in terms.items():
            name, _, parameters = heading.partition("(")
            effects = f"{name} = lambda {parameters[:-1]}: {text}\n{effects}" if parameters else effects
            effects = effects if parameters else effects.replace(name, f"({text})")
        exec(compile(ast.fix_missing_locations(_Forms().visit(ast.parse(effects))), "effects", "exec"), self)

    def __missing__(self, name):
        if name in ("my", "tokens"):
            return self["me"] if name == "my" else self.tokens
        if not (piles := self.piles(name)):
            raise KeyError(name)
        return Set(piles[0], at=piles[0]) if len(piles) == 1 else Row(piles)

    def __setitem__(self, name, given):
        if name == "tokens":
            self.tokens[:] = given if isinstance(given, list) else [given] * self.players
        elif name != "me" or given:
            super().__setitem__(name, given)

    def piles(self, name, seat=None):
        return [pile for (of, owner, _), pile in self.zones.items() if of == name and seat in (None, owner)]

    def seat(self, number):
        return Seats(self, {number} & set(range(self.players)))

    def round_from(self, start, among, step=1):
        seats = (self.seat((start + step * i) % self.players) for i in range(self.players))
        return [seat for seat in seats if seat in among]

    def after(self, seat, among=None, step=1):
        among = self["everyone"] if among is None else among
        return seat and next(iter(self.round_from(min(seat.atoms) + step, among, step)), seat)

    def before(self, seat):
        return self.after(seat, step=-1)

    def going(self, seats, start):
        return self.round_from(min(start.atoms, default=self.dealer), seats)

    def acting(self, seats):
        me = self["me"]
        try:
            yield from seats
        finally:
            self["me"] = me

    def holders(self, name, cards=PURE["deck"]):
        held = {seat: getattr(self.seat(seat), name) for seat in range(self.players)}
        return Seats(self, (seat for seat, has in held.items() if (has if name == "tokens" else has & cards)))

    def most(self, series, among=None, merit=max):
        if isinstance(series, Tokens):
            series = Series(self["everyone"] if among is None else among, lambda seat: seat.tokens, bool)
        return series.members(merit)

    def fewest(self, series, among=None):
        return self.most(series, among, min)

    def move(self, cards, to):
        moved = Set(cards.atoms)
        for pile in self.zones.values() if to.at is not None else ():
            if pile is not to.at:
                to.at += [card for card in pile if card in moved.atoms]
                pile[:] = [card for card in pile if card not in moved.atoms]
        return moved

    def draw(self, pile, to, count=1):
        if pile.at is None or to.at is None:
            return Set()
        cards = []
        for _ in range(min(count, len(pile.at))):
            cards.append(pile.at.pop())
            to.at.append(cards[-1])
        return Set(cards)

    def fill(self, zone, size):
        self.draw(self["stock"], zone, size - len(zone))

    def give(self, amount, source, to):
        """`total` is passed as None, and a seat's tokens as the seat."""
        paid = max(0, min(amount, self["total"] if source is None else source.tokens))
        for holder, change in ((source, -paid), (to, paid)):
            if holder is None:
                self["total"] += change
            else:
                holder.tokens += change
        return paid


class _Forms(ast.NodeTransformer):
    """The few forms whose meaning Python has no word for."""

    def _series(self, node, then=""):
        loop = self.generic_visit(node).generators[0]
        name, source, element, test = map(ast.unparse, (loop.target, loop.iter, node.elt, *(loop.ifs or [_TRUE])))
        then = then and (".members()" if element == name else ".cards()")
        return ast.parse(f"Series({source}, lambda {name}: {element}, lambda {name}: {test}){then}", mode="eval").body

    visit_GeneratorExp = _series

    def visit_ListComp(self, node):
        return self._series(node, then="a set")

    def visit_For(self, node):
        if self.generic_visit(node).target.id == "me":
            node.iter = ast.Call(ast.Name("acting", ast.Load()), [node.iter], [])
        return node

    def visit_Call(self, node):
        name = self.generic_visit(node).func.id
        if name == "holders":
            node.args[0] = ast.Constant(node.args[0].id)
        elif name == "give":
            node.args[1:] = [getattr(counter, "value", ast.Constant(None)) for counter in node.args[1:]]
        return node


_TRUE = ast.Constant(True)
