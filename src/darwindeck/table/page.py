"""The page: the engine and the games packed into it, with its script and the games' rules."""

import base64
import functools
import gzip
import json
from collections.abc import Sequence
from importlib.resources import files

from markupsafe import Markup

from darwindeck.genome.player_counts import for_players, player_counts
from darwindeck.genome.root import GameGenome
from darwindeck.playtest.session import MOST_REPEATS
from darwindeck.rulebook.html import templates
from darwindeck.rulebook.page import Page
from darwindeck.simulation.library import EngineError
from darwindeck.table.bundle import bundle

FOR_A_GAME, FOR_A_SHELF = 30_000_000, 3_000_000
"""Moves of training for each number of players. A shelf has some forty to train, and they are only a little weaker."""
MOST_GAMES = 30
"""So many fit in 4 MB."""
# Each uses only those before it.
_SCRIPTS = "engine words position voice story help board motion controls store session app"


def table_page(shelf: Sequence[tuple[GameGenome, Page]], title: str | None, training: int) -> str:
    """With a title, it opens with a list of its games."""
    shelf = shelf[:MOST_GAMES]
    games = [
        {
            "name": genome.name,
            "usual": genome.player_count,
            "tables": {count: bundle(for_players(genome, count), training) for count in player_counts(genome)},
        }
        for genome, _ in shelf
    ]
    folder = files(__package__) / "script"
    script = "\n".join((folder / f"{name}.js").read_text("utf-8") for name in _SCRIPTS.split())
    return (
        templates(__package__)
        .get_template("table.html")
        .render(
            title=title,
            pages=[page for _, page in shelf],
            engine=_engine(),
            games=_packed(json.dumps({"games": games, "mostRepeats": MOST_REPEATS}).encode()),
            worker=Markup((folder / "worker.js").read_text("utf-8")),
            script=Markup(script),
        )
        .lstrip()
    )


def _packed(data: bytes) -> str:
    """Base64 can hold no markup, whatever a game's words are."""
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()


@functools.cache
def _engine() -> str:
    try:
        return _packed((files(__package__) / "engine.wasm").read_bytes())
    except FileNotFoundError:
        raise EngineError("the engine for browsers is missing; run `make build-cgo` or reinstall") from None
