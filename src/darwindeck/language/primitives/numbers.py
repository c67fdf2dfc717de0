"""Counting, and folding a series such as `value(c) for c in my.hand` into one value."""

from dataclasses import replace

from darwindeck.language import syntax as x
from darwindeck.language.code import EVERYTHING, Label, Operand, Reg
from darwindeck.language.kinds import PLURAL, SETS, Kind
from darwindeck.language.limits import LARGEST_CHOICE
from darwindeck.language.phrases import series as told
from darwindeck.language.phrases import sets
from darwindeck.language.phrases.spoken import Spoken
from darwindeck.language.phrases.wording import Grip, Group, Phrase, figure, set_of
from darwindeck.language.primitives.signature import Anything, Number, Seats, Series, Set, primitive
from darwindeck.language.scope import Scope
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import Value

_FAR = 1 << 62


def _say_len(c: Spoken) -> Phrase:
    things = sets.source(c.v, c.node("things"))
    many = things.last.removeprefix("the ") if things.is_whole else sets.members(things).many
    return Phrase(f"the number of {many}", grip=things.trail)


@primitive(Kind.NUMBER, _say_len, sets_sight=True)
def len_(s: Scope, things: Set) -> Value:
    """How many there are; of one place, how many cards. Everyone knows the size of a zone."""
    things = s.coerce(things, Kind.CARDS) if things.kind is Kind.PLACE else things
    return Value(Kind.NUMBER, s.code.op("COUNT", s.options(things), EVERYTHING), things.size_sight)


@primitive(Kind.TRUTH, lambda c: ~c.v.clause(c.node("things")), sets_sight=True)
def empty(s: Scope, things: Set) -> Value:
    """Whether there are none. It is the same as `not`."""
    things = s.coerce(things, Kind.CARDS) if things.kind is Kind.PLACE else things
    return Value(Kind.TRUTH, s.code.op("SUB", 1, s.truth("IF_NE", s.filled(things), 0)), things.size_sight)


def _say_abs(c: Spoken) -> str | Phrase:
    if isinstance(node := c.node("number"), x.Binary) and node.op == "-":
        one, other = c.v.noun(node.left), c.v.noun(node.right)
        return Phrase(f"the difference between {one.within()} and {other.last}", grip=Grip.JOINED)
    return "the absolute value of {number}"


@primitive(Kind.NUMBER, _say_abs)
def abs_(s: Scope, number: Number) -> Operand:
    """The number without its sign."""
    x = s.bits(number)
    return s.code.op("MAX", x, s.code.op("MUL", x, -1))


def _is_a_size(node: x.Expr) -> bool:
    """Such as `len(my.hand) + 1`, which cannot pass the largest choice."""
    match node:
        case x.Binary("+", size, x.Constant(1)):
            return _is_a_size(size)
        case x.Call("min", given):
            return any(map(_is_a_size, given))
        case x.Constant(int(value)):
            return value <= LARGEST_CHOICE
    return node in (x.Name("players"), x.Name("hand_size")) or (isinstance(node, x.Call) and node.name == "len")


def _say_range(c: Spoken) -> Phrase:
    start, stop = (c["start"].within(), "stop") if "stop" in c.given else ("0", "start")
    match c.node(stop):
        case x.Binary("+", last, x.Constant(1)):
            end = c.v.noun(last).last
        case x.Constant(int(beyond)):
            end = figure(beyond - 1)
        case _:
            end = f"one less than {c[stop].last}"
    if not (end[0].isdecimal() and c.node(stop).names <= {"players"}) and not _is_a_size(c.node(stop)):
        c.v.note(f"Where a rule speaks of the numbers from one to another, none is over {LARGEST_CHOICE}.")
    group = Group(f"number from {start} to {end}", f"numbers from {start} to {end}", end.isdecimal())
    numbers = set_of(group, Kind.NUMBERS, Grip.FIRM if end.isdecimal() else Grip.TRAILS)
    return replace(numbers, sure=start.isdecimal() and end.isdecimal() and int(start) <= int(end))


@primitive(Kind.NUMBERS, _say_range, stop="None")
def range_(s: Scope, start: Number, stop: Anything) -> Operand:
    """The numbers from `start` up to but not including `stop`; given one number, from 0 up to that.

    A set of numbers holds only 0 to 62.
    """
    ends = (0, s.bits(start)) if stop.kind is Kind.NOTHING else (s.bits(start), s.bits(s.coerce(stop, Kind.NUMBER)))
    code = s.code
    if any(type(end) is not Reg and end > LARGEST_CHOICE + 1 for end in ends):
        raise RuleError(f"a range goes no higher than {LARGEST_CHOICE}; use a smaller one")
    low, high = (code.op("SUB", code.op("SHL", 1, code.op("MIN", code.op("MAX", end, 0), 63)), 1) for end in ends)
    return code.op("CLEAR", high, low)


def _numbers(s: Scope, op: str, values: tuple[Value, ...]) -> Value:
    """Joins numbers, or the elements of a series, or the registers of a counter. With none, it is 0."""
    code, first = s.code, values[0]
    if len(values) == 1 and first.kind is Kind.COUNTER and first.place and first.place.store.declared.kind == "number":  # type: ignore[union-attr]
        if op == "ADD":
            return Value(Kind.NUMBER, s.read(first.place, op), first.place.sight)
        values = tuple(Value(Kind.NUMBER, s.read(one), one.sight) for one in first.place.parts())
    elif len(values) == 1 and first.kind is Kind.SERIES:
        return _folded(s, op, first)
    elif len(values) == 1:
        values = tuple(s.coerce(first, Kind.LIST).extra) or (Value(Kind.NUMBER, 0),)
    result, *others = (s.bits(s.coerce(one, Kind.NUMBER)) for one in values)
    for other in others:
        result = code.op(op, result, other)
    return Value(Kind.NUMBER, result, max(one.sight for one in values))


