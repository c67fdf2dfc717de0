"""`darwindeck validate`."""

from typing import Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, GameArgument, PlayerCountOption, fail, reading_input


def validate(
    game: GameArgument,
    player_count: PlayerCountOption = None,
    bytecode: Annotated[bool, typer.Option("--bytecode", help="Print the compiled program.")] = False,
    core: Annotated[bool, typer.Option("--core", help="Print the game with every mechanism expanded.")] = False,
) -> None:
    """Check that a genome is valid and coherent."""
    from darwindeck.genome.coherence import compile_genome, for_players, in_the_core
    from darwindeck.genome.seeds import load_game
    from darwindeck.genome.serialization import genome_to_yaml
    from darwindeck.simulation.library import list_program

    if core and bytecode:
        fail("give --core or --bytecode, not both", BAD_INPUT)
    with reading_input():
        genome = for_players(load_game(game), player_count)
    if core:
        print(genome_to_yaml(in_the_core(genome)), end="")
        return
    listing = list_program(compile_genome(genome).bytecode)
    print(listing.rstrip() if bytecode else f"{genome.name} is a valid game for {genome.player_count} players.")
