"""What a primitive has to work with: the code, the game's stores, and conversions between kinds of value."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple

from darwindeck.language import card_tables as tables
from darwindeck.language.code import EVERYTHING, SEAT, ZERO, Code, Label, Operand, Reg
from darwindeck.language.declarations import Per
from darwindeck.language.kinds import CARD_SETS, MEMBER, PLURAL, SETS, Kind, Sight
from darwindeck.language.limits import LARGEST_CHOICE
from darwindeck.language.rules import Rules
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import PUBLIC, Local, Narrowing, Place, Store, Value, whole

_IN_A_ROW = (Kind.PLACE, Kind.PLACES)
_DEALT = (Kind.CARD, Kind.CARDS)
_ALWAYS = nullcontext()
_ADVICE = {
    (Kind.CARDS, Kind.CARD): "pick one, with highest(...), lowest(...), top(...) or a choice",
    (Kind.SEATS, Kind.SEAT): "pick one, with first(...)",
    (Kind.PLACES, Kind.PLACE): "pick one, with first(...)",
    (Kind.CARD, Kind.NUMBER): "take its value(...) or its height(...)",
    (Kind.RANK, Kind.NUMBER): 'take the card\'s value(...) or height(...), or compare with a rank such as "7"',
    (Kind.SEAT, Kind.NUMBER): "go round the table with after(...) or before(...)",
    (Kind.NUMBER, Kind.CARDS): 'count the cards with len(...), or name some, as in "QS"',
    (Kind.CARDS, Kind.LIST): "add them up with value(...), or count them with len(...)",
    (Kind.CARD, Kind.SUIT): "take its suit(...)",
    (Kind.CARD, Kind.RANK): "take its rank(...)",
    (Kind.NUMBER, Kind.RANK): 'put a rank in quotes, as in "7"',
    (Kind.NUMBER, Kind.SEAT): "write seat(...) for the seat of that number",
    (Kind.COUNTER, Kind.NUMBER): "say whose it is, as in my.tokens, or add them up with sum(...)",
}
BETTER_FOR = "is better for "
_EITHER_WAY = re.compile(r"\[([^][|]*)\|([^][|]*)\]")


class Quantity(NamedTuple):
    """How hints speak of something that computer players watch."""

    about: str
    """What a move may be better for: `your partner's nil`. Or what it does if it raises the number and if it lowers
    it: `leaves you [more|fewer] trumps`. If it is empty, the quantity goes unsaid."""
    picked: Kind | None = None
    """What a move must pick for the words to hold, if they speak of its pick."""

    @property
    def counted(self) -> bool:
        """Whether the words depend on which way the number goes."""
        return bool(_EITHER_WAY.search(self.about))

    def said(self, rises: bool) -> str:
        """To follow `it`. It is empty if there is nothing to say of that direction."""
        if self.counted:
            return _EITHER_WAY.sub(r"\1" if rises else r"\2", self.about).strip()
        return self.about and BETTER_FOR + self.about


class Scope:
    def __init__(self, rules: Rules, stores: dict[str, Store], registers: int) -> None:
        self.rules, self.stores, self.code = rules, stores, Code(registers)
        self.players, self.deck, self.order = rules.players, rules.deck, rules.ranks
        self.everyone = (1 << rules.players) - 1
        self.heights = tables.heights(rules.ranks)
        self.dealer = Reg(stores["dealer"].first)
        self.live: list[Local] = []
        self.guesses = 1
        """Over 1 if a look-ahead passes hidden cards, and so should average over several guesses at them."""
        self.patterns: tuple[tuple[tuple[object, ...], ...], bool] | None = None
        self.countings: dict[tuple[tuple[object, ...], ...], int] = {}
        self.quantities: list[Quantity] = []
        """One for each of a position's features, in order."""

    # The forms of a value

    def bits(self, v: Value) -> Operand:
        """A number, or a set. For places it is which places, not their cards."""
        if v.x is not None:
            return v.x
        code, kind = self.code, v.kind
        if v.index is None:
            assert v.place is not None
            return self.read(v.place)
        if kind is Kind.RANKS:
            return code.op("MUL", v.index, tables.EVERY_SUIT)
        if kind is Kind.SUIT or kind is Kind.RANK:
            return code.through("LOOKUP", tables.OF_SUIT if kind is Kind.SUIT else tables.OF_RANK, v.index)
        return code.through("SPREAD", tables.OF_SUIT, v.index) if kind is Kind.SUITS else code.single(v.index)

    def index(self, v: Value) -> Operand:
        """The number of a card, a seat or the like; 63 for none."""
        return v.index if v.index is not None else self.code.first(self.options(v))

    def options(self, v: Value) -> Operand:
        """A bit for each member."""
        kind = v.kind
        if kind is Kind.SUITS or kind is Kind.RANKS:
            if v.index is not None:
                return v.index
        elif kind is not Kind.SUIT and kind is not Kind.RANK:
            return self.bits(v)
        by_suit = kind is Kind.SUITS or kind is Kind.SUIT
        return self.code.through("SPREAD", tables.SUIT_BIT if by_suit else tables.RANK_BIT, self.bits(v))

    def member(self, of: Value, index: Operand, bit: Operand | None = None) -> Value:
        """One of a set's members, from its number, and its bit among the options if that is at hand."""
        kind = MEMBER.get(of.kind, of.kind)
        if kind is Kind.NUMBER:
            return Value(kind, index, of.sight)
        bit = None if kind is Kind.SUIT or kind is Kind.RANK else bit
        return Value(kind, bit, of.sight, index, True, True, of.place if kind is Kind.PLACE else None, of.homes)

    def truth(self, test: str, b: Operand, x: Operand) -> Operand:
        code, done = self.code, Label()
        if test == "IF_NE" and type(x) is not Reg and x == 0:
            return code.op("MIN", code.op("COUNT", b, EVERYTHING), 1)
        result = code.copy(1)
        code.jump_if(test, b, x, done)
        code.emit("SET", result)
        code.mark(done)
        return result

    def filled(self, v: Value) -> Operand:
        """Something that is 0 just when the value is false, zero or empty."""
        if v.sure:
            return 1
        if v.kind not in SETS and v.kind not in (Kind.TRUTH, Kind.NUMBER, Kind.NOTHING):
            v = self.coerce(v, Kind.SET)
        return v.index if v.x is None and v.kind in MEMBER and v.index is not None else self.bits(v)

    # Kinds

    def coerce(self, v: Value, kind: Kind) -> Value:
        """The value as that kind. Raises RuleError if it is not one."""
        have = v.kind
        if have is kind or kind is Kind.ANY or (kind is Kind.SET and have in SETS):
            return v
        if have is Kind.TEXT or (have is Kind.LIST and (kind in SETS or kind in (Kind.SET, Kind.ZONE))):
            return self.coerce(self._literal(v), kind)
        if have is Kind.NOTHING and (kind in SETS or kind is Kind.SET):
            return Value(Kind.CARDS if kind is Kind.SET else kind, 0, v.sight, homes=())
        if kind is Kind.CARDS and have in _IN_A_ROW:
            return self._cards_of(v)
        if kind is Kind.ZONE and (have is Kind.PLACE or (have is Kind.CARDS and v.place)):
            return Value(kind, place=self.contents(v) if have is Kind.PLACE else v.place)
        if kind is Kind.TRUTH and (have in SETS or have is Kind.NUMBER):
            v = self._cards_of(v) if have is Kind.PLACE else v
            return Value(kind, self.truth("IF_NE", self.filled(v), 0), v.size_sight)
        if kind is Kind.NUMBER and have is Kind.TRUTH:
            return Value(kind, v.x, v.sight)
        if kind is Kind.NUMBERS and have is Kind.NUMBER:
            if type(v.x) is int and not 0 <= v.x <= LARGEST_CHOICE:
                raise RuleError(f"a set of numbers holds only 0 to {LARGEST_CHOICE}; scale them, as in 10 * n")
            return Value(kind, self.code.single(self.bits(v)), v.sight)
        if PLURAL.get(have) is kind or (kind is Kind.CARDS and have in CARD_SETS):
            x = self.bits(v)
            if kind is Kind.CARDS and have is not Kind.CARD:
                return Value(kind, self.code.op("AND", x, self.deck) if self.deck.bit_count() < 52 else x, v.sight)
            return Value(kind, x, v.sight, None, False, v.counted, v.place, v.homes, v.narrowing, v.extra)
        advice = _ADVICE.get((have, kind)) or (
            "count them with len(...)" if kind is Kind.NUMBER and have in SETS else f"write {kind.described} here"
        )
        raise RuleError(f"this is {have.described}, where {kind.described} should be; {advice}")

    def _literal(self, v: Value) -> Value:
        if v.kind is Kind.TEXT:
            kind, cards = tables.named_cards(v.extra)
            return Value(kind, cards & self.deck if kind in (Kind.CARD, Kind.CARDS) else cards)
        result = Value(Kind.NOTHING, 0)
        for item in v.extra:
            item = self.coerce(item, Kind.NUMBERS if item.kind is Kind.NUMBER else Kind.SET)
            result = self.combine("OR", result, item)
        return result

    def alike(self, a: Value, b: Value) -> tuple[Value, Value, Kind]:
        """Two sets in a form in which their bits can be compared, and the kind that holds both."""
        if a.kind in CARD_SETS and b.kind in CARD_SETS:
            kind = PLURAL.get(a.kind, a.kind)
            return a, b, kind if kind is PLURAL.get(b.kind, b.kind) else Kind.CARDS
        if a.kind is Kind.NOTHING or b.kind is Kind.NOTHING:
            other = self.coerce(b if a.kind is Kind.NOTHING else a, Kind.SET)
            a, b = (self.coerce(one, other.kind) if one.kind is Kind.NOTHING else other for one in (a, b))
            return a, b, PLURAL.get(other.kind, other.kind)
        a, b = (self.coerce(one, Kind.NUMBERS if one.kind is Kind.NUMBER else Kind.SET) for one in (a, b))
        kind, other_kind = PLURAL.get(a.kind, a.kind), PLURAL.get(b.kind, b.kind)
        if kind is other_kind:
            return a, b, kind
        a, b = (self._cards_of(one) if one.kind in _IN_A_ROW else one for one in (a, b))
        if a.kind not in CARD_SETS or b.kind not in CARD_SETS:
            raise RuleError(f"{a.kind.described} and {b.kind.described} do not mix; use two of a kind")
        return a, b, Kind.CARDS

    def combine(self, op: str, a: Value, b: Value) -> Value:
        """AND, OR, CLEAR or PREFER of two sets."""
        a, b, kind = self.alike(a, b)
        if op == "AND" and b.narrowing and not a.narrowing:
            a, b = b, a
        within = (a.kind in _DEALT and op != "OR") or (b.kind in _DEALT and (op == "AND" or a.kind in _DEALT))
        if kind is Kind.CARDS and not within:
            a, b = self.coerce(a, kind), self.coerce(b, kind)  # a suit or a rank may have cards that the deck lacks
        other = self.bits(b)
        result = Value(kind, self.code.op(op, self.bits(a), other), max(a.sight, b.sight))
        if op != "OR" and (a.kind is MEMBER[kind] or (op == "AND" and b.kind is MEMBER[kind])):
            result.kind = MEMBER[kind]
        if kind is Kind.PLACES:
            result.place = a.place or b.place
        elif op == "OR":
            result.homes = None if a.homes is None or b.homes is None else a.homes + b.homes
            # Whole zones never overlap in part, so everyone can count them together.
            if all(one.counted and (one.place or one.extra == "zones") for one in (a, b)):
                result.counted, result.extra = True, "zones"
        else:
            result.homes = b.homes if a.homes is None and op == "AND" else a.homes
            if (so_far := a.narrowing) and so_far.exact and b.sight is PUBLIC:
                step = ("AND", self.code.op("CLEAR", EVERYTHING, other)) if op == "CLEAR" else (op, other)
                result.narrowing = Narrowing(so_far.zone, (*so_far.steps, step))
            elif so_far:
                result.narrowing = so_far._replace(exact=False)
        return result

    # Zones and counters

    def zone(self, place: Place) -> Value:
        sight = place.sight
        narrowing = Narrowing(place) if sight and not place.which else None
        return Value(Kind.CARDS, None, sight, None, False, not place.which, place, (place,), narrowing)

    def owned_by(self, store: Store, seat: Value) -> Place:
        owner, mine = self.index(seat), seat.index is SEAT
        needs = () if seat.sure else (self.code.reg(self.bits(seat)),)
        if store.owners < self.players and store.per is Per.SIDE:
            owner = self.code.op("MOD", owner, store.owners)
        if not seat.sure and type(owner) is not Reg:
            owner, needs = (owner, ()) if owner < self.players else (0, (ZERO,))
        return Place(store, owner, None if store.places > 1 else 0, mine, needs, seat.sight)

    def contents(self, v: Value, row: Place | None = None) -> Place:
        """The registers of a place: in its own row, or at the same point of another."""
        row = row or v.place
        if row is None:
            return Place(self.stores["stock"], 0, 0, needs=(ZERO,))
        index, needs = self.index(v), row.needs
        if not v.sure or v.place is None or v.place.store.places > row.store.places:
            exists = self.code.op("AND", self.bits(v), (1 << row.store.places) - 1)
            if type(exists) is Reg or not exists:
                index, needs = index if type(exists) is Reg else 0, (*needs, self.code.reg(exists))
        return Place(row.store, row.owner, index, row.mine, needs, max(row.which, v.sight))

    def _cards_of(self, v: Value) -> Value:
        if v.kind is Kind.PLACE:
            return self.zone(self.contents(v))
        if v.place is None:
            return Value(Kind.CARDS, 0, homes=())
        code, chosen = self.code, self.bits(v)
        cards = code.copy(0)
        for i in range(v.place.store.places):
            skip, mark = Label(), code.top
            code.jump_if("IF_NONE", chosen, 1 << i, skip)
            code.emit("OR", cards, cards, self.read(v.place._replace(place=i)))
            code.mark(skip)
            code.top = mark
        return Value(Kind.CARDS, cards, max(v.sight, v.place.sight), counted=not v.sight, homes=(v.place,))

    def address(self, place: Place) -> tuple[Reg, Reg]:
        """The operands a and d that name one register."""
        store, code = place.store, self.code
        assert place.owner is not None and place.place is not None
        offset = place.owner
        if store.places > 1:
            offset = code.op("ADD", code.op("MUL", offset, store.places), place.place)
        return (Reg(store.first), offset) if type(offset) is Reg else (Reg(store.first + offset), ZERO)

    def existing(self, place: Place, other: Place | None = None) -> AbstractContextManager[None]:
        """Passes over the body if one of the places belongs to nobody, or is off the end of its row."""
        needs = place.needs + other.needs if other else place.needs
        return self._given(needs) if needs else _ALWAYS

    @contextmanager
    def _given(self, needs: tuple[Reg, ...]) -> Iterator[None]:
        absent = Label()
        for need in needs:
            self.code.jump_if("IF_EQ", need, 0, absent)
        yield
        self.code.mark(absent)

    def read(self, place: Place, joined_by: str = "OR") -> Operand:
        """What the registers hold, joined if there are several. A place that does not exist holds nothing."""
        code, store = self.code, place.store
        if place.needs:
            result = code.copy(0)
            with self.existing(place):
                code.set(result, self.read(place._replace(needs=()), joined_by), result + 1)
            code.top = result + 1
            return result
        if place.owner is not None and place.place is not None:
            first, offset = self.address(place)
            return first if offset is ZERO else code.value("LOAD", first, 0, offset)
        if store.places == 1 and store.owners == self.players:
            return code.value("UNION" if joined_by == "OR" else "TOTAL", store.first)
        result = code.copy(0)
        for one in place.parts():
            code.emit(joined_by, result, result, self.read(one))
            code.top = result + 1
        return result

    def write(self, place: Place, op: str, x: Operand, spare_from: int) -> None:
        """Sets a counter, or with ADD adds to it. A side's counter is kept once for each of its seats."""
        code, store = self.code, place.store
        places = place.parts()
        if store.per is Per.SIDE and place.owner is not None:
            for step in range(self.rules.sides, self.players, self.rules.sides):
                partners = tables.by_number((seat + step) % self.players for seat in range(self.players))
                places += place._replace(owner=code.through("LOOKUP", partners, place.owner)).parts()
        with self.existing(place):
            for one in places:
                first, offset = self.address(one)
                if offset is not ZERO:
                    code.emit("BUMP" if op == "ADD" else "STORE", first, 0, x, offset)
                elif op == "ADD":
                    code.emit(op, first, first, x)
                else:
                    code.set(first, x, spare_from if len(places) == 1 else code.top)

    def homes(self, v: Value) -> list[Place]:
        """Each single zone in which some of the cards may lie."""
        everywhere = (whole(store) for name, store in self.stores.items() if name in self.rules.zones)
        return [one for home in (everywhere if v.homes is None else v.homes) for one in home.parts()]

    def lasting(self, home: Place, below: int) -> Place:
        """The home, widened so as to rely on no register that may change, or that is scratch from `below` on."""

        def keep(at: Operand | None) -> Operand | None:
            return at if type(at) is not Reg or at is SEAT or self.code.scratch_from <= at < below else None

        if home.needs or home.which:
            return whole(home.store)
        owner = keep(home.owner)
        return Place(home.store, owner, keep(home.place), home.mine and owner is not None)

    def moved(self, sources: list[Place], to: Place) -> None:
        """Keeps track of where the cards that locals name may now lie."""
        left = {source.store for source in sources}
        for local in self.live:
            homes = local.value.homes
            if homes and any(home.store in left for home in homes):
                there = self.lasting(to, 0)
                if whole(to.store) not in homes and there not in homes:
                    local.value = local.value.copy()
                    local.value.homes = (*homes, there)

    def require(self, v: Value, sight: Sight, use: str) -> Value:
        """Refuses a value that is more secret than its use allows."""
        if v.sight > sight:
            raise RuleError(leak(v.sight, use))
        return v


def leak(sight: Sight, use: str) -> str:
    if sight is Sight.LOST:
        return (
            "this was hidden from a player who has had a choice since, so it cannot be kept in a local; "
            "keep cards in a zone, and a number in a sealed counter"
        )
    who = "only one player knows" if sight is Sight.MINE else "is hidden"
    return (
        f"this depends on something that {who}, and {use} would give it away; "
        "show(...) the cards or the sealed number first and use what it gives back, or announce(...) the value"
    )