def _folded(s: Scope, op: str, given: Value) -> Value:
    code, series = s.code, given.extra
    if table := series.table():
        cards = s.bits(series.members())
        if op == "ADD":
            return Value(Kind.NUMBER, code.through("SUM", table, cards), series.sight)
        best = code.through("BEST", table if op == "MAX" else tuple(-entry for entry in table), cards)
        return Value(Kind.NUMBER, code.through("LOOKUP", table, best), series.sight)
    start = {"ADD": 0, "MAX": -_FAR, "MIN": _FAR}[op]
    result, found = code.copy(start), Label()
    series.each(lambda _, element: code.emit(op, result, result, s.bits(s.coerce(element, Kind.NUMBER))))
    if start:
        code.jump_if("IF_NE", result, start, found)
        code.emit("SET", result)
        code.mark(found)
    return Value(Kind.NUMBER, result, series.sight)


@primitive(Kind.NUMBER, told.total, sets_sight=True)
def sum_(s: Scope, *numbers: Series) -> Value:
    """The total of a series, a list, or a counter that each seat or place has. True counts 1."""
    return _numbers(s, "ADD", numbers)


@primitive(Kind.NUMBER, lambda c: told.extreme(c, "greatest", "greater"), sets_sight=True)
def max_(s: Scope, *numbers: Series) -> Value:
    """The greatest of several numbers, or of what `sum` takes; 0 of none."""
    return _numbers(s, "MAX", numbers)


@primitive(Kind.NUMBER, lambda c: told.extreme(c, "least", "lesser"), sets_sight=True)
def min_(s: Scope, *numbers: Series) -> Value:
    """The least of several numbers, or of what `sum` takes; 0 of none."""
    return _numbers(s, "MIN", numbers)


def _series(given: Value) -> Value:
    if given.kind is not Kind.SERIES:
        raise RuleError("this takes a series; write it as in (len(p.hand) for p in everyone)")
    return given


def _some(s: Scope, given: Value, wanted: bool) -> Value:
    """Whether some element is true, or with `wanted` false, whether none is false."""
    code, series = s.code, _series(given).extra
    result = code.copy(int(not wanted))
    series.each(lambda _, one: code.emit("OR" if wanted else "AND", result, result, s.bits(s.coerce(one, Kind.TRUTH))))
    return Value(Kind.TRUTH, result, series.sight)


@primitive(Kind.TRUTH, lambda c: told.some(c, True), sets_sight=True)
def any_(s: Scope, series: Series) -> Value:
    """Whether any of a series is true. Of none, it is false."""
    return _some(s, series, True)


@primitive(Kind.TRUTH, lambda c: ~told.some(c, False), sets_sight=True)
def all_(s: Scope, series: Series) -> Value:
    """Whether all of a series are true. Of none, it is true."""
    return _some(s, series, False)


def _leaders(s: Scope, given: Value, among: Value, sign: int) -> Value:
    code, place = s.code, given.place
    if given.kind is Kind.COUNTER and place and place.owner is None and place.store.places == 1:
        sight = max(place.sight, among.sight)
        if sign > 0:
            return Value(Kind.SEATS, code.value("LEADERS", place.store.first, s.bits(among)), sight)
        seats, negated = s.bits(among), [code.value("MUL", place.store.first + i, -1) for i in range(s.players)]
        return Value(Kind.SEATS, code.value("LEADERS", negated[0], seats), sight)
    series = _series(given).extra
    kind = PLURAL.get(series.source.kind, series.source.kind)
    found, best = code.copy(0), code.copy(-_FAR)

    def step(member: Value, element: Value) -> None:
        worse, level, merit = Label(), Label(), code.op("MUL", s.bits(s.coerce(element, Kind.NUMBER)), sign)
        code.jump_if("IF_LT", merit, best, worse)
        code.jump_if("IF_EQ", merit, best, level)
        code.emit("SET", best, x=merit)
        code.emit("SET", found)
        code.mark(level)
        code.emit("OR", found, found, s.bits(s.coerce(member, kind)))
        code.mark(worse)

    series.each(step)
    assert kind in SETS
    row = series.source.place if kind is Kind.PLACES else None
    result = Value(kind, found, series.sight, place=row, homes=series.source.homes)
    return s.combine("AND", result, among) if kind is Kind.SEATS else result


@primitive(Kind.SET, lambda c: told.leaders(c, "greatest", "most"), sets_sight=True, among="everyone")
def most(s: Scope, series: Series, among: Seats) -> Value:
    """The members of a series for which it is greatest, or the seats `among` whose counter is. All who tie are in."""
    return _leaders(s, series, among, 1)


@primitive(Kind.SET, lambda c: told.leaders(c, "least", "fewest"), sets_sight=True, among="everyone")
def fewest(s: Scope, series: Series, among: Seats) -> Value:
    """As `most`, for the least."""
    return _leaders(s, series, among, -1)
