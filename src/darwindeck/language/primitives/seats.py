"""Seats and sides."""

from dataclasses import replace

from darwindeck.language import card_tables as tables
from darwindeck.language.code import EVERYTHING, Operand, Reg
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases import stores
from darwindeck.language.phrases.spoken import Spoken
from darwindeck.language.phrases.wording import Grip, Group, Phrase, a, set_of
from darwindeck.language.primitives.signature import Anything, Cards, Number, Seat, Seats, Truth, primitive
from darwindeck.language.scope import Scope
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import PUBLIC, Members, Value


def _say_neighbour(c: Spoken, usual: str, other: str) -> Phrase:
    seat, among, backward = c["seat"], c["among"], c.v.clause(c.node("backward"))
    way = other if backward == c.v.clause("True") else usual
    beside = f"on your {way}" if seat.whose == "your" else f"{way} of {seat.last}"
    if backward not in (c.v.clause("True"), c.v.clause("False")):
        beside += f" ({other}, while {backward.yes})"
    if among.members.one == "player" and list(c.v.setting.player_counts) == [2] and seat.text != "the dealer":
        return replace(seat.own("opponent"), sure=seat.sure)
    if among.members.one == "player":
        return Phrase(f"the player {beside}", grip=seat.trail, sure=seat.sure)
    c.v.note("The nearest player on someone's left or right is that same player, if no other will do.")
    which = (
        among.members.one.removeprefix("player ") if among.members.one.startswith("player ") else f"among {among.last}"
    )
    return Phrase(f"the nearest player {beside} {which}", grip=Grip.TRAILS, sure=seat.sure)


@primitive(Kind.SEAT, lambda c: _say_neighbour(c, "left", "right"), among="everyone", backward="False")
def after(s: Scope, seat: Seat, among: Seats, backward: Truth) -> Value:
    """The nearest of those seats on its left, or going backward on its right.

    It is the seat itself if there is no other, and nobody comes after nobody.
    """
    code = s.code
    found = code.value("NEXT", code.reg(s.index(seat)), s.bits(among), code.reg(s.bits(backward)))
    if seat.sure:
        return Value(Kind.SEAT, index=found, sure=True)
    return Value(Kind.SEAT, code.op("MUL", code.single(found), code.op("COUNT", s.bits(seat), EVERYTHING)))


@primitive(Kind.SEAT, lambda c: _say_neighbour(c, "right", "left"), among="everyone", backward="False")
def before(s: Scope, seat: Seat, among: Seats, backward: Truth) -> Value:
    """As `after`, the other way round."""
    return after(s, seat, among, Value(Kind.TRUTH, s.code.op("SUB", 1, s.bits(backward))))


@primitive(
    Kind.SEAT,
    "the player in seat {number}",
    fine_print="The first dealer has seat 0, and the seats are numbered on to the left.",
)
def seat(s: Scope, number: Number) -> Value:
    """The seat of that number, counting from 0, or nobody."""
    index = s.bits(number)
    if type(index) is not Reg and 0 <= index < s.players:
        return Value(Kind.SEAT, index=index, sure=True)
    return Value(Kind.SEAT, s.code.op("AND", s.code.single(index), s.everyone))


@primitive(Kind.SEATS, "{seat:'s side}")
def side(s: Scope, seat: Seat) -> Value | Operand:
    """The seat and its partners."""
    n, sides = s.players, s.rules.sides
    if sides == n:
        return s.bits(seat)
    table = tables.sides_of(n, sides)
    index = s.index(seat)
    steps = (tables.by_number((i + step) % n for i in range(n)) for step in range(sides, n, sides))
    known = Members((index, *(s.code.through("LOOKUP", step, index) for step in steps))) if seat.sure else None
    return Value(Kind.SEATS, s.code.through("LOOKUP", table, index), extra=known)


def _say_holders(c: Spoken) -> Phrase:
    store, held = c.v.names.store(c.node("store")), c["store"]
    name = stores.title(store) if store else held.text
    if held.kind is Kind.COUNTER:
        empty = {"number": "0", "truth": "off"}.get(getattr(store, "holds", ""), "none")
        which = f"whose {name} {held.verb('is')} not {empty}"
    else:
        cards = c["cards"].as_cards
        what = cards.last if cards.kind is Kind.CARD else a(cards.members.one)
        which = f"whose {name} {held.verb('includes' if name.endswith('cards') else 'has')} {what}"
    return set_of(Group(f"player {which}", f"players {which}"), Kind.SEATS, Grip.TRAILS)


@primitive(Kind.SEATS, _say_holders, sets_sight=True, cards="deck")
def holders(s: Scope, store: Anything, cards: Cards) -> Value:
    """The seats whose zone has any of the cards, or whose counter is not 0. Everyone knows who has cards at all."""
    place = store.place
    if place is None or place.owner is not None or store.kind not in (Kind.CARDS, Kind.COUNTER):
        raise RuleError("holders are of a zone or counter that each seat has; name it alone, as in holders(hand)")
    code, wanted = s.code, s.bits(cards)
    any_card = type(wanted) is not Reg and wanted == s.deck
    wanted = EVERYTHING if any_card else wanted
    sight = PUBLIC if any_card and store.kind is Kind.CARDS else max(place.sight, cards.sight)
    if place.store.places == 1 and place.store.owners == s.players:
        return Value(Kind.SEATS, code.value("HOLDERS", place.store.first, wanted), sight)
    seats = code.copy(0)
    for one in range(s.players):
        held = code.op("AND", s.read(place._replace(owner=one % place.store.owners)), wanted)
        code.emit("OR", seats, seats, code.op("SHL", s.truth("IF_NE", held, 0), one))
        code.top = seats + 1
    return Value(Kind.SEATS, seats, sight)
