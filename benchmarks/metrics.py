"""Every classic under `analyze`: its metrics, and the order of the classics in each style."""

from functools import partial

from benchmarks.kept import findings, pool
from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.fitness import judge
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.styles import STYLES, TITLES
from darwindeck.analysis.verdict import flaws
from darwindeck.genome.seeds import classics

MOVES, SEED = 80_000_000, 2031


def main() -> None:
    aim = Aim(STYLES["strategic"])
    with pool() as workers:
        measured = list(workers.map(partial(findings, moves=MOVES, seed=SEED), classics().values()))
    orders: dict[str, list[tuple[float, float, str]]] = {style: [] for style in STYLES}
    faults = []
    heading("game", *(title.lower() for title in list(TITLES.values())[:-1]), "minutes", "kept without memory")
    for (name, genome), found in zip(classics().items(), measured, strict=True):
        assert found, name
        skill, *others, _ = metrics(genome, found, aim).values()
        kept = found.ladder.without_memory
        cells = (f"{skill.value:.2f} ± {skill.margin:.2f}", *(f"{metric.value:.2f}" for metric in others))
        row(name, *cells, f"{found.minutes.value:.0f}", f"{kept.value:.0%}" if kept else "-")
        faults += [f"- {name}, gated: {fault}" for fault in judge(genome, found, aim).violations]
        faults += [f"- {name}: {flaw}" for flaw in flaws(genome, found)]
        for style, order in orders.items():
            if (result := judge(genome, found, Aim(STYLES[style]))).valid:
                order.append((result.total_fitness, result.margin, name))
    heading("style", "classics that pass its gates, by fitness", "median margin")
    for style, order in orders.items():
        margins = sorted(margin for _, margin, _ in order)
        told = ", ".join(f"{name} {fitness:.2f}" for fitness, _, name in sorted(order, reverse=True))
        row(style, told, f"{margins[len(margins) // 2]:.2f}")
    print("", *faults, sep="\n")


if __name__ == "__main__":
    main()
