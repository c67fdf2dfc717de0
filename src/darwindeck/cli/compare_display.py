"""What `compare` and `sweep` print."""

from rich.text import Text

from darwindeck.cli.analyze_display import plain_console, plain_table
from darwindeck.cli.shell import printable
from darwindeck.report.versions import Versions

_SIDE_BY_SIDE = 4  # so many fit in 80 columns


def print_versions(versions: Versions) -> None:
    console, count = plain_console(), len(versions.names)
    console.print(Text(printable(versions.title), "bold"), soft_wrap=True)
    for game in range(count):
        if lines := versions.sentences(game):
            console.print(Text(f"\n{printable(versions.heading(game))}", "bold"), soft_wrap=True)
            console.print("\n".join(f"- {printable(line)}" for line in lines), soft_wrap=True)
    for first in range(0, count, _SIDE_BY_SIDE):
        games = range(first, min(count, first + _SIDE_BY_SIDE))
        table = plain_table("", *(printable(versions.short_name(game)) for game in games))
        for title, cells in versions.rows():
            table.add_row(title, *(cells[game] for game in games))
        console.print("", table)
    console.print(f"\n{versions.method}", soft_wrap=True)
