"""`darwindeck compare` and `darwindeck sweep`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from darwindeck.cli.shell import (
    BAD_INPUT,
    GameArgument,
    PlayerCountOption,
    WorkersOption,
    check_output,
    fail,
    open_output,
    reading_input,
)
from darwindeck.cli.wishes import STYLE_HELP, ComplexityOption, MinutesOption, SkillOption, read_aim, read_option

if TYPE_CHECKING:
    from darwindeck.analysis.aim import Aim
    from darwindeck.genome.root import GameGenome

_Style = Annotated[str, typer.Option(help=STYLE_HELP)]
_Effort = Annotated[str | None, typer.Option(metavar="MOVES", help="The most moves for each version.  [default: 400M]")]
_Seed = Annotated[int, typer.Option(help="The same seed gives the same figures.")]
_Json = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]
_Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page with charts.")]
_WHOLE = re.compile(r"[-+]?\d{1,9}")


def compare(
    games: Annotated[list[str], typer.Argument(metavar="GAME GAME…", help="Genome files or library games' names.")],
    player_count: PlayerCountOption = None,
    style: _Style = "balanced",
    minutes: MinutesOption = None,
    complexity: ComplexityOption = None,
    skill: SkillOption = None,
    effort: _Effort = None,
    seed: _Seed = 0,
    workers: WorkersOption = None,
    as_json: _Json = False,
    html: _Html = None,
) -> None:
    """Measure versions of a game on the same deals, and say how each differs from the first."""
    from darwindeck.genome.player_counts import for_players
    from darwindeck.genome.seeds import load_game

    aim = read_aim(style, minutes, complexity, skill)
    _require_some(len(games), "games")
    with reading_input():
        genomes = [for_players(load_game(game), player_count) for game in games]
    names = [genome.name for genome in genomes]
    names = names if len(set(names)) == len(names) else games
    names = [name + f" ({i + 1})" * (names.count(name) > 1) for i, name in enumerate(names)]
    _report(genomes, names, games, aim, effort, seed, workers, as_json, html)


def sweep(
    game: GameArgument,
    values: Annotated[
        str, typer.Argument(metavar="PLACE=V1,V2,…", help="Such as setup.hand_size=5,7,9 or player_count=2,3,4.")
    ],
    player_count: PlayerCountOption = None,
    style: _Style = "balanced",
    minutes: MinutesOption = None,
    complexity: ComplexityOption = None,
    skill: SkillOption = None,
    effort: _Effort = None,
    seed: _Seed = 0,
    workers: WorkersOption = None,
    as_json: _Json = False,
    html: _Html = None,
) -> None:
    """Compare a game at several values of one number, with the first as the yardstick."""
    from darwindeck.genome.places import with_number
    from darwindeck.genome.player_counts import for_players
    from darwindeck.genome.seeds import load_game

    aim = read_aim(style, minutes, complexity, skill)
    place, _, given = (part.strip() for part in values.rpartition("="))
    words = given.replace(",", " ").split()
    if not (place and all(map(_WHOLE.fullmatch, words))):
        fail(f"{values!r:.60}: give a place and whole numbers, such as setup.hand_size=5,7,9", BAD_INPUT)
    numbers = list(dict.fromkeys(map(int, words)))
    _require_some(len(numbers), "different values")
    with reading_input():
        genome = for_players(load_game(game), player_count)
        genomes = [with_number(genome, place, number) for number in numbers]
    names = [f"{place}={number}" for number in numbers]
    _report(genomes, names, [game], aim, effort, seed, workers, as_json, html, (place, numbers))


def _require_some(count: int, what: str) -> None:
    from darwindeck.analysis.comparison import MOST_GAMES

    if not 2 <= count <= MOST_GAMES:
        fail(f"give 2 to {MOST_GAMES} {what} to compare, not {count}", BAD_INPUT)


def _report(
    genomes: "Sequence[GameGenome]",
    names: Sequence[str],
    files: Sequence[str],
    aim: "Aim",
    effort: str | None,
    seed: int,
    workers: int | None,
    as_json: bool,
    html: Path | None,
    swept: tuple[str, list[int]] | None = None,
) -> None:
    from darwindeck.analysis import comparison
    from darwindeck.analysis.effort import read_moves
    from darwindeck.cli.analyze_display import progress_bar
    from darwindeck.cli.compare_display import print_versions
    from darwindeck.report.versions import Versions, versions_page
    from darwindeck.simulation.totals import default_workers

    moves = read_option("effort", read_moves, effort) or comparison.DEFAULT_MOVES
    for file in files if html else ():
        check_output(html or Path(), file)
    with progress_bar("Playing", moves) as progress:
        found = comparison.compare(genomes, aim, moves, seed, workers or default_workers(), progress)
    versions = Versions(found, names, seed, swept)
    if as_json:
        print(json.dumps(versions.to_dict()))
    else:
        print_versions(versions)
    if html:
        page = versions_page(versions).encode(errors="replace")
        with open_output(html, files[0]) as output:
            output.write(page)
