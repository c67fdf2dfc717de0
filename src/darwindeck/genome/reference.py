"""The language's reference page, read off the code. `make reference` writes it to docs/reference.md."""

import ast
import dataclasses
import inspect
import pkgutil
import re
from collections.abc import Iterable, Iterator
from enum import Enum
from importlib import import_module
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from darwindeck import mechanisms
from darwindeck.compiler import text
from darwindeck.genome import serialization
from darwindeck.genome.adjustments import Adjustments
from darwindeck.genome.root import GameGenome
from darwindeck.genome.yaml_text import MAX_DEPTH
from darwindeck.language import limits, primitives
from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Counter, Zone
from darwindeck.language.fields import by_name_of, hole_of
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.names import BUILT_IN, FORMS
from darwindeck.language.primitives import PRIMITIVES, Parameter
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.language.tree import Shape, Slot, is_part, kinds_of_part, shapes
from darwindeck.language.writer import write_expression
from darwindeck.mechanisms import common
from darwindeck.mechanisms.expansion import Declared

_OPENING = """\
# Reference

Every name and key of the rule language. `make reference` writes this page from the code, so edit the code.
[The guide](language.md) says how rules are written, and [mechanisms](mechanisms.md) has their exact rules.

- [Names](#names), [common names](#common-names), and [those of mechanisms](#names-and-events-of-mechanisms)
- [Forms](#forms), [telling](#telling) and [primitives](#primitives)
- [Parts](#parts), from the top of a file down
- [Limits](#limits)"""
_FIRED = re.compile(r'fire\("(\w+)"((?:, \w+)*)')
_LIMIT = re.compile(r"^(\w+) = [\d_]+(?:  # (.*))?$", re.MULTILINE)
_PLAIN = {bool: "true or false", str: "text", Rank: "a rank"}


def reference() -> str:
    sections = (_names(), _common(), _of_mechanisms(), _forms(), _primitives(), _parts(), _limits())
    return "\n\n".join([_OPENING, *(piece for section in sections for piece in section if piece)]) + "\n"


def _table(heading: tuple[str, ...], rows: Iterable[Iterable[str]]) -> str:
    lines = [" | ".join(cell.replace("|", "\\|") for cell in row) for row in (heading, *rows)]
    lines.insert(1, " | ".join("---" for _ in heading))
    return "\n".join(f"| {line} |" for line in lines)


def _code(words: Iterable[object]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _names() -> Iterator[str]:
    yield "## Names"
    rows = [(f"`{name}`", kind.value, about) for name, (kind, about) in BUILT_IN.items()]
    for kind in dict.fromkeys(kind for kind, _ in NAMED_SETS.values()):
        rows.append((_code(name for name, (of, _) in NAMED_SETS.items() if of is kind), kind.value, ""))
    yield _table(("name", "kind", "meaning"), rows)


def _common() -> Iterator[str]:
    yield "## Common names"
    yield "Every game may use these without declaring them. One that no rule uses is left out of the game."
    yield _table(("name", "is", "meaning"), ((*_declared(one), about) for one, about in common.COMMON.items()))


def _declared(one: Declared) -> tuple[str, str]:
    if isinstance(one, TermDefinition):
        return f"`{one.name}{f'({_joined(one.parameters)})' * bool(one.parameters)}`", "a term"
    if isinstance(one, RoutineDefinition):
        return f"`{one.name}({_joined(one.parameters)})`", "a routine"
    assert isinstance(one, Zone | Counter)
    notes = [f"a {type(one).__name__.lower()}", *[f"per {one.per}"] * bool(one.per)]
    if isinstance(one, Zone):
        return f"`{one.name}`", _joined([*notes, f"seen by {one.seen_by}", *["ordered"] * one.ordered])
    return f"`{one.name}`", _joined([*notes, f"holds a {one.holds}", f"lasts the {one.lasts}"])


def _joined(words: Iterable[str]) -> str:
    return ", ".join(words)


def _of_mechanisms() -> Iterator[str]:
    """From the source, since what a mechanism declares depends on the game that it is in."""
    yield "## Names and events of mechanisms"
    yield (
        "A game's own rules may use these if it has the mechanism. `darwindeck validate GAME --core` shows the ones "
        "that a game has, how they are kept, and its terms and routines too."
    )
    rows = []
    for found in pkgutil.walk_packages(mechanisms.__path__, f"{mechanisms.__name__}."):
        module = import_module(found.name)
        nodes = list(ast.walk(ast.parse(inspect.getsource(module))))
        cells = [_made(nodes, Zone), _made(nodes, Counter), _fired(nodes)]
        if any(cells) and module is not common:
            where = found.name.removeprefix(f"{mechanisms.__name__}.").replace(".", "/")
            rows.append((where, *(_code(sorted(cell)) for cell in cells)))
    yield _table(("mechanism", "zones", "counters", "events"), sorted(rows))


def _made(nodes: list[ast.AST], kind: type) -> set[str]:
    names = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(called), [ast.Constant(str(name)), *_]) if called == kind.__name__:
                names.add(("my." if "Per." in ast.unparse(node) else "") + name)
    return names


def _fired(nodes: list[ast.AST]) -> set[str]:
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    given = dict(sorted((pair for one in texts for pair in _FIRED.findall(one)), reverse=True))
    return {f"{name}({values[2:]})" if values else name for name, values in given.items()}


