"""What ranks count in sums."""

import functools
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Annotated

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.card_tables import RANK_NAMES
from darwindeck.language.cards import RANKS, Rank, card_mask
from darwindeck.language.declarations import Table, Worth
from darwindeck.language.fault import Fault, Mend
from darwindeck.language.phrases.cards import numbers_of_cards
from darwindeck.language.phrases.glossary import numbers_in
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Implied, Mechanism, repeats
from darwindeck.mechanisms.conditions import not_in_deck
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole

_ODD_VALUES = 2


@part
class CardValue(Mechanism):
    """What a rank counts in sums. Unlisted ranks count ace 1, pips as shown, J 11, Q 12 and K 13.

    In a total with a limit, the card counts its `alternate_value` whenever that is better.
    """

    rank: Rank
    value: Annotated[Whole, Field(ge=0, le=63), Among(*range(1, 16))]
    alternate_value: Annotated[Whole | None, Field(ge=0, le=63), Among(1, 5, 10, 11)] = None

    learning_cost = 0.3

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return not_in_deck(path, f, self.rank)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.alternate_value is None:
            return
        if not (f.hand_limit and self in f.hand_values):
            yield Fault((*path, "alternate_value"), "this counts only in a point_total with a limit; remove it")
        elif self.alternate_value == self.value:
            yield Fault((*path, "alternate_value"), "this is the value itself; remove it")


class CardValues(Implied):
    path = ("card_values",)

    def tidied(self, path: Path, f: Facts) -> Mend:
        return {path: ()} if len(f.at(path)) <= _ODD_VALUES else {}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return repeats(path, [value.rank for value in f.genome.card_values])

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.USES_CARD_VALUES):
            yield Fault(path, "card values are never added up; remove them")

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(by_rank("value", tuple(rank_values(e.f.genome.card_values).items())))


def rank_values(overrides: Iterable[CardValue]) -> dict[Rank, int]:
    usual = {rank: 1 if rank is Rank.ACE else i + 2 for i, rank in enumerate(RANKS)}
    return usual | {value.rank: value.value for value in overrides}


def listed_values(ranks: Sequence[Rank], overrides: Sequence[CardValue], alternates: bool = False) -> str:
    """What each rank in the deck counts."""
    worth = {r: [value] for r, value in rank_values(overrides).items()}
    for given in overrides:
        if alternates and given.alternate_value not in (None, given.value):
            worth[given.rank].append(given.alternate_value or 0)
    pips = [r for r in ranks if r in RANKS[:9]]
    plain = [r for r in pips if worth[r] == [RANKS.index(r) + 2]]
    others = sorted((r for r in ranks if r not in plain), key=worth.__getitem__)
    phrases = [
        f"{words.listed(map(words.rank, same))} = {words.listed(map(str, counts), 'or')}"
        for counts, same in groupby(others, worth.__getitem__)
    ]
    if plain:
        phrases.append(f"{'' if plain == pips else 'other '}number cards as marked")
    return "; ".join(phrases)


def values_rule(f: Facts, ranks: Sequence[Rank] = ()) -> str:
    """Of those ranks, or of all. A table of the game's own that is called `value` replaces the usual values."""
    if f.texts and not ranks:  # so that written rules do not explain it again
        f.voice.loans.explained.add("value")
    ranks = ranks or f.setup.ranks
    if isinstance(own := f.own_names.get("value"), Table):
        cards = f.deck & card_mask(ranks, f.setup.suits)
        return f"Card values: {numbers_of_cards(numbers_in(own), cards, ranks)}."
    return f"Card values: {listed_values(ranks, f.genome.card_values)}."


@functools.lru_cache(maxsize=512)
def by_rank(name: str, numbers: tuple[tuple[Rank, int], ...]) -> Table:
    return Table(name, tuple(Worth(RANK_NAMES[RANKS.index(rank)], number) for rank, number in numbers if number))
