"""What `evolve` shows while it runs, and when it is done."""

from typing import Self

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.ladder import RANDOM, SEARCH
from darwindeck.evolution.search import LANE_FAILED, Generation, Search
from darwindeck.runs import EvolutionConfig, EvolutionResult
from darwindeck.runs.folder import file_stem

_FINALS_LIKE_GENERATIONS = 0.9  # how long the finals take, as a share of the breeding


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

    def update(self, search: Search) -> None:
        total, done = self._config.generations, min(len(search.generations), self._config.generations)
        doing = f"Generation {done + 1} of {total}" if done < total else "Measuring the finalists"
        self._bar.update(self._task, description=doing, completed=done)
        if done > self._reported:
            self._reported = done
            self._report(done, search.generations[done - 1])

    def _report(self, number: int, generation: Generation) -> None:
        self._console.print(
            f"Generation {number}: best fitness {generation.best:.3f}, {generation.niches} niches;"
            f" {generation.passed} of {generation.children} children pass the gates"
        )
        for reason, count in generation.losses.most_common():
            if self._verbose or reason.startswith(LANE_FAILED):
                self._console.print(f"  {count} out: {reason}")


def _against_random(fitness: FitnessMetrics, player: str) -> str:
    rung = fitness.findings and fitness.findings.ladder.find(player, RANDOM.name)
    return f"{rung.win_share.value:.0%}" if rung else "-"


def print_results(config: EvolutionConfig, result: EvolutionResult) -> None:
    table = Table(title=f"{config.style.capitalize()} games for {result.player_count} players", box=box.SIMPLE_HEAD)
    table.add_column("#", justify="right")
    table.add_column("Game")
    table.add_column("Nearest")
    for heading in ("Fitness", "Greedy", "MCTS", "Skill", "Minutes"):
        table.add_column(heading, justify="right", no_wrap=True)
    for rank, game in enumerate(result.games, 1):
        fitness = game.fitness
        table.add_row(
            str(rank),
            game.genome.name,
            game.nearest_seed,
            f"{fitness.total_fitness:.2f} ± {fitness.fitness_interval[1] - fitness.total_fitness:.2f}",
            _against_random(fitness, "greedy"),
            _against_random(fitness, SEARCH.name),
            "-" if config.skip_skill_eval else f"{fitness.skill_vs_luck:.2f}",
            f"{fitness.minutes:.0f}",
        )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(table)
    notes = [f"Greedy, MCTS: share of deals won against random players ({1 / result.player_count:.0%} is par alone)."]
    if config.skip_skill_eval:
        notes.append("Skill was not measured; the other metrics' weights were rescaled.")
    if len(result.games) < config.save_top_n:
        notes.append(f"Only {len(result.games)} new games passed the gates; a longer run finds more.")
    notes.append(f"{result.candidates_evaluated} games were tried; --seed {result.seed} repeats this run.")
    notes.append(f"Start with {result.output_dir / file_stem(1, result.games[0])}.md, or report.html beside it.")
    console.print("\n".join(notes), soft_wrap=True)
