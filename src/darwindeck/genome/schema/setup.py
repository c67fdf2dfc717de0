"""The deck, the deal, and who plays with whom."""

from enum import auto
from typing import Annotated

from pydantic import BeforeValidator, Field

from darwindeck.genome.schema.basics import Card, Whole
from darwindeck.language.cards import RANKS, SUITS, Rank, Suit, Word
from darwindeck.language.tree import Among, part

MOST_DEALT = 26
_RANK_ORDERS = (
    "23456789TJQKA",
    "3456789TJQKA2",
    "A23456789TJQK",
    "A23456789T",
    "A234567JQK",
    "56789TJQKA",
    "6789TJQKA",
    "789TJQKA",
    "789JQKTA",
    "9TJQKA",
)


class Share(Word):
    """A hand that is not a number of cards: the whole deck dealt round, or a suit each."""

    ALL = auto()
    SUIT = auto()


def _hand_size(value: object) -> int | Share:
    """Gives one message for a bad size, where the union would give one for each of its members."""
    text = str(value).strip().lower().removesuffix(".0")
    if text in tuple(Share):
        return Share(text)
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MOST_DEALT:
        return int(text)
    raise ValueError(f"should be a number from 1 to {MOST_DEALT}, 'all' or 'suit', not {value!r:.40}")


class Hands(Word):
    """Who sees a hand: its owner, everyone, or nobody (a pack, played from the top)."""

    PRIVATE = auto()
    FACE_UP = auto()
    FACE_DOWN = auto()


class TurnUp(Word):
    """Where the card turned up after the deal goes; or it is the dealer's own last card."""

    ASIDE = auto()
    DISCARD = auto()
    TABLE = auto()
    DEALER = auto()


class Trump(Word):
    TURN_UP = auto()
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class TrumpSuit(Word):
    """A suit, by name or by how it stands to trumps."""

    TRUMP = auto()
    SAME_COLOUR = auto()
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


@part
class TopTrump:
    """A card that counts as a trump, not as its own suit, and beats the ordinary trumps."""

    rank: Rank
    suit: TrumpSuit = TrumpSuit.TRUMP


class Restock(Word):
    """How the discards under the top one become a new stock."""

    SHUFFLE = auto()
    TURN_ONCE = auto()


@part
class House:
    """A hand that nobody plays and everyone bets against. It draws until its total reaches `stands_on`."""

    stands_on: Annotated[Whole, Field(ge=1, le=63), Among(12, 15, 16, 17, 18, 25)]
    natural_pays: Annotated[Whole, Field(ge=100, le=1000), Among(100, 150, 200)] = 100


@part
class Setup:
    """The deck, the deal and the piles."""

    hand_size: Annotated[
        Annotated[int, Field(ge=1, le=MOST_DEALT)] | Share,
        BeforeValidator(_hand_size),
        Among(*range(1, 14), 17, Share.ALL, Share.SUIT),
    ]
    shrinks: bool = False
    ranks: Annotated[
        tuple[Rank, ...], Field(min_length=3), Among(*(tuple(map(Rank, order)) for order in _RANK_ORDERS))
    ] = RANKS
    suits: Annotated[tuple[Suit, ...], Field(min_length=1), Among(SUITS, SUITS[1:], SUITS[2:])] = SUITS
    without: Annotated[tuple[Card, ...], Field(max_length=48), Among((), ("QC",), ("2C",), ("2C", "2D"))] = ()
    hands: Hands = Hands.PRIVATE
    table_cards: Annotated[Whole, Field(ge=0, le=12), Among(*range(7))] = 0
    turn_up: TurnUp | None = None
    trump: Trump | None = None
    top_trumps: Annotated[tuple[TopTrump, ...], Field(max_length=8)] = ()
    restock: Restock | None = None
    teams: Annotated[Whole | None, Field(ge=2, le=3), Among(2, 3)] = None
    starting_chips: Annotated[Whole, Field(ge=0, le=1_000_000), Among(100, 200, 500, 1000)] = 0
    ante: Annotated[Whole, Field(ge=0, le=1_000_000), Among(5, 10, 20)] = 0
    house: House | None = None
