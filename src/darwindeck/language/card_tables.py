"""Sets of cards, and tables with an entry for each card, which the kernel's set operations read."""

import functools
from collections.abc import Callable, Iterable
from contextlib import suppress

from darwindeck.language.cards import CARDS, RANKS, SUITS, Rank, Suit, card_index, card_mask, parse_card
from darwindeck.language.code import Table, members
from darwindeck.language.kinds import Kind
from darwindeck.language.syntax import RuleError

Order = tuple[Rank, ...]

EVERY_SUIT = card_mask([RANKS[0]])
"""A set of ranks, a bit each, times this is the cards of those ranks."""
COLOURS = {"red": "DH", "black": "CS"}
RANK_NAMES = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces".split()  # noqa: SIM905
NAMED_SETS: dict[str, tuple[Kind, int]] = {
    **{suit.name.lower(): (Kind.SUIT, card_mask(suits=suit)) for suit in SUITS},
    **{name: (Kind.SUITS, card_mask(suits=suits)) for name, suits in COLOURS.items()},
    **{name: (Kind.RANK, card_mask([rank])) for name, rank in zip(RANK_NAMES, RANKS, strict=True)},
}


def _word(word: str) -> tuple[Kind, int]:
    if word.lower() in NAMED_SETS or word.lower() == "deck":
        return NAMED_SETS.get(word.lower(), (Kind.CARDS, card_mask()))
    with suppress(ValueError):
        return Kind.CARD, 1 << card_index(parse_card(word))
    with suppress(ValueError):
        return Kind.RANK, card_mask([Rank(word)])
    with suppress(ValueError):
        return Kind.SUIT, card_mask(suits=Suit(word))
    raise RuleError(f'{word!r:.30} is not a card, a rank or a suit; write them as "QS", "7" and "H"')


@functools.lru_cache(maxsize=1024)
def named_cards(text: str) -> tuple[Kind, int]:
    """The cards, ranks and suits that a text such as "QS 2C" or "J Q K" lists."""
    found = [_word(word) for word in text.replace(",", " ").split()]
    kinds, cards = {kind for kind, _ in found}, functools.reduce(int.__or__, (cards for _, cards in found), 0)
    if len(found) == 1:
        return found[0]
    if kinds == {Kind.RANK}:
        return Kind.RANKS, cards
    return Kind.SUITS if kinds and kinds <= {Kind.SUIT, Kind.SUITS} else Kind.CARDS, cards


def by_card(entry: Callable[[Rank, str], int]) -> Table:
    table = [0] * 64
    for card in CARDS:
        table[card_index(card)] = entry(Rank(card[0]), card[1])
    return tuple(table)


def by_number(entries: Iterable[int]) -> Table:
    """For looking up a seat, a suit or a count."""
    return (*entries, *[0] * 64)[:64]


SAME_SUIT = by_card(lambda _, suit: card_mask(suits=suit))
SAME_RANK = by_card(lambda rank, _: card_mask([rank]))
SAME_COLOUR = by_card(lambda _, suit: card_mask(suits=next(suits for suits in COLOURS.values() if suit in suits)))
RANK_BIT = by_card(lambda rank, _: 1 << RANKS.index(rank))
SUIT_BIT = by_card(lambda _, suit: 1 << SUITS.index(Suit(suit)))
OF_SUIT = by_number(card_mask(suits=suit) for suit in SUITS)
OF_RANK = by_number(card_mask([rank]) for rank in RANKS)
USUAL_VALUES = by_card(lambda rank, _: 1 if rank is Rank.ACE else RANKS.index(rank) + 2)


@functools.lru_cache(maxsize=256)
def heights(order: Order) -> Table:
    """Each card's place in the order, from 1."""
    return by_card(lambda rank, _: order.index(rank) + 1 if rank in order else 0)


@functools.lru_cache(maxsize=256)
def upside_down(table: Table) -> Table:
    most = max(table)
    return tuple(most - entry for entry in table)


@functools.lru_cache(maxsize=256)
def with_heights(values: Table, order: Order) -> Table:
    """As the operations that value whole hands want it."""
    if not all(0 <= value < 64 for value in values):
        raise RuleError("cards count from 0 to 63 here; use another table")
    return tuple(16 * value + height for value, height in zip(values, heights(order), strict=True))


@functools.lru_cache(maxsize=512)
def related(order: Order, offsets: tuple[int, ...], *, in_suit: bool, round_the_corner: bool = False) -> Table:
    """The cards that lie these many ranks above each card."""

    def near(rank: Rank, suit: str) -> int:
        places = [order.index(rank) + offset for offset in offsets] if rank in order else []
        ranks = [order[at % len(order)] for at in places if round_the_corner or 0 <= at < len(order)]
        return card_mask(ranks, suit if in_suit else SUITS)

    return by_card(near)


@functools.lru_cache(maxsize=256)
def shifts(order: Order, steps: int, deck: int) -> tuple[tuple[int, int], ...]:
    """The same in one suit, as a few distances to move bits by, each with the cards that it leads to."""
    landing: dict[int, int] = {}
    for card, found in enumerate(related(order, (steps,), in_suit=True)):
        if found & deck:
            distance = found.bit_length() - 1 - card
            landing[distance] = landing.get(distance, 0) | found
    return tuple(landing.items())


@functools.lru_cache(maxsize=256)
def at_most(values: Table, deck: int) -> Table:
    """For each number up to 62, the cards that are worth no more. The last entry, which -1 finds, is empty."""
    cards = members(deck)
    return (*(sum(1 << card for card in cards if values[card] <= most) for most in range(63)), 0)


def sides_of(players: int, sides: int) -> Table:
    """For each seat, itself and its partners."""
    return by_number(sum(1 << seat for seat in range(i % sides, players, sides)) for i in range(players))
