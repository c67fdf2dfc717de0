"""Whether skill stays put when the mechanisms' quantities are withheld, and figures when the budget changes."""

import argparse
import math
import statistics
from functools import partial

from benchmarks.kept import findings, pool
from benchmarks.timing import heading, row
from darwindeck.analysis.appeal import appeal
from darwindeck.analysis.effort import read_moves
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.findings import Findings
from darwindeck.analysis.measures import measures
from darwindeck.genome.seeds import classics, seed_names
from tests.withheld import withheld


def figures(found: Findings) -> dict[str, Estimate]:
    return {
        "skill": found.ladder.skill(),
        "appeal": appeal(measures(found)),
        "decisions": found.choices.density,
        "interaction": found.choices.interaction,
        "comebacks": found.drama.comeback(),
        "tension": found.drama.tension(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=seed_names(), default=seed_names(), metavar="GAME")
    parser.add_argument("--moves", type=read_moves, default="80M")
    parser.add_argument("--fewer", type=read_moves, default="10M", help="the other budget, on another seed")
    parser.add_argument("--bare-moves", type=read_moves, default="30M", help="for the games without quantities")
    parser.add_argument("--seed", type=int, default=2031)
    asked = parser.parse_args()
    games = [classics()[name] for name in asked.games]
    with pool() as workers:
        usual = workers.map(partial(findings, moves=asked.moves, seed=asked.seed), games)
        bare = workers.map(partial(findings, moves=asked.bare_moves, seed=asked.seed), map(withheld, games))
        brief = workers.map(partial(findings, moves=asked.fewer, seed=asked.seed + 1), games)
        measured = list(zip(asked.games, usual, bare, brief, strict=True))
    heading("game", "skill", "without quantities", "with the other budget", "figures that differ beyond the intervals")
    moved, apart = [], []
    for name, *found in measured:
        if all(found) and found[0].choices.density.value:
            one, without, other = map(figures, found)
            moved.append(abs(one["skill"].value - without["skill"].value))
            differ = {k: abs(one[k].value - other[k].value) > math.hypot(one[k].margin, other[k].margin) for k in one}
            apart += differ.values()
            cells = (f"{each['skill'].value:.2f} ± {each['skill'].margin:.2f}" for each in (one, without, other))
            row(name, *cells, ", ".join(key for key in differ if differ[key]))
    print(f"\nWithout quantities, skill moves by {statistics.median(moved):.3f} in the median of {len(moved)} games.")
    print(f"{len(apart) - sum(apart)} of {len(apart)} figures hold from one budget to the other.")


if __name__ == "__main__":
    main()
