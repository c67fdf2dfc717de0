"""When a play phase ends, and how it fills hands again."""

from enum import auto

from darwindeck.language.cards import Word


class Until(Word):
    ALL_OUT = auto()
    FIRST_OUT = auto()
    ONE_LEFT = auto()
    STOCK_EMPTY = auto()
    ROUNDS = auto()
    KNOCK = auto()


class Refill(Word):
    NEW_HANDS = auto()
    DRAW_UP = auto()
    DRAFT = auto()
    WHEN_EMPTY = auto()


EMPTYING = (Until.ALL_OUT, Until.FIRST_OUT, Until.ONE_LEFT)
GOING_OUT = (Until.FIRST_OUT, Until.ONE_LEFT)
