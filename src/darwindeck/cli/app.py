"""The `darwindeck` command."""

from typing import Annotated

import typer

from darwindeck.cli.analyze import analyze
from darwindeck.cli.compare import compare, sweep
from darwindeck.cli.describe import describe
from darwindeck.cli.evolve import evolve
from darwindeck.cli.playtest import playtest
from darwindeck.cli.ratings import ratings
from darwindeck.cli.rulebook import rulebook
from darwindeck.cli.schema import schema
from darwindeck.cli.seeds import seeds
from darwindeck.cli.shell import launch, new_app
from darwindeck.cli.simulate import simulate
from darwindeck.cli.table import table
from darwindeck.cli.validate import validate


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("darwindeck", version("darwindeck"))
        raise typer.Exit


def _darwindeck(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Breeds new card games for an ordinary 52-card deck."""


app = new_app()
app.callback(no_args_is_help=True)(_darwindeck)
for command in (
    evolve,
    playtest,
    analyze,
    compare,
    sweep,
    ratings,
    simulate,
    validate,
    seeds,
    rulebook,
    table,
    describe,
    schema,
):
    app.command()(command)


def main() -> None:
    launch(app)
