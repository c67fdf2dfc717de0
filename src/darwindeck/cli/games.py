"""An argument that names one game, or a run's folder and so all of its games."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, fail, reading_input

if TYPE_CHECKING:
    from darwindeck.genome.root import GameGenome

GamesArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A genome file, a library game's name or a run's folder.")
]


def read_games(game: str, player_count: int | None) -> "tuple[str | None, list[GameGenome]]":
    """With a title for them, if they are a run's."""
    from darwindeck.genome.player_counts import for_players
    from darwindeck.genome.seeds import load_game, shipped

    ranked = sorted(Path(game).glob("rank[0-9]*_*.json"), key=lambda path: (path.name.index("_"), path))
    if Path(game).is_dir() and not ranked and game not in shipped():
        fail(f"{game}: this folder holds no ranked games; give a run's folder, or a genome file", BAD_INPUT)
    with reading_input():
        genomes = [for_players(one, player_count) for one in [*map(load_game, ranked)] or [load_game(game)]]
    return f"Games from {Path(game).resolve().name}" if ranked else None, genomes
