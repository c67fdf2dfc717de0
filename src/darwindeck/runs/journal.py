"""The logs in a run's folder, and the games that it set aside."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from darwindeck.designer.ledger import Ledger
from darwindeck.evolution.selection.lane_history import Entry
from darwindeck.genome.canonical import canonical
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import genome_to_json
from darwindeck.runs.folder import append_lines, write_whole

Event = dict[str, Any]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _call(line: bytes) -> dict[str, Any] | None:
    """None for a line that a crash left unfinished: its call was not sent, or stays charged in full."""
    try:
        return dict(json.loads(line))
    except (ValueError, TypeError):
        return None


class Journal:
    def __init__(self, folder: Path, observer: Callable[[Event], None]) -> None:
        self._folder, self._observer = folder, observer

    def note(self, event: str, **facts: object) -> None:
        """The observer hears first, since the disk may be full."""
        record = {"time": _now(), "event": event, **facts}
        self._observer(record | {"folder": self._folder})
        append_lines(self._folder / "events.jsonl", [record])

    def add_contests(self, entries: Sequence[Entry]) -> int:
        return append_lines(self._folder / "contests.jsonl", map(asdict, entries))

    def rewind_contests(self, size: int) -> None:
        """Those after the checkpoint are about to be held again."""
        if (path := self._folder / "contests.jsonl").exists() and path.stat().st_size > size:
            os.truncate(path, size)

    def ledger(self, limit: float | None, generation: int) -> Ledger:
        """With what earlier starts spent, and the replies that they got from this generation on."""
        path = self._folder / "calls.jsonl"
        ledger = Ledger(limit, lambda line: append_lines(path, [{"time": _now(), **line}]))
        if path.exists():
            with path.open("rb") as file:
                ledger.take_up(filter(None, map(_call, file)), generation)
        return ledger

    def set_aside(self, genome: GameGenome, doing: str, error: BaseException) -> None:
        path = Path("set_aside", f"{canonical(genome)[0]}.json")
        (self._folder / path.parent).mkdir(exist_ok=True)
        write_whole(self._folder / path, genome_to_json(genome))
        self.note("set_aside", file=str(path), doing=doing, error=f"{type(error).__name__}: {error}")
