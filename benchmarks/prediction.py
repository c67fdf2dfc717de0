"""How well random play predicts a child's screened fitness, each run being judged by weights fitted to the others.

`--write` stores the weights that a run starts from. Do that after a change to the clues, to variation or to fitness.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.search import Entrant, Search
from darwindeck.evolution.selection import prediction
from darwindeck.evolution.state import SearchState
from darwindeck.simulation.totals import default_workers
from darwindeck.workers.pool import Pool

RUNS = (("balanced", 4), ("strategic", 2), ("party", 5), ("bluffing", 3), ("trick-taking", 4))
GENERATIONS, CHILDREN, RIDGE, SEED = 5, 60, 1.5, 500


class Unqueued(Search):
    """It screens every sound child, whatever is predicted of it."""

    seen: list[list[float]]

    def _queue(self, sound: list[Entrant], count: int) -> list[Entrant]:
        return super()._queue(sound, len(sound))

    def _screen(self, queue: list[Entrant]) -> None:
        super()._screen(queue)
        self.seen += [[*one.clues, one.unforeseen] for one in queue]


def fitted(table: np.ndarray) -> np.ndarray:
    clues, fitness = table[:, :-1], table[:, -1]
    return np.linalg.solve(clues.T @ clues + RIDGE * np.eye(clues.shape[1]), clues.T @ fitness)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    asked, tables = parser.parse_args(), []
    with Pool(default_workers()) as workers:
        for seed, (style, players) in enumerate(RUNS, SEED):
            search = Unqueued(Brief(Aim(STYLES[style]), players, seed), CHILDREN, workers, SearchState())
            search.seen = []
            for _ in range(GENERATIONS):
                search.advance()
            tables.append(np.array(search.seen))
    usual = np.vstack(tables)[:, -1].mean()
    # Styles differ in their level, which a run soon learns, and which is not to be put down to the clues.
    levelled = [np.column_stack([table[:, :-1], table[:, -1] - table[:, -1].mean() + usual]) for table in tables]
    heading("run", "children", "correlation", "mean fitness", "of the tenth predicted best")
    for i, table in enumerate(tables):
        guess, fitness = table[:, :-1] @ fitted(np.vstack(levelled[:i] + levelled[i + 1 :])), table[:, -1]
        best = fitness[np.argsort(-guess)[: len(table) // 10]]
        figures = (np.corrcoef(guess, fitness)[0, 1], fitness.mean(), best.mean())
        row("{}, {}".format(*RUNS[i]), len(table), *(f"{figure:.2f}" for figure in figures))
    if asked.write:
        weights = dict(zip(prediction.NAMES, fitted(np.vstack(levelled)).round(3).tolist(), strict=True))
        Path(prediction.__file__).with_suffix(".json").write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
