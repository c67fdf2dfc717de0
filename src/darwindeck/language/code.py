"""Instructions for the kernel, as they are written down. schema/simulation.fbs says what each does."""

import functools
import operator
from collections.abc import Callable
from typing import Any

from darwindeck.language.cards import NO_CARD


class Reg(int):
    """The number of a register. A plain int is a constant."""

    __slots__ = ()


class Label:
    __slots__ = ("at",)
    at: int


Operand = int
Table = tuple[int, ...]
"""An entry for each of the 64 places in a set of cards."""
Instruction = list[Any]
"""The operation's name, then a, b, X, d, e and j."""

ZERO, SEAT, ARG, PICK, FIRST_ZONE = map(Reg, range(5))
EVERYTHING = -1
_REGISTERS = tuple(map(Reg, range(512)))  # a program that needs more is refused


def members(bits: int) -> list[int]:
    found, bits = [], bits & (1 << NO_CARD) - 1
    while bits:
        found.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return found


def _wrapped(n: int) -> int:
    return (n + (1 << 63)) % (1 << 64) - (1 << 63)


_FOLDS: dict[str, Callable[[int, int], int]] = {
    "ADD": operator.add,
    "SUB": operator.sub,
    "MUL": operator.mul,
    "DIV": lambda a, b: b and a // b,
    "MOD": lambda a, b: b and a % b,
    "AND": operator.and_,
    "OR": operator.or_,
    "CLEAR": lambda a, b: a & ~b,
    "SHL": lambda a, b: a << (b & 63),
    "SHR": lambda a, b: a % (1 << 64) >> (b & 63),
    "MIN": min,
    "MAX": max,
    "PREFER": lambda a, b: a & b or a,
    "COUNT": lambda a, b: (a & b).bit_count(),
}
_TABLE_FOLDS: dict[str, Callable[[Table, int], int]] = {
    "LOOKUP": lambda table, i: table[i & 63],
    "SUM": lambda table, cards: sum(table[c] for c in members(cards)),
    "SPREAD": lambda table, cards: functools.reduce(operator.or_, (table[c] for c in members(cards)), 0),
    "BEST": lambda table, cards: max(members(cards), key=table.__getitem__, default=NO_CARD),
}
_EITHER_WAY = frozenset({"ADD", "MUL", "AND", "OR", "MIN", "MAX", "COUNT"})
_CHANGES_NOTHING = {"ADD": 0, "SUB": 0, "MUL": 1, "DIV": 1, "AND": EVERYTHING, "OR": 0, "CLEAR": 0, "PREFER": 0}
_TESTS: dict[str, Callable[[int, int], object]] = {
    "IF_EQ": operator.eq,
    "IF_NE": operator.ne,
    "IF_LT": operator.lt,
    "IF_GE": operator.ge,
    "IF_ANY": operator.and_,
    "IF_NONE": lambda a, b: not a & b,
}
OPPOSITE = {"IF_EQ": "IF_NE", "IF_LT": "IF_GE", "IF_ANY": "IF_NONE"}
OPPOSITE |= {opposite: test for test, opposite in OPPOSITE.items()}


class Code:
    """A growing program. Sums of constants are done on the spot, and scratch registers are a stack."""

    def __init__(self, scratch_from: int) -> None:
        self.lines: list[Instruction | Label] = []
        self.tables: dict[Table, int] = {}
        self.scratch_from = self.top = self.peak = scratch_from
        self._fresh: Instruction | None = None  # the last line, if all that it does is give a new value

    def emit(
        self, op: str, a: int = 0, b: int = 0, x: Operand = 0, d: int = 0, e: int = 0, j: Label | int = 0
    ) -> Instruction:
        line = [op, a, b, x, d, e, j]
        self.lines.append(line)
        return line

    def temp(self) -> Reg:
        reg = _REGISTERS[self.top & 511]
        self.top += 1
        if self.top > self.peak:
            self.peak = self.top
        return reg

    def value(self, op: str, b: int = 0, x: Operand = 0, d: int = 0, e: int = 0, j: int = 0) -> Reg:
        reg = self.temp()
        self._fresh = line = [op, reg, b, x, d, e, j]
        self.lines.append(line)
        return reg

    def copy(self, x: Operand) -> Reg:
        return self.value("SET", 0, x)

    def reg(self, x: Operand) -> Reg:
        return x if type(x) is Reg else self.copy(x) if x else ZERO

    def set(self, target: Reg, x: Operand, spare_from: int) -> None:
        """Gives a register a value. The scratch registers from `spare_from` on are not needed afterwards."""
        last = self._fresh
        if type(x) is not Reg:
            self.emit("SET", target, 0, x)
        elif x >= spare_from and last is not None and last[1] == x and self.lines and self.lines[-1] is last:
            last[1] = target
        elif x != target:
            self.emit("SET", target, 0, x)

    def settle(self, x: Operand, mark: int) -> Reg:
        """Frees the scratch registers from the mark on, but for the first, which is left holding the value."""
        self.set(Reg(mark), x, mark)
        self.top = mark
        return self.temp()

    def op(self, op: str, b: Operand, x: Operand) -> Operand:
        if type(b) is not Reg:
            if type(x) is not Reg:
                return _wrapped(_FOLDS[op](b, x))
            b, x = (x, b) if op in _EITHER_WAY else (self.reg(b), x)
        if type(x) is not Reg:
            if _CHANGES_NOTHING.get(op) == x:
                return b
            if x == 0 and op in ("AND", "MUL", "COUNT"):
                return 0
        return self.value(op, b, x)

    def through(self, op: str, table: Table, b: Operand, x: Operand = 0, d: int = 0, e: int = 0) -> Operand:
        """An operation that reads a table."""
        if type(b) is not Reg and op in _TABLE_FOLDS:
            return _TABLE_FOLDS[op](table, b)
        return self.value(op, self.reg(b), x, d, e, self.tables.setdefault(table, len(self.tables)))

    def first(self, bits: Operand) -> Operand:
        if type(bits) is Reg:
            return self.value("FIRST", 0, bits)
        return (bits & -bits).bit_length() - 1 if bits else NO_CARD

    def single(self, index: Operand) -> Operand:
        if type(index) is Reg:
            return self.value("SINGLE", 0, index)
        return 1 << index if 0 <= index < NO_CARD else 0

    def mark(self, label: Label) -> Label:
        self.lines.append(label)
        return label

    def jump(self, label: Label) -> None:
        self.emit("JUMP", j=label)

    def jump_if(self, test: str, b: Operand, x: Operand, label: Label) -> None:
        if type(b) is Reg:
            self.emit(test, 0, b, x, 0, 0, label)
        elif type(x) is not Reg:
            if _TESTS[test](b, x):
                self.jump(label)
        elif test in ("IF_LT", "IF_GE"):
            self.emit(OPPOSITE[test], 0, x, b + 1, 0, 0, label)
        else:
            self.emit(test, 0, x, b, 0, 0, label)

    def unless_watched(self) -> Label:
        """Playouts, in which nobody keeps track of what is known, go straight to the label that this gives."""
        label = Label()
        self.emit("IF_UNSEEN", j=label)
        return label
