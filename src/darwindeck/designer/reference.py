"""The rule language in brief, for a prompt. It is read off the schema, so it cannot fall behind."""

import dataclasses
import functools
import inspect
from enum import Enum

from darwindeck.genome.schema import GameGenome
from darwindeck.language.cards import Rank
from darwindeck.language.tree import Shape, is_part, shapes


@functools.cache
def language_reference() -> str:
    kinds: list[type] = [GameGenome]
    lines = []
    for kind in kinds:  # the list grows as parts are met
        tag = [f'type: "{kind.type}"'] if hasattr(kind, "type") else []
        fields = [*tag, *(_field(name, shape) for name, shape in shapes(kind).items())]
        meaning = " ".join(inspect.cleandoc(kind.__doc__ or "").split())
        lines.append(f"{kind.__name__} {{{', '.join(fields)}}} {meaning}")
        for shape in shapes(kind).values():
            kinds += [part for part in shape.kinds if is_part(part) and part not in kinds]
    return "\n".join(
        ["A field marked ? may be left out. A rank is one of 2-9, T, J, Q, K, A; a card is like QS.", *lines]
    )


def _field(name: str, shape: Shape) -> str:
    holds = "|".join(map(_kind, shape.kinds))
    return f"{name}{'?' * (shape.default is not dataclasses.MISSING)}: {f'[{holds}]' if shape.many else holds}"


def _kind(kind: type) -> str:
    if kind is Rank:
        return "rank"
    return "|".join(word.value for word in kind) if issubclass(kind, Enum) else kind.__name__
