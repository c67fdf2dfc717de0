"""Random values for any field of the language, made from the field's type and metadata."""

import dataclasses
import functools
from collections.abc import Callable, Sequence
from enum import Enum
from random import Random
from typing import Any, TypeVar

from darwindeck.language.cards import Rank
from darwindeck.language.fields import hole_of
from darwindeck.language.tree import Shape, is_part, shapes
from darwindeck.mechanisms.base import Mechanism

T = TypeVar("T")

_SETS_AN_OPTION = 0.35
_STAYS_NEAR = 0.6


def is_bred(shape: Shape) -> bool:
    """Whether values can be made for a field. None can for a number or a text that has no `Among`."""
    return any(map(can_make, shape.kinds)) if shape.among is None else bool(shape.among)


def _has_values(kind: type) -> bool:
    if is_part(kind):
        fields = shapes(kind).values()
        is_all_text = any(map(hole_of, fields)) and not any(map(is_bred, fields))
        return not is_all_text and all(is_bred(shape) for shape in fields if shape.default is dataclasses.MISSING)
    return isinstance(kind, type) and issubclass(kind, bool | Enum)


can_make: Callable[[type], bool] = functools.cache(_has_values)


class RandomParts:
    def __init__(self, ranks: Sequence[Rank], rng: Random) -> None:
        self.ranks, self.rng = ranks, rng

    def part(self, kind: type[T]) -> T:
        """A new part with its required fields, and now and then an option."""
        fields = {
            name: self.field(shape)
            for name, shape in shapes(kind).items()
            if shape.default is dataclasses.MISSING or (is_bred(shape) and self.rng.random() < _SETS_AN_OPTION)
        }
        seldom_blank = issubclass(kind, Mechanism) and kind.is_seldom_blank
        if seldom_blank and not fields and self.rng.random() > _SETS_AN_OPTION / 2:
            return self.part(kind)
        return kind(**fields)

    def field(self, shape: Shape) -> Any:
        return (self.item(shape),) if shape.many and shape.among is None else self.item(shape)

    def item(self, shape: Shape, now: object = None) -> Any:
        """A value for a field, or for one place in a list. Listed values tend to stay near the one `now`."""
        if shape.among:
            if now in shape.among and self.rng.random() < _STAYS_NEAR:
                at = shape.among.index(now)
                return self.rng.choice(shape.among[max(0, at - 1) : at] + shape.among[at + 1 : at + 2])
            return self.rng.choice(shape.among)
        kind = self.rng.choice(list(filter(can_make, shape.kinds)))
        if issubclass(kind, Enum):
            return self.rng.choice([value for value in (self.ranks if kind is Rank else kind) if value != now])
        return not now if kind is bool else self.part(kind)
