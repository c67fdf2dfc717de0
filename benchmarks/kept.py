"""Measurements kept under output/benchmarks, so that a long benchmark can be stopped and taken up again.

Delete that folder after a change to the engine, the players or what is played to measure a game.
"""

import hashlib
import multiprocessing
import os
import pickle
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import thorough
from darwindeck.analysis.findings import Findings
from darwindeck.analysis.fitness import measure
from darwindeck.analysis.styles import STYLES
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import genome_to_json

T = TypeVar("T")

FOLDER = Path("output/benchmarks")


def pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn"))


def kept(work: Callable[[], T], genome: GameGenome, *purpose: object) -> T:
    path = FOLDER / "kept" / hashlib.sha256(repr((genome_to_json(genome), purpose)).encode()).hexdigest()[:24]
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(work()))
        draft.replace(path)
    return pickle.loads(path.read_bytes())


def findings(genome: GameGenome, moves: int, seed: int) -> Findings | None:
    """What `analyze` finds, for any style to judge. None for a game that does not end."""
    aim = Aim(STYLES["strategic"])
    return kept(lambda: measure(genome, aim, thorough(moves), seed).findings, genome, moves, seed)
