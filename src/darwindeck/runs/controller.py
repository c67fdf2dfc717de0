"""Runs the search from a config to a folder of games."""

import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from darwindeck.evolution import ParallelFitnessEvaluator
from darwindeck.evolution.finals import RankedGame, hold_finals
from darwindeck.evolution.population import Population
from darwindeck.runs.config import EvolutionConfig
from darwindeck.runs.folder import claim_folder, write_run

_FULL_FINALS_FROM, _LEAST_FINALS = 500, 0.05


@dataclass(frozen=True)
class EvolutionResult:
    output_dir: Path
    seed: int
    termination_reason: str
    generations_completed: int
    candidates_evaluated: int
    cpu_seconds: float
    games: tuple[RankedGame, ...]
    """Best first. Fewer than were asked for if too few new games passed the gates."""


Observer = Callable[[int, Population], None]
"""Called as work is done, with the number of generations completed."""


class EvolutionController:
    def __init__(self, config: EvolutionConfig) -> None:
        self.config = config
        self._observer: Observer = lambda generations, population: None

    def run(self) -> EvolutionResult:
        """Raises a ValueError, before any work, if the output folder cannot take the run."""
        config, started = self.config, _cpu_seconds()
        folder = claim_folder(config.output_dir)
        seed = secrets.randbelow(1_000_000) if config.seed is None else config.seed
        with ParallelFitnessEvaluator(config.style, config.workers, config.skip_skill_eval) as evaluator:
            population = Population(config.population_size, config.players, evaluator, Random(str(seed)))
            done = 0
            evaluator._on_result = lambda: self._observer(done, population)
            while done < config.generations:
                population.advance()
                done += 1
                self._observer(done, population)
            # A small run gets small finals, and says so in its intervals.
            scale = config.generations * config.population_size / _FULL_FINALS_FROM
            games = hold_finals(population, config.save_top_n, max(_LEAST_FINALS, min(1, scale)))

        result = EvolutionResult(
            folder,
            seed,
            "generations",
            done,
            len(population.everyone),
            _cpu_seconds() - started,
            tuple(games),
        )
        facts = {
            "style": config.style,
            "player_count": config.players,
            "population_size": config.population_size,
            "seed": seed,
            "skip_skill_eval": config.skip_skill_eval,
            "termination_reason": result.termination_reason,
            "generations_completed": result.generations_completed,
            "candidates_evaluated": result.candidates_evaluated,
            "cpu_seconds": round(result.cpu_seconds, 2),
            "total_cost_usd": 0.0,
        }
        write_run(folder, games, facts)
        return result


def _cpu_seconds() -> float:
    """Of this process, and of the workers that have ended."""
    return sum(os.times()[:4])
