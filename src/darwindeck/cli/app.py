"""The `darwindeck` command."""

from darwindeck.cli.analyze import analyze
from darwindeck.cli.describe import describe
from darwindeck.cli.evolve import evolve
from darwindeck.cli.playtest import playtest
from darwindeck.cli.ratings import ratings
from darwindeck.cli.rulebook import rulebook
from darwindeck.cli.schema import schema
from darwindeck.cli.seeds import seeds
from darwindeck.cli.shell import launch, new_app
from darwindeck.cli.simulate import simulate
from darwindeck.cli.validate import validate

app = new_app()
app.info.help = "Breeds new card games for an ordinary 52-card deck."
app.info.no_args_is_help = True
for command in (evolve, playtest, analyze, ratings, simulate, validate, seeds, rulebook, describe, schema):
    app.command()(command)


def main() -> None:
    launch(app)
