"""`darwindeck rulebook`."""

from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, GameArgument, fail, launch_one, open_output, reading_input


def rulebook(
    game: GameArgument,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write to this .md file.")] = None,
) -> None:
    """Write a game's rules in Markdown."""
    from darwindeck.genome.seeds import load_game
    from darwindeck.rulebook import to_markdown

    if output and output.suffix.lower() != ".md":
        fail(f"{output}: rulebooks are written in Markdown; give a name that ends in .md", BAD_INPUT)
    with reading_input():
        text = to_markdown(load_game(game))
    if output is None:
        print(text, end="")
        return
    with open_output(output, game) as file:
        file.write(text.encode())


if __name__ == "__main__":
    launch_one(rulebook)
