"""Ten default runs of `evolve`, one after another and kept under output/benchmarks: their speed and shelves."""

import json
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.kept import FOLDER
from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import rule_set
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import load_game
from darwindeck.mechanisms.facts import facts_of
from darwindeck.runs import EvolutionConfig, EvolutionController

FIRST_SEED = 61100


class Run(NamedTuple):
    style: str
    players: int

    def __str__(self) -> str:
        return f"{self.style}, {self.players}"

    @property
    def seed(self) -> int:
        return FIRST_SEED + RUNS.index(self)

    @property
    def folder(self) -> Path:
        return FOLDER / f"{self.style}-{self.players}-{self.seed}"

    @property
    def brief(self) -> Brief:
        return Brief(Aim(STYLES[self.style]), self.players, self.seed)

    @property
    def summary(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / "summary.json").read_text()))

    @property
    def games(self) -> list[GameGenome]:
        return [load_game(self.folder / game["file"]) for game in self.summary["games"]]

    def make(self) -> None:
        """Unless it was finished before."""
        if not (self.folder / "summary.json").exists():
            shutil.rmtree(self.folder, ignore_errors=True)
            options = {"style": self.style, "player_count": self.players, "seed": self.seed}
            EvolutionController(EvolutionConfig(**options, output_dir=self.folder)).run()


RUNS = [Run(style, players) for players in (4, 2) for style in STYLES]


def figures(run: Run) -> dict[str, object]:
    summary, games = run.summary, run.games
    events = map(json.loads, (run.folder / "events.jsonl").read_text().splitlines())
    generations = [event for event in events if event["event"] == "generation"]
    children, sound = (sum(one[key] for one in generations) for key in ("children", "sound"))
    return {
        "played": summary["candidates_evaluated"],
        "a CPU-minute": round(60 * summary["candidates_evaluated"] / summary["cpu_seconds"]),
        "seconds": round(summary["elapsed_seconds"]),
        "valid": f"{summary['candidates_evaluated'] / children:.0%}",
        "sound": f"{sound / children:.0%}",
        "games": len(games),
        "sets of mechanisms": len({tuple(game["mechanisms"]) for game in summary["games"]}),
        "with a rule of their own": sum(run.brief.is_original(rule_set(genome)) for genome in games),
        "first": f"{summary['games'][0]['fitness']:.2f}",
        "has tricks": "yes" if facts_of(games[0]).tricks else "no",
        "hands": games[0].setup.hands.value,
    }


def main() -> None:
    for run in RUNS:
        run.make()
        cells = figures(run)
        if run == RUNS[0]:
            heading("style, players", *cells)
        row(run, *cells.values())


if __name__ == "__main__":
    main()
