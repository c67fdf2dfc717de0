"""Puts statements together from pieces of text, for mechanisms. Each piece is read once, however often it is used."""

import functools
from collections.abc import Iterable
from typing import TypeAlias

from darwindeck.language import syntax as x
from darwindeck.language.reader import read_effects, read_expression

Piece: TypeAlias = str | x.Statement | Iterable["Piece"] | bool | None
"""Text, a statement, or several. What is empty or false is left out, so `cond and "..."` is a piece."""
Formula: TypeAlias = str | x.Expr


def block(*pieces: Piece) -> x.Block:
    found: list[x.Statement] = []
    for piece in pieces:
        if isinstance(piece, str):
            found += read_effects(piece)
        elif isinstance(piece, x.Statement):
            found.append(piece)
        elif piece and piece is not True:
            found += block(*piece)
    return tuple(found)


def formula(given: Formula) -> x.Expr:
    return read_expression(given) if isinstance(given, str) else given


def joined(op: str, *parts: Formula | bool | None) -> x.Expr | None:
    """Those of the parts that there are, with the operator between them."""
    found = [formula(part) for part in parts if part and part is not True]
    return functools.reduce(lambda left, right: x.Binary(op, left, right), found) if found else None


def when(condition: Formula | None, *then: Piece, otherwise: Piece = None) -> x.Block:
    """With no condition, just the statements."""
    body, other = block(*then), block(otherwise)
    if not condition:
        return body
    return (x.If(formula(condition), body, other),) if body or other else ()


def each(variable: str, source: Formula, *body: Piece) -> x.Block:
    statements = block(*body)
    return (x.For(variable, formula(source), statements),) if statements else ()


def times(count: int, *body: Piece) -> x.Block:
    return block(*body) if count == 1 else each("_", f"range({count})", *body)


def repeat(condition: Formula, *body: Piece) -> x.Statement:
    return x.While(formula(condition), block(*body))


def stage(title: str, *body: Piece) -> x.Statement:
    return x.Stage(title, block(*body))


def offer(
    verb: str,
    *body: Piece,
    of: Formula | None = None,
    if_: Formula | None = None,
    name: str = "card",
    secret: bool = False,
) -> x.Offer:
    """A move. With `of`, it picks one of those, which the body knows by the name."""
    guard = joined("and", of and x.Binary("in", x.Name(name), formula(of)), if_)
    return x.Offer(verb, name if of else None, secret, guard, block(*body))


def choice(*offers: x.Offer | bool | None, otherwise: Piece = None, same_turn: bool = False) -> x.Statement:
    return x.Choice(tuple(one for one in offers if isinstance(one, x.Offer)), block(otherwise), same_turn)


def watch(*values: str, about: str) -> str:
    """Quantities that hints speak of in the same words."""
    return f"watch({', '.join(values)}, about={text(about)})"


def text(words: str) -> str:
    """As it is written inside a statement."""
    return '"' + words.replace("\\", "\\\\").replace('"', '\\"').replace("{", "(").replace("}", ")") + '"'
