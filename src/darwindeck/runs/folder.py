"""A run's output folder."""

import itertools
import json
import re
import tempfile
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from darwindeck.evolution.finals import RankedGame
from darwindeck.genome.serialization import genome_to_json
from darwindeck.rulebook import to_markdown

SUMMARY_VERSION = 1


class FolderError(ValueError):
    """The folder cannot take a run."""


def claim_folder(wanted: Path | None) -> Path:
    """Makes the folder, and proves that it can be written to and holds no other run."""
    folder = wanted or _unused_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise FolderError(f"{folder}: cannot write to this folder ({reason}); choose another --output-dir") from None
    if (folder / "summary.json").exists() or any(folder.glob("rank[0-9][0-9]_*")):
        raise FolderError(f"{folder}: holds another run; choose another --output-dir")
    return folder


def _unused_folder() -> Path:
    stamp = datetime.now().strftime("%Y-%m-%d_%H-%M-%S")
    names = (stamp if n == 1 else f"{stamp}_{n}" for n in itertools.count(1))
    return next(path for name in names if not (path := Path("output", name)).exists())


def file_stem(rank: int, game: RankedGame) -> str:
    return f"rank{rank:02}_{re.sub('[^a-z0-9]+', '_', game.genome.name.lower())}"


def write_run(folder: Path, games: Sequence[RankedGame], facts: dict[str, Any]) -> None:
    """Writes each game's genome and rulebook, and then the summary."""
    entries = []
    for rank, game in enumerate(games, 1):
        stem, fitness = file_stem(rank, game), game.fitness
        _write(folder / f"{stem}.json", genome_to_json(game.genome))
        _write(folder / f"{stem}.md", to_markdown(game.genome, fitness.minutes))
        entries.append(
            {
                "rank": rank,
                "name": game.genome.name,
                "file": f"{stem}.json",
                "fitness": fitness.total_fitness,
                "fitness_interval": fitness.fitness_interval,
                "metrics": fitness.metrics,
                "ladder": [
                    {
                        "stronger": rung.stronger,
                        "weaker": rung.weaker,
                        "win_share": rung.win_share.value,
                        "interval": [max(0, rung.win_share.low), min(1, rung.win_share.high)],
                    }
                    for rung in fitness.ladder
                ],
                "win_share": fitness.seat_shares,
                "minutes": fitness.minutes,
                "nearest_seed": game.nearest_seed,
                "differences": game.differences,
            }
        )
    summary = {"format_version": SUMMARY_VERSION, **facts, "games": entries}
    _write(folder / "summary.json", json.dumps(summary, indent=2) + "\n")


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")
