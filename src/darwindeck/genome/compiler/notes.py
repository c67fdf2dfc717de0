"""What a program tells an onlooker. Notes cost nothing where nobody listens."""

from enum import Enum, auto
from typing import NamedTuple


class Happening(Enum):
    """Each is noted with a seat and a value, which is given here."""

    WON = auto()  # the cards of a trick or battle
    TIED = auto()  # a battle
    SCORED = auto()  # points, for what the note is about
    SLAM = auto()  # the points that go to the others
    BOOK = auto()  # its cards
    EFFECT = auto()  # the cards that set off the rule that the note is about
    AIMED = auto()  # the seat is the last effect's target
    SKIPPED = auto()
    BLOCKED = auto()
    TOTAL = auto()  # of a running count
    LEADS = auto()  # a climb or a count starts afresh
    CLAIMED = auto()  # the rank, as a bit
    TOOK_PILE = auto()  # the number of cards
    WORTH = auto()  # of a hand shown
    HOUSE = auto()  # its total
    PAID = auto()  # chips from a pot; from the house, chips won or lost
    OUT = auto()  # the place
    KNOCKED_OUT = auto()  # the seats
    RESTOCKED = auto()
    BARRED = auto()  # the cards that a rule keeps from the move to come; this alone is for the mover's ears only


class Bar(Enum):
    """Rules that can keep a card from being chosen, besides a hold-back."""

    FIT = auto()
    OPENING = auto()
    SIZE = auto()
    GROUP = auto()
    PENALTY = auto()
    JUST_TAKEN = auto()


class Note(NamedTuple):
    happening: Happening
    about: object = None
