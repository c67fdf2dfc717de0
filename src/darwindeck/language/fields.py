"""The kinds of field that hold the core in a genome: expressions, effects, and things given by name."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from darwindeck.language import syntax as x
from darwindeck.language.kinds import Kind
from darwindeck.language.reader import read_effects, read_expression
from darwindeck.language.tree import Key, Path, Shape, is_part, shapes

_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
BLANK = "pass"
"""Effects that are still to be written."""


@dataclass(frozen=True)
class Hole:
    """Field metadata: the text is an expression of this kind or, with no kind, effects."""

    kind: Kind | None = None
    given: tuple[tuple[str, Kind], ...] = ()
    """The names that the text may use besides the game's own."""

    def read(self, text: str) -> tuple[x.Node, ...]:
        """Raises RuleError."""
        return (read_expression(text),) if self.kind else read_effects(text)


@dataclass(frozen=True)
class ByName:
    """Field metadata: a file writes this list as a mapping, whose keys fill each entry's first field.

    With `value`, an entry is just that field's value.
    """

    value: str | None = None

    def entries(self, written: object, key: str = "name") -> object:
        if not isinstance(written, dict):
            return written
        return [self._entry(key, name, entry) for name, entry in written.items()]

    def _entry(self, key: str, name: str, entry: object) -> object:
        if self.value:
            return {key: name, self.value: entry}
        return {**entry, key: name} if isinstance(entry, dict) else entry


def by_name(value: str | None = None, most: int = 64, key: str = "name") -> tuple[Any, ...]:
    """The metadata of such a list."""
    form = ByName(value)
    return Field(max_length=most), BeforeValidator(lambda written: form.entries(written, key)), form


def _as_text(value: object) -> object:
    """YAML reads `3`, `true` and `[1, 2]` as other things than text."""
    if isinstance(value, list | tuple) and not any(isinstance(item, dict) for item in value):
        return f"[{', '.join(str(_as_text(item)) for item in value)}]"
    if isinstance(value, dict):
        raise ValueError("YAML took this for keys and values; put it in quotes, or under a | on lines of its own")
    return str(value) if isinstance(value, bool | int) else value


def _as_list(value: object) -> object:
    return (value,) if isinstance(value, str | dict) else value


def one_line(text: str) -> str:
    if _NOT_TEXT.search(text):
        raise ValueError("write one line of visible text")
    return text


Expression = Annotated[str, BeforeValidator(_as_text), AfterValidator(str.strip)]
Expressions = Annotated[tuple[Expression, ...], BeforeValidator(_as_list), Field(max_length=200)]
Effects = Annotated[
    tuple[Annotated[str, BeforeValidator(_as_text), AfterValidator(str.rstrip)], ...],
    BeforeValidator(_as_list),
    Field(max_length=200),
]
"""Texts of one or more statements each. A file may give one text in place of the list."""
Words = Annotated[str, Field(max_length=200), AfterValidator(one_line)]


def quoted(text: str, path: Path) -> x.Expr:
    """A genome's expression, as a tree whose faults lead back to it."""
    origin = x.Origin(path)
    try:
        return x.Quoted(origin, read_expression(text))
    except x.RuleError as error:
        error.trace(origin)
        raise


def sourced(texts: tuple[str, ...], path: Path) -> x.Block:
    """The same for effects."""
    block = []
    for i, text in enumerate(texts):
        origin = x.Origin((*path, i))
        try:
            block.append(x.Sourced(origin, read_effects(text)))
        except x.RuleError as error:
            error.trace(origin)
            raise
    return tuple(block)


def hole_of(shape: Shape) -> Hole | None:
    return next((note for note in shape.notes if isinstance(note, Hole)), None) if str in shape.kinds else None


def by_name_of(shape: Shape) -> ByName | None:
    return next((note for note in shape.notes if isinstance(note, ByName)), None)


def as_written(root: object, path: Path) -> Path:
    """The path as a file has it: named entries by their names, and without the field that such an entry just is."""
    steps: list[str | int] = []
    holder: Any = root
    form, skipped = None, None
    for step in path:
        if isinstance(step, str) and is_part(holder) and step in shapes(type(holder)):
            form, holder = by_name_of(shapes(type(holder))[step]), getattr(holder, step)
            steps += [step] * (step != skipped)
            skipped = None
        elif isinstance(step, int) and isinstance(holder, tuple) and step < len(holder):
            holder = holder[step]
            steps.append(Key(step, getattr(holder, next(iter(shapes(type(holder)))))) if form else step)
            form, skipped = None, form and form.value
        else:
            steps.append(step)
            holder = None
    return tuple(steps)
