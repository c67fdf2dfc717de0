"""A run's output folder."""

import itertools
import json
import re
import tempfile
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from darwindeck.analysis.analysis import figures
from darwindeck.evolution.finals import Finals, RankedGame
from darwindeck.genome.serialization import genome_to_json
from darwindeck.rulebook import to_markdown

FORMAT_VERSION = 1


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


def write_run(folder: Path, finals: Finals, facts: dict[str, Any]) -> None:
    """Writes each game's genome and rulebook, then the summary, then the rest."""
    search, entries = finals.search, []
    for rank, (candidate, game) in enumerate(finals.games.items(), 1):
        stem = file_stem(rank, game)
        _write(folder / f"{stem}.json", genome_to_json(game.genome))
        _write(folder / f"{stem}.md", to_markdown(game.genome, game.fitness.minutes))
        entries.append(
            {
                "rank": rank,
                "name": game.genome.name,
                "file": f"{stem}.json",
                **figures(game.genome, game.fitness, search.brief.aim),
                "niche": candidate.niche._asdict(),
                "nearest_seed": game.nearest_seed,
                "differences": game.differences,
            }
        )
    bracket = [
        [
            {
                "games": [finals.names[side] for side in (bout.first, bout.second) if side],
                "scores": bout.scores,
                "winner": finals.names[bout.winner],
            }
            for bout in bouts
        ]
        for bouts in finals.rounds
    ]
    summary = {"format_version": FORMAT_VERSION, **facts, "games": entries, "bracket": bracket}
    _write(folder / "summary.json", json.dumps(summary, indent=2) + "\n")
    contests = (json.dumps({"format_version": FORMAT_VERSION, **asdict(entry)}) + "\n" for entry in search.entries)
    _write(folder / "contests.jsonl", "".join(contests))

    from darwindeck.report.run import run_page  # workers import this module, and need no plotting library

    _write(folder / "report.html", run_page(finals, facts))


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="replace", newline="\n")
