"""How well appeal agrees with people's ratings of the library games that pass the gates.

Each family of games is judged by weights and ranges that were fitted without it. Intervals are 95%, from
resampling the games. `--write` stores the measurements that the package fits its own weights to; do that after a change
to a measure or a player. A new measure needs some values there first, since they decide where the budget goes.
"""

import argparse
import csv
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.kept import findings, pool
from benchmarks.timing import heading, row
from darwindeck.analysis import appeal
from darwindeck.analysis.agreement import ranks
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import WELL_RATED, Known, Scale
from darwindeck.analysis.effort import read_moves
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.fitness import judge
from darwindeck.analysis.measures import MEASURES, WEIGHED
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.styles import STYLES
from darwindeck.genome.seeds import classics, index
from darwindeck.rulebook.book import word_count

RATINGS = Path(__file__).with_name("ratings.csv")
CREDIT = (
    "Ratings are by BoardGameGeek's users, from Dilini Samarasinghe, 'BoardGameGeek Dataset on Board Games'"
    " (February 2021, doi 10.21227/9g61-bs59, CC BY 4.0)."
)
RESAMPLES = 2000


def rated() -> dict[str, dict[str, str]]:
    lines = (line for line in RATINGS.read_text().splitlines() if not line.startswith("#"))
    return {entry["game"]: entry for entry in csv.DictReader(lines)}


def spearman(columns: np.ndarray) -> float:
    """Of the first two columns, with any third partialled out."""
    inverse = np.linalg.pinv(np.corrcoef([ranks(column) for column in columns.T]))
    return float(-inverse[0, 1] / np.sqrt(inverse[0, 0] * inverse[1, 1]))


def with_interval(*columns: list[float]) -> str:
    table, rng = np.array(columns).T, np.random.default_rng(0)
    low, high = np.percentile([spearman(rng.choice(table, len(table))) for _ in range(RESAMPLES)], [2.5, 97.5])
    return f"{spearman(table):.2f} ({low:.2f} to {high:.2f})"


def appeal_of(scale: Scale, game: Known) -> float:
    return scale.appeal({name: Estimate(value) for name, value in game.measures.items()}).value


def held_out(games: list[Known]) -> dict[str, float]:
    family = {entry.name: entry.family for entry in index()}
    without = {
        left: Scale.fitted([game for game in games if family[game.name] != left], games)
        for left in set(family.values())
    }
    return {game.name: appeal_of(without[family[game.name]], game) for game in games}


def write(games: list[Known]) -> None:
    def entry(game: Known) -> str:
        values, seven = ({name: round(value, 4) for name, value in some.items()} for some in game[1::2])
        return f"{json.dumps(game.name)}: {json.dumps({'rating': game.rating, 'measures': values, 'metrics': seven})}"

    entries = ",\n".join(map(entry, games))
    Path(appeal.__file__).with_name("library.json").write_text(
        f'{{"credit": "{CREDIT}", "games": {{\n{entries}\n}}}}\n'
    )


def report(games: list[Known], title: str, others: dict[str, Callable[[Known], float]]) -> None:
    ratings, words = [game.rating or 0 for game in games], [word_count(classics()[game.name]) * 1.0 for game in games]
    crossed, whole = held_out(games), Scale.fitted(games)
    columns = {
        "appeal, family left out": lambda game: crossed[game.name],
        "appeal, as fitted": partial(appeal_of, whole),
    }
    heading(f"{title} ({len(games)})", "Spearman", "with words partialled out")
    for name, figure in (columns | others).items():
        values = [figure(game) for game in games]
        row(name, with_interval(ratings, values), with_interval(ratings, values, words))
    row("words in the rulebook", with_interval(ratings, words), "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=read_moves, default="80M", help="for each game (default: 80M)")
    parser.add_argument("--seed", type=int, default=2031)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--beside", type=Path, help="a JSON object with some other figure for each game")
    asked, aim, ratings = parser.parse_args(), Aim(STYLES["balanced"]), rated()
    with pool() as workers:
        measured = workers.map(partial(findings, moves=asked.moves, seed=asked.seed), classics().values())
        found = {name: one for name, one in zip(classics(), measured, strict=True) if one}
    results = {name: judge(classics()[name], one, aim) for name, one in found.items()}
    rating = {name: float(entry["rating"]) for name, entry in ratings.items()}
    known = [Known(name, one.measures, rating.get(name), one.metrics) for name, one in results.items() if one.valid]
    if asked.write:
        write(known)
    games = [game for game in known if game.rating]
    others = {"fit to `balanced`": lambda game: aim.fit(metrics(classics()[game.name], found[game.name], aim)).value}
    if asked.beside:
        beside = json.loads(asked.beside.read_bytes())
        others[asked.beside.stem] = lambda game: beside[game.name]
    report(games, "rated games", others)
    report([game for game in games if ratings[game.name]["match"] != "adapted"], "without those adapted", others)

    whole = Scale.fitted(known)
    heading("measure", "weight", "Spearman alone")
    for name, weight in zip(WEIGHED, whole.weights, strict=True):
        alone = spearman(np.array([(game.rating, MEASURES[name].worth(game.measures[name])) for game in games]))
        row(name, f"{weight:.2f}", f"{alone:.2f}")
    heading("game", "rating", "appeal", "skill", *MEASURES)
    for game in sorted(known, key=lambda game: -appeal_of(whole, game)):
        figures = (appeal_of(whole, game), results[game.name].skill_vs_luck, *game.measures.values())
        row(game.name, game.rating or "", *(f"{figure:.2f}" for figure in figures))
    print()
    for name, result in results.items():
        for fault in result.violations:
            print(f"- {name}{', though well rated,' * (rating.get(name, 0) > WELL_RATED)} is gated: {fault}")


if __name__ == "__main__":
    main()
