"""`darwindeck ratings`."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from darwindeck.cli.shell import WorkersOption, printable, reading_input
from darwindeck.cli.wishes import STYLE_HELP, read_aim, read_option


def ratings(
    file: Annotated[Path, typer.Option("--ratings", metavar="FILE", help="As playtest wrote it.")] = Path(
        "ratings.jsonl"
    ),
    style: Annotated[str, typer.Option(help=f"For fitness: {STYLE_HELP}")] = "balanced",
    effort: Annotated[str, typer.Option(metavar="MOVES", help="The budget for measuring each game.")] = "30M",
    workers: WorkersOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Show people's playtest ratings, and how far each metric agrees with them."""
    from darwindeck.analysis.agreement import LEAST_GAMES, rank_agreement
    from darwindeck.analysis.effort import RATED, read_moves
    from darwindeck.analysis.fitness import measure
    from darwindeck.analysis.styles import METRICS
    from darwindeck.cli.analyze_display import progress_bar
    from darwindeck.playtest.ratings import FORMAT_VERSION, identity, read_ratings
    from darwindeck.simulation.totals import default_workers

    aim, budget = read_aim(style, None, None, None), replace(RATED, moves=read_option("effort", read_moves, effort))
    with reading_input():
        rated, skipped = read_ratings(file) if file.exists() or file != Path("ratings.jsonl") else ([], [])
    for problem in skipped:
        print("warning:", printable(problem), file=sys.stderr)
    games: list[dict[str, Any]] = []
    with progress_bar("Measuring", len(rated)) as progress:
        for game in rated:
            result = measure(game.genome, aim, budget, 0, workers or default_workers())
            games.append(
                {
                    "name": game.genome.name,
                    "player_count": game.genome.player_count,
                    "genome_id": identity(game.genome),
                    "ratings": game.ratings,
                    "mean": game.mean,
                    "comments": game.comments,
                    "fitness": result.total_fitness,
                    "appeal": result.appeal,
                    "metrics": result.metrics if result.findings else None,
                }
            )
            progress(len(games))
    measured = [{**game, **game["metrics"]} for game in games if game["metrics"]]
    means = [game["mean"] for game in measured]
    figures = ("fitness", "appeal", *METRICS)
    found = {name: rank_agreement(means, [game[name] for game in measured]) for name in figures}
    agreement = {name: one and one._asdict() for name, one in found.items()} if len(measured) >= LEAST_GAMES else None
    note = f"Too few to compare with the metrics: that takes {LEAST_GAMES} rated games, and there are {len(measured)}."
    if not rated:
        note = f"There are no ratings in {file} yet. `darwindeck playtest` asks for one after each game."
    if as_json:
        told = {"games": games, "correlations": agreement, "note": None if agreement else note}
        print(json.dumps({"format_version": FORMAT_VERSION, **told}))
    else:
        _print(games, agreement, note)


def _print(games: list[dict[str, Any]], agreement: dict[str, Any] | None, note: str) -> None:
    from darwindeck.analysis.styles import TITLES
    from darwindeck.cli.analyze_display import plain_console, plain_table

    console, table = plain_console(), plain_table("Game", "Players", "Ratings", "Mean", "Fitness", "Skill")
    table.add_column("Last comment")
    for game in games:
        skill = f"{game['metrics']['skill_vs_luck']:.2f}" if game["metrics"] else "-"
        numbers = (str(len(game["ratings"])), f"{game['mean']:.1f}", f"{game['fitness']:.2f}", skill)
        table.add_row(
            game["name"], str(game["player_count"]), *numbers, printable("".join(game["comments"][-1:]))[:200]
        )
    if games:
        console.print(table, "", sep="\n")
    if agreement is None:
        console.print(printable(note), soft_wrap=True)
        return
    table = plain_table("Rank correlation with the mean rating", "", "95% interval")
    for name, one in agreement.items():
        cells = (f"{one['correlation']:+.2f}", "{:+.2f} to {:+.2f}".format(*one["interval"])) if one else ("-", "level")
        table.add_row(TITLES.get(name, name.capitalize()), *cells)
    console.print(table)
