"""Cards, suits, ranks and places."""

from dataclasses import replace

from darwindeck.language import card_tables as tables
from darwindeck.language import syntax as x
from darwindeck.language import values, words
from darwindeck.language.code import Label, Operand, Reg
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.phrases import sets as groups
from darwindeck.language.phrases import stores
from darwindeck.language.phrases.spoken import CARD_ORDER, NO_CARD, SUIT_ORDER, Spoken, Wording
from darwindeck.language.phrases.wording import Form, Grip, Group, Phrase, set_of
from darwindeck.language.primitives.signature import (
    Card,
    Cards,
    Fixed,
    Number,
    Place,
    Set,
    Table,
    Zone,
    primitive,
)
from darwindeck.language.scope import Scope
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import Value

FACE_UP = "(face up)"
"""The counter of the cards that lie face up in hidden zones. No rule can name it."""


def _among(cards: Value, x: Operand) -> Value:
    """Some of the cards, picked in a way that others cannot follow."""
    return Value(Kind.CARDS, x, homes=cards.homes, narrowing=cards.narrowing and cards.narrowing._replace(exact=False))


def _their(one: str) -> Wording:
    def say(c: Spoken) -> Phrase:
        cards = c["cards" if "cards" in c.given else "card"].as_cards
        if cards.kind is Kind.CARD:
            return replace(cards.own(one), like=f"of the same {one} as {cards.last}")
        group = Group(f"{one} of {cards.last}", f"{one}s of {cards.last}")
        return replace(set_of(group, Kind.ANY, cards.trail), like=f"of the same {one} as {groups.any_one(cards)}")

    return say


@primitive(Kind.SUIT, _their("suit"))
def suit(s: Scope, card: Card) -> Operand:
    """A card's suit. No card has no suit."""
    return s.code.through("LOOKUP", tables.SAME_SUIT, s.index(card))


@primitive(Kind.RANK, _their("rank"))
def rank(s: Scope, card: Card) -> Operand:
    """A card's rank. No card has no rank."""
    return s.code.through("LOOKUP", tables.SAME_RANK, s.index(card))


@primitive(Kind.SUITS, _their("colour"))
def colour(s: Scope, cards: Cards) -> Operand:
    """The suits that share a colour with any of the cards."""
    return s.code.through("SPREAD", tables.SAME_COLOUR, s.bits(cards))


@primitive(Kind.SUITS, _their("suit"))
def suits(s: Scope, cards: Cards) -> Value:
    """The suits that the cards have."""
    bits = s.code.through("SPREAD", tables.SUIT_BIT, s.bits(cards))
    return Value(Kind.SUITS, index=bits, extra=cards.narrowing)


@primitive(Kind.RANKS, _their("rank"))
def ranks(s: Scope, cards: Cards) -> Value:
    """The ranks that the cards have."""
    bits = s.code.through("SPREAD", tables.RANK_BIT, s.bits(cards))
    return Value(Kind.RANKS, index=bits, extra=cards.narrowing)


def _best(s: Scope, cards: Value, table: tuple[int, ...]) -> Value:
    best = s.code.through("BEST", table, s.bits(cards))
    return Value(Kind.CARD, index=best, counted=cards.counted, homes=cards.homes)


def _say_best(end: str) -> Wording:
    def say(c: Spoken) -> str:
        c.v.note("Of cards that tie for highest or lowest, the first is taken.", CARD_ORDER, NO_CARD)
        return f"the {end} {'of {cards}' if c['cards'].is_whole else '{cards:one}'}[ by {{by:by}}]"

    return say


@primitive(Kind.CARD, _say_best("highest"), by="height")
def highest(s: Scope, cards: Cards, by: Table) -> Value:
    """The card that the table puts highest, or none of none. A tie goes to clubs, diamonds, hearts, then spades."""
    return _best(s, cards, by.extra)


@primitive(Kind.CARD, _say_best("lowest"), by="height")
def lowest(s: Scope, cards: Cards, by: Table) -> Value:
    """The card that the table puts lowest, or none of none. A tie goes as for `highest`."""
    return _best(s, cards, tables.upside_down(by.extra))


