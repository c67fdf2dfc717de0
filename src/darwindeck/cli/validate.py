"""`darwindeck validate`."""

import json
from typing import Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, GameArgument, PlayerCountOption, fail, reading_input


def validate(
    game: GameArgument,
    player_count: PlayerCountOption = None,
    bytecode: Annotated[bool, typer.Option("--bytecode", help="Print the compiled program.")] = False,
    core: Annotated[bool, typer.Option("--core", help="Print the game with every mechanism expanded.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object; with --core, the genome.")] = False,
) -> None:
    """Check that a genome is valid and coherent."""
    from darwindeck.genome.coherence import compile_genome, for_players, in_the_core, player_counts
    from darwindeck.genome.player_counts import counts_in_figures
    from darwindeck.genome.seeds import load_game
    from darwindeck.genome.serialization import genome_to_json, genome_to_yaml
    from darwindeck.simulation.library import list_program

    if core and bytecode:
        fail("give --core or --bytecode, not both", BAD_INPUT)
    with reading_input():
        genome = for_players(load_game(game), player_count)
    if core:
        print((genome_to_json if as_json else genome_to_yaml)(in_the_core(genome)), end="")
        return
    listing, counts = list_program(compile_genome(genome).bytecode), player_counts(genome)
    if as_json:
        found = {"name": genome.name, "valid": True, "player_count": genome.player_count}
        found |= {"except_counts": list(genome.except_counts)} if genome.except_counts else {}
        print(
            json.dumps(found | {"player_range": [counts[0], counts[-1]]} | ({"bytecode": listing} if bytecode else {}))
        )
    elif bytecode:
        print(listing.rstrip())
    else:
        span = counts_in_figures(genome) if player_count is None else genome.player_count
        print(f"{genome.name} is a valid game for {span} players.")
