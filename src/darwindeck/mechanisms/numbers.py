"""The kinds of number, and the card, that fields of every mechanism are written with."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from darwindeck.language.cards import parse_card
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Among

MIN_PLAYERS, MAX_PLAYERS = 2, 6


def _not_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number, not yes or no")
    return value


Whole = Annotated[int, BeforeValidator(_not_yes_or_no)]
Points = Annotated[Whole, Field(ge=-1000, le=1000), Among(-10, -5, -3, -2, -1, 1, 2, 3, 5, 10, 13), Mark.POINTS]
Prize = Annotated[Whole, Field(ge=1, le=1000), Among(1, 2, 3, 5, 10), Mark.POINTS]
Extra = Annotated[Whole, Field(ge=0, le=1000), Among(0, 1, 2, 3, 5, 10), Mark.POINTS]
Card = Annotated[str, BeforeValidator(parse_card), Mark.CARD]
