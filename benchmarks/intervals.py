"""How often `analyze`'s 95% intervals cover the long-run value, over many seeds."""

import numpy as np

from benchmarks.kept import findings, pool
from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import appeal
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.measures import measures
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.styles import STYLES, TITLES
from darwindeck.genome.seeds import load_game

GAMES, SEEDS, MOVES, LONG_RUN_MOVES = ("hearts", "crazy_eights", "scopa"), 30, 20_000_000, 150_000_000
LONG_RUN_SEEDS = range(1000, 1004)


def estimates(name: str, moves: int, seed: int) -> dict[str, Estimate]:
    genome, aim = load_game(name), Aim(STYLES["balanced"])
    found = findings(genome, moves, seed)
    assert found
    seven = metrics(genome, found, aim)
    return {
        "fitness": aim.fitness(seven, liked := appeal(measures(found))),
        "appeal": liked,
        **{TITLES[metric].lower(): seven[metric] for metric in list(seven)[:5]},
        "minutes": found.minutes,
        "seat 0": found.seats[0],
        "greedy v random": found.ladder.rungs[0].win_share,
    }


def main() -> None:
    """The long-run value comes from other seeds, with 30 times the moves."""
    with pool() as workers:
        for name in GAMES:
            long_runs = [workers.submit(estimates, name, LONG_RUN_MOVES, seed) for seed in LONG_RUN_SEEDS]
            samples = list(workers.map(estimates, [name] * SEEDS, [MOVES] * SEEDS, range(SEEDS)))
            if name == GAMES[0]:
                heading("game", *samples[0])
            truth = {key: np.mean([run.result()[key].value for run in long_runs]) for key in samples[0]}
            covered = (
                sum(s[key].low <= truth[key] + 1e-9 and truth[key] - 1e-9 <= s[key].high for s in samples)
                for key in truth
            )
            row(name, *(f"{n / SEEDS:.0%}" for n in covered))


if __name__ == "__main__":
    main()
