"""Field metadata that tells analysis and the search what a field is for. `Among`, in `tree`, gives its values."""

from dataclasses import dataclass
from enum import Enum, auto


class Mark(Enum):
    SETTING = auto()
    """It is never taken out to see whether it matters, nor is anything in it.

    It says how much or which, or settles a rare case that needs an answer, or changes only what players see.
    """
    DETAIL = auto()
    """To change it, or anything in it, makes no new game."""
    UNORDERED = auto()
    """A list that means the same in any order."""
    ADDS_UP = auto()
    """A list of scores, whose order matters only in a race."""
    POINTS = auto()
    CARD = auto()
    """A card's name, such as QS."""
    TUNED = auto()
    """It is no number, but is tuned as one."""
    LENGTH = auto()
    """A number that is set to suit the minutes wanted, and so is not tuned."""


@dataclass(frozen=True)
class Core:
    """One of the few things that most decide how a game plays. A change turns either opposite into the other."""

    odds: int = 1
    opposites: tuple[object, ...] = ()


@dataclass(frozen=True)
class Together:
    """Fields of one group make sense only together, and so cross over together."""

    group: str


@dataclass(frozen=True)
class OrderedWithin:
    """A list whose order matters only among items that have the same value in this field."""

    field: str
