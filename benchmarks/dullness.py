"""How well dullness foretells the model-labelled marks in marks.jsonl, which are for bred games read blind.

`--write` stores what is left to say of each library game's kin. Do that after a change to the terms or to the marks.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.kept import pool
from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution import dullness
from darwindeck.evolution.brief import Brief
from darwindeck.genome.serialization import genome_from_json
from darwindeck.mechanisms.facts import facts_of

MARKS = Path(__file__).with_name("marks.jsonl")
UNREAD = 4  # a kin's marks are averaged with so many that held no surprise


def foretold(game: dict[str, Any]) -> tuple[str, bool, float]:
    """Its kin, whether it has tricks, and its mark beside the usual one by all the terms but its kin's."""
    genome = genome_from_json(json.dumps(game["genome"]))
    brief = Brief(Aim(STYLES["balanced"]), genome.player_count, 0)
    paper = dullness.on_paper(brief, genome)._replace(kin_marks=0)
    cost = dullness.cost(paper) + dullness.cost(dullness.in_play(genome, 0))
    return brief.nearest(genome)[0], bool(facts_of(genome).tricks), -cost / dullness.FOR_A_MARK


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true")
    asked, games = parser.parse_args(), [json.loads(line) for line in MARKS.read_text().splitlines()]
    with pool() as workers:
        kins, tricks, guesses = (np.array(column) for column in zip(*workers.map(foretold, games), strict=True))
    marks, fitnesses = (np.array([game[key] for game in games], float) for key in ("mark", "fitness"))
    surprises, by_kin = marks - guesses, defaultdict(list)
    for kind in (tricks, ~tricks):  # readers favour tricks, which a shelf has enough of
        surprises[kind] -= surprises[kind].mean()
    for kin, surprise in zip(kins.tolist(), surprises, strict=True):
        by_kin[kin].append(surprise)
    others = [
        (sum(by_kin[kin]) - own) / (len(by_kin[kin]) - 1 + UNREAD) for kin, own in zip(kins, surprises, strict=True)
    ]
    heading(f"of {len(games)} games", "correlation with their marks")
    with_kin = guesses + np.minimum(others, dullness.MOST_FOR_KIN)
    counted = np.minimum(with_kin, -dullness.LIVELY_ENOUGH / dullness.FOR_A_MARK)
    figures = {"fitness": fitnesses, "liveliness": guesses, "as counted, with the rest of its kin": counted}
    for name, values in figures.items():
        row(name, f"{np.corrcoef(values, marks)[0, 1]:.2f}")
    if asked.write:
        table = {kin: round(sum(some) / (len(some) + UNREAD), 2) for kin, some in sorted(by_kin.items())}
        Path(dullness.__file__).with_name("kin_marks.json").write_text(json.dumps(table, indent=1) + "\n")


if __name__ == "__main__":
    main()
