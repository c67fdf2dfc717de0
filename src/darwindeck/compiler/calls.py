"""Calls of primitives, tables and terms. A term is written out wherever it is used."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from darwindeck.compiler import quantity_words, series
from darwindeck.language import card_tables as tables
from darwindeck.language import declarations
from darwindeck.language import syntax as x
from darwindeck.language.code import Reg, Table, members
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import MOST_DEPTH, MOST_INSTRUCTIONS, MOST_STEPS
from darwindeck.language.names import CALLS, FORMS, suggestion
from darwindeck.language.primitives import ACTS, PRIMITIVES, Parameter, Primitive
from darwindeck.language.rules import TermDefinition
from darwindeck.language.scope import leak
from darwindeck.language.syntax import RuleError
from darwindeck.language.tree import Path
from darwindeck.language.values import PUBLIC, Local, Value

if TYPE_CHECKING:
    from darwindeck.compiler.expressions import Expressions

_MOST_NESTED = MOST_DEPTH // 3
_KEEPS_A_SECRET = ("move", "draw", "horizon")
_DESCRIBES = ("progress", "watch", "watch_each")
QUANTITIES = "quantities"


@functools.lru_cache(maxsize=512)
def read_table(table: declarations.Table, path: Path) -> Table:
    numbers = [0] * 64
    for entry in table.entries:
        try:
            for card in members(tables.named_cards(entry.cards)[1]):
                numbers[card] = entry.number
        except RuleError as error:
            error.trace(x.Origin(path))
            raise
    return tuple(numbers)


def call(c: Expressions, node: x.Call) -> Value:
    result = perform(c, node)
    if result is None:
        raise RuleError(f"{node.name} gives nothing back; put it on a line of its own")
    return result


def perform(c: Expressions, node: x.Call) -> Value | None:
    name = node.name
    if name in _DESCRIBES:
        _describe(c, PRIMITIVES[name], node)
        return None
    if found := PRIMITIVES.get(name):
        return _primitive(c, found, node)
    if term := c.rules.terms.get(name):
        return inline(c, term, c.in_order(arranged(node, term.parameters)))
    if (table := c.constants.get(name)) and table.kind is Kind.TABLE:
        cards = c.storable(c.evaluate(arranged(node, ("cards",))[0]))
        if cards.kind is Kind.CARD:
            return Value(Kind.NUMBER, c.code.through("LOOKUP", table.extra, c.index(cards)), cards.sight)
        cards = c.coerce(cards, Kind.CARDS)
        return Value(Kind.NUMBER, c.code.through("SUM", table.extra, c.bits(cards)), cards.sight)
    if name == "choose":
        raise RuleError('a choice needs a line of its own; write picked = choose("verb", options), then use picked')
    if name in FORMS:
        raise RuleError(f"{name} cannot be part of an expression; write {FORMS[name][0]} as a statement")
    if name in c.rules.routines:
        raise RuleError(f"{name} is a routine, which gives nothing back; put it on a line of its own")
    if name in c.stores or name in c.constants or name in c.names:
        raise RuleError(f"{name} is not a function; drop the brackets, or use square ones for a seat or place")
    known = {*CALLS, *c.rules.terms, *c.rules.routines, *c.rules.tables, *c.rules.unused, "value", "height"}
    raise RuleError(f"unknown function {name!r:.40}; {suggestion(name, known, 'declare it under terms or routines')}")


def arranged(node: x.Call, names: tuple[str, ...], defaults: dict[str, Any] | None = None) -> list[x.Expr]:
    """A call's arguments, in the order of its parameters."""
    if len(node.arguments) == len(names) and not node.keywords:
        return list(node.arguments)
    form = f"write {node.name}({', '.join(names)})"
    if len(node.arguments) > len(names):
        raise RuleError(f"this gives {node.name} too many values; {form}")
    given = dict(zip(names, node.arguments, strict=False))
    for keyword in node.keywords:
        if keyword.key not in names or keyword.key in given:
            problem = "is given twice" if keyword.key in given else f"is not a parameter of {node.name}"
            raise RuleError(f"{keyword.key!r:.40} {problem}; {suggestion(keyword.key, set(names) - set(given), form)}")
        given[keyword.key] = keyword.value
    given = (defaults or {}) | given
    if missing := [name for name in names if name not in given]:
        raise RuleError(f"{node.name} needs its {missing[0]!r}; {form}")
    return [given[name] for name in names]


