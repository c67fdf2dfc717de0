"""Random values for any field of the language, made from the field's type and metadata."""

import dataclasses
from enum import Enum
from random import Random
from typing import Any, TypeVar

from darwindeck.genome import schema as s
from darwindeck.language.cards import Rank
from darwindeck.language.tree import Shape, is_part, shapes

T = TypeVar("T")

_SETS_AN_OPTION = 0.35
_STAYS_NEAR = 0.6


class RandomParts:
    def __init__(self, genome: s.GameGenome, rng: Random) -> None:
        self.ranks, self.rng = genome.setup.ranks, rng

    def part(self, kind: type[T]) -> T:
        """A new part with its required fields, and now and then an option."""
        fields = {
            name: self.field(shape)
            for name, shape in shapes(kind).items()
            if shape.default is dataclasses.MISSING or self.rng.random() < _SETS_AN_OPTION
        }
        if kind is s.CardCondition and not fields and self.rng.random() > _SETS_AN_OPTION / 2:
            return self.part(kind)  # "every card" is seldom what a rule is for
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
        kind = self.rng.choice(shape.kinds)
        if is_part(kind):
            return self.part(kind)
        if kind is bool:
            return not now
        assert issubclass(kind, Enum), f"mutation has no values for a {kind.__name__}; give the field Among(...)"
        return self.rng.choice([value for value in (self.ranks if kind is Rank else kind) if value != now])
