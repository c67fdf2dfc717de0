"""Games of one kind, played a few more at a time out of a shared budget."""

import math
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from darwindeck.analysis.effort import MOVE_CAP, Effort
from darwindeck.compiler.simulation_generated import PlayerT
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Counts, play_batch

_MOVES_IN_A_CALL, _MOST_GAMES = 30_000_000, 100_000
_OVER_BUDGET = 1.5  # of a whole measurement, for one sample of a game that costs far more than the one it is set beside

Progress = Callable[[int], None]
"""Told the moves spent so far."""


class OverBudgetError(Exception):
    pass


class Sampler:
    def __init__(
        self,
        game: Game,
        effort: Effort,
        seed: int,
        workers: int = 1,
        progress: Progress | None = None,
        plan: Mapping[str, int] | None = None,
    ) -> None:
        """A `plan` is another sampler's `sizes`. Its samples then grow to those, as far as their cost allows."""
        self.plan, self.sizes = plan or {}, dict[str, int]()
        self.game, self.effort, self.facts = game, effort, facts_of(game.genome)
        self.spent = 0
        self._seed, self._workers, self._progress = seed % (1 << 64), workers, progress

    def share(self, of_budget: float) -> int:
        return round(of_budget * self.effort.moves)

    def play(
        self, name: str, players: str | Sequence[PlayerT], games: int, other: Game | None = None, **options: Any
    ) -> Batch:
        """Each name has deals of its own, which an `other` game may be played with."""
        batch = play_batch(
            other or self.game,
            players,
            games,
            self._stream(name),
            workers=self._workers,
            move_cap=MOVE_CAP,
            fit_seed=self._stream("fits"),
            **{"fits": self.effort.fits, "quick_fit": True, "training": self.effort.training, **options},
        )
        self.spent += int(batch.work.sum())
        if self._progress:
            self._progress(self.spent)
        self.afford(0)
        return batch

    def afford(self, moves: float) -> None:
        if self.effort.limit and self.spent + moves > self.effort.limit:
            raise OverBudgetError

    def _stream(self, name: str) -> int:
        return int(np.random.SeedSequence((self._seed, zlib.crc32(name.encode()))).generate_state(1, np.uint64)[0])


class Sample:
    """It grows by whole cycles, in which each fit has one game for each seat."""

    def __init__(
        self, sampler: Sampler, name: str, players: str | Sequence[PlayerT], least: int, **options: Any
    ) -> None:
        self._sampler, self._name, self._players, self._options = sampler, name, players, options
        self._cycle = sampler.facts.players * sampler.effort.fits
        games = self._cycle * math.ceil(least / self._cycle)
        # One deal of search may cost as much as all the rest, so a limit is checked against the first few.
        searches = not isinstance(players, str) and any(player.iterations for player in players)
        self.batch = sampler.play(name, players, self._cycle if searches and sampler.effort.limit else games, **options)
        if rest := games - len(self.batch):
            sampler.afford(self.cost * rest / self._cycle)
            self.batch += sampler.play(name, players, rest, first_game=self._cycle, **options)
        self.least_cost = self.cost

    @property
    def cost(self) -> int:
        return max(1, int(self.batch.work.sum()))

    @property
    def fits(self) -> Counts:
        """The number of each game's fit."""
        return np.arange(len(self.batch)) // self._sampler.facts.players % self._sampler.effort.fits

    def grow_to(self, moves: float) -> "Sample":
        """Plays on until it has cost about this much."""
        planned = self._sampler.plan.get(self._name)
        if planned:
            moves = _OVER_BUDGET * self._sampler.effort.moves
        while True:
            self._sampler.sizes[self._name], per_game = len(self.batch), self.cost / len(self.batch)
            # At most a tenfold step, since the first few games may have been cheap ones.
            games = min(moves - self.cost, 9 * self.cost, max(_MOVES_IN_A_CALL, per_game * self._cycle)) / per_game
            games = self._cycle * round(min(games, (planned or _MOST_GAMES) - len(self.batch)) / self._cycle)
            if games <= 0:
                return self
            self.batch += self._sampler.play(
                self._name, self._players, games, first_game=len(self.batch), **self._options
            )
