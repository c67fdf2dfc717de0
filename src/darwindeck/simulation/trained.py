"""Trained players, kept in the user's cache folder so that a game starts at once the second time.

Training depends on the program and the engine alone, so a file that is lost, damaged or cannot be written costs
only the time to train again.
"""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

import platformdirs

from darwindeck.simulation.library import engine_digest


def _path(bytecode: bytes, strategy: int) -> Path:
    name = hashlib.sha256(engine_digest() + bytes([strategy]) + bytecode).hexdigest()
    return platformdirs.user_cache_path("darwindeck", appauthor=False) / "players" / name


def recall(bytecode: bytes, strategy: int) -> bytes | None:
    with suppress(OSError, zlib.error):
        return zlib.decompress(_path(bytecode, strategy).read_bytes())
    return None


def keep(bytecode: bytes, strategy: int, trained: bytes) -> None:
    with suppress(OSError):
        path = _path(bytecode, strategy)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zlib.compress(trained))  # its checksum shows up a torn file
