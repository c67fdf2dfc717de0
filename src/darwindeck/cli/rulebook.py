"""`darwindeck rulebook`."""

from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.games import GamesArgument, read_games
from darwindeck.cli.shell import BAD_INPUT, PlayerCountOption, fail, launch_one, open_output


def rulebook(
    game: GamesArgument,
    player_count: PlayerCountOption = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write to this .md or .html file.")] = None,
) -> None:
    """Write a game's rules, or a booklet of a run's games."""
    from darwindeck.analysis.pace import usual_minutes
    from darwindeck.analysis.tips import tips_for_a_page
    from darwindeck.genome.player_counts import for_one_table
    from darwindeck.rulebook.html import html
    from darwindeck.rulebook.markdown import markdown
    from darwindeck.rulebook.page import page

    write = {".md": markdown, ".html": html, ".htm": html}.get(output.suffix.lower() if output else ".md")
    if write is None:
        fail(f"{output}: rulebooks are Markdown or HTML; give a name that ends in .md or .html", BAD_INPUT)
    title, genomes = read_games(game, player_count)
    genomes = [for_one_table(one) if player_count else one for one in genomes]
    text = write([page(genome, usual_minutes(genome), tips_for_a_page(genome)) for genome in genomes], title)
    if output is None:
        print(text, end="")
        return
    with open_output(output, game) as file:
        file.write(text.encode(errors="replace"))


if __name__ == "__main__":
    launch_one(rulebook)
