"""Ranks, suits and cards, as people write them and as the engine numbers them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

_SPELLINGS = {
    **{"10": "t", "ten": "t", "jack": "j", "queen": "q", "king": "k", "ace": "a"},
    **{"clubs": "c", "diamonds": "d", "hearts": "h", "spades": "s"},
    **{"♣": "c", "♦": "d", "♥": "h", "♠": "s", "color": "colour"},
}


class Word(StrEnum):
    """A word of the rule language. It is read in any letter case, and by its everyday spelling."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        text = str(value).strip().lower()
        text = _SPELLINGS.get(text, text)
        return next((word for word in cls if word.value.lower() == text), None)


class Rank(Word):
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"


class Suit(Word):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


RANKS = tuple(Rank)
SUITS = tuple(Suit)
CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)

NO_CARD = 63
_INDEX = {card: 16 * (i // 13) + i % 13 for i, card in enumerate(CARDS)}
_NAME = {index: card for card, index in _INDEX.items()}


def parse_card(text: object) -> str:
    """The usual name of a card: `10d` and `T♦` are both `TD`."""
    written = str(text).strip().removesuffix("\N{VARIATION SELECTOR-16}")
    try:
        return Rank(written[:-1]) + Suit(written[-1:])
    except ValueError:
        raise ValueError(f"{text!r} is not a card; write a rank and a suit, such as QS or 10d") from None


def card_index(card: str) -> int:
    return _INDEX[card]


def card_name(index: int) -> str:
    return _NAME[index]


def card_mask(ranks: Iterable[str] = RANKS, suits: Iterable[str] = SUITS) -> int:
    """The set of cards with one of the ranks and one of the suits."""
    suits = tuple(suits)
    return sum({1 << _INDEX[rank + suit] for rank in ranks for suit in suits})
