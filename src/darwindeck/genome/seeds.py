"""The classics and the bred games that ship with DarwinDeck, and finding a game by name or by file."""

import difflib
import functools
import json
from pathlib import Path
from typing import NamedTuple

from darwindeck.genome.coherence import require_playable
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import MAX_BYTES, genome_from_json, genome_from_yaml
from darwindeck.language.fault import GenomeError

_HERE = Path(__file__).resolve().parent
# A wheel carries a copy of the checkout's seeds/ folder.
_FOLDER = _HERE / "classics" if (_HERE / "classics").is_dir() else _HERE.parents[2] / "seeds"
_GALLERY = _FOLDER / "gallery"


def seed_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def shipped() -> dict[str, Path]:
    """The library's files and the gallery's, by name."""
    bred = {one.name: _GALLERY / f"{one.name}.json" for one in gallery()}
    return {name: _FOLDER / f"{name}.yaml" for name in seed_names()} | bred


def seed_path(name: str) -> Path:
    key, paths = name.strip().lower().replace(" ", "_").replace("-", "_"), shipped()
    if key not in paths:
        close = difflib.get_close_matches(key, paths, n=1)
        advice = f"did you mean {close[0]!r}?" if close else "`darwindeck seeds` lists the classics"
        raise GenomeError([f"no such file or classic; {advice}"], name)
    return paths[key]


@functools.cache
def classics() -> dict[str, GameGenome]:
    """Checking each at every count would take seconds. The tests do that, and compiling checks the one played."""
    return {name: genome_from_yaml(seed_path(name).read_bytes()) for name in seed_names()}


class Entry(NamedTuple):
    """A listed game. Its minutes are for its usual number of players. In the gallery, its family is its style."""

    name: str
    title: str
    family: str
    players: list[int]
    minutes: int
    about: str

    @property
    def span(self) -> str:
        least, most = self.players[0], self.players[-1]
        return f"{least}-{most}" if len(self.players) == most - least + 1 > 1 else ",".join(map(str, self.players))


def index() -> list[Entry]:
    """By family, then players, then minutes. It is stored, since minutes are found by playing."""
    entries = (Entry(**fields) for fields in json.loads((_FOLDER / "index.json").read_bytes()))
    return sorted(entries, key=lambda one: (one.family, one.players[0], one.minutes))


@functools.cache
def gallery() -> tuple[Entry, ...]:
    """Bred games, best first. They are no parents, and a new game need not differ from them."""
    return tuple(Entry(**fields) for fields in json.loads((_GALLERY / "index.json").read_bytes()))


def load_game(game: str | Path) -> GameGenome:
    """Reads a JSON or YAML file, or else the library or gallery game of that name, and checks that it can be played."""
    try:
        path = Path(game) if Path(game).is_file() else seed_path(str(game))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        genome = genome_from_json(data) if path.suffix.lower() == ".json" else genome_from_yaml(data)
        require_playable(genome)
    except OSError as error:
        raise GenomeError([f"cannot be read: {error.strerror}"], str(game)) from None
    except GenomeError as error:
        raise GenomeError(error.problems, str(game)) from None
    return genome
