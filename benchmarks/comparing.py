"""What `compare` saves on separate analyses of two versions, and how often its intervals hold the truth."""

from functools import partial
from statistics import fmean

import numpy as np

from benchmarks.kept import pool
from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.comparison import FIGURES, compare
from darwindeck.analysis.effort import DEFAULT_MOVES, thorough
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.fitness import measure
from darwindeck.analysis.styles import STYLES
from darwindeck.genome.places import with_number
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import load_game

AIM, FIRST_SEED, ANALYSES, SEEDS, LEAST = Aim(STYLES["balanced"]), 7000, 2, 20, 96_000_000
CHANGES = (
    ("hearts", "card_scoring[1].points", 7),
    ("pay_or_take", "setup.deal[0]", 8),
    ("crazy_eights", "setup.hand_size", 7),
)


def apart(pair: list[GameGenome], seed: int) -> float:
    """The moves for a margin of 1 in the difference of fitness, which shrinks as their square root."""
    found = [measure(one, AIM, thorough(DEFAULT_MOVES), 2 * seed + i) for i, one in enumerate(pair)]
    return sum(one.margin**2 for one in found) * sum(one.moves for one in found)


def paired(pair: list[GameGenome], seed: int) -> tuple[dict[str, Estimate], int]:
    found = compare(pair, AIM, LEAST, seed)
    return found.changes(1), found.moves


def main() -> None:
    heading("change", "moves for the same margin, beside `analyze`", "intervals that hold: fitness", "all figures")
    for name, place, number in CHANGES:
        pair = [load_game(name), with_number(load_game(name), place, number)]
        with pool() as workers:
            separate = fmean(workers.map(partial(apart, pair), range(FIRST_SEED, FIRST_SEED + ANALYSES)))
            runs = list(workers.map(partial(paired, pair), range(FIRST_SEED, FIRST_SEED + SEEDS)))
        together = fmean(changes["fitness"].margin ** 2 * moves for changes, moves in runs)
        held = {}
        for figure in FIGURES:
            found = [changes[figure] for changes, _ in runs]
            if any(one.margin for one in found):  # the truth is taken as the mean of the other seeds
                others = (sum(one.value for one in found) - np.array([one.value for one in found])) / (SEEDS - 1)
                held[figure] = fmean(one.low <= truth <= one.high for one, truth in zip(found, others, strict=True))
        shares = f"{held['fitness']:.0%}", f"{fmean(held.values()):.0%}"
        row(f"{name}, `{place}` to {number}", f"{together / separate:.2f}", *shares)


if __name__ == "__main__":
    main()
