"""How seats, cards and moves are named to one reader."""

from collections.abc import Iterable

from darwindeck.genome import schema as s
from darwindeck.language import words
from darwindeck.language.cards import CARDS, Rank
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.scoring.hand_values import Method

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


def card(name: str) -> str:
    return words.rank_letter(name[0]) + _SYMBOLS[name[1]]


def plural(rank: str) -> str:
    return words.rank(rank) + "s"


class Voice:
    def __init__(self, genome: s.GameGenome, you: int | None = None) -> None:
        self.facts, self.you = Facts(genome), you
        self.names = _SEATS[genome.player_count].split()
        f = self.facts
        by_suit = f.has(s.Trick, s.Build, s.Meld) or s.Match.SUIT in f.all(s.Match) or f.method is Method.DEADWOOD
        self._by_suit = by_suit or s.Group.RUN in f.all(s.Group)

    def name(self, seat: int) -> str:
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self.names[seat]}'s"

    def seats(self, seats: Iterable[int]) -> str:
        return words.listed(map(self.name, seats))

    def side(self, seat: int) -> list[int]:
        return list(range(seat % self.facts.sides, self.facts.players, self.facts.sides))

    def agree(self, seats: list[int], phrase: str) -> str:
        """A phrase that starts with a verb, as it reads after these seats: `plays 2♣`."""
        verb, space, rest = phrase.partition(" ")
        if len(seats) == 1 and seats != [self.you]:
            verb = {"are": "is", "have": "has", "go": "goes", "pass": "passes"}.get(verb, verb + "s")
        return verb + space + rest

    def does(self, who: int | list[int], phrase: str) -> str:
        seats = [who] if isinstance(who, int) else who
        return f"{self.seats(seats)} {self.agree(seats, phrase)}"

    def in_order(self, cards: Iterable[str]) -> list[str]:
        """As a player of this game would hold them: by suit if suits are followed, else by rank."""

        def place(name: str) -> tuple[int, int]:
            rank, suit = self.facts.setup.ranks.index(Rank(name[0])), _SUIT_ORDER.index(name[1])
            return (suit, rank) if self._by_suit else (rank, suit)

        return sorted(cards, key=place)

    def cards(self, cards: Iterable[str]) -> str:
        return " ".join(map(card, self.in_order(cards)))

    def move(self, move: str) -> str:
        """A legal move, as it is offered: `play Q♠`, `ask West for 7s`."""
        match move.split():
            case ["ask", seat, rank]:
                return f"ask {self.names[int(seat)]} for {plural(rank)}"
            case ["choose", seat]:
                return f"choose {self.names[int(seat)]}"
            case ["name", suit]:
                return f"name {words.suit(suit)}"
            case ["claim", rank]:
                return f"claim {plural(rank)}"
            case [verb, name] if name in CARDS:
                return f"{verb} {card(name)}"
        return move.replace("_", " ")
