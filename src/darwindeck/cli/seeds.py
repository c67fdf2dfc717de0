"""`darwindeck seeds`."""

from typing import Annotated

import typer

from darwindeck.cli.shell import reading_input


def seeds(name: Annotated[str | None, typer.Argument(help="The game to print.")] = None) -> None:
    """List the library's games, or print one's YAML to start from."""
    from darwindeck.genome.player_counts import counts_in_figures
    from darwindeck.genome.seeds import about, classics, seed_path

    if name is not None:
        with reading_input():
            print(seed_path(name).read_text(encoding="utf-8"), end="")
        return
    for key, genome in classics().items():
        span = counts_in_figures(genome).replace(" to ", "-").replace(" or ", ",")
        print(f"{key:<19} {span:>3} players  {about(key)}")
