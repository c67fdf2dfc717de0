"""Finalists meet in pairs, on fresh deals, until one is left."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.candidate import Candidate

Measure = Callable[[list[Candidate], tuple[int, int]], list[FitnessMetrics]]
"""Measures some finalists all at once, for a round and a leg of it."""
_BEST_OF = 3


@dataclass
class Bout:
    first: Candidate
    second: Candidate | None
    """None for a bye."""
    legs: list[tuple[FitnessMetrics, FitnessMetrics]]
    is_play_off: bool = False
    """Its one leg is the published figures, and its first side is the better by them."""

    @property
    def scores(self) -> list[tuple[float, float]]:
        return [(a.total_fitness, b.total_fitness) for a, b in self.legs]

    @property
    def lead(self) -> int:
        """The first's, in legs. Failing a gate in any leg loses the match."""
        sound = [all(leg[side].valid for leg in self.legs) for side in (0, 1)]
        if not all(sound):
            return _BEST_OF * (sound[0] - sound[1])
        start = self.second.shortfall - self.first.shortfall if self.second else 0
        return sum((a + start > b) - (a + start < b) for a, b in self.scores)

    @property
    def is_settled(self) -> bool:
        """After one leg, unless the two were within each other's error; then it is best of three."""
        if self.second is None or len(self.legs) == _BEST_OF or not all(r.valid for leg in self.legs for r in leg):
            return True
        if len(self.legs) != 1:
            return abs(self.lead) > 1
        ((a, b),) = self.legs
        return abs(a.total_fitness - b.total_fitness) > math.hypot(a.margin, b.margin) / 2

    @property
    def winner(self) -> Candidate:
        """A tie goes to the shorter rules."""
        if self.second is None or self.is_play_off or (self.lead, -self.first.size) >= (0, -self.second.size):
            return self.first
        return self.second


def play_bracket(seeded: Sequence[Candidate], measure: Measure) -> list[list[Bout]]:
    """In each round the best left meets the worst, and with an odd number the best has a bye.

    Only the final may go to more legs than one.
    """
    rounds: list[list[Bout]] = []
    left = list(seeded)
    while len(left) > 1:
        byes, paired = left[: len(left) % 2], left[len(left) % 2 :]
        bouts = [Bout(paired[i], paired[-1 - i], []) for i in range(len(paired) // 2)]
        most_legs = _BEST_OF if len(left) == 2 else 1
        while unsettled := [bout for bout in bouts if not bout.is_settled and len(bout.legs) < most_legs]:
            sides = [side for bout in unsettled for side in (bout.first, bout.second) if side]
            results = measure(sides, (len(rounds), len(unsettled[0].legs)))
            for bout, leg in zip(unsettled, zip(results[::2], results[1::2], strict=True), strict=True):
                bout.legs.append(leg)
        rounds.append([*(Bout(bye, None, []) for bye in byes), *bouts])
        through = [bout.winner for bout in rounds[-1]]
        left = [candidate for candidate in left if candidate in through]
    return rounds


def standings(rounds: Sequence[Sequence[Bout]]) -> list[Candidate]:
    """The champion, and then the rest by their mean score, since a good game may have met the best early.

    Any that failed a gate are left out.
    """
    results: dict[Candidate, list[FitnessMetrics]] = {}
    for bout in (bout for bouts in rounds for bout in bouts if bout.second):
        for side, candidate in enumerate(filter(None, (bout.first, bout.second))):
            results.setdefault(candidate, []).extend(leg[side] for leg in bout.legs)
    champion, sound = rounds[-1][0].winner, [c for c, own in results.items() if all(r.valid for r in own)]
    return sorted(
        sound, key=lambda c: (c is not champion, c.shortfall - fmean(r.total_fitness for r in results[c]), c.size)
    )