@primitive(
    Kind.CARD,
    lambda c: "{pile:'s top card}" if c["pile"].whose else "the top card of {pile}",
    fine_print=NO_CARD,
    sets_sight=True,
)
def top(s: Scope, pile: Zone) -> Value:
    """The top card of an ordered zone, or none if it is empty."""
    place = one_pile(pile)
    card = s.code.copy(63) if place.needs else None
    with s.existing(place):
        first, offset = s.address(place)
        found = s.code.value("TOP", first, 0, offset)
        if card is not None:
            s.code.set(card, found, found)
    index = found if card is None else card
    return Value(Kind.CARD, None, place.sight, index, counted=not place.which, homes=(place,), extra=place)


def one_zone(zone: Value) -> values.Place:
    assert zone.place is not None
    if not zone.place.is_one:
        name = zone.place.store.name
        example = f"my.{name}" if zone.place.owner is None else f"{name}[1]"
        raise RuleError(f"{name} is several zones; say which, as in {example}")
    return zone.place


def one_pile(zone: Value) -> values.Place:
    place = one_zone(zone)
    if not place.store.ordered:
        raise RuleError(f"{place.store.name} has no order, so no top; declare it with 'ordered: true'")
    return place


def _how_far(c: Spoken, way: int) -> str:
    steps = c.number("steps")
    if steps is None:
        return f"{{steps:# rank}} {'above' if way > 0 else 'below'}"
    return f"{words.count(abs(steps), 'rank')} {'above' if way * steps > 0 else 'below'}"


def _say_shifted(c: Spoken, way: int) -> str:
    far = _how_far(c, way)
    c.v.note("No card is above the highest rank, or below the lowest.")
    if c["cards"].kind is Kind.CARD:
        return f"the card of the same suit {far} {{cards}}"
    return f"the cards that are {far} one of the same suit among {{cards:cards}}"


@primitive(Kind.CARDS, lambda c: _say_shifted(c, 1), steps="1")
def above(s: Scope, cards: Set, steps: Fixed) -> Value:
    """For each card, that of its suit so many ranks higher. The highest rank has none above it."""
    return _shifted(s, cards, steps)


@primitive(Kind.CARDS, lambda c: _say_shifted(c, -1), steps="1")
def below(s: Scope, cards: Set, steps: Fixed) -> Value:
    """For each card, that of its suit so many ranks lower. The lowest rank has none below it."""
    return _shifted(s, cards, -steps)


def _shifted(s: Scope, cards: Value, steps: int) -> Value:
    code, held, found = s.code, s.bits(s.coerce(cards, Kind.CARDS)), 0
    for distance, landing in tables.shifts(s.order, steps, s.deck):
        moved = code.op("SHL" if distance > 0 else "SHR", held, abs(distance))
        found = code.op("OR", found, code.op("AND", moved, landing))
    return Value(Kind.CARD if cards.kind is Kind.CARD else Kind.CARDS, found)


def _say_beyond(way: str, end: str) -> Wording:
    def say(c: Spoken) -> Phrase:
        than = c.fill("{cards}" if c["cards"].kind is Kind.CARD else f"the {end} {{cards:one}}")
        group = Group(f"rank {way} than {than.last}", f"ranks {way} than {than.last}")
        return replace(set_of(group, Kind.RANKS, than.trail), like=f"{way} than {than.last}")

    return say


@primitive(Kind.RANKS, _say_beyond("higher", "lowest"))
def higher(s: Scope, cards: Cards) -> Operand:
    """The ranks above the lowest of the cards. None are above no card."""
    return s.code.through("SPREAD", tables.related(s.order, tuple(range(1, 13)), in_suit=False), s.bits(cards))


@primitive(Kind.RANKS, _say_beyond("lower", "highest"))
def lower(s: Scope, cards: Cards) -> Operand:
    """The ranks below the highest of the cards. None are below no card."""
    return s.code.through("SPREAD", tables.related(s.order, tuple(range(-12, 0)), in_suit=False), s.bits(cards))


