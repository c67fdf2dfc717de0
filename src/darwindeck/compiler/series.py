"""`element for variable in source if condition`: as set operations or a table where it can be, else as a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language.cards import NO_CARD
from darwindeck.language.code import Label, Reg, Table, members
from darwindeck.language.kinds import MEMBER, PLURAL, Kind
from darwindeck.language.limits import MOST_PASSES
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import Local, Members, Value

if TYPE_CHECKING:
    from darwindeck.compiler.expressions import Expressions

_KEEPS = {"in": "AND", "==": "AND", "not in": "CLEAR", "!=": "CLEAR"}
_CHANGING = ("me", "dealer")
_MOST_KEPT = 2048
_tables: dict[object, tuple[Kind, Table] | None] = {}


def _fixed_by(c: Expressions, names: frozenset[str], seen: dict[str, object]) -> bool:
    """Whether the names mean the same all through the game. It gathers what the game defines them as."""
    for name in sorted(names):
        if name in seen:
            continue
        if name in c.stores or name in _CHANGING or (name in PRIMITIVES and PRIMITIVES[name].acts):
            return False
        if name in c.rules.tables:
            seen[name] = c.constants[name].extra
        elif term := c.rules.terms.get(name):
            seen[name] = term
            if not _fixed_by(c, term.body.names - set(term.parameters), seen):
                return False
    return True


def tabulated(c: Expressions, variable: str, body: x.Expr, local: bool = False) -> tuple[Kind, Table] | None:
    """The expression's value for each card and for none, if nothing else bears on it. `local` ones may name locals."""
    names = body.names - {variable}
    seen: dict[str, object] = {}
    if (local and not names.isdisjoint(c.names)) or not _fixed_by(c, names, seen):
        return None
    rules = c.rules
    key = (
        variable,
        body,
        *seen.values(),
        c.constants["value"].extra,
        c.order,
        rules.suits,
        c.deck,
        c.players,
        rules.sides,
    )
    if key not in _tables:
        if len(_tables) == _MOST_KEPT:
            _tables.clear()
        _tables[key] = _tabulate(c, variable, body)
    return _tables[key]


def _tabulate(c: Expressions, variable: str, body: x.Expr) -> tuple[Kind, Table] | None:
    code, table, kind = c.code, [0] * 64, None
    outer = c.names, code.top, c.passes, c.steps
    start = len(code.lines)
    for card in (*members(c.deck), NO_CARD):
        c.names = {variable: Local(Value(Kind.CARD, code.single(card), index=card))}
        v = c.storable(c.evaluate(body))
        table[card], kind = c.bits(v), c.common(kind or v.kind, v.kind)
        code.top, c.steps = outer[1], outer[3]
        if len(code.lines) > start or type(table[card]) is Reg:
            kind = None
            break
    del code.lines[start:]
    c.names, code.top, c.passes, c.steps = outer
    return None if kind is None else (kind, tuple(table))


def as_set(c: Expressions, node: x.Expr) -> Value:
    """What a loop or a choice goes through. A place stands for its cards."""
    v = c.typed(node, Kind.SET)
    return c.coerce(v, Kind.CARDS if v.kind is Kind.PLACE else PLURAL.get(v.kind, v.kind))


def most_members(c: Expressions, source: Value) -> int:
    if source.x is not None and type(source.x) is not Reg:
        return len(members(c.options(source)))
    if source.kind is Kind.PLACES:
        return source.place.store.places if source.place else 0
    sizes = {Kind.CARDS: c.deck.bit_count(), Kind.SEATS: c.players, Kind.SUITS: 4, Kind.RANKS: 13}
    return sizes.get(source.kind, NO_CARD)


def count_passes(c: Expressions, before: int, rounds: int) -> None:
    """Adds a finished loop, whose body's own passes are in `c.passes`, to those before it."""
    passes = rounds * (1 + c.passes)
    if passes > MOST_PASSES:
        raise RuleError(
            f"these loops could run {passes:,} times between two moves, and the limit is {MOST_PASSES:,}; "
            "nest fewer of them, or go through smaller sets"
        )
    c.passes = before + passes


@contextmanager
def naming(c: Expressions, variable: str, v: Value) -> Iterator[None]:
    outer = c.names
    c.names = outer | {variable: Local(v)}
    yield
    c.names = outer


def _by_sets(c: Expressions, variable: str, source: Value, condition: x.Expr) -> Value | None:
    """The members that meet a condition such as `card in X` or `suit(card) != X`."""
    if not (isinstance(condition, x.Binary) and condition.op in _KEEPS) or variable in condition.right.names:
        return None
    left, of_cards = condition.left, source.kind is Kind.CARDS
    asked = left.name if isinstance(left, x.Call) and left.arguments == (x.Name(variable),) and of_cards else ""
    if asked not in ("suit", "rank") and not (left == x.Name(variable) and condition.op.endswith("in")):
        return None
    other = c.storable(c.evaluate(condition.right))
    if asked and other.kind not in (Kind(asked), Kind.NOTHING):
        return None
    if not of_cards and PLURAL.get(other.kind, other.kind) is not source.kind:
        return None
    return c.coerce(c.combine(_KEEPS[condition.op], source, other), source.kind)


