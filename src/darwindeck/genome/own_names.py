"""Keeps the names that a genome declares apart from the plain names that its mechanisms use."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar, cast

from darwindeck.language import syntax as x
from darwindeck.language.declarations import Table
from darwindeck.language.names import CALLS, RESERVED
from darwindeck.language.rewriting import inside, rewritten
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.mechanisms import common
from darwindeck.mechanisms.expansion import Expansion

Body = TypeVar("Body", x.Expr, x.Block)

_COMMON = frozenset(one.name for one in common.COMMON)


class OwnNames:
    """`made` is what the mechanisms declared. Their locals give way to the genome's names; what they declare cannot."""

    def __init__(self, e: Expansion, made: set[str]) -> None:
        self._e, self._made = e, made
        self._given = {name for _, _, hole in e.f.texts for name, _ in hole.given}
        self._own = e.places.keys() - made - self._given - RESERVED - {e.score}
        for name, one in e.names.items() if self._own else ():
            if isinstance(one, TermDefinition | RoutineDefinition) and name not in e.places:
                e.names[name] = self.clear_definition(one)

    def clear(self, body: Body) -> Body:
        if not self._own:
            return body
        if isinstance(body, tuple):
            return cast(Body, rewritten(body, self._renamed))
        return cast(Body, rewritten((body,), self._renamed)[0])

    def clear_definition(self, one: Any) -> Any:
        nodes = (one.body,) if isinstance(one, TermDefinition) else one.body
        if not self._own or all(map(_is_written, nodes)):
            return one
        return one._replace(parameters=tuple(map(self._other, one.parameters)), body=self.clear(one.body))

    def _other(self, name: str) -> str:
        return f"{name}_" if name in self._own else name

    def _renamed(self, node: x.Node) -> x.Node | None:
        if self._own.isdisjoint(node.names) or _is_written(node):
            return node
        if isinstance(node, x.Name):
            return x.Name(self._other(node.name))
        if isinstance(node, x.For | x.Each | x.Offer) and node.variable:
            return inside(replace(node, variable=self._other(node.variable)), self._renamed)
        return None

    def check(self, rules: Iterable[x.Node]) -> None:
        """Raises RuleError. `rules` is all that the game is compiled from."""
        e = self._e
        taken = {node.name for node in _unwritten(rules) if isinstance(node, x.Name | x.Own | x.Call)} & self._made
        for name, path in e.places.items():
            called = isinstance(e.names[name], TermDefinition | RoutineDefinition | Table)
            own_values = name == "value" and isinstance(e.names[name], Table)
            if (name in RESERVED and not own_values) or (called and name in CALLS):
                message = f"{name} has a meaning of its own; use another name"
            elif name in self._given or (name in taken and name not in _COMMON):
                message = f"one of this game's mechanisms uses the name {name}; use another"
            else:
                continue
            raise x.RuleError.of(path, message)


def _is_written(node: x.Node | None) -> bool:
    return isinstance(node, x.Sourced | x.Quoted) and node.origin.written


def _unwritten(nodes: Iterable[x.Node]) -> Iterator[x.Node]:
    """What mechanisms made, and the genome does not say itself."""
    for node in nodes:
        if not _is_written(node):
            yield node
            yield from _unwritten(node.children())