def _say_next_rank(c: Spoken) -> Phrase:
    of = c["cards"]
    start = f"any of {of.last}" if of.kind in MEMBER else of.last
    far = c.fill(_how_far(c, 1)).text
    return Phrase(f"the rank{'s' * (of.kind in MEMBER)} {far} {start}", grip=of.trail, like=f"{far} {start}")


@primitive(
    Kind.RANKS,
    _say_next_rank,
    fine_print="In counting up or down from a rank, the lowest follows the highest.",
    steps="1",
)
def next_rank(s: Scope, cards: Set, steps: Fixed) -> Operand:
    """For each card or rank, the rank so many higher, or with a minus lower. The highest is followed by the lowest."""
    cards = cards if cards.kind in (Kind.RANK, Kind.RANKS) else s.coerce(cards, Kind.CARDS)
    table = tables.related(s.order, (steps,), in_suit=False, round_the_corner=True)
    return s.code.through("SPREAD", table, s.bits(cards))


@primitive(Kind.CARDS, lambda c: groups.in_sets(c.v, c.node("cards"), c.node("size")))
def sets(s: Scope, cards: Cards, size: Number) -> Value:
    """Those of the cards whose rank they have at least `size` of."""
    return _among(cards, s.code.through("HAVING", tables.SAME_RANK, s.bits(cards), s.bits(size)))


_LATER_OF_RANK = tuple(same >> card + 1 << card + 1 for card, same in enumerate(tables.SAME_RANK))


@primitive(Kind.CARDS, "{cards:cards}, counting only one of each rank")
def one_per_rank(s: Scope, cards: Cards) -> Value:
    """One card of each rank that the cards have: the first in the order clubs, diamonds, hearts, spades."""
    held = s.bits(cards)
    return _among(cards, s.code.op("CLEAR", held, s.code.through("SPREAD", _LATER_OF_RANK, held)))


@primitive(
    Kind.CARDS,
    "those of {cards:cards} that are the lowest of a run of {length} in one suit among them",
    fine_print="A run does not go on from the highest rank to the lowest.",
)
def run_starts(s: Scope, cards: Cards, length: Number) -> Value:
    """The lowest card of each run of that length in one suit. Runs do not turn the corner."""
    code, held, wanted = s.code, s.bits(cards), s.bits(length)
    starts, left, again, done = code.copy(held), code.copy(code.op("MIN", wanted, 14)), Label(), Label()
    code.mark(again)
    code.jump_if("IF_LT", left, 2, done)
    code.emit("AND", starts, code.reg(held), s.bits(_shifted(s, Value(Kind.CARDS, starts), -1)))
    code.emit("SUB", left, left, 1)
    code.jump(again)
    code.mark(done)
    return _among(cards, starts)


def _say_prefer(c: Spoken) -> Phrase:
    kind, among = c.v.kind(c.call), c["among"]
    among = among.as_cards if kind in (Kind.CARD, Kind.CARDS) else among
    wanted = groups.only(among, c["wanted"], kind)
    return Phrase(f"{wanted.text} or, if there are none, {among.last}", kind, True, Grip.CASES)


@primitive(Kind.SET, _say_prefer)
def prefer(s: Scope, among: Set, wanted: Set) -> Value:
    """Those that are wanted, or all of them if none is. This is "must follow if able"."""
    return s.combine("PREFER", among, wanted)


_FIRST = {
    Kind.SEATS: "Of several players, the first is the nearest to the dealer's left.",
    Kind.CARDS: CARD_ORDER,
    Kind.SUITS: f"Of several suits, the first goes in the order {SUIT_ORDER}.",
    Kind.RANKS: "Of several ranks, the first goes from the 2 up to the ace.",
    Kind.PLACES: "Of several places, the first is the one with the lowest number.",
}


