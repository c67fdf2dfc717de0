"""How a genome is refused."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from darwindeck.language.tree import Path, dotted

Mend = Mapping[Path, object]

PHASES = ("turn_structure", "phases")
GOAL = ("win_conditions", "goal")


class Need(Enum):
    """Something that a part relies on, and that takes some invention to supply."""

    BETTING = auto()
    BID = auto()
    CARDS = auto()
    CHIPS = auto()
    COMBINATIONS = auto()
    CONTRACT = auto()
    EVALUATION = auto()
    GOAL = auto()
    HOUSE_RULES = auto()
    KNOCK = auto()
    MATCH = auto()
    MELD = auto()
    PATTERNS = auto()
    PLAY = auto()
    POINTS_GOAL = auto()
    REFILL = auto()
    REVEAL = auto()
    ROUNDS = auto()
    SCORING = auto()
    SHORTER_PHASE = auto()
    SHOWDOWN = auto()
    SMALLER_HANDS = auto()
    TABLE = auto()
    TRUMP = auto()
    TRUMP_PHASE = auto()


class Fault(NamedTuple):
    """Something wrong at one place in a genome, and what to do about it.

    Removing what is at `path` mends it. So does `need`, which keeps the part: something to
    supply, or the values to put in other places.
    """

    path: Path
    message: str
    need: Need | Mend | None = None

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
