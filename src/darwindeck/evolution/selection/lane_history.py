"""What each lane has earned and cost, which decides its share of the next generation."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from operator import add
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from darwindeck.files import writing

MAX_BYTES = 1 << 20
_LEAST_SHARE = 0.4  # of the budget, spread evenly so that no lane is starved of evidence
_PRIOR_ENTRIES = 20  # a lane starts as if it had made this many average entries


@dataclass(frozen=True)
class Entry:
    """One lane's part in one contest."""

    style: str
    generation: int
    contest: int
    lane: str
    won: bool
    gain: float
    """How far the child's screened fitness is above the best so far with its mechanisms."""
    cost: int
    """In moves."""


@dataclass
class Record:
    entries: Annotated[int, Field(ge=0)] = 0
    wins: Annotated[int, Field(ge=0)] = 0
    gain: Annotated[float, Field(ge=0, le=1e12)] = 0.0
    cost: Annotated[int, Field(ge=0, le=1 << 62)] = 0


def tally(entries: Iterable[Entry], records: dict[str, Record]) -> dict[str, Record]:
    for entry in entries:
        record = records.setdefault(entry.lane, Record())
        record.entries += 1
        record.wins += entry.won
        record.gain += entry.gain
        record.cost += entry.cost
    return records


@dataclass
class LaneHistory:
    format_version: Literal[1]
    styles: dict[str, dict[str, Record]] = field(default_factory=dict)

    def add(self, style: str, entries: Iterable[Entry]) -> None:
        tally(entries, self.styles.setdefault(style, {}))

    def shares(self, style: str, lanes: Sequence[str]) -> list[float]:
        """By gain for each move spent."""
        records = [self.styles.get(style, {}).get(lane, Record()) for lane in lanes]
        entries, gain, cost = (sum(getattr(r, name) for r in records) for name in ("entries", "gain", "cost"))
        if not (entries and gain and cost):
            return [1 / len(lanes)] * len(lanes)
        prior = _PRIOR_ENTRIES / entries
        yields = [(record.gain + prior * gain) / (record.cost + prior * cost) for record in records]
        return [_LEAST_SHARE / len(lanes) + (1 - _LEAST_SHARE) * one / sum(yields) for one in yields]


_FILE = TypeAdapter(LaneHistory)


class HistoryError(ValueError):
    pass


def read_history(path: Path | None) -> LaneHistory:
    """A file that is not there yet, or is empty, starts a new history."""
    if path is None:
        return LaneHistory(1)
    try:
        with path.open("a+", encoding="utf-8-sig") as file:  # which proves that it can be written
            file.seek(0)
            text = file.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            raise HistoryError(f"{path}: is over 1 MiB, so it is no lane history; name another file")
        return _FILE.validate_json(text) if text.strip() else LaneHistory(1)
    except OSError as error:
        raise HistoryError(f"{path}: cannot hold the lane history ({error.strerror}); name another file") from None
    except UnicodeError:
        raise HistoryError(f"{path}: is not UTF-8 text, so it is no lane history; name another file") from None
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("format_version",) and isinstance(first["input"], int) and first["input"] > 1:
            raise HistoryError(
                f"{path}: has format {first['input']}, and this DarwinDeck reads 1; upgrade it"
            ) from None
        fault = ": ".join((".".join(map(str, first["loc"])), first["msg"])).strip(": ")
        raise HistoryError(f"{path}: is no lane history of format 1 ({fault}); name another file") from None


def add_to_history(path: Path, style: str, earned: Mapping[str, Record]) -> None:
    """The file is read again, since another run may have added to it, and replaced whole."""
    history, draft = read_history(path), path.with_name(f".{path.name}.{os.getpid()}")
    records = history.styles.setdefault(style, {})
    for lane, record in earned.items():
        records[lane] = Record(*map(add, astuple(records.get(lane, Record())), astuple(record)))
    with writing(path):
        draft.write_bytes(_FILE.dump_json(history, indent=2) + b"\n")
        draft.replace(path)
