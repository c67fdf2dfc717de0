"""Kinds of card, by rank and suit, and the words for them."""

from collections.abc import Iterable, Iterator
from enum import auto
from typing import Annotated

from darwindeck.language import words
from darwindeck.language.card_tables import RANK_NAMES
from darwindeck.language.cards import RANKS, SUITS, Rank, Word, card_mask
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


class Suits(Word):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    RED = auto()
    BLACK = auto()
    TRUMP = auto()


_SUITS_OF = {Suits.RED: "DH", Suits.BLACK: "CS", Suits.TRUMP: SUITS, None: SUITS}


@part
class CardCondition(Mechanism):
    """The cards of a rank, of a suit or of both; with neither, every card."""

    rank: Annotated[Rank | None, Mark.SETTING] = None
    suit: Annotated[Suits | None, Mark.SETTING] = None

    learning_cost = 0
    is_seldom_blank = True  # "every card" is seldom what a rule is for

    def plainer(self, path: Path, f: Facts) -> Iterable[Mend]:
        """Every book has a heart in it, so a score for books need not name the suit."""
        return [{(*path, name): None} for name in ("rank", "suit") if getattr(self, name)]

    @property
    def mask(self) -> int:
        """The cards that meet it under some trump."""
        return card_mask(RANKS if self.rank is None else [self.rank], _SUITS_OF.get(self.suit) or str(self.suit))

    def gives(self, f: Facts) -> Iterable[Gift]:
        if self.suit:
            yield Gift.USES_SUITS
        if self.suit is Suits.TRUMP:
            yield Gift.USES_TRUMPS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        lacking = list(not_in_deck(path, f, self.rank, self.suit))
        yield from lacking
        if not lacking and not f.could_be(self):
            yield Fault(path, "the deck has no such card; name another")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.suit is Suits.TRUMP and not f.has_trumps:
            yield Fault(path, NO_TRUMPS, Need.TRUMP)


NO_TRUMPS = "there are no trumps; add setup.trump"


def not_in_deck(path: Path, f: Facts, rank: Rank | None, suit: str | None = None) -> Iterator[Fault]:
    if rank is not None and rank not in f.setup.ranks:
        yield Fault(path, f"the deck has no {rank}; use one of setup.ranks")
    elif suit in SUITS and suit not in f.setup.suits:
        yield Fault(path, f"the deck has no suit {suit}; use one of setup.suits")


def is_one_card(condition: CardCondition | None) -> bool:
    return bool(condition and condition.rank and condition.suit in words.SUIT_NOUNS)


def kind(condition: CardCondition | None, plural: bool = False) -> str:
    """Without an article: `heart`, `red king`, `queen of spades`."""
    of_rank, of_suit = (condition.rank, condition.suit) if condition else (None, None)
    if of_rank and of_suit in words.SUIT_NOUNS:
        return f"{words.rank(of_rank)} of {words.suit(of_suit)}"
    noun = words.SUIT_NOUNS.get(of_suit or "") or " ".join(
        filter(None, (of_suit, words.rank(of_rank) if of_rank else "card"))
    )
    return noun + ("s" if plural else "")


def one(condition: CardCondition | None) -> str:
    """`a heart`, `an 8`, `the queen of spades`."""
    noun = kind(condition)
    return f"{'the' if is_one_card(condition) else 'an' if noun[0] in 'a8' else 'a'} {noun}"


def each(condition: CardCondition | None) -> str:
    return f"{'the' if is_one_card(condition) else 'each'} {kind(condition)}"


def any_of(conditions: Iterable[CardCondition]) -> str:
    """Leaves out a condition that another one covers: `a heart`, not `a heart or the ace of hearts`."""
    unique = list(dict.fromkeys(conditions))

    def covers(wide: CardCondition, narrow: CardCondition) -> bool:
        return wide != narrow and wide.rank in (None, narrow.rank) and wide.suit in (None, narrow.suit)

    return words.listed((one(c) for c in unique if not any(covers(other, c) for other in unique)), "or")


def in_core(*conditions: CardCondition | None) -> str:
    """The cards that meet any of the conditions."""

    def written(condition: CardCondition | None) -> str:
        rank, suit = (condition.rank, condition.suit) if condition else (None, None)
        of_rank = rank and RANK_NAMES[RANKS.index(rank)]
        of_suit = suit and ("trumps" if suit is Suits.TRUMP else suit.name.lower())
        return (
            f'"{rank}{suit}"' if rank and str(suit) in SUITS else " & ".join(filter(None, (of_rank, of_suit))) or "deck"
        )

    joined = " | ".join(dict.fromkeys(map(written, conditions))) or "None"
    return f"({joined})" if " " in joined else joined
