"""Capturing cards from the table."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.tree import part
from darwindeck.mechanisms.base import Resolution
from darwindeck.mechanisms.card_values import values_rule
from darwindeck.mechanisms.effects.special_effects import Event, sets_off
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class Capture(Resolution):
    """A played card takes a table card of its rank, or else cards that add up to it, or else stays."""

    sums: bool = False
    last_takes_rest: bool = False
    type: Literal["capture"] = "capture"

    takes_repeats = True
    learning_cost = 1.5
    nouns = "Basket Catch Harbour Harvest Heron Magpie Market Net Orchard Trawl"

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.CAPTURES, Gift.WON_CARDS, Gift.USES_TABLE)
        if self.sums:
            yield from (Gift.USES_CARD_VALUES, Gift.SUMS_IN_PLAY)

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "capture cards from the table"

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        if not f.table_size and not f.gives(Gift.REVEALS):
            yield "The table starts with no cards on it."
        text = "If a table card has the same rank (number or picture) as yours, you must capture one such card."
        if self.sums:
            text += " If none has, but some table cards add up to the value of yours, you must capture one such group."
        yield text
        yield (
            "Keep what you capture, with the card you played, in a pile."
            " A card that captures nothing stays on the table."
        )
        if self.sums:
            yield values_rule(f)

    def closing(self, f: Facts) -> str:
        if not self.last_takes_rest:
            return "Cards left on the table go to nobody."
        note = " (this does not score as a sweep)" if sets_off(f, Event.SWEEP) else ""
        return f"The last player to capture then captures the cards left on the table{note}."
