"""`darwindeck seeds`."""

from typing import Annotated

import typer

from darwindeck.cli.shell import reading_input


def seeds(name: Annotated[str | None, typer.Argument(help="The classic to print.")] = None) -> None:
    """List the classics, or print one's YAML to start from."""
    from darwindeck.genome.seeds import classics, seed_path

    if name is not None:
        with reading_input():
            print(seed_path(name).read_text(encoding="utf-8"), end="")
        return
    for key, genome in classics().items():
        hook = seed_path(key).read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")
        print(f"{key:<16}{genome.player_count} players  {hook}")
