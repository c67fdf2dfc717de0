"""Two sides timed in one process, in alternating rounds, so that they share the machine's noise."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

ROUNDS = 9


class Watch:
    """Counts CPU time only while it is running."""

    def __init__(self) -> None:
        self.seconds = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        started = time.process_time()
        yield
        self.seconds += time.process_time() - started


Side = Callable[[int, Watch], float]
"""Plays a round with the watch running for the work that counts, and gives how much was done."""


def rates(*sides: Side, rounds: int = ROUNDS) -> list[list[float]]:
    """For each side, its work per CPU-second in each round. A round before these warms it up."""
    measured: list[list[float]] = [[] for _ in sides]
    for round_ in range(rounds + 1):
        for side, column in zip(sides, measured, strict=True):
            watch = Watch()
            column.append(side(round_, watch) / watch.seconds)
    return [column[1:] for column in measured]


def ratio(above: Sequence[float], below: Sequence[float], digits: int = 1) -> str:
    ratios = [a / b for a, b in zip(above, below, strict=True)]
    return f"**{statistics.median(ratios):.{digits}f}** ({min(ratios):.{digits}f} to {max(ratios):.{digits}f})"


def median(values: Sequence[float]) -> str:
    return f"{float(f'{statistics.median(values):.3g}'):,.0f}"


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
