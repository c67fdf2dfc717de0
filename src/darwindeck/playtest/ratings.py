"""People's ratings of games, a JSON line each."""

import hashlib
import json
import os
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import genome_to_dict, genome_to_json

FORMAT_VERSION = 1


def identity(genome: GameGenome) -> str:
    """The same for the same rules, whatever the game is called and however its file was written."""
    return hashlib.sha256(genome_to_json(replace(genome, name="-")).encode()).hexdigest()[:16]


def append_rating(path: Path, genome: GameGenome, rating: int, comment: str, play: dict[str, object]) -> None:
    """The whole genome goes in, so that a rating can be used after the game's file is gone."""
    record = {
        "format_version": FORMAT_VERSION,
        "time": datetime.now(UTC).isoformat(timespec="seconds"),
        "name": genome.name,
        "genome_id": identity(genome),
        "rating": rating,
        "comment": comment,
        **play,
        "genome": genome_to_dict(genome),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab+") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
        unfinished = file.read(1) not in (b"", b"\n")  # as an editor may leave the last line
        file.write(b"\n" * unfinished + json.dumps(record).encode() + b"\n")
