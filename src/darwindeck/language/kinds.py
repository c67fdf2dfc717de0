"""The types of the core. A type is a kind of value together with who may know it."""

from enum import IntEnum, auto

from darwindeck.language.cards import Word


class Kind(Word):
    """A card, suit, rank, seat or place may be none, which is the empty set."""

    NUMBER = auto()
    TRUTH = auto()
    CARD = auto()
    CARDS = auto()
    SUIT = auto()
    SUITS = auto()
    RANK = auto()
    RANKS = auto()
    SEAT = auto()
    SEATS = auto()
    PLACE = auto()
    PLACES = auto()
    NUMBERS = auto()

    # These are only written out, or passed to a primitive; nothing stores them.
    NOTHING = auto()
    TEXT = auto()
    LIST = auto()
    TABLE = auto()
    ZONE = auto()
    COUNTER = auto()
    SERIES = auto()
    SET = auto()
    ANY = auto()

    @property
    def described(self) -> str:
        special = {"truth": "true or false", "nothing": "None", "series": "a series", "any": "anything"}
        return special.get(self, self.value if self in MEMBER else f"a {self}")


PLURAL = {
    Kind.CARD: Kind.CARDS,
    Kind.SUIT: Kind.SUITS,
    Kind.RANK: Kind.RANKS,
    Kind.SEAT: Kind.SEATS,
    Kind.PLACE: Kind.PLACES,
    Kind.NUMBER: Kind.NUMBERS,
}
MEMBER = {plural: one for one, plural in PLURAL.items()}
SETS = frozenset({*PLURAL, *MEMBER} - {Kind.NUMBER})
"""The kinds that can be empty, joined and counted."""
CARD_SETS = frozenset({Kind.CARD, Kind.CARDS, Kind.SUIT, Kind.SUITS, Kind.RANK, Kind.RANKS})
"""A suit or a rank stands for its cards wherever cards are wanted."""


class Sight(IntEnum):
    """Who may know a value. What is made from several is as secret as the most secret of them."""

    PUBLIC = 0
    MINE = 1  # known to `me` alone
    HIDDEN = 2
    LOST = 3  # a local that was not known to someone who has since had a choice; players' guesses drop it
