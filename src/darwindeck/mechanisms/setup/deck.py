"""The cards that the game is played with."""

from collections.abc import Iterable

from darwindeck.language import words
from darwindeck.language.cards import RANKS, SUITS
from darwindeck.language.fault import Fault, Mend
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied, repeats
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift

_ODD_CARDS = 2

_MOST_SINGLES = 6
"""To name as taken out. Past that, it is shorter to say what is left."""


class Deck(Implied):
    path = ("setup",)

    def tidied(self, path: Path, f: Facts) -> Mend:
        """A card or two left out, and twos high outside a climb."""
        mend: dict[Path, object] = {}
        if 0 < len(f.setup.without) <= _ODD_CARDS and not f.genome.books:
            mend[*path, "without"] = ()
        if f.setup.ranks == (*RANKS[1:], RANKS[0]) and not f.gives(Gift.CLIMBS):
            mend[*path, "ranks"] = RANKS
        return mend

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        for i, card in enumerate(f.setup.without):
            if card[0] not in f.setup.ranks or card[1] not in f.setup.suits:
                yield Fault((*path, "without", i), f"the deck has no {card} to take out; remove this")
        for name in ("ranks", "suits", "without"):
            yield from repeats((*path, name), getattr(f.setup, name))

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield words.paragraph(_cards(f), _order(f) if f.gives(Gift.USES_RANK_ORDER) else "")


def _cards(f: Facts) -> str:
    ranks, suits, size = f.setup.ranks, f.setup.suits, f.deck.bit_count()
    singles = [words.card(card) for card in dict.fromkeys(f.setup.without) if card[0] in ranks and card[1] in suits]
    gone = [f"{words.rank(rank)}s" for rank in RANKS if rank not in ranks]
    if len(singles) > _MOST_SINGLES and len(groups := _by_suits(f)) < len(singles) // 2:
        text = f"Use only {words.count(size, 'card')}: {'; '.join(groups)}."
    elif len(gone) > len(ranks):
        kept = words.listed(f"{words.rank(rank)}s" for rank in ranks)
        of = f" of {words.listed(map(words.suit, suits))}" if len(suits) < len(SUITS) else ""
        if len(suits) == 1:
            kept = words.listed(map(words.rank, ranks))
        text = f"Use only {words.count(size, 'card')}: the {kept}{of}"
        text += f", without {words.listed(singles)}." if singles else "."
    else:
        gone = [words.suit(suit) for suit in SUITS if suit not in suits] + gone
        taken = [f"the {gone[0]}", *gone[1:], *singles] if gone else singles
        text = "Use a 52-card deck."
        if taken:
            text = f"Take {words.listed(taken)} out of a 52-card deck, leaving {size} cards."
    return text


def _by_suits(f: Facts) -> list[str]:
    """The deck's ranks, grouped by the suits that they come in: `the 2s and 3s of hearts and spades`."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for rank in f.setup.ranks:
        if suits := tuple(suit for suit in f.setup.suits if f"{rank}{suit}" not in f.setup.without):
            groups.setdefault(suits, []).append(words.rank(rank) + "s" * (len(suits) > 1))
    return [
        f"the {words.listed(ranks)}" + f" of {words.listed(map(words.suit, suits))}" * (len(suits) < len(SUITS))
        for suits, ranks in groups.items()
    ]


def _order(f: Facts) -> str:
    order = " ".join(map(words.rank_letter, f.setup.ranks))
    order = order.replace("2 3 4 5 6 7 8 9 10 ", "2 to 10, ").replace("A 2 to", "A, 2 to")
    runs = f.gives(Gift.USES_RUNS) and not f.gives(Gift.ROWS)
    return f"From low to high, cards rank {order}.{' The highest and the lowest are not consecutive.' * runs}"
