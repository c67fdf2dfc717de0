"""What a written rule may mention, at each place in a genome where one stands or could stand."""

import functools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from darwindeck.genome.coherence import expanded
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import trees_at
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Routine, Term, Trigger
from darwindeck.language.fields import Hole, hole_of
from darwindeck.language.inference import Names, kind_of
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import NO_RULES, Mark
from darwindeck.language.reader import read_heading
from darwindeck.language.rewriting import Trees
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.language.tree import Node, get, walk_outside
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of


class Scope(NamedTuple):
    names: Names
    seat: str | None
    """The player whom a rule here is about, if anyone."""

    def given(self, names: Iterable[tuple[str, Kind]]) -> "Scope":
        return self._replace(names=self.names.given(names))

    def each(self, variable: str, source: x.Expr) -> "Scope":
        names = self.names.each(variable, source)
        return Scope(names, variable if names.local[variable] is Kind.SEAT else self.seat)

    def after(self, statements: Iterable[x.Node]) -> "Scope":
        names = self.names
        for statement in statements:
            names = names.after(statement) if isinstance(statement, x.Assign) else names
        return self._replace(names=names)


def scoped(trees: Iterable[x.Node], scope: Scope) -> Iterator[tuple[x.Node, Scope]]:
    """Every node, parents first, with what is in scope just before it."""
    for node in trees:
        yield node, scope
        match node:
            case x.Each(element, variable, source, condition):
                yield from scoped([source], scope)
                yield from scoped(filter(None, [element, condition]), scope.each(variable, source))
            case x.For(variable, source, body):
                yield from scoped([source], scope)
                yield from scoped(body, scope.each(variable, source))
            case x.Offer(variable=str(variable)):
                first = next(iter(x.conjuncts(node.guard)), None)
                inner = scope.each(variable, first.right) if isinstance(first, x.Binary) else scope
                yield from scoped(node.children(), inner._replace(seat=scope.seat))
            case _:
                yield from scoped(node.children(), scope)
        scope = scope.after([node])


def holes(genome: GameGenome) -> Iterator[tuple[Node, Hole]]:
    """The fields that take written rules, filled or not, and the texts in those that are lists."""
    for node in walk_outside(genome, *NO_RULES):
        if hole := hole_of(node.shape):
            yield node, hole


def names_of(genome: GameGenome, parent: GameGenome | None) -> Names:
    """Only a playable genome can be expanded, so one that is being changed has its parent's names and its own."""
    return Names({**facts_of(parent or genome).names.declared, **facts_of(genome).own_names})


def scope_at(genome: GameGenome, node: Node, parent: GameGenome | None = None) -> Scope:
    """At the start of a text, or the end of a list. A genome that is not yet playable names its `parent`."""
    field = node.path[:-1] if node.is_item else node.path
    holder, hole = get(genome, field[:-1]), hole_of(node.shape)
    assert hole is not None
    scope = Scope(names_of(genome, parent).given(hole.given), None if Mark.NO_ACTOR in node.shape.notes else "me")
    if isinstance(holder, Mechanism):
        for name, source in holder.picks(str(field[-1])):
            scope = scope.each(name, source)._replace(seat=scope.seat)
    elif isinstance(holder, Term | Routine | Trigger):
        name, parameters = read_heading(holder.when if isinstance(holder, Trigger) else holder.name)
        scope = scope.given(zip(parameters, calls(parent or genome).get(name, ()), strict=False))
        if isinstance(holder, Term) and "me" not in x.names_in(trees_at(genome, node.path)):
            scope = scope._replace(seat=None)
    if node.shape.many:
        earlier = get(genome, field)[: node.path[-1]] if node.is_item else node.value
        scope = scope.after(tree for text in earlier for tree in hole.read(text))
    return scope


@functools.lru_cache(maxsize=256)
def calls(genome: GameGenome) -> dict[str, tuple[Kind, ...]]:
    """The kinds of value that each term, routine and event is given where it is first used."""
    rules, names = expanded(genome), facts_of(genome).names
    definitions: dict[str, TermDefinition | RoutineDefinition] = {**rules.terms, **rules.routines}
    called: list[TermDefinition | RoutineDefinition]
    bodies = [rules.deal, rules.prepare, *(phase.body for phase in rules.phases), rules.after_play, rules.decide]
    due: list[tuple[Trees, Names]] = [(body, names) for body in bodies]
    found: dict[str, tuple[Kind, ...]] = {}
    for body, known in due:  # the list grows as definitions are met
        for node, scope in scoped(body, Scope(known, None)):
            match node:
                case x.Call("fire", (x.Text(name), *values)):
                    called = [one for one in rules.triggers if one.name == name]
                case x.Call(name, (*values,)) if name in definitions:
                    called = [definitions[name]]
                case x.Name(name) if name in definitions and not definitions[name].parameters:
                    called, values = [definitions[name]], []
                case _:
                    continue
            if name not in found:
                found[name] = kinds = tuple(kind_of(value, scope.names) for value in values)
                for one in called:
                    inner = one.body if isinstance(one.body, tuple) else (one.body,)
                    due.append((inner, names.given(zip(one.parameters, kinds, strict=False))))
    return found


def events(genome: GameGenome) -> list[str]:
    """Those that its rules fire."""
    rules = expanded(genome)
    return sorted(calls(genome).keys() - rules.terms.keys() - rules.routines.keys())