def narrowed(c: Expressions, variable: str, source: Value, conditions: list[x.Expr]) -> tuple[Value, list[x.Expr]]:
    """The source less what set operations can rule out, and the conditions that are left to try one by one."""
    left = []
    for condition in conditions:
        if fewer := _by_sets(c, variable, source, condition):
            source = fewer
        elif source.kind is Kind.CARDS and (known := tabulated(c, variable, condition, local=True)):
            source = c.combine("AND", source, Value(Kind.CARDS, sum(1 << i for i in range(NO_CARD) if known[1][i])))
        else:
            left.append(condition)
    return source, left


class Series:
    def __init__(self, c: Expressions, node: x.Each, source: Value | None = None) -> None:
        self._c, self._node = c, node
        whole = source or as_set(c, node.source)
        self.source, self._conditions = narrowed(c, node.variable, whole, x.conjuncts(node.condition))
        self.sight = self.source.sight

    def table(self) -> Table | None:
        if self.source.kind is not Kind.CARDS:
            return None
        known = tabulated(self._c, self._node.variable, self._node.element, local=True)
        return (*known[1][:NO_CARD], 0) if known and known[0] in (Kind.NUMBER, Kind.TRUTH) else None

    def members(self) -> Value:
        c, source = self._c, self.source
        if not self._conditions:
            return source
        kept = c.code.copy(0)
        self._loop(lambda member: c.code.emit("OR", kept, kept, c.bits(c.coerce(member, source.kind))))
        row = source.place if source.kind is Kind.PLACES else None
        narrowing = source.narrowing and source.narrowing._replace(exact=False)
        return Value(source.kind, kept, self.sight, place=row, homes=source.homes, narrowing=narrowing)

    def each(self, step: Callable[[Value, Value], object]) -> None:
        def visit(member: Value) -> None:
            element = self._c.evaluate(self._node.element)
            self.sight = max(self.sight, element.sight)
            try:
                step(member, element)
            except RuleError as error:
                raise self._c.blamed(error, self._node.element) from None

        self._loop(visit)

    def _loop(self, visit: Callable[[Value], object]) -> None:
        c, code, source = self._c, self._c.code, self.source
        outer, before, mark = c.only_asks, c.passes, code.top
        c.only_asks, c.passes = outer or "a series", 0
        if isinstance(source.extra, Members):
            for index in source.extra.indexes:
                self._pass(c.member(source, index), visit, onward := Label())
                code.mark(onward)
                code.top = mark
                c.check_length()
            c.passes += before
        else:
            rest, again, done = code.copy(c.options(source)), code.mark(Label()), Label()
            code.jump_if("IF_EQ", rest, 0, done)
            index = code.first(rest)
            bit = code.single(index)
            code.emit("CLEAR", rest, rest, bit)
            self._pass(c.member(source, index, bit), visit, again)
            code.jump(again)
            code.mark(done)
            count_passes(c, before, most_members(c, source))
        c.only_asks, code.top = outer, mark

    def _pass(self, member: Value, visit: Callable[[Value], object], onward: Label) -> None:
        with naming(self._c, self._node.variable, member):
            for condition in self._conditions:
                self.sight = max(self.sight, self._c.branch(condition, onward, False))
            visit(member)


def gathered(c: Expressions, node: x.Each) -> Value:
    """A series as a set: the members that meet the condition, or all their elements joined."""
    series = Series(c, node)
    if node.element == x.Name(node.variable):
        return series.members()
    code = c.code
    if series.source.kind is Kind.CARDS and (known := tabulated(c, node.variable, node.element, local=True)):
        kind = PLURAL.get(known[0], known[0])
        if kind in MEMBER and kind is not Kind.NUMBERS:
            cards = c.bits(series.members())
            return Value(kind, code.through("SPREAD", known[1], cards), series.sight)
    result = Value(Kind.NOTHING, code.copy(0), homes=())

    def join(_: Value, element: Value) -> None:
        element = c.storable(element)
        result.kind = Kind.CARDS if element.kind is Kind.PLACE else PLURAL.get(element.kind, element.kind)
        if result.kind not in MEMBER or result.kind is Kind.PLACES:
            raise RuleError("a series of these makes no set; put it in any(...), all(...) or sum(...)")
        element = c.coerce(element, result.kind)
        result.homes = element.homes and tuple(c.lasting(home, c.bits(result)) for home in element.homes)
        code.emit("OR", c.bits(result), c.bits(result), c.bits(element))

    series.each(join)
    result.sight = series.sight
    return result
