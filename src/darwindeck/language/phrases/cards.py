"""Fixed sets of cards, and tables of numbers for cards, as a player would list them."""

from collections.abc import Iterator, Sequence

from darwindeck.language import words
from darwindeck.language.card_tables import COLOURS
from darwindeck.language.cards import CARDS, RANKS, SUITS, Rank, card_index, card_mask
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.wording import Form, Grip, Group, Phrase, figure

_COLOUR_OF = {card_mask(suits=suits): name for name, suits in COLOURS.items()}
_LEAST_SPAN = 4


def fixed_cards(kind: Kind, cards: int) -> Phrase:
    if not cards:
        return Phrase("no cards", kind, plural=True)
    if cards in _COLOUR_OF:
        group = Group(f"{_COLOUR_OF[cards]} card", f"{_COLOUR_OF[cards]} cards", True)
    elif kind in (Kind.SUIT, Kind.SUITS):
        group = _sorts([words.SUIT_NOUNS[suit] for suit in SUITS if cards & card_mask(suits=suit)])
    elif kind in (Kind.RANK, Kind.RANKS):
        ranks = [rank for rank in RANKS if cards & card_mask([rank])]
        numbered = ranks[:9] == list(RANKS[:9])
        group = _sorts(["number card"] * numbered + [words.rank(rank) for rank in ranks[9 * numbered :]])
    else:
        parts = list(_parts(cards, card_mask()))
        grip = Grip.JOINED if len(parts) > 1 else Grip.FIRM
        return Phrase(words.listed(parts), kind, kind is not Kind.CARD, grip, sure=True)
    return Phrase(group.many, kind, form=Form.SORT, group=group, sure=True)


def _sorts(nouns: list[str]) -> Group:
    return Group(words.listed(nouns, "or"), words.listed(f"{noun}s" for noun in nouns), True)


def _parts(cards: int, deck: int) -> Iterator[str]:
    """Whole suits, then whole ranks, then single cards."""
    left = cards
    suits = [(words.suit(suit), card_mask(suits=suit)) for suit in SUITS]
    for name, whole in (*suits, *((f"{words.rank(rank)}s", card_mask([rank])) for rank in RANKS)):
        if left & whole and not whole & deck & ~cards:
            left &= ~whole
            yield f"the {name}"
    yield from (words.card(card) for card in CARDS if left >> card_index(card) & 1)


def numbers_of_cards(table: Sequence[int], deck: int, order: Sequence[Rank]) -> str:
    """`jack, queen or king = 3; any other card = 1`."""
    entries = {card: table[card_index(card)] for card in CARDS if deck >> card_index(card) & 1}
    by_number: dict[int, list[str]] = {}
    for card, number in sorted(entries.items(), key=lambda entry: entry[1]):
        by_number.setdefault(number, []).append(card)
    if len(by_number) == 1:
        return f"every card = {figure(next(iter(by_number)))}"
    marked = [r for r in RANKS[:9] if {n for card, n in entries.items() if card[0] == r} == {RANKS.index(r) + 2}]
    marked = marked if len(marked) >= _LEAST_SPAN else []
    left = {n: rest for n, cards in by_number.items() if (rest := [card for card in cards if card[0] not in marked])}
    usual = next((n for n, cards in left.items() if 2 * len(cards) > len(entries) and not marked), None)
    told = [f"{_any_of(cards, deck, order)} = {figure(n)}" for n, cards in left.items() if n != usual]
    if marked:
        others = any(card[0] in RANKS[:9] for cards in left.values() for card in cards)
        told.append(f"{'other ' * others}number cards as marked")
    return "; ".join(told + [f"any other card = {figure(usual or 0)}"] * (usual is not None))


def _any_of(cards: list[str], deck: int, order: Sequence[Rank]) -> str:
    mask = sum(1 << card_index(card) for card in cards)
    ranks = [rank for rank in order if mask & card_mask([rank])]
    suits = [suit for suit in SUITS if mask & card_mask(suits=suit)]
    if mask == card_mask(ranks) & deck:
        return words.listed(map(words.rank, ranks), "or")
    if mask == card_mask(suits=suits) & deck:
        return words.listed(map(words.suit, suits), "or")
    if mask == card_mask(ranks, suits) & deck:
        return f"{words.listed(map(words.rank, ranks), 'or')} of {words.listed(map(words.suit, suits), 'or')}"
    return words.listed(_parts(mask, deck))
