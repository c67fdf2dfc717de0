"""`darwindeck describe`."""

import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import Annotated

import typer

from darwindeck.cli.shell import GameArgument, PlayerCountOption, fail, launch_one, printable, reading_input

_MOVES, _WIDTH = 40_000_000, 100


def describe(
    game: GameArgument,
    model: Annotated[
        str | None, typer.Option(metavar="PROVIDER:MODEL", help="Have this language model write the pitch.")
    ] = None,
    player_count: PlayerCountOption = None,
) -> None:
    """Give a short pitch for a game: what is new, how it feels, and a tip or two."""
    from darwindeck.analysis.aim import Aim
    from darwindeck.analysis.analysis import analyze
    from darwindeck.analysis.effort import thorough
    from darwindeck.analysis.styles import STYLES
    from darwindeck.designer import description, require_extra
    from darwindeck.designer.ledger import Ledger
    from darwindeck.genome.coherence import for_players
    from darwindeck.genome.seeds import load_game
    from darwindeck.rulebook import to_markdown
    from darwindeck.simulation.totals import default_workers

    with reading_input():
        genome = for_players(load_game(game), player_count)
        if model:
            require_extra()
            from darwindeck.designer import pitch
            from darwindeck.designer.models import ModelClient, NoAnswerError

            client = ModelClient.named(model, None, pitch.TEMPERATURE, pitch.MAX_TOKENS, pitch.SECONDS)
    analysis = analyze(genome, Aim(STYLES["balanced"]), thorough(_MOVES), 0, default_workers())
    heading, *facts = description.describe(analysis)
    _show([genome.name, heading])
    if not model:
        return _show(facts)
    try:
        text = pitch.write_pitch(client, ledger := Ledger(), to_markdown(genome), "\n".join(facts))
    except NoAnswerError as error:
        _show(facts)
        fail(f"{model} gave no pitch, so that is the plain description ({error})", 1)
    _show([f"Written by a language model, {model}. It may be wrong; the rulebook is what counts.", *text.split("\n")])
    if client.price:
        print(f"That cost ${ledger.spent:.4f}.", file=sys.stderr)


def _show(paragraphs: Iterable[str]) -> None:
    width = min(_WIDTH, shutil.get_terminal_size().columns)
    for paragraph in filter(None, map(str.strip, paragraphs)):
        print(textwrap.fill(printable(paragraph), width), end="\n\n")


if __name__ == "__main__":
    launch_one(describe)