@functools.cache
def _signature(name: str) -> tuple[tuple[str, ...], dict[str, x.Expr]]:
    parameters = PRIMITIVES[name].parameters
    return tuple(one.name for one in parameters), {one.name: one.default for one in parameters if one.default}


def _arguments(c: Expressions, found: Primitive, wanted: Sequence[Parameter], nodes: Sequence[x.Expr]) -> list[Value]:
    acts, values = len(nodes) > 1 and not all(ACTS.isdisjoint(node.names) for node in nodes[1:]), list[Value]()
    for parameter, node in zip(wanted, nodes, strict=True):
        v = _argument(c, found, parameter, node)
        values.append(c.before(v, nodes[len(values) + 1 :]) if acts else v)
    return values


def _argument(c: Expressions, found: Primitive, parameter: Parameter, node: x.Expr) -> Value:
    kind = parameter.kind
    if node is parameter.default:
        return c.known.get(key := (found.name, parameter.name)) or c.remember(key, _default, c, node, kind)
    if kind is Kind.SERIES:
        return Value(kind, extra=series.Series(c, node)) if isinstance(node, x.Each) else c.evaluate(node)
    if kind is Kind.COUNTER:
        place = c.locate(node)
        if place is None or place.store.name in c.rules.zones:
            raise RuleError("this should be a counter; name one, as in my.tokens", node.at)
        return Value(kind, place=place)
    return c.typed(node, kind, PUBLIC, f"{found.name}(...)") if parameter.public else c.typed(node, kind)


def _default(c: Expressions, node: x.Expr, kind: Kind) -> Value:
    """The game's locals must not stand in for the names in it."""
    names, c.names = c.names, {}
    v = c.typed(node, kind)
    c.names = names
    return v


def may_act(c: Expressions, what: str) -> None:
    """Refuses something that others would see, where it is not allowed or would betray a condition."""
    if c.only_asks:
        raise RuleError(f"{c.only_asks} may only ask, and not use {what}; do that among the effects")
    if c.guard:
        raise RuleError(leak(c.guard, f"{what} here").replace("this depends", "whether this happens depends"))


def _primitive(c: Expressions, found: Primitive, node: x.Call) -> Value | None:
    parameters, name = found.parameters, found.name
    if found.acts:
        may_act(c, f"{name}(...)")
        if c.at_once and name not in _KEEPS_A_SECRET:
            raise RuleError(f"those still to choose would see this; {name} after the loop in which all choose at once")
    if parameters and parameters[0].repeats and not node.keywords:
        if not node.arguments:
            raise RuleError(f"{name} needs something to work on; put it in the brackets")
        values = _arguments(c, found, parameters * len(node.arguments), node.arguments)
        given: list[Any] = values
    else:
        nodes = arranged(node, *_signature(name))
        values = _arguments(c, found, parameters, nodes)
        given = list(values)
        for i, parameter in enumerate(parameters):
            if parameter.fixed:
                if type(values[i].x) is Reg:
                    raise RuleError(f"{parameter.name} may not change in play; give a constant", nodes[i].at)
                given[i] = values[i].x
    result = found.lower(c, *given)
    if result is None or found.gives is None:
        return None
    if not isinstance(result, Value):
        result = Value(found.gives, result)
    if not found.sets_sight:
        for v in values:
            if v.sight > result.sight:
                result = result.copy()
                result.sight = v.sight
    return result


