"""People's ratings of games, a JSON line each."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from darwindeck.files import writing
from darwindeck.genome.canonical import KEYED_AS
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict

FORMAT_VERSION = 1
MAX_BYTES = 64 << 20


def identity(genome: GameGenome) -> str:
    """The same for the same rules, whatever the game is called and however its file was written."""
    text = json.dumps(genome_to_dict(genome) | KEYED_AS, indent=2) + "\n"
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def rated_game(genome: GameGenome) -> dict[str, object]:
    """The part of a record that says what was played. With the whole genome, it outlives the game's file."""
    return {
        "format_version": FORMAT_VERSION,
        "name": genome.name,
        "player_count": genome.player_count,
        "genome_id": identity(genome),
        "genome": genome_to_dict(genome),
    }


def append_rating(path: Path, genome: GameGenome, rating: int, comment: str, play: dict[str, object]) -> None:
    time = datetime.now(UTC).isoformat(timespec="seconds")
    record = {"time": time, "rating": rating, "comment": comment, **play, **rated_game(genome)}
    path.parent.mkdir(parents=True, exist_ok=True)
    with writing(path), path.open("ab+") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
        unfinished = file.read(1) not in (b"", b"\n")  # as an editor may leave the last line
        file.write(b"\n" * unfinished + json.dumps(record).encode() + b"\n")


@dataclass
class RatedGame:
    genome: GameGenome
    """Under the name that it was last rated by."""
    ratings: list[int] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return fmean(self.ratings)


class _Record(BaseModel):
    format_version: Literal[1]
    rating: Annotated[int, Field(ge=1, le=5)]
    comment: str = ""
    genome: dict[str, Any]


def read_ratings(path: Path) -> tuple[list[RatedGame], list[str]]:
    """The games, best liked first, and a message for each line that had to be skipped."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"{path}: is over {MAX_BYTES >> 20} MiB, the most that a ratings file may be")
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise ValueError(f"{path}: cannot be read ({error.strerror})") from None
    except UnicodeError:
        raise ValueError(f"{path}: is not UTF-8 text; save it as UTF-8") from None
    games: dict[str, RatedGame] = {}
    skipped = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                record = _Record.model_validate(json.loads(line))
                genome = genome_from_dict(record.genome)
                game = games.setdefault(identity(genome), RatedGame(genome))
                game.genome = genome
                game.ratings.append(record.rating)
                game.comments += filter(None, [record.comment])
        except ValidationError as error:
            first = error.errors()[0]
            if first["loc"] == ("format_version",) and isinstance(first["input"], int) and first["input"] > 1:
                raise ValueError(f"{path}: line {number} has format {first['input']}; upgrade DarwinDeck") from None
            skipped.append(f"{path}: line {number} is skipped ({': '.join((*map(str, first['loc']), first['msg']))})")
        except (ValueError, RecursionError) as error:
            skipped.append(f"{path}: line {number} is skipped ({str(error).splitlines()[0]})")
    if skipped and not games:
        raise ValueError(f"{skipped[0]}, and no line holds a rating")
    return sorted(games.values(), key=lambda game: (-game.mean, game.genome.name)), skipped
