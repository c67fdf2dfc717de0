"""What every command shares: its arguments, its errors and its exit codes."""

import errno
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from typing import IO, Annotated, Literal, NoReturn, cast

import typer

from darwindeck.files import WriteError, writing

BAD_INPUT = 2
_NO_ROOM = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A genome file (JSON or YAML) or a library game's name.")
]
PlayerCountOption = Annotated[
    int | None, typer.Option(metavar="N", help="How many play, within the game's range.  [default: its own]")
]
WorkersOption = Annotated[
    int | None, typer.Option(min=1, max=1024, help="Cores to use.  [default: all]", show_default=False)
]


def printable(text: str) -> str:
    """A file's own words must not drive the terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def fail(message: object, code: int) -> NoReturn:
    for line in str(message).splitlines():
        print("error:", printable(line), file=sys.stderr)
    sys.exit(code)


@contextmanager
def reading_input() -> Iterator[None]:
    """A ValueError in here is the user's to fix."""
    try:
        yield
    except ValueError as error:
        fail(error, BAD_INPUT)


def check_output(path: Path, game: str) -> None:
    """Fails as `open_output` would after long work, and leaves the file as it is."""
    existed = path.exists()
    with open_output(path, game, "ab"):
        pass
    if not existed:
        path.unlink()


@contextmanager
def open_output(path: Path, game: str, mode: Literal["wb", "ab"] = "wb") -> Iterator[IO[bytes]]:
    if Path(game).is_file() and path.exists() and path.samefile(game):
        fail(f"{path}: this is the genome itself; choose another file", BAD_INPUT)
    try:
        file = path.open(mode)
    except OSError as error:
        fail(f"{path}: cannot be written ({error.strerror}); choose another file", BAD_INPUT)
    with writing(path), file:
        yield file


def new_app() -> typer.Typer:
    return typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def launch(app: typer.Typer) -> None:
    # A name may be outside the terminal's alphabet. Windows would write a file in a code page that has no suits.
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8" if os.name == "nt" else None, errors="replace")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        try:
            app()
        finally:
            with suppress(BrokenPipeError):
                sys.stdout.flush()
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try again as it exits
        unnamed = error.errno in _NO_ROOM and not error.filename  # every other file is written under its name
        fail(WriteError(error.errno, error.strerror, "standard output") if unnamed else error, 1)


def launch_one(command: Callable[..., None]) -> None:
    """For `python -m darwindeck.cli.COMMAND`."""
    app = new_app()
    app.command()(command)
    launch(app)
