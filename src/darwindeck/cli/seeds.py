"""`darwindeck seeds`."""

import json
import shutil
import sys
import textwrap
from typing import Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, fail, reading_input
from darwindeck.cli.wishes import read_option

_NARROWEST = 70


def seeds(
    name: Annotated[str | None, typer.Argument(help="The game to print.")] = None,
    family: Annotated[str | None, typer.Option(help="List only this family.")] = None,
    player_count: Annotated[int | None, typer.Option(metavar="N", min=2, max=6, help="Only games for so many.")] = None,
    minutes: Annotated[str | None, typer.Option(metavar="MIN-MAX", help="Only games of this length.")] = None,
    bred: Annotated[bool, typer.Option("--gallery", help="List the bred games of the gallery instead.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as one JSON object.")] = False,
) -> None:
    """List the library's games by family, players and minutes, or print one's file to start from."""
    from darwindeck.analysis.aim import read_minutes
    from darwindeck.genome.seeds import gallery, index, seed_path

    if name is not None:
        if family or player_count or minutes or bred or as_json:
            fail("the options are for the list; give them without a game's name", BAD_INPUT)
        with reading_input():
            print(seed_path(name).read_text(encoding="utf-8"), end="")
        return
    listed = gallery() if bred else index()
    families, wanted = sorted({one.family for one in listed}), family and family.strip().lower()
    if wanted and wanted not in families:
        fail(f"--family: should be one of {', '.join(families)}, not {family!r:.40}", BAD_INPUT)
    least, most = read_option("minutes", read_minutes, minutes) or (0, sys.maxsize)
    found = [
        one
        for one in listed
        if wanted in (None, one.family) and player_count in (None, *one.players) and least <= one.minutes <= most
    ]
    if as_json:
        print(json.dumps({"games": [one._asdict() for one in found]}))
        return
    if not found:
        print(f"No game in the {'gallery' if bred else 'library'} is all of that.", file=sys.stderr)
    names, kinds = (max((len(getattr(one, key)) for one in found), default=0) for key in ("name", "family"))
    width = max(_NARROWEST, shutil.get_terminal_size().columns - 1) if sys.stdout.isatty() else sys.maxsize
    for one in found:
        head = f"{one.name:<{names}}  {one.family:<{kinds}}  {one.span:>3} players {one.minutes:>3} min  "
        print(head + textwrap.shorten(one.about, max(1, width - len(head)), placeholder="…"))
