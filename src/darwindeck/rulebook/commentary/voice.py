"""How seats, cards and moves are named to one reader."""

import re
from collections.abc import Iterable

from darwindeck.compiler.text import Text
from darwindeck.language import words
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Counter, Display, Per, Zone
from darwindeck.language.kinds import PLURAL, Kind

_SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
# Play passes to the left, which is clockwise.
_SEATS = {
    2: "South North",
    3: "South West East",
    4: "South West North East",
    5: "South West Northwest Northeast East",
    6: "South Southwest Northwest North Northeast Southeast",
}
_SUIT_ORDER = "CDSH"  # colours alternate
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "dies": "die", "lies": "lie", "ties": "tie"}


def card(name: str) -> str:
    return words.rank_letter(name[0]) + _SYMBOLS[name[1]]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + "." * (not text.endswith((".", "!", "?")))


def label(declared: Zone | Counter) -> str:
    return capital(declared.name.replace("_", " ")) if declared.label is None else printable(declared.label)


def printable(text: str) -> str:
    """A designer's words must not drive the terminal."""
    return "".join(c if c.isprintable() else " " for c in text)


def number_name(names: tuple[str, ...], number: int) -> str:
    """One that has no name stays a number."""
    return printable(names[number]) if 0 <= number < len(names) else str(number)


def plain_verb(verb: str) -> str:
    """`passes` as `pass`. A word that is not in the third person singular stays as it is."""
    if verb.endswith(("sses", "shes", "ches", "xes", "zzes", "oes")):
        return verb[:-2]
    if verb in _IRREGULAR or verb.endswith("ies"):
        return _IRREGULAR.get(verb) or verb[:-3] + "y"
    return verb if verb.endswith("ss") else verb.removesuffix("s")


class Voice:
    def __init__(self, text: Text, you: int | None = None) -> None:
        self.text, self.you = text, you
        self.names = _SEATS[text.players].split()
        self.zones = {zone.name: zone for zone in text.zones}

    def name(self, seat: int) -> str:
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seats: Iterable[int]) -> str:
        return words.listed(["your" if seat == self.you else f"{self.names[seat]}'s" for seat in seats] or ["nobody's"])

    def seats(self, seats: Iterable[int]) -> str:
        return words.listed([*map(self.name, seats)] or ["nobody"])

    def side(self, seat: int) -> list[int]:
        return list(range(seat % self.text.sides, self.text.players, self.text.sides))

    def owners(self, zone: str, owner: int | None) -> list[int]:
        return [] if owner is None else self.side(owner) if self.zones[zone].per is Per.SIDE else [owner]

    def agree(self, seats: list[int], phrase: str) -> str:
        """A phrase in the third person singular, as it reads after these seats."""
        plural = len(seats) > 1 or seats == [self.you]
        return re.sub(r"^\w+", lambda verb: plain_verb(verb[0]), phrase) if plural else phrase

    def does(self, seats: list[int], *phrases: str) -> str:
        return f"{self.seats(seats)} {words.listed(self.agree(seats, phrase) for phrase in phrases)}"

    def in_order(self, cards: Iterable[str]) -> list[str]:
        """As a player of this game would hold them."""
        ranks, by_suit = self.text.ranks, self.zones["hand"].display is Display.SUITS

        def place(name: str) -> tuple[int, int]:
            rank, suit = (*ranks, name[0]).index(Rank(name[0])), _SUIT_ORDER.index(name[1])
            return (suit, rank) if by_suit else (rank, suit)

        return sorted(cards, key=place)

    def cards(self, cards: Iterable[str]) -> str:
        return " ".join(map(card, self.in_order(cards)))

    def value(self, kind: Kind, value: object) -> str:
        """Of a counter or a note, as a View gives it."""
        if kind is Kind.NUMBER or kind is Kind.TRUTH:
            return str(value) if kind is Kind.NUMBER else "yes" if value else "no"
        members = [str(one) for one in (value if isinstance(value, tuple) else [value]) if one is not None]
        match PLURAL.get(kind, kind):
            case Kind.SEATS:
                return self.seats(map(int, members))
            case _ if not members:
                return "nothing"
            case Kind.CARDS:
                return self.cards(members)
            case Kind.SUITS:
                return words.listed(map(words.suit, members), "or")
            case Kind.RANKS:
                ranks = [words.rank(rank) + "s" for rank in self.text.ranks if rank in members]
                return "any rank" if len(ranks) == len(self.text.ranks) else words.listed(ranks or ["nothing"], "or")
        return words.listed(members)
