"""Measures many games at once, on a pool of processes."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Self

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import SCREEN, SEARCH, Effort
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.styles import find_style
from darwindeck.evolution.graph import Failed, run_all
from darwindeck.genome.root import GameGenome
from darwindeck.simulation.totals import default_workers
from darwindeck.workers.pool import Here, Pool

_SEARCHED = 8


def search_quota(population: int) -> int:
    """How many get search: from a fifth of a small population to a tenth of a large one."""
    return max(math.ceil(population / 10), min(_SEARCHED, math.ceil(population / 5)))


class ParallelFitnessEvaluator:
    """Scores genomes for a style. Results depend on the seed, never on the number of workers.

    Use it in a `with` block, or call `close`. With one worker, it plays in this process.
    """

    def __init__(self, style: str = "balanced", workers: int | None = None, skip_skill_eval: bool = False) -> None:
        self._aim, self._workers = Aim(find_style(style), with_skill=not skip_skill_eval), workers or default_workers()
        self._executor: Executor | None = None

    def evaluate(self, genomes: Sequence[GameGenome], seed: int = 0) -> list[FitnessMetrics]:
        """Measures every genome cheaply, and then the best 10 to 20% afresh with search.

        An invalid genome scores 0 with its reasons, and is not played.
        """
        results = self._measure(genomes, SCREEN, seed)
        if self._aim.with_skill:
            ranked = sorted((i for i, r in enumerate(results) if r.valid), key=lambda i: -results[i].total_fitness)
            best = ranked[: search_quota(len(genomes))]
            for i, result in zip(best, self._measure([genomes[i] for i in best], SEARCH, seed + 1), strict=True):
                results[i] = result
        return results

    def close(self) -> None:
        """Ends the workers, without waiting for work in hand."""
        if self._executor is not None:
            self._executor.shutdown()
            self._executor = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _measure(self, genomes: Sequence[GameGenome], effort: Effort, seed: int) -> list[FitnessMetrics]:
        self._executor = self._executor or (Pool(self._workers) if self._workers > 1 else Here())
        results = run_all(self._executor, [partial(measure, g, self._aim, effort, seed) for g in genomes], lambda: None)
        return [
            FitnessMetrics(violations=(f"it could not be measured: {one.error}",)) if isinstance(one, Failed) else one
            for one in results
        ]
