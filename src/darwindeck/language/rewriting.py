"""Changed copies of expressions and effects, and the texts that they are written back as."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from darwindeck.language import syntax as x
from darwindeck.language.writer import write_effects, write_expression

Trees = tuple[x.Node, ...]
"""What one text reads as: an expression, or some statements."""
Change = Callable[[x.Node], x.Node | Trees | None]

_COMMENTARY = frozenset({"say", "explain", "cost"})
_ONLY_TELLS = _COMMENTARY | frozenset({"show", "peek", "announce", "horizon"})


def rewritten(trees: Trees, change: Change) -> Trees:
    """`change` gives what takes a node's place, or None to look inside it. A statement may become several, or none."""
    done: list[x.Node] = []
    for node in trees:
        new = change(node)
        done += new if isinstance(new, tuple) else [new or inside(node, change)]
    return tuple(done)


def inside(node: x.Node, change: Change) -> x.Node:
    fields: dict[str, Any] = {}
    for name in cast(tuple[str, ...], node.__match_args__):
        if isinstance(value := getattr(node, name), x.Node):
            (fields[name],) = rewritten((value,), change)
        elif isinstance(value, tuple):
            fields[name] = rewritten(value, change)
    return replace(node, **fields)


def replaced(trees: Trees, old: x.Node, new: x.Node | Trees) -> Trees:
    """That very node, and not others that equal it."""
    return rewritten(trees, lambda node: new if node is old else None)


def renamed(trees: Trees, names: Mapping[str, str]) -> Trees:
    def change(node: x.Node) -> x.Node | None:
        if isinstance(node, x.Name | x.Own | x.Call) and node.name in names:
            return inside(replace(node, name=names[node.name]), change)
        return None

    return rewritten(trees, change)


def text_of(trees: Sequence[x.Node]) -> str:
    if trees and isinstance(trees[0], x.Expr):
        return write_expression(trees[0])
    return write_effects(tuple(tree for tree in trees if isinstance(tree, x.Statement)))


def only_tells(node: x.Node) -> bool:
    """Whether it is a statement that changes what players know, and nothing else."""
    return _only_calls(node, _ONLY_TELLS)


def is_commentary(node: x.Node) -> bool:
    """Whether it is a statement that only puts into words what is known already."""
    return _only_calls(node, _COMMENTARY)


def without_commentary(trees: Trees) -> Trees:
    if _COMMENTARY.isdisjoint(x.names_in(trees)):
        return trees
    return rewritten(trees, lambda node: () if is_commentary(node) else None)


def _only_calls(node: x.Node, names: frozenset[str]) -> bool:
    if isinstance(node, x.Do):
        return node.call.name in names
    inner = [child for child in node.children() if not isinstance(child, x.Expr)]
    return isinstance(node, x.If | x.For) and bool(inner) and all(_only_calls(one, names) for one in inner)


def size(node: x.Node) -> int:
    """Roughly the words that it takes to say. `my.hand` is one."""
    return sum(not isinstance(one, x.Do | x.Keyword) and one != x.Name("me") for one in node.walk())


def shorter_forms(node: x.Node) -> list[x.Node | Trees]:
    """What might do in a node's place: one of its operands, or a block without its condition."""
    match node:
        case x.If(_, then, otherwise):
            return [then, otherwise]
        case x.Conditional(then, _, otherwise):
            return [then, otherwise]
        case x.Binary(_, left, right):
            return [left, right]
        case x.Each(condition=x.Expr()):
            return [replace(node, condition=None)]
        case x.Call(_, arguments):
            return list(arguments)
    return []
