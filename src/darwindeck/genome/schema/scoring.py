"""Points, and how the game is won."""

from enum import auto
from typing import Annotated

from pydantic import Field

from darwindeck.genome.schema.basics import CardCondition, Extra, Points, Whole
from darwindeck.language.cards import Word
from darwindeck.language.tree import Among, part


class ScoringTrigger(Word):
    TRICK_WIN = auto()
    CAPTURE = auto()
    PLAY = auto()
    HAND_END = auto()
    SET_COMPLETE = auto()


@part
class CardScoringRule:
    """Points for each card that meets the condition, or for each set that has one.

    With `by_value`, they are for each pip of those cards' values.
    """

    condition: CardCondition
    points: Points
    trigger: ScoringTrigger
    by_value: bool = False


@part
class Majority:
    """Points for having won more of the cards than any other side."""

    cards: CardCondition
    points: Points


class Haul(Word):
    TRICKS = auto()
    CARDS = auto()


class Role(Word):
    """The side that named trumps, the other sides, or a maker who plays alone."""

    MAKERS = auto()
    DEFENDERS = auto()
    ALONE = auto()


@part
class Quota:
    """Points for a side that has won more tricks or cards than `over`: once, or for `each` one over."""

    of: Haul
    over: Annotated[Whole, Field(ge=0, le=51), Among(0, 1, 2, 3, 4, 6, 12, 18)]
    points: Points
    each: bool = False
    side: Role | None = None


@part
class Bags:
    """Overtricks add up from deal to deal, and each `limit` of them costs `penalty`."""

    limit: Annotated[Whole, Field(ge=2, le=100), Among(3, 5, 10)]
    penalty: Annotated[Whole, Field(ge=1, le=1000), Among(5, 10, 20, 50, 100)]


@part
class Contract:
    """What a side's bid is worth if it is made, and what it costs if not."""

    exact: bool = False
    bonus: Extra = 0
    per_trick: Extra = 0
    overtrick: Extra = 0
    penalty: Extra = 0
    penalty_per_trick: Extra = 0
    nil: Annotated[Whole, Field(ge=0, le=1000), Among(0, 5, 10, 50, 100)] = 0
    bags: Bags | None = None


class Goal(Word):
    HIGH_SCORE = auto()
    LOW_SCORE = auto()
    FIRST_TO_SCORE = auto()
    EMPTY_HAND = auto()
    MOST_CAPTURED = auto()
    CAPTURE_ALL = auto()
    MOST_CHIPS = auto()
    LAST_ONE_IN = auto()


class KnockOut(Word):
    """Who is out of the game after a deal."""

    NO_TRICKS = auto()
    WORST = auto()


@part
class WinConditions:
    """The game ends after `deals`, or after the deal in which a score reaches `target` or falls to `floor`.

    With none of them it is one deal, or lasts until one player is left in.
    """

    goal: Goal
    target: Annotated[Whole | None, Field(ge=1, le=10_000), Among(2, 3, 5, 7, 11, 15, 21, 30, 50, 75, 100)] = None
    floor: Annotated[Whole | None, Field(ge=-10_000, le=-1), Among(-100, -50, -20, -10)] = None
    deals: Annotated[Whole | None, Field(ge=1, le=50), Among(2, 3, 4, 5, 6, 8, 10, 12)] = None
    play_off_ties: bool = False
    knock_out: KnockOut | None = None
