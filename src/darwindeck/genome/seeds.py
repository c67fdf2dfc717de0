"""The classics that ship with DarwinDeck, and finding a game by name or by file."""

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


def seed_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def seed_path(name: str) -> Path:
    key = name.strip().lower().replace(" ", "_").replace("-", "_")
    if key not in seed_names():
        close = difflib.get_close_matches(key, seed_names(), n=1)
        advice = f"did you mean {close[0]!r}?" if close else "`darwindeck seeds` lists the classics"
        raise GenomeError([f"no such file or classic; {advice}"], name)
    return _FOLDER / f"{key}.yaml"


@functools.cache
def classics() -> dict[str, GameGenome]:
    """Checking each at every count would take seconds. The tests do that, and compiling checks the one played."""
    return {name: genome_from_yaml(seed_path(name).read_bytes()) for name in seed_names()}


class Entry(NamedTuple):
    """A game in the library's index. Its minutes are those of its usual number of players."""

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


def load_game(game: str | Path) -> GameGenome:
    """Reads a JSON or YAML file, or else the classic of that name, and checks that it can be played."""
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
