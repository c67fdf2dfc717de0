"""What `evolve` shows while it runs, and when it is done."""

import sys
from typing import Self

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.ladder import RANDOM, SEARCH
from darwindeck.analysis.measures import WEIGHED
from darwindeck.cli.shell import printable
from darwindeck.genome.player_counts import counts_in_figures
from darwindeck.genome.root import GameGenome
from darwindeck.language.words import count
from darwindeck.report.run import PLAY_PAGE
from darwindeck.runs import EvolutionConfig, EvolutionResult
from darwindeck.runs.controller import resume_command
from darwindeck.runs.journal import Event
from darwindeck.runs.publication import file_stem
from darwindeck.runs.run import GENERATIONS

_IN_A_FILE = 100  # columns


class RunDisplay:
    """A live bar on a terminal, and a line for each generation anywhere."""

    def __init__(self, config: EvolutionConfig) -> None:
        self._config, self._generations, self._set_aside = config, 0, set[object]()
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False)
        self._bar = Progress(
            SpinnerColumn(),
            TextColumn("{task.description}"),
            BarColumn(),
            TimeElapsedColumn(),
            console=self._console,
            transient=True,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("Starting", total=None)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.live.stop()

    def hear(self, event: Event) -> None:
        match event["event"]:
            case "started" | "resumed":
                self._generations = event["generations"]
                self._say(f"Run in {event['folder']}, {event['event']} at generation {event['completed'] + 1}.")
                self._advance(event["completed"])
            case "generation" | "extra_generation":
                self._say(_generation_line(event))
                for reason, lost in event["losses"].most_common() if self._config.verbose else ():
                    self._say(f"  {lost} out: {reason}")
                if event["event"] == "generation":
                    self._advance(event["number"])
            case "progress":
                told = f"Finals: {event['doing']}, {event['done']} of {event['of']}"
                self._bar.update(self._task, description=told, completed=event["done"], total=event["of"])
                if not self._console.is_terminal and event["done"] < event["of"]:
                    self._say(told)
            case "measuring" if event["games"]:
                self._say(f"Measuring {count(event['games'], 'game')} {event['why']}.")
            case "taste":
                moved = (
                    f"{WEIGHED[name].title.lower()} {event['usual'][name]:.2f} to {weight:.2f}"
                    for name, weight in event["weights"].items()
                )
                self._say(f"Your ratings move appeal's weights: {', '.join(moved)}.")
            case "kept":
                places = event["places"]
                self._say(
                    f"Variants keep its strongest twist, at {places[0]}. To keep other rules, give --keep."
                    if places
                    else "No one rule stands out, so variants keep only its kind of play."
                )
            case "finals":
                self._bar.update(self._task, description="Measuring the finalists")
            case "worker" | "warning":
                self._say(f"warning: {event['message']}")
            case "set_aside" if event["file"] not in self._set_aside:
                self._set_aside.add(event["file"])
                self._say(
                    f"warning: a game was set aside after a fault in {event['doing']} ({event['error']});"
                    f" please report it with {event['folder'] / event['file']}"
                )
            case "ended" if event["reason"] != GENERATIONS:
                best = " The best games so far are there, marked as provisional."
                self._say(
                    f"Stopped ({event['reason'].replace('_', ' ')}), and saved in {event['folder']}."
                    + best * bool(event["provisional"] and event["games"])
                )
                if event["root_model_reason"]:
                    self._say(f"The model's own words: {event['root_model_reason']}")
                self._say(f"To go on: {resume_command(event['folder'], self._config)}")

    def _advance(self, done: int) -> None:
        doing = f"Generation {min(done + 1, self._generations)} of {self._generations}"
        self._bar.update(self._task, description=doing, completed=done, total=self._generations)

    def _say(self, text: str) -> None:
        self._console.print(printable(text), soft_wrap=True)


def _generation_line(event: Event) -> str:
    title = "Generation" if event["event"] == "generation" else "Too few games yet, so generation"
    best = f"best fitness {event['best']:.3f}, niches {event['niches']}" if event["niches"] else "no game is kept yet"
    passed = f"{event['passed']} of the {event['screened']} screened pass the gates"
    return f"{title} {event['number']}: {best}; {event['children']} tried, and {passed}"


def _against_random(fitness: FitnessMetrics, player: str) -> str:
    rung = fitness.findings and fitness.findings.ladder.find(player, RANDOM.name)
    return f"{rung.win_share.value:.0%}" if rung else "-"


def _cells(genome: GameGenome, fitness: FitnessMetrics, config: EvolutionConfig) -> list[str]:
    return [
        f"{fitness.total_fitness:.2f}±{fitness.margin:.2f}" if fitness.valid else "gated",
        f"{fitness.appeal:.2f}" if fitness.measures else "-",
        _against_random(fitness, "greedy"),
        _against_random(fitness, SEARCH.name),
        "-" if config.skip_skill_eval else f"{fitness.skill_vs_luck:.2f}",
        f"{max(1, fitness.minutes):.0f}",
        counts_in_figures(genome).replace(" to ", "-").replace(" or ", ",").replace(" ", ""),
    ]


def print_results(result: EvolutionResult) -> None:
    config = result.config
    players = " to ".join(map(str, config.player_range or [config.player_count]))
    title = f"{config.style.capitalize()} games for {players} players{', provisional' * result.provisional}"
    table = Table(title=title, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False, show_edge=False)
    table.add_column("#", justify="right")
    table.add_column("Game", no_wrap=True)
    table.add_column("Nearest")
    for heading in ("Fitness", "Appeal", "Greedy", "MCTS", "Skill", "Min", "For"):
        table.add_column(heading, justify="right", no_wrap=True)
    if result._original:
        genome, fitness = result._original
        table.add_row("", printable(genome.name), "(the original)", *_cells(genome, fitness, config), style="italic")
    for rank, game in enumerate(result.games, 1):
        table.add_row(
            str(rank), game.genome.name, printable(game.nearest_seed), *_cells(game.genome, game.fitness, config)
        )
    console = Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else _IN_A_FILE)
    console.print(table)
    for rank, game in enumerate(result.games, 1):
        if game.variation:
            lines = (f"- {printable(line)}" for line in game.variation.lines)
            console.print(
                "\n".join([f"\n{rank}. {game.genome.name}", *lines]),
                soft_wrap=True,
                end="\n" * (1 + (game is result.games[-1])),
            )
    notes = [
        f"Greedy, MCTS: share of deals won against random players ({1 / (config.player_count or 1):.0%} is par alone)."
    ]
    notes += (f"{game.genome.name} misses a wish. {miss}" for game in result.games for miss in game.missed_wishes)
    if any(game.missed_wishes for game in result.games):
        notes.append("The games that come nearest to the wishes are first.")
    if config.skip_skill_eval:
        notes.append("Skill was not measured; the other metrics' weights were rescaled.")
    if len(result.games) < config.save_top_n:
        notes.append(f"Only {len(result.games)} of {config.save_top_n} places are filled; a longer run finds more.")
    notes.append(f"{result.candidates_evaluated} games were tried, from --seed {config.seed}.")
    if config.root_model or config.child_model:
        notes.append(f"The models cost ${result.total_cost_usd:.4f}; calls.jsonl has each call.")
    report = ", or report.html beside it" * (result.output_dir / "report.html").exists()
    if (result.output_dir / PLAY_PAGE).exists():
        notes.append(f"To play them in a browser, open {result.output_dir / PLAY_PAGE}.")
    notes.append(f"Start with {result.output_dir / file_stem(1, result.games[0])}.md{report}.")
    console.print("\n".join(notes), soft_wrap=True)
