"""Any number of games, in batches small enough that memory stays flat."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

import numpy as np

from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.game import Game

_BATCH_SECONDS = 0.5
_MOST_GAMES, _MOST_LOGGED_GAMES = 100_000, 200
_SHARE_UNITS = 60  # any split of a win among up to six seats is whole, so sums do not depend on the batches


@dataclass(frozen=True)
class Totals:
    games: int
    deals: int
    moves: int
    capped: int
    capped_by: dict[str, int]
    draws: int
    win_share: list[float]
    mean_branching: float
    cpu_seconds: float


def default_workers() -> int:
    """Within the CPU affinity, and a container's quota."""
    import loky  # slow to import, and of no use to a worker

    return int(loky.cpu_count())


def play_many(
    game: Game, players: str, games: int, seed: int, workers: int | None = None, log: IO[bytes] | None = None
) -> Iterator[Totals]:
    """Gives the totals so far after each batch."""
    workers, started = workers or default_workers(), time.process_time()
    counts, shares = np.zeros(5, np.int64), np.zeros(game.genome.player_count, np.int64)
    caps: Counter[str] = Counter()
    played, size = 0, 4 * workers
    while played < games:
        size, began = min(size, games - played, _MOST_LOGGED_GAMES if log else _MOST_GAMES), time.monotonic()
        batch = play_batch(game, players, size, seed, first_game=played, workers=workers, log=log is not None)
        if log:
            log.write(batch.log)
        played += size
        counts += [column.sum() for column in (batch.deals, batch.moves, batch.capped, batch.drawn, batch.options)]
        caps += batch.caps()
        shares += np.rint(batch.shares * _SHARE_UNITS).astype(np.int64).sum(axis=0)
        deals, moves, capped, draws, options = counts.tolist()
        win_share, spent = (shares / (_SHARE_UNITS * played)).tolist(), time.process_time() - started
        capped_by = dict(sorted(caps.items()))
        yield Totals(played, deals, moves, capped, capped_by, draws, win_share, options / max(1, moves), spent)
        if time.monotonic() - began < _BATCH_SECONDS:
            size *= 4
