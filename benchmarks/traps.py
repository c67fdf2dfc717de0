"""Each trap game against the honest game that it was made from, as `analyze` measures them."""

import argparse
from functools import partial

from benchmarks.kept import findings, pool
from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import scale
from darwindeck.analysis.effort import read_moves
from darwindeck.analysis.fitness import FitnessMetrics, judge
from darwindeck.analysis.measures import measures
from darwindeck.analysis.styles import STYLES
from darwindeck.analysis.verdict import flaws
from tests.analysis.traps import TRAPS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=read_moves, default="30M", help="for each game (default: 30M)")
    parser.add_argument("--seed", type=int, default=2031)
    asked, aim = parser.parse_args(), Aim(STYLES["balanced"])
    games = list(dict.fromkeys(game for *pair, _ in TRAPS.values() for game in pair))
    with pool() as workers:
        measured = workers.map(partial(findings, moves=asked.moves, seed=asked.seed), games)
        found = dict(zip(games, measured, strict=True))
    heading("trap", "honest fitness", "its fitness", "honest appeal", "its appeal", "below", "what costs it most")
    for name, (*pair, _) in TRAPS.items():
        honest, trap = (judge(game, one, aim) if (one := found[game]) else FitnessMetrics() for game in pair)
        why = ["it does not end"]
        if (good := found[pair[0]]) and (bad := found[pair[1]]):
            before, after = (scale().parts(measures(one)) for one in (good, bad))
            lost = sorted((after[key].value - before[key].value, key) for key in after)
            why = [*trap.violations, *flaws(pair[1], bad), *(f"{key} {loss:+.2f}" for loss, key in lost[:2])]
        gap, doubt = honest.total_fitness - trap.total_fitness, (honest.margin**2 + trap.margin**2) ** 0.5
        cells = [f"{one.total_fitness:.2f} ± {one.margin:.2f}" for one in (honest, trap)]
        cells += [f"{one.appeal:.2f}" for one in (honest, trap)]
        row(name, *cells, "surely" if gap > doubt else "yes" if gap > 0 else "NO", "; ".join(w[:30] for w in why))


if __name__ == "__main__":
    main()
