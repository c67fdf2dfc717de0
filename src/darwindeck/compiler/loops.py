"""Loops. One without a move in it goes through a set, so its length is known when the game is checked."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from darwindeck.compiler import calls, series
from darwindeck.language import card_tables as tables
from darwindeck.language import syntax as x
from darwindeck.language.code import SEAT, ZERO, Label, Reg, members
from darwindeck.language.kinds import Kind, Sight
from darwindeck.language.names import RESERVED
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import PUBLIC, Local, Value

if TYPE_CHECKING:
    from darwindeck.compiler.statements import Statements

_GOING = ("seats", "start", "backward"), {"start": x.Name("me"), "backward": x.Constant(False)}
_SORTED = ("cards", "by"), {"by": x.Name("height")}
_TURNS = "the order of turns"


class Exit(NamedTuple):
    """A way out of a stage, or with no title, of a loop."""

    title: str | None
    end: Label
    guard: Sight
    onward: Label | None = None
    """Where a loop's next pass starts."""
    me: Reg | None = None
    """Who `me` goes back to being."""
    depth: int = 0


def _until_settled(c: Statements, write: Callable[[], None]) -> None:
    """A pass can make a local more secret, or move its cards. The code is then written again, for the next pass."""
    code = c.code
    while True:
        seen = [(local, local.value, local.reads) for local in c.live]
        start, outer = len(code.lines), (code.top, c.passes, len(c.quantities), c.names, c.guard)
        write()
        del c.live[len(seen) :]
        c.names, c.guard = outer[3:]
        if all(local.reads == reads or local.value.type == value.type for local, value, reads in seen):
            return
        c.check_length()
        del code.lines[start:]
        code.top, c.passes = outer[:2]
        del c.quantities[outer[2] :]


def _body(c: Statements, body: x.Block, way: Exit, rounds: int | None, fixed: int | None = None) -> None:
    """`rounds` is the most passes that there can be, and `fixed` their number if play cannot change it."""
    before, choices, watched, c.passes = c.passes, c.choices, len(c.quantities), 0
    c.exits.append(way._replace(depth=len(c.within)))
    c.block(body)
    c.exits.pop()
    if fixed is None or way.end in c.cut_short:
        calls.always_watched(c, watched, "in a loop whose passes change in play")
    else:
        c.quantities[watched:] *= fixed
    if c.choices > choices:
        c.passes += before
    elif rounds is None:
        raise RuleError("nobody has a choice in this loop, so it might never end; write for _ in range(n), and break")
    else:
        series.count_passes(c, before, rounds)


def while_loop(c: Statements, node: x.While) -> None:
    code = c.code

    def write() -> None:
        again, done = code.mark(Label()), Label()
        c.guard = max(c.guard, c.branch(node.condition, done, False))
        _body(c, node.body, Exit(None, done, c.guard, again), None)
        code.jump(again)
        code.mark(done)

    _until_settled(c, write)


def for_loop(c: Statements, node: x.For) -> None:
    given, live = node.source, len(c.live)
    order = given.name if isinstance(given, x.Call) else ""
    if node.variable in RESERVED and node.variable != "me":
        raise RuleError(f"{node.variable} has a meaning of its own; use another name")
    if isinstance(given, x.Call) and order == "going":
        _seats(c, node, *calls.arranged(given, *_GOING))
    elif isinstance(given, x.Call) and order == "at_once":
        if node.variable != "me" or c.at_once:
            raise RuleError("each seat acts once here; write one loop, as for me in at_once(seats)")
        c.at_once = True
        _seats(c, node, *calls.arranged(given, ("seats", "start"), {"start": None}))
        c.at_once = False
        c.code.emit("HORIZON")
    elif isinstance(given, x.Call) and order in ("rising", "falling"):
        cards, by = calls.arranged(given, *_SORTED)
        table = c.typed(by, Kind.TABLE).extra
        _members(c, node, c.typed(cards, Kind.CARDS), tables.upside_down(table) if order == "rising" else table)
    elif node.variable == "me":
        _seats(c, node, given)
    elif (source := series.as_set(c, given)).kind is Kind.SEATS:
        _seats(c, node, source)
    else:
        _members(c, node, source)
    del c.live[live:]


