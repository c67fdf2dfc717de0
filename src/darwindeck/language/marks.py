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
    BASIC = auto()
    """It may be left unsaid, but is no option: it is never taken out, and costs nothing to learn."""
    LABEL = auto()
    """It changes only how the game is shown."""
    ADVICE = auto()
    """It is for computer players or analysis, and people never hear of it."""
    UNFILLED = auto()
    """A hole that the search does not fill, since its text must agree with others."""
    NO_ACTOR = auto()
    """A hole in which it is nobody's turn, so a rule about `me` would single out a seat."""


NO_RULES = (Mark.LABEL, Mark.ADVICE)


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
