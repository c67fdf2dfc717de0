"""Measures many games at once, on a pool of processes."""

import math
import multiprocessing
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Self, TypeVar

from darwindeck.analysis.effort import SCREEN, SEARCH, Effort
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.styles import find_style
from darwindeck.genome.schema import GameGenome
from darwindeck.simulation.library import await_result
from darwindeck.simulation.totals import default_workers

T = TypeVar("T")

SEARCHED_SHARE = 0.2


class ParallelFitnessEvaluator:
    """Scores genomes for a style. Results depend on the seed, never on the number of workers.

    Use it in a `with` block, or call `close`. Workers are spawned, so a script that uses more
    than one needs the usual `if __name__ == "__main__":` guard.
    """

    def __init__(self, style: str = "balanced", workers: int | None = None, skip_skill_eval: bool = False) -> None:
        self._style = find_style(style)
        self._workers = default_workers() if workers is None else workers
        self._with_skill = not skip_skill_eval
        self._pool: ProcessPoolExecutor | None = None
        self._on_result: Callable[[], None] = lambda: None

    def evaluate(self, genomes: Sequence[GameGenome], seed: int = 0) -> list[FitnessMetrics]:
        """Measures every genome cheaply, and then the best fifth afresh with search.

        An invalid genome scores 0 with its reasons, and is not played.
        """
        results = self._measure(genomes, SCREEN, seed)
        if self._with_skill:
            ranked = sorted((i for i, r in enumerate(results) if r.valid), key=lambda i: -results[i].total_fitness)
            best = ranked[: math.ceil(SEARCHED_SHARE * len(genomes))]
            for i, result in zip(best, self._measure([genomes[i] for i in best], SEARCH, seed + 1), strict=True):
                results[i] = result
        return results

    def close(self) -> None:
        """Ends the workers, without waiting for work in hand."""
        if self._pool is not None:
            for process in list(self._pool._processes.values()):  # public only from Python 3.14
                process.terminate()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _measure(self, genomes: Sequence[GameGenome], effort: Effort, seed: int) -> list[FitnessMetrics]:
        task = partial(measure, style=self._style, effort=effort, seed=seed, with_skill=self._with_skill)
        return self._map(task, genomes)

    def _map(self, task: Callable[[GameGenome], T], genomes: Sequence[GameGenome]) -> list[T]:
        if self._workers > 1 and self._pool is None:
            # A process forked after the Go runtime has started hangs, so workers are spawned.
            # They leave Ctrl-C to the parent, which ends them.
            self._pool = ProcessPoolExecutor(
                self._workers,
                multiprocessing.get_context("spawn"),
                signal.signal,
                (signal.SIGINT, signal.SIG_IGN),
            )
        futures = [self._pool.submit(task, genome) for genome in genomes] if self._pool else []
        results = []
        for result in map(await_result, futures) if self._pool else map(task, genomes):
            results.append(result)
            self._on_result()
        return results
