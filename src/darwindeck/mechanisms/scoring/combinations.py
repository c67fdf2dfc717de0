"""The combinations of cards that score in a hand or in a count."""

import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.cards import Rank
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Among, Path, Slot, part
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.conditions import not_in_deck
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Prize, Whole


class Combination(Mechanism, Slot):
    """Cards that score together, in a hand or in a running count."""

    learning_cost = 0.8

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the score for {self.type.replace('_', ' ')}"}

    @property
    def subject(self) -> object:
        """What it scores. Two in one list must differ in this."""
        return self.type

    def in_hand(self, f: Facts, with_table: bool) -> str:
        """How it scores at a showdown."""
        raise NotImplementedError

    def in_core(self) -> list[object]:
        """As the primitive `combinations` lists it."""
        raise NotImplementedError


@part
class SumTo(Combination):
    """Points for each way that cards add up to the total."""

    total: Annotated[Whole, Field(ge=1, le=63), Among(7, 10, 11, 15, 21, 25, 31)]
    points: Prize
    type: Literal["sum"] = "sum"

    gifts = (Gift.USES_CARD_VALUES,)

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the score for cards that add up to {self.total}"}

    @property
    def subject(self) -> object:
        return self.type, self.total

    def in_hand(self, f: Facts, with_table: bool) -> str:
        return f"{self.points} for each group of cards whose values add up to {self.total}"

    def pegged(self) -> str:
        """How it scores in a count."""
        return f"{self.points} if it makes the total {self.total}"

    def in_core(self) -> list[object]:
        return ["sum", self.total, self.points]


@part
class Pairs(Combination):
    """Points for each pair of equal rank; three of a kind is three pairs."""

    points: Prize
    type: Literal["pairs"] = "pairs"

    def in_hand(self, f: Facts, with_table: bool) -> str:
        return f"{self.points} for each pair of equal rank (three of a kind is three pairs)"

    def pegged(self) -> str:
        return (
            f"{self.points} if it has the rank of the card just before"
            f" ({3 * self.points} for the third such card in a row, {6 * self.points} for the fourth)"
        )

    def in_core(self) -> list[object]:
        return ["pairs", self.points]


@part
class Runs(Combination):
    """Points for each card of each run of at least `least` ranks, in any suits."""

    least: Annotated[Whole, Field(ge=2, le=13), Among(2, 3, 4)] = 3
    points: Prize = 1
    type: Literal["runs"] = "runs"

    gifts = (Gift.USES_RUNS, Gift.USES_RANK_ORDER)

    def in_hand(self, f: Facts, with_table: bool) -> str:
        return (
            f"{self.points} a card for each run of {words.number(self.least)} or more consecutive ranks in any suits"
            " (taken at its full length, and once for every way of making it)"
        )

    def pegged(self) -> str:
        return (
            f"{self.points} a card for the longest run that it ends, if the last {words.number(self.least)}"
            " or more cards are of consecutive ranks, in any order and any suits"
        )

    def in_core(self) -> list[object]:
        return ["runs", self.least, self.points]


@part
class Flush(Combination):
    """Points for each card of a suit, if the whole hand is of it."""

    points: Prize = 1
    type: Literal["flush"] = "flush"

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "the score for a flush"}

    def in_hand(self, f: Facts, with_table: bool) -> str:
        if not with_table:
            return f"{self.points} a card if your whole hand is of one suit"
        crib = " (in the crib, only if the table is all of that suit too)" if f.has_crib else ""
        return (
            f"{self.points} a card if all your own cards are of one suit, with {self.points} more for each table card"
            f" of that suit{crib}"
        )

    def in_core(self) -> list[object]:
        return ["flush", self.points]


@part
class TableSuit(Combination):
    """Points for each card of the rank in the hand that has the suit of a table card."""

    rank: Rank
    points: Prize = 1
    type: Literal["table_suit"] = "table_suit"

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the score for the {words.rank(self.rank)} of a table card's suit"}

    @property
    def subject(self) -> object:
        return self.type, self.rank

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return not_in_deck(path, f, self.rank)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not (f.showdown and f.showdown.with_table):
            yield Fault(path, "no table card counts; give the showdown 'with_table: true'")

    def in_hand(self, f: Facts, with_table: bool) -> str:
        return f"{self.points} for each {words.rank(self.rank)} of your own that has the suit of a table card"

    def in_core(self) -> list[object]:
        return ["shared suit", self.rank, self.points]


def listed_in_core(combinations: Iterable[Combination]) -> str:
    return json.dumps([one.in_core() for one in combinations])
