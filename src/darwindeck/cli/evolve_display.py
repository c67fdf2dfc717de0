"""What `evolve` shows while it runs, and when it is done."""

import re
from collections import Counter
from typing import Self

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.ladder import LARGE_SEARCH
from darwindeck.evolution.population import Population
from darwindeck.runs import EvolutionConfig, EvolutionResult
from darwindeck.runs.folder import file_stem

_FINALS_LIKE_GENERATIONS = 0.4  # how long the finals take, as a share of the breeding


class RunDisplay:
    """A live bar on a terminal, and a line for each generation anywhere."""

    def __init__(self, config: EvolutionConfig, verbose: bool) -> None:
        self._config, self._verbose, self._reported = config, verbose, 0
        self._console = Console(stderr=True, markup=False, highlight=False)
        self._bar = Progress(
            SpinnerColumn(),
            TextColumn("{task.description}"),
            BarColumn(),
            TimeElapsedColumn(),
            console=self._console,
            transient=True,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("Starting", total=config.generations * (1 + _FINALS_LIKE_GENERATIONS))

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.live.stop()

    def update(self, generations: int, population: Population) -> None:
        total = self._config.generations
        doing = f"Generation {generations + 1} of {total}" if generations < total else "Re-measuring the finalists"
        self._bar.update(self._task, description=doing, completed=generations)
        if generations > self._reported:
            self._reported = generations
            self._report(generations, population)

    def _report(self, generation: int, population: Population) -> None:
        members = population.members
        best, passed = max(c.fitness for c in members), sum(c.valid for c in members)
        self._console.print(
            f"Generation {generation}: best fitness {best:.3f}, {passed} of {len(members)} pass the gates"
        )
        if self._verbose:
            reasons = Counter(re.split(r":| (?:in|for) \d", v)[0] for c in members for v in c.results[-1].violations)
            for reason, count in reasons.most_common():
                self._console.print(f"  {count} gated out: {reason}")


def _against_random(fitness: FitnessMetrics, player: str) -> str:
    shares = [rung.win_share.value for rung in fitness.ladder if (rung.stronger, rung.weaker) == (player, "random")]
    return f"{shares[0]:.0%}" if shares else "-"


def print_results(config: EvolutionConfig, result: EvolutionResult) -> None:
    table = Table(title=f"{config.style.capitalize()} games for {config.players} players", box=box.SIMPLE_HEAD)
    table.add_column("#", justify="right")
    table.add_column("Game")
    for heading in ("Fitness", "Greedy", "MCTS", "Skill", "Minutes"):
        table.add_column(heading, justify="right", no_wrap=True)
    for rank, game in enumerate(result.games, 1):
        fitness = game.fitness
        table.add_row(
            str(rank),
            game.genome.name,
            f"{fitness.total_fitness:.2f} ± {fitness.fitness_interval[1] - fitness.total_fitness:.2f}",
            _against_random(fitness, "greedy"),
            _against_random(fitness, LARGE_SEARCH),
            "-" if config.skip_skill_eval else f"{fitness.skill_vs_luck:.2f}",
            f"{fitness.minutes:.0f}",
        )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(table)
    notes = [f"Greedy, MCTS: share of deals won against random players ({1 / config.players:.0%} is par)."]
    if config.skip_skill_eval:
        notes.append("Skill was not measured; the other metrics' weights were rescaled.")
    if len(result.games) < config.save_top_n:
        notes.append(f"Only {len(result.games)} new games passed the gates; a longer run finds more.")
    notes.append(f"{result.candidates_evaluated} games were tried; --seed {result.seed} repeats this run.")
    notes.append(f"Start with {result.output_dir / file_stem(1, result.games[0])}.md")
    console.print("\n".join(notes), soft_wrap=True)
