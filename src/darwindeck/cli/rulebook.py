"""`darwindeck rulebook`."""

from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, PlayerCountOption, fail, launch_one, open_output, reading_input


def rulebook(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="A genome file, a library game's name or a run's folder.")
    ],
    player_count: PlayerCountOption = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write to this .md or .html file.")] = None,
) -> None:
    """Write a game's rules, or a booklet of a run's games."""
    from darwindeck.analysis.pace import usual_minutes
    from darwindeck.genome.player_counts import for_one_table, for_players
    from darwindeck.genome.seeds import load_game, shipped
    from darwindeck.rulebook.html import html
    from darwindeck.rulebook.markdown import markdown
    from darwindeck.rulebook.page import page

    write = {".md": markdown, ".html": html, ".htm": html}.get(output.suffix.lower() if output else ".md")
    if write is None:
        fail(f"{output}: rulebooks are Markdown or HTML; give a name that ends in .md or .html", BAD_INPUT)
    ranked = sorted(Path(game).glob("rank[0-9]*_*.json"), key=lambda path: (path.name.index("_"), path))
    if Path(game).is_dir() and not ranked and game not in shipped():
        fail(f"{game}: this folder holds no ranked games; give a run's folder, or a genome file", BAD_INPUT)
    with reading_input():
        genomes = [for_players(one, player_count) for one in [*map(load_game, ranked)] or [load_game(game)]]
    genomes = [for_one_table(one) if player_count else one for one in genomes]
    title = f"Games from {Path(game).resolve().name}" if ranked else None
    text = write([page(genome, usual_minutes(genome)) for genome in genomes], title)
    if output is None:
        print(text, end="")
        return
    with open_output(output, game) as file:
        file.write(text.encode(errors="replace"))


if __name__ == "__main__":
    launch_one(rulebook)
