"""The files that show a run's games."""

import itertools
import json
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from darwindeck.analysis.analysis import figures, told_twists
from darwindeck.analysis.comparison import differences
from darwindeck.evolution.distance import mechanisms
from darwindeck.evolution.finals import Finals, RankedGame
from darwindeck.genome.serialization import genome_to_json
from darwindeck.report.run import PLAY_PAGE, run_page
from darwindeck.rulebook.markdown import markdown
from darwindeck.rulebook.page import page
from darwindeck.runs.folder import FORMAT_VERSION, write_whole
from darwindeck.table.page import FOR_A_SHELF, table_page

_PUBLISHED = ("rank[0-9][0-9]_*", "report.html", PLAY_PAGE, "summary.json")
_PROVISIONAL = "\n*Provisional: the run was stopped before its final ranking.*\n"


def file_stem(rank: int, game: RankedGame) -> str:
    return f"rank{rank:02}_{re.sub('[^a-z0-9]+', '_', game.genome.name.lower())}"


def publish(folder: Path, finals: Finals, facts: dict[str, Any], warn: Callable[[str], None]) -> None:
    """What was published before moves to `earlier`. The games come first; the summary last, to vouch for them."""
    files, entries = {}, []
    pages = [page(game.genome, game.fitness.minutes, game.tips) for game in finals.games.values()]
    for rank, (candidate, game) in enumerate(finals.games.items(), 1):
        stem = file_stem(rank, game)
        files[f"{stem}.json"] = genome_to_json(game.genome)
        files[f"{stem}.md"] = markdown([pages[rank - 1]]) + _PROVISIONAL * facts["provisional"]
        entries.append(
            {
                "rank": rank,
                "name": game.genome.name,
                "file": f"{stem}.json",
                **figures(game.genome, game.fitness, finals.search.brief.aim),
                "minutes": game.fitness.minutes,
                "twists": told_twists(game.genome, game.twists),
                "hook": pages[rank - 1].hook,
                "mechanisms": mechanisms(game.genome),
                "player_counts": game.genome.player_counts,
                "missed_wishes": game.missed_wishes,
                "nearest_seed_fitness": (kin := finals.classics.get(game.nearest_seed)) and kin.total_fitness,
                "niche": candidate.niche._asdict(),
                "nearest_seed": game.nearest_seed,
                "differences": game.differences,
                "changes": [*differences(dict(game.variation.changes))] if game.variation else None,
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
    _retire(folder)
    for name, text in files.items():
        write_whole(folder / name, text)
    shelf = [(game.genome, one) for game, one in zip(finals.games.values(), pages, strict=True)]
    drawings = {
        "report.html": partial(run_page, finals, pages, facts),
        PLAY_PAGE: partial(table_page, shelf, f"Games from {folder.resolve().name}", FOR_A_SHELF),
    }
    for name, draw in drawings.items():
        try:
            text = draw()
        except Exception as error:  # a long run's games are worth more than their pages
            warn(f"{name} could not be drawn, so it is left out ({type(error).__name__}: {error})")
        else:
            write_whole(folder / name, text)
    summary = {"format_version": FORMAT_VERSION, **facts, "games": entries, "bracket": bracket}
    summary["passed_over"] = dict(Counter(why.partition(":")[0] for why in finals.fallen.values()))
    write_whole(folder / "summary.json", json.dumps(summary, indent=2) + "\n")


def _retire(folder: Path) -> None:
    if old := [path for pattern in _PUBLISHED for path in folder.glob(pattern)]:
        shelf = next(path for n in itertools.count(1) if not (path := folder / "earlier" / f"{n:02}").exists())
        shelf.mkdir(parents=True)
        for path in reversed(old):
            path.replace(shelf / path.name)