def _say_first(c: Spoken) -> Phrase:
    among, node = c["among"], c.node("among")
    if among.kind not in MEMBER:
        return among
    c.v.note(_FIRST.get(among.kind, ""))
    one, form = groups.members(among).one, Form.HOLDER if among.kind is Kind.PLACES else Form.PLAIN
    if isinstance(node, x.Call) and node.name in ("most", "fewest"):
        return Phrase(f"the {one} (the first, in a tie)", grip=Grip.TRAILS, form=form, sure=among.sure)
    text = f"the {'lowest' if among.kind is Kind.NUMBERS else 'first'} {f'of {among.last}' if among.is_whole else one}"
    return Phrase(text, grip=among.grip if among.group else among.trail, form=form, sure=among.sure)


@primitive(Kind.ANY, _say_first)
def first(s: Scope, among: Set) -> Value:
    """One member, or none of none: the seat nearest the dealer's left, or else the lowest in the usual order."""
    if among.kind not in MEMBER:
        return among
    if among.kind is Kind.SEATS:
        seats = s.bits(among)
        seat = s.code.value("NEXT", s.dealer, seats)
        if type(seats) is not Reg and seats:
            return Value(Kind.SEAT, index=seat, sure=True)
        return Value(Kind.SEAT, s.code.op("AND", s.code.single(seat), seats))
    one = s.member(among, s.code.first(s.options(among)))
    one.sure, one.counted = False, among.counted
    return one


@primitive(
    Kind.CARDS, "those of {cards:cards} that are in some group of them whose total {by:by} is {total}", by="value"
)
def addends(s: Scope, cards: Cards, total: Number, by: Table) -> Value:
    """Those of the cards that are part of some group of them whose values add up to the total."""
    tables.with_heights(by.extra, s.order)
    return _among(cards, s.code.through("ADDENDS", by.extra, s.bits(cards), s.bits(total)))


@primitive(Kind.CARDS, "the cards whose {by:by} is at most {most}", by="value")
def up_to(s: Scope, most: Number, by: Table) -> Operand:
    """The cards to which the table gives no more than that, which is at most 62."""
    return s.code.through(
        "LOOKUP", tables.at_most(by.extra, s.deck), s.code.op("MAX", s.code.op("MIN", s.bits(most), 62), -1)
    )


def _lying(how: str) -> Wording:
    def say(c: Spoken) -> Phrase:
        cards = c["cards"].as_cards
        group = cards.members
        return set_of(group._replace(one=f"{how} {group.one}", many=f"{how} {group.many}"), Kind.CARDS, cards.trail)

    return say


@primitive(Kind.CARDS, _lying("face-up"), sets_sight=True)
def face_up(s: Scope, cards: Cards) -> Value:
    """Those of the cards that have been turned face up where they lie. Everyone knows them."""
    shown = s.code.op("AND", s.bits(cards), Reg(s.stores[FACE_UP].first))
    sight = cards.place.which if cards.place else cards.sight
    return Value(Kind.CARDS, shown, sight, homes=cards.homes)


@primitive(Kind.CARDS, _lying("face-down"), sets_sight=True)
def face_down(s: Scope, cards: Cards) -> Value:
    """The others. Everyone can count them."""
    unseen = s.code.op("CLEAR", s.bits(cards), Reg(s.stores[FACE_UP].first))
    return Value(Kind.CARDS, unseen, cards.sight, counted=cards.counted and bool(cards.place), homes=cards.homes)


@primitive(Kind.PLACES, lambda c: stores.places_of(c.v, c.node("row")), sets_sight=True)
def places(s: Scope, row: Zone) -> Value:
    """All the places of a row or grid. A place stands for its cards wherever cards are wanted."""
    place = row.place
    assert place is not None
    if place.place is not None:
        raise RuleError(f"this is not a row; declare {place.store.name} with 'places', and name all of it here")
    return Value(Kind.PLACES, (1 << place.store.places) - 1, place.which, place=place)


@primitive(Kind.NUMBER, "{place:'s number}")
def number(s: Scope, place: Place) -> Operand:
    """A place's number in its row, from 1; 0 for no place."""
    return s.code.op("AND", s.code.op("ADD", s.index(place), 1), 63)
