"""What `analyze` shows while it runs, and when it is done."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from darwindeck.analysis.analysis import Analysis
from darwindeck.analysis.estimate import percent, rounded, signed
from darwindeck.analysis.notes import VALIDATED, notes
from darwindeck.analysis.styles import TITLES
from darwindeck.language.words import sentence

_BAR = 16


@contextmanager
def progress_bar(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """On a terminal only. It stops short of full, since the work may run a little over."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda done: None
        return
    with Progress(console=console, transient=True) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda done: bar.update(task, completed=min(done, 0.99 * total))


def plain_table(first: str, *numbers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column(first)
    for heading in numbers:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def plain_console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def print_analysis(a: Analysis) -> None:
    console, result, told = plain_console(), a.result, notes(a)
    standing = f"fitness {_ranged(result.total_fitness, result.fitness_interval)}" if result.valid else "gated out"
    standing += f", appeal {_ranged(result.appeal, result.appeal_interval)}" * bool(told)
    kind = f"as a {a.aim.style.name} game for {a.genome.player_count}"
    console.print(Text(f"{a.genome.name}, {kind}: {standing}", "bold"), soft_wrap=True)
    for mark, style, lines in (("Gate:", "bold red", result.violations), ("Flaw:", "bold", a.flaws)):
        for line in lines:
            console.print(Text.assemble((mark, style), " ", sentence(line)), soft_wrap=True)
    if told is None:
        return
    for title, said in told.sections.items():
        console.print(Text(f"\n{title}", "bold"))
        console.print("\n".join(f"- {line}" for line in said), soft_wrap=True)

    metrics, weights = plain_table("Metric", "Value", "Weight"), a.aim.weights()
    metrics.add_column()
    for name, value in a.estimates.items():
        bar = "=" * round(_BAR * value.value)
        metrics.add_row(TITLES[name], rounded(value), f"{weights[name]:.2f}", bar)
    ladder = plain_table("One side against a table", "Deals won", "Edge")
    for rung in told.found.ladder.rungs:
        ladder.add_row(f"{rung.stronger} v {rung.weaker}", percent(rung.win_share), signed(rung.edge))
    rules = plain_table("Other rules, among greedy players", "Deals it tells in", "Lost by ignoring it")
    for name, use in told.other_rules:
        edge = a.twist(use.path)
        rules.add_row(name, percent(use.fires) if use.fires else "-", signed(edge) if edge else "-")
    for table in (metrics, ladder, rules):
        if table.rows:
            console.print("", table, sep="\n")
    closing = (
        "\nAn edge is 0 for an even share of deals and 1 for all. Skill is the ladder's; the other metrics are from"
        f" greedy's games. Intervals are 95%, from {result.moves:,} moves and seed {a.seed}. {VALIDATED}"
    )
    console.print(closing, soft_wrap=True)


def _ranged(value: float, interval: tuple[float, float]) -> str:
    return f"{value:.2f} ({interval[0]:.2f} to {interval[1]:.2f})"
