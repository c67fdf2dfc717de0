"""How a primitive is declared. Its parameters' annotations are its signature, and its docstring its reference."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from darwindeck.language.code import Operand
from darwindeck.language.kinds import Kind, Sight
from darwindeck.language.phrases.spoken import Wording
from darwindeck.language.reader import read_expression
from darwindeck.language.syntax import Expr
from darwindeck.language.values import Value

Number = Annotated[Value, Kind.NUMBER]
Truth = Annotated[Value, Kind.TRUTH]
Card = Annotated[Value, Kind.CARD]
Cards = Annotated[Value, Kind.CARDS]
Seat = Annotated[Value, Kind.SEAT]
Seats = Annotated[Value, Kind.SEATS]
Place = Annotated[Value, Kind.PLACE]
Set = Annotated[Value, Kind.SET]
Zone = Annotated[Value, Kind.ZONE]
Counter = Annotated[Value, Kind.COUNTER]
Table = Annotated[Value, Kind.TABLE]
List = Annotated[Value, Kind.LIST]
Series = Annotated[Value, Kind.SERIES]
Words = Annotated[Value, Kind.TEXT]
Anything = Annotated[Value, Kind.ANY]
PublicNumber = Annotated[Value, Kind.NUMBER, Sight.PUBLIC]
PublicSeats = Annotated[Value, Kind.SEATS, Sight.PUBLIC]
Fixed = Annotated[int, Kind.NUMBER]
"""A number or truth that does not change in play. The lowering is given it as an int."""


class Parameter(NamedTuple):
    name: str
    kind: Kind
    default: Expr | None
    public: bool
    fixed: bool
    repeats: bool


@dataclass(frozen=True)
class Primitive:
    name: str
    parameters: tuple[Parameter, ...]
    gives: Kind | None
    """ANY or SET if that depends on the arguments; None if it gives nothing."""
    phrase: Wording
    """In English: what it stands for or, of an effect, the order to carry it out. Empty if players need not hear."""
    result: str
    """Of an effect, what it gives back, as a template. `(noun)` is `card`, `players` or the like."""
    fine_print: str
    """Its answer to "empty" and "tie", for a rulebook that uses it."""
    about: str
    lower: Callable[..., Value | Operand | None]
    acts: bool
    """Whether it changes the game or what is known of it. Others can see that it happens."""
    sets_sight: bool
    """Whether it says who knows its result, which is otherwise as secret as its arguments."""
    topic: str


PRIMITIVES: dict[str, Primitive] = {}
F = TypeVar("F", bound=Callable[..., Any])


def primitive(
    gives: Kind | None,
    phrase: Wording,
    *,
    result: str = "",
    fine_print: str = "",
    acts: bool = False,
    sets_sight: bool = False,
    **defaults: str,
) -> Callable[[F], F]:
    """`defaults` are expressions. A name that Python has a use for is written with `_` after it."""

    def register(lower: F) -> F:
        parameters = []
        for name, declared in list(inspect.signature(lower).parameters.items())[1:]:
            held, kind, *sight = get_args(declared.annotation)
            default = read_expression(defaults[name]) if name in defaults else None
            repeats = declared.kind is declared.VAR_POSITIONAL
            parameters.append(Parameter(name, kind, default, bool(sight), held is int, repeats))
        name, topic = lower.__name__.removesuffix("_"), lower.__module__.rpartition(".")[2]
        about = " ".join((lower.__doc__ or "").split())
        PRIMITIVES[name] = Primitive(
            name, tuple(parameters), gives, phrase, result, fine_print, about, lower, acts, acts or sets_sight, topic
        )
        return lower

    return register
