"""Writes kernel instructions. Arithmetic on a `Reg` emits the code that does it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from darwindeck.compiler.simulation_generated import Argument, Op, Register, Sight
from darwindeck.genome.compiler.notes import Happening, Note

_BITS = [1 << i for i in range(63)] + [0]
_OPPOSITE = {Op.IF_EQ: Op.IF_NE, Op.IF_LT: Op.IF_GE, Op.IF_ANY: Op.IF_NONE}
_OPPOSITE |= {opposite: op for op, opposite in _OPPOSITE.items()}


class Life(Enum):
    """How long a register keeps its value."""

    FIXED = auto()
    ZONE = auto()
    GAME = auto()
    DEAL = auto()
    SCRATCH = auto()


@dataclass(eq=False)
class Label:
    at: int = -1


class Test(NamedTuple):
    op: int
    left: Reg
    right: Value

    def __invert__(self) -> Test:
        return Test(_OPPOSITE[self.op], self.left, self.right)


@dataclass(eq=False)
class Reg:
    """One register, or one for each seat. GAME and DEAL registers may hold only public facts."""

    asm: Assembler
    life: Life
    name: str = ""
    per_seat: bool = False
    shown: bool = False
    sight: int = Sight.EVERYONE
    ordered: bool = False
    number: int = -1

    def _apply(self, op: int, other: Value) -> Reg:
        return self.asm.value(op, self, other)

    def _update(self, op: int, other: Value) -> Reg:
        self.asm.emit(op, self, self, other)
        return self

    def set(self, value: Value) -> None:
        self.asm.emit(Op.SET, self, x=value)

    def __add__(self, other: Value) -> Reg:
        return self._apply(Op.ADD, other)

    def __sub__(self, other: Value) -> Reg:
        return self._apply(Op.SUB, other)

    def __mul__(self, other: Value) -> Reg:
        return self._apply(Op.MUL, other)

    def __floordiv__(self, other: Value) -> Reg:
        return self._apply(Op.DIV, other)

    def __mod__(self, other: Value) -> Reg:
        return self._apply(Op.MOD, other)

    def __and__(self, other: Value) -> Reg:
        return self._apply(Op.AND, other)

    def __or__(self, other: Value) -> Reg:
        return self._apply(Op.OR, other)

    def __rshift__(self, other: Value) -> Reg:
        return self._apply(Op.SHR, other)

    def __iadd__(self, other: Value) -> Reg:
        return self._update(Op.ADD, other)

    def __isub__(self, other: Value) -> Reg:
        return self._update(Op.SUB, other)

    def __ior__(self, other: Value) -> Reg:
        return self._update(Op.OR, other)

    def __neg__(self) -> Reg:
        return self * -1

    def without(self, other: Value) -> Reg:
        return self.asm.value(Op.CLEAR, self, other)

    def prefer(self, other: Value) -> Reg:
        """Those of these cards that are among the others, or all of them if none is."""
        return self._apply(Op.PREFER, other)

    def at_most(self, other: Value) -> Reg:
        return self._apply(Op.MIN, other)

    def at_least(self, other: Value) -> Reg:
        return self._apply(Op.MAX, other)

    def count(self, among: Value = -1) -> Reg:
        return self._apply(Op.COUNT, among)

    def bit(self) -> Reg:
        """The set that holds just this seat or card."""
        return self.asm.through(Op.LOOKUP, _BITS, self)

    def lowest(self) -> Reg:
        """The set that holds just the lowest-numbered member of this one."""
        return self & -self

    def any(self) -> Reg:
        """1 if this set has a member, else 0."""
        return self.count().at_most(1)

    def eq(self, other: Value) -> Test:
        return Test(Op.IF_EQ, self, other)

    def ne(self, other: Value) -> Test:
        return Test(Op.IF_NE, self, other)

    def lt(self, other: Value) -> Test:
        return Test(Op.IF_LT, self, other)

    def ge(self, other: Value) -> Test:
        return Test(Op.IF_GE, self, other)

    def meets(self, other: Value) -> Test:
        return Test(Op.IF_ANY, self, other)

    # A register for each seat

    def __getitem__(self, seat: Reg) -> Reg:
        return self.asm.value(Op.LOAD, self, d=seat)

    def __setitem__(self, seat: Reg, value: Value) -> None:
        self.asm.emit(Op.STORE, self, x=value, d=seat)

    def add(self, seat: Reg, value: Value) -> None:
        self.asm.emit(Op.BUMP, self, x=value, d=seat)

    def union(self) -> Reg:
        return self.asm.value(Op.UNION, self)

    def total(self) -> Reg:
        return self.asm.value(Op.TOTAL, self)

    def holders(self, of: Value = -1) -> Reg:
        return self._apply(Op.HOLDERS, of)

    def leaders(self, among: Value) -> Reg:
        return self._apply(Op.LEADERS, among)


Value = Reg | int
Place = Reg | tuple[Reg, Reg]
"""A shared zone, or a zone that each seat has and the seat whose it is."""


@dataclass(eq=False)
class Instruction:
    op: int
    a: Value = 0
    b: Value = 0
    x: Value = 0
    d: Value = 0
    e: Value = 0
    j: Label | int = 0


class Verb(NamedTuple):
    name: str
    argument: int = Argument.NONE
    tags: frozenset[str] = frozenset()
    """What kind of move it is, for those who measure a game without knowing its rules."""


class Offer(NamedTuple):
    """Legal moves: a verb with each argument in a set. A verb with no argument takes the set 1."""

    verb: Verb
    arguments: Value
    then: Label


@dataclass(eq=False)
class Assembler:
    code: list[Instruction] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    named: dict[str, Reg] = field(default_factory=dict)
    tables: dict[tuple[int, ...], int] = field(default_factory=dict)
    verbs: dict[Verb, int] = field(default_factory=dict)
    notes: dict[Note, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.zero, self.seat, self.arg, self.pick = (
            Reg(self, Life.FIXED, number=number)
            for number in (Register.ZERO, Register.SEAT, Register.ARG, Register.PICK)
        )

    def emit(
        self,
        op: int,
        a: Value = 0,
        b: Value = 0,
        x: Value = 0,
        *,
        d: Value = 0,
        e: Value = 0,
        j: Label | int = 0,
    ) -> None:
        self.code.append(Instruction(op, a, b, x, d, e, j))

    # Registers

    def declare(self, reg: Reg) -> Reg:
        """The one register of that name; the first mention makes it."""
        return self.named.setdefault(reg.name, reg)

    def temp(self, value: Value) -> Reg:
        """A scratch register. Across a choice it may hold only what the chooser knows."""
        return self.value(Op.SET, 0, value)

    def reg(self, value: Value) -> Reg:
        return value if isinstance(value, Reg) else self.temp(value)

    def value(self, op: int, b: Value, x: Value = 0, *, d: Value = 0, e: int = 0, j: int = 0) -> Reg:
        result = Reg(self, Life.SCRATCH)
        self.emit(op, result, b, x, d=d, e=e, j=j)
        return result

    def through(self, op: int, table: Sequence[int], b: Reg, x: Value = 0, *, d: Value = 0, e: int = 0) -> Reg:
        """The result of an operation that reads a table with an entry for each card."""
        return self.value(op, b, x, d=d, e=e, j=self.tables.setdefault(tuple(table), len(self.tables)))

    def next_seat(self, after: Reg, among: Value, reversed_: Value = 0) -> Reg:
        return self.value(Op.NEXT, after, among, d=reversed_)

    def cut(self, among: Value, *, of_cards: bool = False) -> Reg:
        """One member of a set at random, as a set."""
        return self.value(Op.CUT, 0, among, e=int(of_cards))

    def flag(self, *tests: Test) -> Reg:
        """1 if the tests hold, else 0."""
        value = self.temp(0)
        with self.when(*tests):
            value.set(1)
        return value

    def feature(self, *values: Reg) -> None:
        for value in values:
            self.emit(Op.FEATURE, b=value)

    def tally(self, cards: Reg, among: Value = -1) -> None:
        self.emit(Op.TALLY, b=cards, x=among)

    # Control

    def mark(self, label: Label | None = None) -> Label:
        label = label or Label()
        label.at = len(self.code)
        self.labels.append(label)
        return label

    def jump(self, label: Label, test: Test | None = None) -> None:
        if test is None:
            self.emit(Op.JUMP, j=label)
        else:
            self.emit(test.op, b=test.left, x=test.right, j=label)

    @contextmanager
    def block(self) -> Iterator[Label]:
        """Gives the label of the block's end."""
        end = Label()
        yield end
        self.mark(end)

    @contextmanager
    def when(self, *tests: Test) -> Iterator[None]:
        with self.block() as end:
            for test in tests:
                self.jump(end, ~test)
            yield

    @contextmanager
    def inferences(self) -> Iterator[None]:
        """Code that only tells the seats what they can work out. Playouts pass over it."""
        with self.block() as end:
            self.emit(Op.IF_UNSEEN, j=end)
            yield

    @contextmanager
    def loop(self) -> Iterator[Label]:
        """Repeats until a jump to the label that it gives."""
        with self.block() as end:
            top = self.mark()
            yield end
            self.jump(top)

    @contextmanager
    def repeat(self, times: Value) -> Iterator[Label]:
        """Repeats at least once; the label leads out early."""
        with self.block() as end:
            if times == 1:
                yield end
                return
            left = self.temp(times)
            top = self.mark()
            yield end
            left -= 1
            self.jump(top, left.ge(1))

    @contextmanager
    def each_seat(self, seats: Value, reversed_: Value = 0) -> Iterator[Reg]:
        """Moves SEAT through the seats, starting where it is, which must be one of them.

        Gives the seats still to come, SEAT included.
        """
        waiting = self.temp(seats)
        top = self.mark()
        yield waiting
        self.emit(Op.EACH, waiting, self.seat, d=reversed_, j=top)

    @contextmanager
    def each_card(self, cards: Reg) -> Iterator[Reg]:
        """Gives each of the cards in turn, as a set."""
        rest = self.temp(cards)
        with self.loop() as end:
            self.jump(end, rest.eq(0))
            card = rest.lowest()
            rest.set(rest.without(card))
            yield card

    # Cards and choices

    def between(self, op: int, source: Place, destination: Place, x: Value = 0) -> None:
        (a, d), (b, e) = _split(source), _split(destination)
        self.emit(op, a, b, x, d=d, e=e)

    def move(self, source: Place, destination: Place, cards: Value = -1) -> None:
        self.between(Op.MOVE, source, destination, cards)

    def take(self, pile: Place, destination: Place, count: Value = 1) -> None:
        self.between(Op.TAKE, pile, destination, count)

    def show(self, zone: Place, cards: Value = -1) -> None:
        a, d = _split(zone)
        self.emit(Op.SHOW, a, x=cards, d=d)

    def note(self, happening: Happening, value: Value = 0, *, seat: Reg | None = None, about: object = None) -> None:
        """Tells an onlooker, of SEAT unless another is given."""
        self.emit(Op.NOTE, self.notes.setdefault(Note(happening, about), len(self.notes)), seat or self.seat, value)

    def choose(self, offers: Sequence[Offer], *, same_turn: bool = False, secret: bool = False) -> None:
        """SEAT makes one of the moves. If there are none, the code after this runs."""
        sets = [self.reg(offer.arguments) for offer in offers]
        for i, (offer, arguments) in enumerate(zip(offers, sets, strict=True), 1):
            verb, last = self.verbs.setdefault(offer.verb, len(self.verbs)), i == len(offers)
            op = Op.CHOOSE if last else Op.OFFER
            self.emit(op, verb, arguments, d=int(last and secret), e=int(last and same_turn), j=offer.then)

    def ask(self, verb: Verb, arguments: Value = 1, *, same_turn: bool = False) -> None:
        """SEAT makes a move with this verb; there must be one."""
        with self.block() as then:
            self.choose([Offer(verb, arguments, then)], same_turn=same_turn)

    @contextmanager
    def picking(self, verb: Verb, arguments: Value, *, same_turn: bool = True, secret: bool = False) -> Iterator[None]:
        """SEAT makes a move with this verb and the body runs, unless there is no such move."""
        with self.block() as end:
            with self.block() as then:
                self.choose([Offer(verb, arguments, then)], same_turn=same_turn, secret=secret)
                self.jump(end)
            yield


def _split(place: Place) -> tuple[Reg, Value]:
    return place if isinstance(place, tuple) else (place, 0)
