"""Small changes to one node of a written rule, each of which keeps its kind."""

from collections.abc import Callable
from dataclasses import replace

from darwindeck.evolution.variation.grammar import NothingFitsError, RandomRules
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Counter, Table
from darwindeck.language.inference import WAYS_ROUND, kind_of
from darwindeck.language.kinds import CARD_SETS, Kind
from darwindeck.language.primitives import PRIMITIVES, Primitive
from darwindeck.language.rewriting import Trees, only_tells, shorter_forms

Edit = Callable[[x.Node, RandomRules], x.Node | Trees]
"""What takes the node's place. Raises NothingFitsError."""

_LIKE_OPERATORS = (("<", "<=", ">", ">="), ("==", "!="), ("in", "not in"), ("and", "or"))
_ON_NUMBERS, _ON_SETS = (("+", "-"), ("*", "//"), ("==", ">=", "<=")), (("&", "-", "|"),)
_UNWRITTEN = (Kind.TEXT, Kind.ANY, Kind.NOTHING, Kind.TABLE, Kind.COUNTER, Kind.NUMBERS)


def _one_of(options: list[x.Node | Trees], random: RandomRules) -> x.Node | Trees:
    if not options:
        raise NothingFitsError
    return random.rng.choice(options)


def is_number(node: x.Node) -> bool:
    return isinstance(node, x.Constant) and type(node.value) is int


def new_number(node: x.Node, random: RandomRules) -> x.Node | Trees:
    assert isinstance(node, x.Constant) and node.value is not None
    step = max(1, abs(node.value) // 4)
    near = (node.value + by * step for by in (-2, -1, -1, 1, 1, 2))
    return _one_of([x.Constant(value) for value in near if value * node.value > 0 or node.value == 0 < value], random)


def _new_operator(node: x.Node, random: RandomRules) -> x.Node | Trees:
    assert isinstance(node, x.Binary | x.Assign)
    left = kind_of(node.left if isinstance(node, x.Binary) else node.target, random.scope.names)
    groups = (*_LIKE_OPERATORS, *(_ON_NUMBERS if left is Kind.NUMBER else _ON_SETS))
    return _one_of([replace(node, op=op) for like in groups if node.op in like for op in like if op != node.op], random)


def _signature(one: Primitive) -> object:
    return one.gives, one.acts, one.topic, [(p.kind, p.default is None) for p in one.parameters]


def _new_function(node: x.Node, random: RandomRules) -> x.Node | Trees:
    assert isinstance(node, x.Call)
    declared = random.scope.names.declared
    tables = ["height", "value", *(name for name, one in declared.items() if isinstance(one, Table))]
    if node.name in PRIMITIVES:
        like = [name for name, one in PRIMITIVES.items() if _signature(one) == _signature(PRIMITIVES[node.name])]
    else:
        like = next((group for group in (tables, ["rising", "falling"]) if node.name in group), [])
    return _one_of([replace(node, name=name) for name in dict.fromkeys(like) if name != node.name], random)


def _new_name(node: x.Node, random: RandomRules) -> x.Node | Trees:
    """A zone or a counter may be where something goes, so only another such can stand for it."""
    assert isinstance(node, x.Expr)
    names = random.scope.names
    if store := names.store(node):
        return random.store("counter" if isinstance(store, Counter) else "zone")
    return random.plain(kind_of(node, names))


def _redrawn(node: x.Node, random: RandomRules) -> x.Node | Trees:
    return random.expression(kind_of(node, random.scope.names)) if isinstance(node, x.Expr) else random.effect()


def _wrapped(node: x.Node, random: RandomRules) -> x.Node | Trees:
    if isinstance(node, x.Expr):
        return random.around(node)
    assert isinstance(node, x.Statement)
    return x.If(random.expression(Kind.TRUTH), (node,))


def _unwrapped(node: x.Node, random: RandomRules) -> x.Node | Trees:
    def kind(one: x.Node | Trees) -> Kind | None:
        found = kind_of(one, random.scope.names) if isinstance(one, x.Expr) else None
        return Kind.CARDS if found in CARD_SETS else found

    return _one_of([form for form in shorter_forms(node) if kind(form) is kind(node)], random)


def _followed(node: x.Node, random: RandomRules) -> x.Node | Trees:
    return node, *random.within(random.scope.after([node])).effect()


def _dropped(node: x.Node, random: RandomRules) -> x.Node | Trees:
    return ()


def edits_of(node: x.Node, kind: Kind | None) -> dict[Edit, float]:
    """With their odds. `kind` is that of an expression."""
    if isinstance(node, x.Statement):
        if only_tells(node) and not isinstance(node, x.Do):
            return {}
        odds: dict[Edit, float] = {_followed: 1, _dropped: 0.7, _redrawn: 0.5, _wrapped: 0.7}
        odds |= {_unwrapped: 1} if isinstance(node, x.If) else {}
        return odds | ({_new_operator: 1} if isinstance(node, x.Assign) and node.op else {})
    if is_number(node):
        return {new_number: 2, _redrawn: 0.3}
    if isinstance(node, x.Call) and (node.name in WAYS_ROUND or kind in _UNWRITTEN):
        return {_new_function: 0.5}
    if kind is None or kind in _UNWRITTEN or node == x.Name("me"):
        return {}
    if isinstance(node, x.Name | x.Own):
        return {_new_name: 1, _wrapped: 0.3}
    if isinstance(node, x.Call) and (node.name == "choose" or getattr(PRIMITIVES.get(node.name), "acts", False)):
        return {}
    odds = {_redrawn: 0.5, _wrapped: 0.3, _unwrapped: 0.7}
    if isinstance(node, x.Binary):
        return odds | {_new_operator: 2}
    return odds | ({_new_function: 1.5} if isinstance(node, x.Call) else {})
