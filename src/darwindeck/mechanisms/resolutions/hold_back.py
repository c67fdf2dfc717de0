"""Cards that may be held back from a trick."""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated

from pydantic import Field

from darwindeck.language.cards import Word
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


class Occasion(Word):
    FIRST_TRICK = auto()
    LEAD = auto()


@part
class HoldBack(Mechanism):
    """Cards that may be played on an occasion only by a player who has nothing else to play.

    A bar on leading lifts once one of the cards, or one of `also_broken_by`, has been played.
    """

    cards: Annotated[tuple[CardCondition, ...], Field(min_length=1, max_length=3), Mark.SETTING, Mark.UNORDERED]
    when: Occasion
    also_broken_by: Annotated[tuple[CardCondition, ...], Field(max_length=2), Mark.UNORDERED] = ()

    gifts = (Gift.PICKS_CARDS,)
    learning_cost = 2
    is_one_rule = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        cards = conditions.any_of(self.cards)
        barred = f"leading {cards}" if self.when is Occasion.LEAD else f"{cards} in the first trick"
        return {path: f"the bar on {barred}"}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.also_broken_by and self.when is not Occasion.LEAD:
            yield Fault((*path, "also_broken_by"), "only a bar on leading is broken; remove this")
        if CardCondition() in self.cards:
            yield Fault(path, "every card is held back; name a rank or a suit")

    def phrase(self) -> str:
        cards, breakers = conditions.any_of(self.cards), (*self.cards, *self.also_broken_by)
        if self.when is Occasion.FIRST_TRICK:
            return f"play {cards} to the first trick"
        if CardCondition() in breakers:
            return f"lead {cards} to the first trick"
        if len(set(breakers)) == 1 and conditions.is_one_card(breakers[0]):
            return f"lead {cards}"
        return f"lead {cards} until {conditions.any_of(breakers)} has been played in this deal"

    def stands(self) -> str:
        """In the core. `gone` is the cards of earlier tricks."""
        if self.when is Occasion.FIRST_TRICK:
            return "not gone"
        return f"not gone & {conditions.in_core(*self.cards, *self.also_broken_by)}"


def held_back(*bars: HoldBack) -> str:
    return (
        "Unless you have no other legal card,"
        f" do not {', and do not '.join(dict.fromkeys(bar.phrase() for bar in bars))}."
    )
