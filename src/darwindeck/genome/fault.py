"""How a genome is refused."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from darwindeck.genome.tree import Path, dotted


class Need(Enum):
    """Something that a part relies on. Supplying it mends the fault and keeps the part."""

    BETTING = auto()
    BID = auto()
    CARDS = auto()
    CHIPS = auto()
    CONTRACT = auto()
    EVALUATION = auto()
    GOAL = auto()
    MATCH = auto()
    PLAY = auto()
    POINTS_GOAL = auto()
    PATTERNS = auto()
    REFILL = auto()
    ROUNDS = auto()
    SCORING = auto()
    SHORTER_PHASE = auto()
    SHOWDOWN = auto()
    SMALLER_HANDS = auto()
    TABLE = auto()
    TRUMP = auto()
    TURN_UP = auto()


class Fault(NamedTuple):
    """Something wrong at one place in a genome, and what to do about it."""

    path: Path
    message: str
    need: Need | None = None

    def __str__(self) -> str:
        return f"{dotted(self.path)}: {self.message}" if self.path else self.message


class GenomeError(ValueError):
    """A genome that cannot be read or played. `problems` has a line for each reason."""

    def __init__(self, problems: Iterable[object], source: str = "") -> None:
        self.problems = tuple(map(str, problems))
        self.source = source
        super().__init__(self.problems, source)

    def __str__(self) -> str:
        return "\n".join(f"{self.source}: {problem}" if self.source else problem for problem in self.problems)
