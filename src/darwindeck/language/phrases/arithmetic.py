"""Sums in words, and numbers that depend only on how many play."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.wording import Grip, Phrase, figure

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

_OF_THE_TABLE = frozenset({"players", "min", "max"})
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "min": min,
    "max": max,
}


def worked_out(v: Voice, node: x.Binary | x.Unary) -> Phrase:
    match node:
        case x.Unary("-", x.Binary("//", x.Unary("-", total), parts)):
            rounded = f"{v.noun(total).within()} divided by {v.noun(parts).last}, rounded up"
            return Phrase(rounded, Kind.NUMBER, grip=Grip.CASES)
    if isinstance(node, x.Unary):
        operand = v.noun(node.operand)
        if operand.text.isdecimal():
            return Phrase(f"−{operand.text}", Kind.NUMBER)
        return Phrase(f"minus {operand.last}", Kind.NUMBER, grip=Grip.JOINED)
    left, right = v.noun(node.left), v.noun(node.right)
    if node.op in ("+", "-"):
        chained, scaled = _is(node.left, "+", "-"), _is(node.right, "*") and right.grip is Grip.JOINED
        # A comma closes what is on the left, so that the sum is read in order.
        comma = left.grip is not Grip.FIRM or " of " in left.text
        before = left.text if chained or left.grip <= Grip.JOINED else left.within()
        text = f"{before}{',' * comma} {'plus' if node.op == '+' else 'minus'} {right.text if scaled else right.last}"
        return Phrase(text, Kind.NUMBER, grip=Grip.JOINED)
    if node.op == "*":
        if isinstance(node.right, x.Constant):
            left, right = right, left
        times = "twice" if left.text == "2" else f"{left.within()} times"
        return Phrase(f"{times} {right.last}", Kind.NUMBER, grip=Grip.JOINED)
    if not isinstance(node.right, x.Constant):
        v.note("Dividing by 0 gives 0, and leaves 0.")
    quotient = f"{left.within()} divided by {right.last}"
    if node.op == "%":
        return Phrase(f"the remainder of {quotient}", Kind.NUMBER, grip=Grip.JOINED)
    quotient = f"half of {left.last}" if right.text == "2" else quotient
    return Phrase(f"{quotient}, rounded down", Kind.NUMBER, grip=Grip.CASES)


def _is(node: x.Expr, *operators: str) -> bool:
    return isinstance(node, x.Binary) and node.op in operators


def by_player_count(v: Voice, node: x.Expr) -> Phrase | None:
    """`6, 5 or 4 (with 3, 4 or 5 players)`, so that nobody has to work it out."""
    if "players" not in node.names or not node.names <= _OF_THE_TABLE or isinstance(node, x.Name):
        return None
    numbers = [_constant(node, count) for count in v.setting.player_counts]
    if None in numbers or v.kind(node) is not Kind.NUMBER:
        return None
    figures = [figure(number or 0) for number in numbers]
    if len(set(figures)) == 1:
        return Phrase(figures[0], Kind.NUMBER)
    counts = words.listed(map(str, v.setting.player_counts), "or")
    return Phrase(f"{words.listed(figures, 'or')} (with {counts} players)", Kind.NUMBER)


def _constant(node: x.Expr, players: int) -> int | None:
    match node:
        case x.Constant(int(value)):
            return value
        case x.Name("players"):
            return players
        case x.Conditional(then, condition, otherwise) if (holds := _constant(condition, players)) is not None:
            return _constant(then if holds else otherwise, players)
        case x.Index(x.Listed(items), (index,)) if (at := _constant(index, players)) is not None:
            return _constant(items[at], players) if 0 <= at < len(items) else 0
        case x.Binary(op, left, right) | x.Call(op, (left, right)) if op in _OPERATIONS:
            first, second = _constant(left, players), _constant(right, players)
            if first is not None and second is not None and (op not in ("//", "%") or (first >= 0 and second > 0)):
                return int(_OPERATIONS[op](first, second))
    return None
