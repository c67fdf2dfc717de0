"""What makes a class a part of the language, and the one walk over a tree of parts."""

import builtins
import dataclasses
import functools
import operator
import types
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

import pydantic

from darwindeck.language.marks import Mark

T = TypeVar("T")
Path = tuple[str | int, ...]

# A part is built when it is first used, by when the slots that it holds are filled.
_CONFIG = pydantic.ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


@dataclass_transform(frozen_default=True)
def part(cls: type[T]) -> type[T]:
    """Makes a frozen dataclass that checks its fields."""
    return typing.cast(type[T], pydantic.dataclasses.dataclass(frozen=True, config=_CONFIG)(cls))


class Slot:
    """The base of an open kind of part. A field of such a class holds any of its `members`, named by its `type`."""

    members: ClassVar[tuple[builtins.type, ...]]

    if TYPE_CHECKING:

        @property
        def type(self) -> str: ...

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: pydantic.GetCoreSchemaHandler) -> Any:
        if is_part(cls):
            return handler(source)
        union = functools.reduce(operator.or_, cls.members)
        return handler.generate_schema(Annotated[union, pydantic.Field(discriminator="type")])


def fill_slots(kinds: Sequence[type]) -> None:
    """Makes each of the parts among these a member of the slots that it derives from."""
    parts = [kind for kind in kinds if is_part(kind)]
    for slot in {base for kind in parts for base in kind.__mro__ if issubclass(base, Slot) and not is_part(base)}:
        slot.members = tuple(kind for kind in parts if issubclass(kind, slot))


class Among:
    """Field metadata: the values that mutation tries, with like values side by side.

    With none, the field is not bred.
    """

    def __init__(self, *values: object) -> None:
        self.values = values


class Key(int):
    """A step of a path into a list that a file writes as a mapping. It reads as the entry's name."""

    name: str

    def __new__(cls, index: int, name: str = "") -> "Key":
        key = super().__new__(cls, index)
        key.name = name
        return key


class Shape(NamedTuple):
    """What a field may hold."""

    kinds: tuple[type, ...]  # of the value, or of each item if there are many
    optional: bool
    many: bool
    among: tuple[object, ...] | None
    default: object
    notes: tuple[object, ...] = ()
    """All its metadata, such as that in `marks`."""

    def note(self, kind: type[T]) -> T | None:
        return next((note for note in self.notes if isinstance(note, kind)), None)


class Node(NamedTuple):
    path: Path
    value: Any
    shape: Shape

    @property
    def is_item(self) -> bool:
        return isinstance(self.path[-1], int)

    @property
    def is_list(self) -> bool:
        """Whether it is a list whose items are nodes of their own."""
        return self.shape.many and self.shape.among is None and not self.is_item


def is_part(value: object) -> bool:
    """Whether this is a part, or a class of parts."""
    return hasattr(value, "__dataclass_fields__")


def _read_shapes(cls: type) -> dict[str, Shape]:
    hints = typing.get_type_hints(cls, include_extras=True)
    return {
        field.name: _shape(hints[field.name], field.default)
        for field in dataclasses.fields(cls)
        if field.name != "type"
    }


shapes: Callable[[type], dict[str, Shape]] = functools.cache(_read_shapes)
"""The fields of a class of parts, less the `type` tag that names it in a file."""


def _shape(hint: Any, default: object) -> Shape:
    kinds: list[type] = []
    notes: list[object] = []
    many, among, pending = False, None, [hint]
    while pending:
        hint = pending.pop(0)
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if origin is Annotated:
            if among is None:  # a whole list's own values come before those of its items
                among = next((note.values for note in arguments if isinstance(note, Among)), None)
            notes += arguments[1:]
            pending.append(arguments[0])
        elif origin is tuple:
            many = True
            pending.append(arguments[0])
        elif origin in (typing.Union, types.UnionType):
            pending.extend(arguments)
        elif isinstance(hint, type) and issubclass(hint, Slot) and not is_part(hint):
            kinds.extend(hint.members)
        else:
            kinds.append(hint)
    real = tuple(kind for kind in kinds if kind is not types.NoneType)
    return Shape(real, len(real) < len(kinds), many, among, default, tuple(notes))


def kinds_of_part(root: type) -> list[type]:
    """The class, and every class of part that can be somewhere below it."""
    found = [root]
    for holder in found:  # the list grows as parts are met
        held = dict.fromkeys(kind for shape in shapes(holder).values() for kind in shape.kinds)
        found += [kind for kind in held if is_part(kind) and kind not in found]
    return found


def walk(root: object) -> Sequence[Node]:
    """Every field below a part, and every item of its lists, parents first.

    A field with its own `Among` values is one node, however it is built.
    """
    return _nodes(root, ())


@functools.lru_cache(maxsize=4096)
def _nodes(root: object, path: Path) -> tuple[Node, ...]:
    """Cached, since a mutant shares nearly all its branches with its parent."""
    nodes = []
    for name, shape in shapes(type(root)).items():
        at, value = (*path, name), getattr(root, name)
        nodes.append(Node(at, value, shape))
        if shape.among is not None:
            continue
        if shape.many:
            for i, item in enumerate(value):
                nodes.append(Node((*at, i), item, shape))
                nodes += _nodes(item, (*at, i)) if is_part(item) else ()
        elif is_part(value):
            nodes += _nodes(value, at)
    return tuple(nodes)


def walk_outside(root: object, *notes: object) -> Iterator[Node]:
    """The walk, less each field that has any of this metadata and all that is in it."""
    skipped: Path | None = None
    for node in walk(root):
        if node.path[: len(skipped or ())] == skipped:
            continue
        if any(note in node.shape.notes for note in notes):
            skipped = node.path
        else:
            yield node


def is_within(path: Path, holder: Path) -> bool:
    return path[: len(holder)] == holder


def find(root: object, kind: type[T]) -> list[tuple[Path, T]]:
    return [(node.path, node.value) for node in walk(root) if isinstance(node.value, kind)]


def get(root: Any, path: Path) -> Any:
    for step in path:
        root = root[step] if isinstance(step, int) else getattr(root, step)
    return root


def put(root: T, path: Path, value: Any) -> T:
    """A copy of the tree with the value at the path. Raises ValueError if a field refuses it."""
    if not path:
        return typing.cast(T, value)
    node: Any = root
    step, changed = path[0], put(get(root, path[:1]), path[1:], value)
    if isinstance(step, int):
        return typing.cast(T, (*node[:step], changed, *node[step + 1 :]))
    return typing.cast(T, dataclasses.replace(node, **{step: changed}))


def put_all(root: T, values: Mapping[Path, object]) -> T:
    for path, value in values.items():
        root = put(root, path, value)
    return root


def without(root: T, node: Node) -> T:
    """A copy of the tree with an item taken out, or a field back at its default."""
    if node.is_item:
        items = get(root, node.path[:-1])
        return put(root, node.path[:-1], tuple(x for i, x in enumerate(items) if i != node.path[-1]))
    return put(root, node.path, node.shape.default)


def is_removable(node: Node) -> bool:
    """Whether the node says something that the language lets one leave unsaid."""
    default = node.shape.default
    is_said = default is not dataclasses.MISSING and node.value != default
    return node.is_item or (is_said and Mark.BASIC not in node.shape.notes)


def dotted(path: Path) -> str:
    """The path as it reads in a file: `turn_structure.phases[0].until`."""
    steps = (step.name if isinstance(step, Key) else step for step in path)
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step.removesuffix('_')}" for step in steps).lstrip(".")
