"""`darwindeck validate`."""

from typing import Annotated

import typer

from darwindeck.cli.shell import GameArgument, reading_input


def validate(
    game: GameArgument,
    bytecode: Annotated[bool, typer.Option("--bytecode", help="Print the compiled program.")] = False,
) -> None:
    """Check that a genome is valid and coherent."""
    from darwindeck.genome.coherence import compile_genome
    from darwindeck.genome.seeds import load_game
    from darwindeck.simulation.library import list_program

    with reading_input():
        genome = load_game(game)
    listing = list_program(compile_genome(genome).bytecode)
    print(listing.rstrip() if bytecode else f"{genome.name} is a valid game for {genome.player_count} players.")
