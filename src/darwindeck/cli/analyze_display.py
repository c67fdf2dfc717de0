"""What `analyze` shows while it runs, and when it is done."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from darwindeck.analysis.analysis import Analysis
from darwindeck.analysis.estimate import percent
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
    console, result = plain_console(), a.result
    low, high = result.fitness_interval
    standing = f"fitness {result.total_fitness:.2f} ({low:.2f} to {high:.2f})" if result.valid else "gated out"
    kind = f"as a {a.aim.style.name} game for {a.genome.player_count}"
    console.print(Text(f"{a.genome.name}, {kind}: {standing}\n", "bold"))
    for mark, style, lines in (
        ("Gate:", "bold red", result.violations),
        ("Flaw:", "bold", a.flaws),
        ("-", "", a.remarks),
    ):
        for line in lines:
            console.print(Text.assemble((mark, style), " ", sentence(line)), soft_wrap=True)
    if result.findings is None:
        return

    metrics, weights = plain_table("Metric", "Value", "Weight"), a.aim.weights()
    metrics.add_column()
    for name, value in a.estimates.items():
        bar = "=" * round(_BAR * value.value)
        metrics.add_row(TITLES[name], f"{value.value:.2f} ± {value.margin:.2f}", f"{weights[name]:.2f}", bar)
    ladder = plain_table("One side against a table", "Deals won", "Edge")
    for rung in result.findings.ladder.rungs:
        edge = f"{rung.edge.value:+.2f} ± {rung.edge.margin:.2f}"
        ladder.add_row(f"{rung.stronger} v {rung.weaker}", percent(rung.win_share), edge)
    console.print("", metrics, "", ladder, "", sep="\n")
    live = sum(use.verdict == "matters" for _, use in a.named_uses())
    console.print(f"{live} of {len(a.named_uses())} optional rules matter in a tenth of deals or more.")
    console.print(f"Intervals are 95%, from {result.moves:,} moves and seed {a.seed}.")
