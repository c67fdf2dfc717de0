"""The numbers, seats and sets of cards that parts of every kind are written with."""

from enum import auto
from typing import Annotated

from pydantic import BeforeValidator, Field

from darwindeck.language.cards import Rank, Word, parse_card
from darwindeck.language.tree import Among, part

MIN_PLAYERS, MAX_PLAYERS = 2, 6


def _not_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number, not yes or no")
    return value


Whole = Annotated[int, BeforeValidator(_not_yes_or_no)]
Points = Annotated[Whole, Field(ge=-1000, le=1000), Among(-10, -5, -3, -2, -1, 1, 2, 3, 5, 10, 13)]
Prize = Annotated[Whole, Field(ge=1, le=1000), Among(1, 2, 3, 5, 10)]
Extra = Annotated[Whole, Field(ge=0, le=1000), Among(0, 1, 2, 3, 5, 10)]
Card = Annotated[str, BeforeValidator(parse_card)]


class Suits(Word):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    RED = auto()
    BLACK = auto()
    TRUMP = auto()


class Who(Word):
    """A seat. The winner and the loser are those of the deal before; the maker named trumps."""

    LEFT_OF_DEALER = auto()
    DEALER = auto()
    WINNER = auto()
    LOSER = auto()
    MAKER = auto()


@part
class CardCondition:
    """The cards of a rank, of a suit or of both; with neither, every card."""

    rank: Rank | None = None
    suit: Suits | None = None


@part
class CardValue:
    """What a rank counts in sums. Unlisted ranks count ace 1, pips as shown, J 11, Q 12 and K 13.

    In a total with a limit, the card counts its `alternate_value` whenever that is better.
    """

    rank: Rank
    value: Annotated[Whole, Field(ge=0, le=63), Among(*range(1, 16))]
    alternate_value: Annotated[Whole | None, Field(ge=0, le=63), Among(1, 5, 10, 11)] = None
