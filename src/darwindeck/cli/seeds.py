"""`darwindeck seeds`."""

from typing import Annotated

import typer

from darwindeck.cli.shell import reading_input


def seeds(name: Annotated[str | None, typer.Argument(help="The game to print.")] = None) -> None:
    """List the library's games, or print one's YAML to start from."""
    from darwindeck.genome.coherence import player_counts
    from darwindeck.genome.seeds import about, classics, seed_path

    if name is not None:
        with reading_input():
            print(seed_path(name).read_text(encoding="utf-8"), end="")
        return
    for key, genome in classics().items():
        counts = player_counts(genome)
        span = f"{counts[0]}-{counts[-1]}" if len(counts) > 1 else str(counts[0])
        print(f"{key:<16}{span:>3} players  {about(key)}")
