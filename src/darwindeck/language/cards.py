"""Ranks, suits and cards, as people write them and as the engine numbers them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from typing import Self

_SPELLINGS = {
    **{"10": "ten", "deuce": "two", "trey": "three", "knave": "jack", "sixes": "six", "color": "colour"},
    **dict.fromkeys(("club", "♣", "♧"), "clubs"),
    **dict.fromkeys(("diamond", "♦", "♢"), "diamonds"),
    **dict.fromkeys(("heart", "♥", "♡", "❤"), "hearts"),
    **dict.fromkeys(("spade", "♠", "♤"), "spades"),
    "trumps": "trump",
}


def _bare(value: object) -> str:
    """Without the unseen mark that makes a suit's sign an emoji."""
    return re.sub("[\ufe0e\ufe0f]", "", str(value)).strip().lower()


class Word(StrEnum):
    """A word of the rule language. It is read in any letter case, and by its everyday spelling."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        text = re.sub("(?<=[a-z])[ -](?=[a-z])", "_", _bare(value))
        words = {spelling.lower(): word for word in cls for spelling in (word.name, word.value)}
        return words.get(text) or words.get(_SPELLINGS.get(text, text))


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

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """Takes `eights` too. `8s` is a card."""
        return super()._missing_(value) or super()._missing_(re.sub("(?<=[a-z]{3})s$", "", _bare(value)))


class Suit(Word):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


RANKS = tuple(Rank)
SUITS = tuple(Suit)
MOST_HELD = 17
"""The most cards that a person can hold and look through."""
CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)

NO_CARD = 63
_INDEX = {card: 16 * (i // 13) + i % 13 for i, card in enumerate(CARDS)}
_NAME = {index: card for card, index in _INDEX.items()}


def parse_card(text: object) -> str:
    """The usual name of a card: `10d`, `T♦`, `♦10` and `ten of diamonds` are all `TD`."""
    if isinstance(text, str) and text in _INDEX:
        return text
    written = re.sub(r"[\s_-]+(of[\s_-]+)?", "", _bare(text)[:40])
    if not written[:1].isascii():  # a suit's sign may come first
        written = written[1:] + written[0]
    if not Rank._missing_(text):  # `kings` is not the king of spades
        for cut in range(1, len(written)):
            with suppress(ValueError):
                return Rank(written[:cut]) + Suit(written[cut:])
    raise ValueError(f"{text!r:.40} is not a card; write a rank and a suit, such as QS or 10d")


def card_index(card: str) -> int:
    return _INDEX[card]


def card_name(index: int) -> str:
    return _NAME[index]


def card_mask(ranks: Iterable[str] = RANKS, suits: Iterable[str] = SUITS) -> int:
    """The set of cards with one of the ranks and one of the suits."""
    suits = tuple(suits)
    return sum({1 << _INDEX[rank + suit] for rank in ranks for suit in suits})
