"""Expressions and statements as data. `reader` makes them from text, and `writer` turns them back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from darwindeck.language.tree import Path

Position = tuple[int, int]
"""A line and a column, both from 1."""
_NONE: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Node:
    at: Position | None = field(default=None, compare=False, repr=False, kw_only=True)

    names: frozenset[str] = field(init=False, compare=False, repr=False)
    """Every name that is mentioned here or below."""
    assigns: frozenset[str] = field(init=False, compare=False, repr=False)
    """The bare names that are given a value here or below."""

    def __post_init__(self) -> None:
        names = frozenset([self.name]) if isinstance(self, _NAMED) else _NONE
        assigns = frozenset([self.target.name]) if isinstance(self, Assign) and isinstance(self.target, Name) else _NONE
        for child in self.children():
            names |= child.names
            if child.assigns:
                assigns |= child.assigns
        self.__dict__.update(names=names, assigns=assigns)

    def children(self) -> list[Node]:
        found: list[Node] = []
        for value in self.__dict__.values():
            if isinstance(value, Node):
                found.append(value)
            elif type(value) is tuple and value and isinstance(value[0], Node):
                found += value
        return found

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children():
            yield from child.walk()


def names_in(nodes: Iterable[Node]) -> frozenset[str]:
    return frozenset().union(*[node.names for node in nodes])


@dataclass(frozen=True)
class Origin:
    """Where in a genome some rules come from."""

    path: Path
    written: bool = True
    """Whether their text stands there, and was not made by a mechanism."""


class Expr(Node):
    pass


@dataclass(frozen=True)
class Constant(Expr):
    value: int | bool | None


@dataclass(frozen=True)
class Text(Expr):
    """Cards such as "QS", a name, or words for onlookers with a `{}` for each of the `holes`."""

    text: str
    holes: tuple[Expr, ...] = ()


@dataclass(frozen=True)
class Name(Expr):
    name: str


@dataclass(frozen=True)
class Own(Expr):
    """A seat's zone or counter: `my.hand`."""

    seat: Expr
    name: str


@dataclass(frozen=True)
class Index(Expr):
    base: Expr
    indexes: tuple[Expr, ...]


@dataclass(frozen=True)
class Unary(Expr):
    op: str
    operand: Expr


@dataclass(frozen=True)
class Binary(Expr):
    op: str
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Conditional(Expr):
    then: Expr
    condition: Expr
    otherwise: Expr


@dataclass(frozen=True)
class Keyword(Node):
    key: str
    value: Expr


@dataclass(frozen=True)
class Call(Expr):
    name: str
    arguments: tuple[Expr, ...] = ()
    keywords: tuple[Keyword, ...] = ()


@dataclass(frozen=True)
class Each(Expr):
    """`element for variable in source if condition`."""

    element: Expr
    variable: str
    source: Expr
    condition: Expr | None = None


@dataclass(frozen=True)
class Listed(Expr):
    items: tuple[Expr, ...]


@dataclass(frozen=True)
class Quoted(Expr):
    """An expression from the genome, set among those that a mechanism made."""

    origin: Origin
    inner: Expr


class Statement(Node):
    pass


Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Do(Statement):
    call: Call


@dataclass(frozen=True)
class Assign(Statement):
    target: Expr
    op: str
    """Empty for `=`; else the operator before it."""
    value: Expr


@dataclass(frozen=True)
class If(Statement):
    condition: Expr
    then: Block
    otherwise: Block = ()


@dataclass(frozen=True)
class For(Statement):
    variable: str
    source: Expr
    body: Block


@dataclass(frozen=True)
class While(Statement):
    condition: Expr
    body: Block


@dataclass(frozen=True)
class Stage(Statement):
    """A block that `leave(title)` ends early."""

    title: str
    body: Block


@dataclass(frozen=True)
class Jump(Statement):
    word: str
    """`break` or `continue`."""


@dataclass(frozen=True)
class Offer(Node):
    """One kind of move. With a variable, the guard says what that is chosen from."""

    verb: str
    variable: str | None
    secret: bool
    guard: Expr | None
    body: Block


@dataclass(frozen=True)
class Choice(Statement):
    offers: tuple[Offer, ...]
    otherwise: Block = ()
    """What happens if nothing is on offer."""
    same_turn: bool = False


@dataclass(frozen=True)
class Sourced(Statement):
    """Statements that a fault is traced through to a place in the genome."""

    origin: Origin
    body: Block


_NAMED = (Name, Own, Call)


def conjuncts(condition: Expr | None) -> list[Expr]:
    """The conditions that `and` joins."""
    if isinstance(condition, Binary) and condition.op == "and":
        return conjuncts(condition.left) + conjuncts(condition.right)
    return [] if condition is None else [condition]


class RuleError(ValueError):
    """A fault in an expression or an effect. It learns its place as it passes out through them."""

    def __init__(self, message: str, at: Position | None = None) -> None:
        super().__init__(message)
        self.message, self.at = message, at
        self.path: Path | None = None
        self.mechanism: Path = ()

    @classmethod
    def of(cls, path: Path, message: str) -> RuleError:
        """A fault of something that the genome declares."""
        error = cls(message)
        error.path = path
        return error

    def locate(self, node: Node) -> None:
        if self.path is None:
            self.at = self.at or node.at

    def leave_definition(self) -> None:
        """A column in a term or routine that the genome does not have would mislead, so the caller gives its own."""
        if self.path is None:
            self.at = None

    def trace(self, origin: Origin | None) -> None:
        """A fault inside what a mechanism made belongs to the written rule that led there, if one did."""
        if self.path is None and origin and origin.written:
            self.path = origin.path
        elif self.path is None:
            self.at, self.mechanism = None, self.mechanism or (origin.path if origin else ())

    def __str__(self) -> str:
        if self.at is None:
            return self.message
        line, column = self.at
        return f"{f'line {line}, ' * (line > 1)}column {column}: {self.message}"