def _forms() -> Iterator[str]:
    yield "## Forms"
    yield "These are written like calls, but are parts of statements."
    yield "\n".join(f"- `{form}`  \n  {about}" for form, about in FORMS.values())
    yield from ("## Telling", _paragraphs(text).partition("\n\n")[2])


def _primitives() -> Iterator[str]:
    yield "## Primitives"
    yield (
        "One marked *acts* changes the game or what is known, so it belongs among effects. A `set` is cards, suits, "
        "ranks, seats, places or numbers. A `fixed` value may not change in play."
    )
    for topic in dict.fromkeys(one.topic for one in PRIMITIVES.values()):
        yield f"### {topic.capitalize()}"
        yield _paragraphs(getattr(primitives, topic))
        lines = []
        for one in (one for one in PRIMITIVES.values() if one.topic == topic):
            gives = "" if one.gives in (None, Kind.ANY, Kind.SET) else f" → {one.gives}"
            signature = f"{one.name}({_joined(map(_parameter, one.parameters))})"
            lines.append(f"- `{signature}`{gives}{' *acts*' * one.acts}  \n  {one.about}")
        yield "\n".join(lines)


def _parameter(one: Parameter) -> str:
    kind = "fixed" if one.fixed else f"{'public ' * one.public}{one.kind}"
    typed = f"{one.name}{'...' * one.repeats}{f': {kind}' * (kind not in (one.name, Kind.ANY))}"
    return typed if one.default is None else f"{typed} = {write_expression(one.default)}"


def _paragraphs(documented: object) -> str:
    return inspect.cleandoc(documented.__doc__ or "")


def _slot(kind: type) -> type | None:
    return next((base for base in kind.__mro__ if Slot in base.__bases__), None)


def _parts() -> Iterator[str]:
    yield "## Parts"
    yield "A key with no default is required."
    parts = kinds_of_part(GameGenome)
    for slot in dict.fromkeys(map(_slot, parts)):
        if slot:
            yield from (f"## {slot.__name__}s", f"{_paragraphs(slot).split('. ')[0].rstrip('.')}.")
        for kind in (kind for kind in parts if _slot(kind) is slot):
            tag = f"`type: {kind.type}`. " if hasattr(kind, "type") else ""
            yield from (f"### {kind.__name__}", tag + _paragraphs(kind))
            rows = [(f"`{name.rstrip('_')}`", _holds(shape), _default(shape)) for name, shape in shapes(kind).items()]
            yield _table(("key", "holds", "default"), rows) if rows else ""


def _bound(shape: Shape, name: str) -> int | None:
    bounds = (one for note in shape.notes if isinstance(note, FieldInfo) for one in note.metadata)
    return next((int(getattr(one, name)) for one in bounds if hasattr(one, name)), None)


def _holds(shape: Shape) -> str:
    if hole := hole_of(shape):
        kind = "an expression" if hole.kind is Kind.ANY else f"an expression ({hole.kind})" if hole.kind else "effects"
        given = f", given {_code(name for name, _ in hole.given)}" * bool(hole.given)
        return f"{'a list, each ' * bool(hole.kind and shape.many)}{kind}{given}"
    slots = [slot for slot in map(_slot, filter(is_part, shape.kinds)) if slot]
    one = " or ".join(_kind(kind, shape) for kind in shape.kinds)
    if len(slots) > 1:
        one = f"one of the [{slots[0].__name__.lower()}s](#{slots[0].__name__.lower()}s)"
    if form := by_name_of(shape):
        key = next(iter(shapes(shape.kinds[0])))
        return f"a mapping, from `{key}` to {f'`{form.value}`' if form.value else 'the other keys'} of {one}"
    return f"a list{f' of up to {most}' if (most := _bound(shape, 'max_length')) else ''}: {one}" if shape.many else one


def _kind(kind: type, shape: Shape) -> str:
    if kind is int:
        least, most = _bound(shape, "ge"), _bound(shape, "le")
        return "a number" if least is None else f"{least:,} to {most:,}"
    if get_origin(kind) is Literal:
        return _code(get_args(kind))
    if kind is Adjustments:
        return "a mapping, from [numbers of players](language.md#numbers-of-players) to the keys that change"
    if kind in _PLAIN:
        return "a card" if Mark.CARD in shape.notes else _PLAIN[kind]
    return _code(kind) if issubclass(kind, Enum) else f"[{kind.__name__}](#{kind.__name__.lower()})"


def _default(shape: Shape) -> str:
    default = shape.default
    if default is dataclasses.MISSING:
        return ""
    if default is None or default == ():
        return "none"
    if isinstance(default, tuple):
        return f"`[{_joined(map(str, default))}]`"
    return f"`{str(default).lower() if isinstance(default, bool) else default}`"


def _limits() -> Iterator[str]:
    yield from ("## Limits", _paragraphs(limits))
    found = _LIMIT.findall(inspect.getsource(limits))
    rows = ((name.lower().replace("_", " "), f"{getattr(limits, name):,}", about) for name, about in found)
    yield _table(("limit", "is", "note"), rows)
    yield (
        f"A file is at most {serialization.MAX_BYTES // 1024} KiB and {serialization.MAX_VALUES:,} values "
        f"(with YAML aliases expanded), nested at most {MAX_DEPTH} deep."
    )


if __name__ == "__main__":
    print(reference(), end="")
