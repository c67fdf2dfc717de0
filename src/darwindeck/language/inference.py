"""The kind of an expression, without compiling it. It refuses nothing: what it cannot tell is `Kind.ANY`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from darwindeck.language import syntax as x
from darwindeck.language.card_tables import NAMED_SETS, named_cards
from darwindeck.language.declarations import Counter, Table, Zone
from darwindeck.language.kinds import CARD_SETS, MEMBER, PLURAL, Kind
from darwindeck.language.names import BUILT_IN
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.rules import RoutineDefinition, TermDefinition

Declared = Zone | Counter | Table | TermDefinition | RoutineDefinition

COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">=", "in", "not in"})
WAYS_ROUND = frozenset({"going", "at_once", "rising", "falling"})
"""What a loop may put round its source, to say in which order it goes."""
_NUMERIC = (Kind.NUMBER, Kind.TRUTH)


@dataclass(frozen=True)
class Names:
    """What an expression may mention, besides the built-in names."""

    declared: Mapping[str, Declared] = field(default_factory=dict)
    local: Mapping[str, Kind] = field(default_factory=dict)

    def given(self, names: Iterable[tuple[str, Kind]]) -> Names:
        """With more locals, such as a hole's `given`."""
        return Names(self.declared, {**self.local, **dict(names)})

    def each(self, variable: str, source: x.Expr) -> Names:
        """Inside a loop over the source."""
        return self.given([(variable, member_of(kind_of(source, self)))])

    def after(self, statement: x.Statement) -> Names:
        """With the locals that a statement gives their first values, in its blocks too."""
        if isinstance(statement, x.Assign):
            name = statement.target.name if isinstance(statement.target, x.Name) else "me"
            if name in BUILT_IN or (name in self.declared and name not in self.local):
                return self
            if self.local.get(name, Kind.NOTHING) is not Kind.NOTHING:
                return self
            return self.given([(name, kind_of(statement.value, self))])
        names = self
        for inner in statement.children():
            names = names.after(inner) if isinstance(inner, x.Statement) else names
        return names

    def store(self, node: x.Expr) -> Zone | Counter | None:
        """The zone or counter that an expression names, or names a part of."""
        if isinstance(node, x.Index):
            return self.store(node.base)
        if isinstance(node, x.Own) or (isinstance(node, x.Name) and node.name not in self.local):
            found = self.declared.get(node.name)
            return found if isinstance(found, Zone | Counter) else None
        return None


def member_of(kind: Kind) -> Kind:
    """A loop over one place goes through its cards."""
    return MEMBER.get(kind, Kind.CARD if kind is Kind.PLACE else kind)


def kind_of(node: x.Expr, names: Names) -> Kind:
    """A zone is its cards, and a counter that several seats or places have is `Kind.COUNTER` until one is named."""
    match node:
        case x.Constant(value):
            return Kind.NOTHING if value is None else Kind.TRUTH if isinstance(value, bool) else Kind.NUMBER
        case x.Text(text):
            try:
                return named_cards(text)[0]
            except x.RuleError:
                return Kind.TEXT
        case x.Quoted(_, inner):
            return kind_of(inner, names)
        case x.Name() | x.Own() | x.Index() if store := names.store(node):
            return _held(store, node, names)
        case x.Name(name):
            return _named(name, names)
        case x.Index(base):
            return member_of(kind_of(base, names))
        case x.Unary(op):
            return Kind.TRUTH if op == "not" else Kind.NUMBER
        case x.Binary():
            return _binary(node, names)
        case x.Conditional(then, _, otherwise):
            return _common(kind_of(then, names), kind_of(otherwise, names))
        case x.Call():
            return _called(node, names)
        case x.Each(element, variable, source):
            return _several(kind_of(element, names.each(variable, source)))
        case x.Listed(items):
            kind = Kind.NOTHING
            for item in items:
                kind = _common(kind, _several(kind_of(item, names)))
            return kind
    return Kind.ANY


