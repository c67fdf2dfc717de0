"""`other_counts`: the fields of a genome that differ with the number of players."""

import json
import re
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

_EXAMPLE = "such as 2: {setup.hand_size: 7}"
_FIXED = ("format_version", "name", "player_count", "player_range", "except_counts", "other_counts")


class _Entry(NamedTuple):
    counts: tuple[int, ...]
    changes: str  # JSON, so that a genome stays hashable


class Adjustments(tuple[_Entry, ...]):
    """New values for some fields, each under the numbers of players that it is for."""

    @classmethod
    def read(cls, written: object) -> "Adjustments":
        if isinstance(written, cls):
            return written
        if not isinstance(written, dict):
            raise ValueError(f"give numbers of players, each with the fields that change, {_EXAMPLE}")
        return cls(_entry(str(counts), changes) for counts, changes in written.items())

    def as_written(self) -> dict[str, Any]:
        return {" ".join(map(str, entry.counts)): json.loads(entry.changes) for entry in self}

    @property
    def counts(self) -> set[int]:
        return {count for entry in self for count in entry.counts}

    def changes(self, count: int) -> list[tuple[str, Any]]:
        """Each place with its new value, in the order written."""
        return [change for entry in self if count in entry.counts for change in json.loads(entry.changes).items()]


def _entry(counts: str, changes: object) -> _Entry:
    if not re.fullmatch(r"[2-6]([ ,]+[2-6])*", counts):
        raise ValueError(f"{counts!r:.40} is not a number of players from 2 to 6, or several such as '5 6'")
    if not isinstance(changes, dict) or not changes:
        raise ValueError(f"give the fields that change with {counts} players, {_EXAMPLE}")
    for place in changes:
        if not _steps(place) or _steps(place)[0] in _FIXED:
            raise ValueError(f"{place!r:.40} cannot change with the number of players; remove it")
    return _Entry(tuple(map(int, re.findall(r"\d", counts))), json.dumps(changes, default=str))


def _steps(place: str) -> list[str]:
    """Of a place as errors give it: `turn_structure.phases[0].until`."""
    return [step.strip() for step in re.findall(r"[^.\[\]]+", place)]


def change(data: Any, place: str, value: object) -> None:
    """Sets a value in a genome's plain data, or with None removes it. Raises LookupError if there is no such place."""
    steps = _steps(place)
    try:
        for step, following in pairwise(steps):
            key = _key(data, step)
            if isinstance(data, dict):  # a field at its default is not written, nor the list round one long text
                held = data.get(key, [] if following.isdecimal() else {})
                data[key] = [held] if isinstance(held, str) and "\n" in held else held
            data = data[key]
        key = _key(data, steps[-1])
        if value is None:
            del data[key]
        elif isinstance(data, list) and key == len(data):
            data.append(value)
        else:
            data[key] = value
    except (TypeError, AttributeError):
        raise LookupError(place) from None


def _key(holder: object, step: str) -> Any:
    """A table's entry may be named by a number, such as the rank 2."""
    return int(step) if isinstance(holder, list) and step.isdecimal() else step


ByPlayers = Annotated[
    Adjustments,
    PlainValidator(Adjustments.read),
    PlainSerializer(Adjustments.as_written),
    WithJsonSchema({"type": "object", "additionalProperties": {"type": "object"}}),
]
