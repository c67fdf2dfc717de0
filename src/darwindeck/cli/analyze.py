"""`darwindeck analyze`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.shell import (
    GameArgument,
    PlayerCountOption,
    WorkersOption,
    check_output,
    open_output,
    reading_input,
)
from darwindeck.cli.wishes import STYLE_HELP, ComplexityOption, MinutesOption, SkillOption, read_aim, read_option


def analyze(
    game: GameArgument,
    player_count: PlayerCountOption = None,
    style: Annotated[str, typer.Option(help=STYLE_HELP)] = "balanced",
    minutes: MinutesOption = None,
    complexity: ComplexityOption = None,
    skill: SkillOption = None,
    effort: Annotated[
        str | None, typer.Option(metavar="MOVES", help="The budget in moves, such as 100M or 2e9.  [default: 80M]")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same figures.")] = 0,
    workers: WorkersOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")] = None,
) -> None:
    """Measure a game, and give a developer's notes on it."""
    from darwindeck.analysis import analysis
    from darwindeck.analysis.effort import DEFAULT_MOVES, read_moves, thorough
    from darwindeck.analysis.notes import notes
    from darwindeck.cli.analyze_display import print_analysis, progress_bar
    from darwindeck.genome.coherence import for_players
    from darwindeck.genome.seeds import load_game
    from darwindeck.simulation.totals import default_workers

    aim = read_aim(style, minutes, complexity, skill)
    budget = thorough(read_option("effort", read_moves, effort) or DEFAULT_MOVES)
    with reading_input():
        genome = for_players(load_game(game), player_count)
    if html:
        check_output(html, game)
    with progress_bar("Playing", budget.moves) as progress:
        result = analysis.analyze(genome, aim, budget, seed, workers or default_workers(), progress)
    if as_json:
        told = notes(result)
        print(json.dumps(result.to_dict() | {"notes": told.sections if told else {}}))
    else:
        print_analysis(result)
    if html:
        from darwindeck.report.page import analysis_page

        page = analysis_page(result).encode(errors="replace")
        with open_output(html, game) as file:
            file.write(page)
