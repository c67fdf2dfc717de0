"""All that a search carries from one generation to the next. None of it grows without bound.

A checkpoint holds these fields by name, so a change to them or to their parts needs a migration.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeVar

from darwindeck.evolution.selection.archive import Archive
from darwindeck.evolution.selection.lane_history import LaneHistory, Record
from darwindeck.evolution.selection.payoffs import Payoffs
from darwindeck.evolution.selection.prediction import Predictor

T = TypeVar("T")

_REMEMBERED, _MOST_PROGRESS = 20_000, 100


@dataclass(frozen=True)
class Generation:
    number: int
    children: int
    passed: int
    """Of those that were screened."""
    best: float
    top_mean: float
    """Of the archive's best five."""
    niches: int
    moves: int
    losses: Counter[str]
    """Why children were turned away."""
    screened: int = 0
    sound: int = 0
    """The children that were new, and that random play found no fault in."""


@dataclass
class SearchState:
    history: LaneHistory = field(default_factory=lambda: LaneHistory(1))
    """With that of earlier runs, if any was given."""
    lanes: dict[str, Record] = field(default_factory=dict)
    """This run's alone."""
    archive: Archive = field(default_factory=Archive)
    progress: list[Generation] = field(default_factory=list)
    """The last generation, and in a long run a sample of those before."""
    completed: int = 0
    evaluated: int = 0
    moves: int = 0
    screened: dict[str, None] = field(default_factory=dict)
    """The keys of recent children, and the digests of how they played."""
    predictor: Predictor = field(default_factory=Predictor)
    payoffs: Payoffs = field(default_factory=Payoffs)
    fertility: Payoffs = field(default_factory=Payoffs)
    """Of the first parents, for whom any child that suits the brief is a gain."""

    def add(self, generation: Generation) -> None:
        self.completed, self.moves = generation.number, self.moves + generation.moves
        stride = 1 << (generation.number // _MOST_PROGRESS).bit_length()
        self.progress = [*(one for one in self.progress if (one.number - 1) % stride == 0), generation]


def remember(cache: dict[str, T], key: str, value: T) -> None:
    cache[key] = value
    if len(cache) > _REMEMBERED:
        del cache[next(iter(cache))]
