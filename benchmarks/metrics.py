"""Every classic under `analyze`: its metrics, and the order of the classics in each style."""

import sys

from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import read_moves, thorough
from darwindeck.analysis.fitness import judge, measure
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.styles import STYLES, TITLES
from darwindeck.analysis.verdict import flaws
from darwindeck.genome.seeds import classics
from darwindeck.simulation.totals import default_workers

EFFORT, SEED = "300M", 2026


def main() -> None:
    effort, aim = thorough(read_moves(sys.argv[1] if sys.argv[1:] else EFFORT)), Aim(STYLES["strategic"])
    orders: dict[str, list[tuple[float, float, str]]] = {style: [] for style in STYLES}
    faults = []
    heading("game", *(title.lower() for title in list(TITLES.values())[:-1]), "minutes", "kept without memory")
    for name, genome in classics().items():
        found = measure(genome, aim, effort, SEED, default_workers()).findings
        assert found, name
        skill, *others, _ = metrics(genome, found, aim).values()
        kept = found.ladder.without_memory
        cells = (f"{skill.value:.2f} ± {skill.margin:.2f}", *(f"{metric.value:.2f}" for metric in others))
        row(name, *cells, f"{found.minutes.value:.0f}", f"{kept.value:.0%}" if kept else "-")
        faults += [f"- {name}, gated: {fault}" for fault in judge(genome, found, aim).violations]
        faults += [f"- {name}: {flaw}" for flaw in flaws(genome, found, ())]
        for style, order in orders.items():
            if (result := judge(genome, found, Aim(STYLES[style]))).valid:
                order.append((result.total_fitness, result.fitness_interval[1] - result.total_fitness, name))
    heading("style", "classics that pass its gates, by fitness", "median margin")
    for style, order in orders.items():
        margins = sorted(margin for _, margin, _ in order)
        told = ", ".join(f"{name} {fitness:.2f}" for fitness, _, name in sorted(order, reverse=True))
        row(style, told, f"{margins[len(margins) // 2]:.2f}")
    print("", *faults, sep="\n")


if __name__ == "__main__":
    main()
