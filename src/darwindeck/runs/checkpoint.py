"""A run as it stood after a generation: JSON with a checksum, and the one before it to fall back on."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from darwindeck.analysis.appeal import Weights
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.finals import RankedGame
from darwindeck.evolution.finals_work import FinalsWork
from darwindeck.evolution.selection.lane_history import Record
from darwindeck.evolution.state import SearchState
from darwindeck.genome.serialization import StoredGenome
from darwindeck.runs.folder import FolderError, write_whole

FORMAT_VERSION = 1
MAX_BYTES = 64 << 20
_LATEST, _PREVIOUS, _DAMAGED = (f"checkpoint{kind}.json" for kind in ("", ".previous", ".damaged"))


@dataclass
class Checkpoint:
    run_id: str
    config: dict[str, Any]
    origin: StoredGenome | None
    """The game that variants are bred of, so that its file may move."""
    search: SearchState
    contests_bytes: int = 0
    """How much of contests.jsonl belongs to these generations."""
    unshared: dict[str, Record] = field(default_factory=dict)
    """What the lanes have earned since the lane history's file was last added to."""
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    search_seconds: float = 0.0
    """How long the generations would have taken at the pace that the finals can keep."""
    cost_usd: float = 0.0
    root_turns: int = 0
    root_note: str = ""
    """What a root model left for its next turn, or why it ended the run."""
    ended: str | None = None
    """The reason, once the finals of these generations are published."""
    games: list[RankedGame] = field(default_factory=list)
    taste: Weights | None = None
    """What the ratings came to, so that their file may grow or move."""
    finals: FinalsWork = field(default_factory=FinalsWork)
    """What has been done of finals that are not yet published."""
    kept: list[str] | None = field(default_factory=list)
    """The places that variants leave alone. None until the original's strongest twist has been found."""
    original: FitnessMetrics | None = None
    """The figures of `origin`, beside the published games."""


_ADAPTER = TypeAdapter(Checkpoint)


def _checksum(run: object) -> str:
    """Of the values, so that line ends and indentation may change."""
    return hashlib.sha256(json.dumps(run, separators=(",", ":")).encode()).hexdigest()


def save(folder: Path, checkpoint: Checkpoint) -> None:
    run = _ADAPTER.dump_python(checkpoint, mode="json")
    text = json.dumps({"format_version": FORMAT_VERSION, "sha256": _checksum(run), "run": run}, separators=(",", ":"))
    write_whole(folder / _LATEST, text + "\n", keep_as=folder / _PREVIOUS)


def require_checkpoint(folder: Path) -> None:
    if not ((folder / _LATEST).is_file() or (folder / _PREVIOUS).is_file()):
        raise FolderError(f"{folder}: holds no {_LATEST}; give --resume the folder of a run")


def load(folder: Path) -> tuple[Checkpoint, str | None]:
    """With a warning if the latest was damaged. That one is moved aside, so that it never displaces a good one."""
    latest, previous = folder / _LATEST, folder / _PREVIOUS
    if latest.exists() and (checkpoint := _read(latest)):
        return checkpoint, None
    if not previous.exists() or (checkpoint := _read(previous)) is None:
        raise FolderError(f"{latest}: is damaged, and there is no sound {_PREVIOUS}; restore one, or start a new run")
    if not latest.exists():
        return checkpoint, None
    latest.replace(folder / _DAMAGED)
    return checkpoint, f"{latest} is damaged; going on from {_PREVIOUS}, at generation {checkpoint.search.completed}"


def _read(path: Path) -> Checkpoint | None:
    if path.stat().st_size > MAX_BYTES:
        return None
    try:
        stored = json.loads(path.read_bytes())
        if (version := int(stored["format_version"])) <= FORMAT_VERSION:
            sound = stored["sha256"] == _checksum(stored["run"])
            return _ADAPTER.validate_python(stored["run"]) if sound else None
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return None
    raise FolderError(f"{path}: has format {version}, and this DarwinDeck reads {FORMAT_VERSION}; upgrade it")