def _members(c: Statements, node: x.For, source: Value, table: tuple[int, ...] | None = None) -> None:
    """The set is read once, before the first pass."""
    code, rounds = c.code, series.most_members(c, source)
    known = c.options(source)
    options, fixed = code.copy(known), None if type(known) is Reg else len(members(known))
    of = c.hold(source, code.top) if source.kind in (Kind.CARDS, Kind.PLACES) else Local(source)
    rest = c.hold(Value(Kind.NUMBERS, options, source.sight), code.top, changes=True)

    def write() -> None:
        again, done, left = code.mark(Label()), Label(), c.bits(c.require(rest.value, Sight.HIDDEN, ""))
        rest.reads, of.reads, mark = rest.reads + 1, of.reads + 1, code.top
        c.guard = max(c.guard, source.size_sight)
        code.jump_if("IF_EQ", left, 0, done)
        index = code.through("BEST", table, left) if table else code.first(left)
        bit = code.single(index)
        code.emit("CLEAR", left, left, bit)
        c.names = c.names.copy()
        if node.variable != "_":
            c.give_name(node.variable, c.member(of.value, index, bit), mark, node.body)
        _body(c, node.body, Exit(None, done, c.guard, again), rounds, fixed)
        code.jump(again)
        code.mark(done)

    _until_settled(c, write)


def _seats(
    c: Statements, node: x.For, among: x.Expr | Value, start: x.Expr | None = None, backward: x.Expr | None = None
) -> None:
    code, acts, done = c.code, node.variable == "me", Label()
    if acts:
        calls.may_act(c, "changing whose turn it is")
    mark = code.top
    seats = among if isinstance(among, Value) else c.typed(among, Kind.SEATS, PUBLIC if acts else Sight.HIDDEN, _TURNS)
    known = c.bits(seats)
    waiting = c.hold(Value(Kind.SEATS, known, seats.sight), mark, changes=True)
    waiting.block, left = -1, c.bits(waiting.value)
    me = Reg(c.index(c.hold(c.constants["me"], code.top).value)) if acts else None
    current = c.hold(Value(Kind.SEAT, None, seats.sight, code.temp(), True), code.top - 1)
    at, mark = Reg(c.index(current.value)), code.top

    def direction() -> Reg:
        return code.reg(c.bits(c.typed(backward, Kind.TRUTH, PUBLIC, _TURNS))) if backward else ZERO

    if type(known) is Reg or not known:
        code.jump_if("IF_EQ", left, 0, done)
    if start is None:
        code.emit("NEXT", at, c.dealer, left)
    else:
        found, first = Label(), c.typed(start, Kind.SEAT, PUBLIC, _TURNS)
        code.set(at, c.index(first) if first.sure else code.value("NEXT", c.dealer, c.bits(first)), mark)
        if type(known) is Reg or known != c.everyone:
            code.jump_if("IF_ANY", left, code.single(at), found)
            code.emit("NEXT", at, at, left, direction())
            code.mark(found)
    code.top = mark

    def write() -> None:
        again, onward, end = code.mark(Label()), Label(), Label()
        c.require(current.value, Sight.HIDDEN, "")
        current.reads += 1
        c.guard = max(c.guard, seats.sight)
        if acts:
            code.emit("SET", SEAT, x=at)
            c.turn_changes()
        c.names = c.names | ({"waiting": waiting} if acts else {node.variable: current})
        rounds = None if any("waiting" in one.assigns for one in node.body) and acts else c.players
        fixed = None if type(known) is Reg or acts else known.bit_count()
        _body(c, node.body, Exit(None, end, c.guard, onward, me), rounds, fixed)
        code.mark(onward)
        code.emit("EACH", left, at, d=direction(), j=again)
        code.mark(end)

    _until_settled(c, write)
    if me is not None:
        code.emit("SET", SEAT, x=me)
        c.turn_changes()
    code.mark(done)
