"""Tables with an entry for each card, which the kernel's set operations read."""

import functools
from collections.abc import Callable, Iterable

from darwindeck.genome import schema as s
from darwindeck.language.cards import CARDS, RANKS, SUITS, Rank, card_index, card_mask
from darwindeck.mechanisms.card_values import rank_values

Table = tuple[int, ...]
Order = tuple[Rank, ...]

NAMED_SUIT = 13
"""A suit has 16 places and 13 cards. This place stands for the suit itself, when one is named."""
EVERY_SUIT = card_mask([RANKS[0]])
"""A set of ranks, a bit each, times this is the cards of those ranks."""
COLOURS = {"C": "CS", "S": "CS", "D": "DH", "H": "DH"}


def by_card(entry: Callable[[Rank, str], int], otherwise: int = 0) -> Table:
    table = [otherwise] * 64
    for card in CARDS:
        table[card_index(card)] = entry(Rank(card[0]), card[1])
    return tuple(table)


def by_number(entries: Iterable[int]) -> Table:
    """For looking up a seat, a suit or a count."""
    return (*entries, *[0] * 64)[:64]


def rank_bits(ranks: Iterable[Rank]) -> int:
    return card_mask(ranks, SUITS[0])


SAME_SUIT = by_card(lambda _, suit: card_mask(suits=suit))
SAME_RANK = by_card(lambda rank, _: card_mask([rank]))
RANK_BIT = by_card(lambda rank, _: rank_bits([rank]))


@functools.lru_cache(maxsize=256)
def heights(order: Order) -> Table:
    """Each card's place in the order, from 1."""
    return by_card(lambda rank, _: order.index(rank) + 1 if rank in order else 0)


def values(overrides: Iterable[s.CardValue]) -> Table:
    worth = rank_values(overrides)
    return by_card(lambda rank, _: worth[rank])


def values_and_heights(overrides: Iterable[s.CardValue], order: Order) -> Table:
    return tuple(16 * value + height for value, height in zip(values(overrides), heights(order), strict=True))


@functools.lru_cache(maxsize=256)
def in_suit(order: Order, *offsets: int) -> Table:
    """The cards of each card's suit that lie these many places above it, without turning the corner."""

    def near(rank: Rank, suit: str) -> int:
        places = [order.index(rank) + offset for offset in offsets] if rank in order else []
        return card_mask([order[at] for at in places if 0 <= at < len(order)], suit)

    return by_card(near)


@functools.lru_cache(maxsize=256)
def fits(order: Order, match: tuple[s.Match, ...]) -> Table:
    """The cards that may follow each card or named suit. Anything may follow no card."""

    def following(rank: Rank, suit: str) -> int:
        if rank not in order:
            return 0
        at, found = order.index(rank), 0
        for way in match:
            found |= {
                s.Match.SUIT: lambda: card_mask(order, suit),
                s.Match.COLOUR: lambda: card_mask(order, COLOURS[suit]),
                s.Match.RANK: lambda: card_mask([rank]),
                s.Match.HIGHER: lambda: card_mask(order[at + 1 :]),
                s.Match.LOWER: lambda: card_mask(order[:at]),
                s.Match.ADJACENT: lambda: card_mask([order[at - 1], order[(at + 1) % len(order)]]),
            }[way]()
        return found

    table = list(by_card(following, otherwise=card_mask(order)))
    for i, suit in enumerate(SUITS):
        table[16 * i + NAMED_SUIT] = card_mask(order, suit)
    return tuple(table)
