"""The files that show a run's games."""

import itertools
import json
import re
from pathlib import Path
from typing import Any

from darwindeck.analysis.analysis import figures
from darwindeck.evolution.finals import Finals, RankedGame
from darwindeck.genome.serialization import genome_to_json
from darwindeck.report.run import run_page
from darwindeck.rulebook import to_markdown
from darwindeck.runs.folder import FORMAT_VERSION, write_whole

_PUBLISHED = ("rank[0-9][0-9]_*", "report.html", "summary.json")
_PROVISIONAL = "\n*Provisional: the run was stopped before its final ranking.*\n"


def file_stem(rank: int, game: RankedGame) -> str:
    return f"rank{rank:02}_{re.sub('[^a-z0-9]+', '_', game.genome.name.lower())}"


def publish(folder: Path, finals: Finals, facts: dict[str, Any]) -> None:
    """What was published before moves to `earlier`. The summary comes last, so it vouches for the rest."""
    files, entries = {}, []
    for rank, (candidate, game) in enumerate(finals.games.items(), 1):
        stem = file_stem(rank, game)
        files[f"{stem}.json"] = genome_to_json(game.genome)
        files[f"{stem}.md"] = to_markdown(game.genome, game.fitness.minutes) + _PROVISIONAL * facts["provisional"]
        entries.append(
            {
                "rank": rank,
                "name": game.genome.name,
                "file": f"{stem}.json",
                **figures(game.genome, game.fitness, finals.search.brief.aim),
                "minutes": game.fitness.minutes,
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
    files["report.html"] = run_page(finals, facts)
    summary = {"format_version": FORMAT_VERSION, **facts, "games": entries, "bracket": bracket}
    files["summary.json"] = json.dumps(summary, indent=2) + "\n"
    _retire(folder)
    for name, text in files.items():
        write_whole(folder / name, text)


def _retire(folder: Path) -> None:
    if old := [path for pattern in _PUBLISHED for path in folder.glob(pattern)]:
        shelf = next(path for n in itertools.count(1) if not (path := folder / "earlier" / f"{n:02}").exists())
        shelf.mkdir(parents=True)
        for path in reversed(old):
            path.replace(shelf / path.name)
