"""Thousands of games that are stepped in one call."""

import os
import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from darwindeck.genome.root import GameGenome
from darwindeck.simulation import Game, IllegalMoveError
from darwindeck.simulation.encoding import Encoding
from darwindeck.simulation.game import SEEDS
from darwindeck.simulation.library import EngineError, ffi, library
from darwindeck.simulation.stepper import owned
from darwindeck.simulation.totals import default_workers

MOST_GAMES = 100_000  # each takes about 20 kB
_ROWS_FOR_A_WORKER = 256


class Steps(NamedTuple):
    """A row for each game. Where one is `done`, its `rewards` are of that game and the rest is of the next."""

    observations: NDArray[np.int16]
    """Of the seat to move."""
    masks: NDArray[np.bool_]
    to_move: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    """A column for each seat."""
    done: NDArray[np.bool_]


class BatchedEnv:
    """Row i plays games i, i + `games` and so on of `simulate` with that seed, whatever the number of `workers`."""

    def __init__(self, genome: GameGenome, games: int, seed: int = 0, workers: int | None = None) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise ValueError(f"games should be from 1 to {MOST_GAMES:,}, not {games}")
        self.games, self._seats, self._encoding = games, genome.player_count, Encoding(Game(genome))
        self.actions, self.fields = self._encoding.actions, self._encoding.fields
        self._workers = max(1, min(workers or default_workers(), games // _ROWS_FOR_A_WORKER))
        self._process, self._lock, self._has_begun = os.getpid(), threading.Lock(), False
        codes = self._encoding
        moves, by_move, parts = map(ffi.from_buffer, (codes._moves, codes._by_move, codes._parts))
        described = moves, len(codes.actions), by_move, parts, codes._parts[..., 0].size, codes.width
        self._handle = owned(self, library().OpenMany(codes.game._stepper.handle, games, seed % SEEDS, *described))

    def reset(self) -> Steps:
        """Deals a new game in every row."""
        self._has_begun = True
        return self._step(None)

    def step(self, actions: ArrayLike) -> Steps:
        """Raises IllegalMoveError, and makes no move, if any is not in its row's mask."""
        chosen = np.asarray(actions)
        if chosen.shape != (self.games,) or chosen.dtype.kind not in "iu":
            raise ValueError(
                f"actions should be {self.games} whole numbers, not {chosen.dtype} of shape {chosen.shape}"
            )
        if not self._has_begun:
            raise ValueError("call reset() before the first step")
        return self._step(np.ascontiguousarray(chosen, np.int64))

    def _step(self, actions: NDArray[np.int64] | None) -> Steps:
        if os.getpid() != self._process:
            raise EngineError("these games belong to the process that this one was forked from; make new ones here")
        rows = self.games
        observations = np.empty((rows, self._encoding.width), np.int16)
        masks, scores = np.empty((rows, len(self.actions)), np.bool_), np.zeros((rows, self._seats), np.int64)
        to_move, endings, winners = np.zeros((3, rows), np.uint8)
        columns = map(ffi.from_buffer, (observations, masks, to_move, endings, winners, scores))
        with self._lock:
            row = library().StepMany(
                self._handle, ffi.NULL if actions is None else ffi.from_buffer(actions), self._workers, *columns
            )
        if actions is not None and row >= 0:
            raise IllegalMoveError(f"action {actions[row]} is not legal in game {row}; choose one that its mask allows")
        done, rewards = endings > 0, np.zeros(scores.shape, np.float32)
        if done.any():
            rewards[done] = self._encoding._rewards(winners[done], scores[done])
        return Steps(observations, masks, to_move, rewards, done)
