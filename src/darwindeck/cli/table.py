"""`darwindeck table`."""

from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.games import GamesArgument, read_games
from darwindeck.cli.shell import BAD_INPUT, PlayerCountOption, check_output, fail, open_output, printable, reading_input


def table(
    game: GamesArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The .html file to write.", show_default=False)],
    player_count: PlayerCountOption = None,
) -> None:
    """Write one page that plays a game, or a run's games, in a browser."""
    from darwindeck.analysis.pace import usual_minutes
    from darwindeck.analysis.tips import tips_for_a_page
    from darwindeck.rulebook.page import page
    from darwindeck.table.page import FOR_A_GAME, FOR_A_SHELF, table_page

    if output.suffix.lower() not in (".html", ".htm"):
        fail(f"{output}: a table is a web page; give a name that ends in .html", BAD_INPUT)
    title, genomes = read_games(game, player_count)
    check_output(output, game)
    shelf = [(genome, page(genome, usual_minutes(genome), tips_for_a_page(genome))) for genome in genomes]
    with reading_input():
        text = table_page(shelf, title, FOR_A_SHELF if title else FOR_A_GAME)
    with open_output(output, game) as file:
        size = file.write(text.encode(errors="replace"))
    print(f"Open {printable(str(output))} in a browser, or send it to a friend ({size / 1e6:.1f} MB).")
