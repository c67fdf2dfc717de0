"""Faults and mends for the lists in a genome."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from darwindeck.language.fault import Fault, Mend
from darwindeck.language.tree import Path

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts


def added(f: Facts, path: Path, item: object, at: int | None = None) -> Mend:
    """Puts an item in a list: at the end, unless told where."""
    items = list(f.at(path))
    items.insert(len(items) if at is None else at, item)
    return {path: tuple(items)}


def repeats(path: Path, keys: Sequence[object]) -> Iterator[Fault]:
    """For a list in which an entry given twice is a slip, or says two things at once."""
    for i, key in enumerate(keys):
        if key in keys[:i]:
            yield Fault((*path, i), f"this repeats entry {keys.index(key)}; keep one")
