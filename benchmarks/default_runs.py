"""Ten default runs of `evolve`, kept under output/benchmarks, and the share of their CPU time spent in the engine."""

import json
import shutil
import time
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.kept import FOLDER, pool
from benchmarks.timing import heading, row
from darwindeck.analysis.styles import STYLES
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import load_game
from darwindeck.runs import EvolutionConfig, EvolutionController, controller
from darwindeck.simulation import library
from darwindeck.workers.pool import Here, Workers


class Run(NamedTuple):
    style: str
    players: int

    def __str__(self) -> str:
        return f"{self.style}, {self.players}"

    @property
    def seed(self) -> int:
        return RUNS.index(self)

    @property
    def folder(self) -> Path:
        return FOLDER / f"{self.style}-{self.players}"

    @property
    def summary(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / "summary.json").read_text()))

    @property
    def games(self) -> list[GameGenome]:
        return [load_game(self.folder / game["file"]) for game in self.summary["games"]]


RUNS = [Run(style, players) for players in (4, 2) for style in STYLES]


class InProcess(Here, Workers):
    """So that the engine can be timed."""


class TimedEngine:
    """The engine plays on the thread that calls it."""

    def __init__(self) -> None:
        self.engine, self.seconds = library._library(), 0.0

    def __getattr__(self, name: str) -> Any:
        def timed(*arguments: object) -> object:
            started = time.thread_time()
            reply = getattr(self.engine, name)(*arguments)
            self.seconds += time.thread_time() - started
            return reply

        return timed


def engine_seconds(run: Run) -> float:
    """Makes the run, unless it was finished before."""
    record = run.folder / "engine_seconds.txt"
    if not record.exists():
        shutil.rmtree(run.folder, ignore_errors=True)
        config = EvolutionConfig(
            style=run.style, player_count=run.players, seed=run.seed, workers=1, output_dir=run.folder
        )
        engine = TimedEngine()
        with (
            patch.object(library, "_library", lambda: engine),
            patch.object(controller, "_workers", lambda _: InProcess()),
        ):
            EvolutionController(config).run()
        record.write_text(str(engine.seconds))
    return float(record.read_text())


def main() -> None:
    heading("style, players", "candidates", "CPU seconds", "in the engine")
    with pool() as workers:
        for run, seconds in zip(RUNS, workers.map(engine_seconds, RUNS), strict=True):
            whole = run.summary["cpu_seconds"]
            row(run, run.summary["candidates_evaluated"], f"{whole:.0f}", f"{seconds / whole:.0%}")


if __name__ == "__main__":
    main()