def _describe(c: Expressions, found: Primitive, node: x.Call) -> None:
    """Adds quantities. Those that are given no words take them from the names in them."""
    if c.only_asks != QUANTITIES:
        raise RuleError(f"{found.name} describes a position to computer players; move it under 'quantities'")
    (*wanted, worded), (names, defaults) = found.parameters, _signature(found.name)
    if wanted[0].repeats:
        if not node.arguments:
            raise RuleError(f"{found.name} needs something to work on; put it in the brackets")
        if any(keyword.key != worded.name for keyword in node.keywords) or len(node.keywords) > 1:
            raise RuleError(f'{found.name} takes values, and then may take words; write watch(a, b, about="your hand")')
        nodes, wanted = list(node.arguments), wanted * len(node.arguments)
        given = node.keywords[0].value if node.keywords else defaults[worded.name]
    else:
        *nodes, given = arranged(node, names, defaults)
    if isinstance(given, x.Text) and given.holes:
        raise RuleError("these words are fixed before play; take out the braces", given.at)
    about, values = c.typed(given, Kind.TEXT), _arguments(c, found, wanted, nodes)
    if given is not defaults[worded.name]:
        found.lower(c, *values, about=about)
    elif found.name == "watch_each":
        found.lower(c, *values, about=Value(Kind.TEXT, extra=quantity_words.before_each(values[0])))
    else:
        for one, v in zip(nodes, values, strict=True):
            found.lower(c, v, about=Value(Kind.TEXT, extra=quantity_words.of_expression(c, one, v)))


def always_watched(c: Expressions, since: int, where: str) -> None:
    """Refuses the quantities from that one on. Each is known by its place in the list, so none may come and go."""
    if len(c.quantities) > since:
        raise RuleError(
            f"every position needs the same quantities, so none may be watched {where}; "
            "watch one number, as in watch(a if condition else 0) or watch(sum(... for ...))"
        )


def enter(c: Expressions, name: str) -> None:
    """Notes that a term or routine is being written out, within the limits on that."""
    if name in c.within:
        raise RuleError(f"{name} leads back to itself, and nothing may recurse; use a loop")
    if len(c.within) >= _MOST_NESTED:
        raise RuleError(f"terms, routines and triggers are nested over {_MOST_NESTED} deep here; flatten them")
    c.check_length()
    c.within.append(name)


def too_long() -> str:
    return (
        f"with each term and routine written out, the game is over {MOST_STEPS:,} steps "
        f"or {MOST_INSTRUCTIONS:,} instructions long; work values out once, and keep them in locals"
    )


def inline(c: Expressions, term: TermDefinition, arguments: list[Value]) -> Value:
    if len(arguments) == 1 and arguments[0].kind is Kind.CARD and type(arguments[0].x or arguments[0].index) is Reg:
        card = arguments[0]
        if known := series.tabulated(c, term.parameters[0], term.body):
            return Value(known[0], c.code.through("LOOKUP", known[1], c.index(card)), card.sight)
    enter(c, term.name)
    outer = c.names, c.only_asks
    c.names, c.only_asks = dict(zip(term.parameters, map(Local, arguments), strict=True)), "a term"
    try:
        result = c.evaluate(term.body)
    except RuleError as error:
        error.leave_definition()
        raise
    c.names, c.only_asks = outer
    c.within.pop()
    return result


def as_table(c: Expressions, term: TermDefinition) -> Value:
    """A term of one card, named without brackets, can stand for a table."""
    known = series.tabulated(c, term.parameters[0], term.body) if len(term.parameters) == 1 else None
    if known is None or known[0] not in (Kind.NUMBER, Kind.TRUTH):
        raise RuleError(
            f"{term.name} needs its ({', '.join(term.parameters)}); "
            "it can stand for a table only if it is a number that depends on one card alone"
        )
    return Value(Kind.TABLE, extra=known[1])