def _several(kind: Kind) -> Kind:
    return Kind.NUMBERS if kind is Kind.TRUTH else PLURAL.get(kind, kind)


def _common(a: Kind, b: Kind) -> Kind:
    if a is b or b in (Kind.NOTHING, Kind.ANY):
        return a
    if a in (Kind.NOTHING, Kind.ANY):
        return b
    if a in _NUMERIC and b in _NUMERIC:
        return Kind.NUMBER
    if _several(a) is _several(b):
        return _several(a)
    return Kind.CARDS if {a, b} <= {*CARD_SETS, Kind.PLACE, Kind.PLACES} else Kind.ANY


def _held(store: Zone | Counter, node: x.Expr, names: Names) -> Kind:
    owned, placed = not store.per, False
    while isinstance(node, x.Index):
        by_seat = kind_of(node.indexes[0], names) is Kind.SEAT
        owned, placed, node = owned or by_seat, placed or not by_seat, node.base
    if isinstance(store, Zone):
        return Kind.PLACE if placed else Kind.CARDS
    return store.kind if (owned or isinstance(node, x.Own)) and (placed or not store.places) else Kind.COUNTER


def _named(name: str, names: Names) -> Kind:
    if name in names.local:
        return names.local[name]
    declared = names.declared.get(name)
    if isinstance(declared, TermDefinition):
        return Kind.TABLE if declared.parameters else _meant(declared, (), names)
    if isinstance(declared, Table):
        return Kind.TABLE
    return (BUILT_IN.get(name) or NAMED_SETS.get(name) or (Kind.ANY,))[0]


def _meant(term: TermDefinition, kinds: Iterable[Kind], names: Names) -> Kind:
    others = {name: one for name, one in names.declared.items() if one is not term}  # it may mention itself
    return kind_of(term.body, replace(names, declared=others, local=dict(zip(term.parameters, kinds, strict=False))))


def _binary(node: x.Binary, names: Names) -> Kind:
    if node.op in COMPARISONS or node.op == "and":
        return Kind.TRUTH
    if node.op in ("+", "*", "//", "%"):
        return Kind.NUMBER
    left, right = kind_of(node.left, names), kind_of(node.right, names)
    if node.op == "or":
        return Kind.TRUTH if (kind := _common(left, right)) is Kind.ANY and Kind.ANY not in (left, right) else kind
    if node.op == "-" and left in _NUMERIC:
        return Kind.NUMBER
    kind = _common(_several(left), _several(right))
    one = MEMBER.get(kind)
    return one if one and node.op != "|" and (left is one or (node.op == "&" and right is one)) else kind


def _called(node: x.Call, names: Names) -> Kind:
    declared, primitive = names.declared.get(node.name), PRIMITIVES.get(node.name)
    if isinstance(declared, TermDefinition):
        return _meant(declared, [kind_of(one, names) for one in node.arguments], names)
    if _named(node.name, names) is Kind.TABLE:
        return Kind.NUMBER
    if primitive and primitive.gives not in (Kind.ANY, Kind.SET):
        return primitive.gives or Kind.NOTHING
    given = [*node.arguments, *(one.value for one in node.keywords)]
    keywords = {one.key: one.value for one in node.keywords}
    if node.name == "choose" and len(given) > 1:
        options = kind_of(given[1], names)
        return options if "count" in keywords else member_of(options)
    if not given or not (primitive or node.name in WAYS_ROUND):
        return Kind.NOTHING if isinstance(declared, RoutineDefinition) else Kind.ANY
    if node.name == "draw":
        count = node.arguments[2] if len(node.arguments) > 2 else keywords.get("count")
        return Kind.CARD if count in (None, x.Constant(1)) else Kind.CARDS
    if node.name in ("most", "fewest"):
        return _several(kind_of(given[0].source, names)) if isinstance(given[0], x.Each) else Kind.SEATS
    kind = kind_of(given[0], names)
    return MEMBER.get(kind, kind) if node.name in ("first", "random") else kind
