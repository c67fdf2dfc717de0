"""Points for an event."""

from typing import Literal

from darwindeck.language import words
from darwindeck.language.tree import part
from darwindeck.mechanisms import conditions, terms
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.effects.special_effects import Event, SpecialEffect
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Points


@part
class Score(Effect):
    """The player scores."""

    points: Points
    type: Literal["score"] = "score"

    gifts = (Gift.POINTS,)
    is_power = False

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return words.scores(self.points)

    def scored(self, f: Facts, rule: SpecialEffect) -> str:
        event = f"whenever you {rule.event(f)}"
        if rule.when is Event.TRICK_WON:
            having = (
                f" that has {conditions.one(rule.cards)} in it" if rule.cards not in (None, CardCondition()) else ""
            )
            event = f"for each {terms.round_name(f)} you win{having}"
        several = (
            f.gives(Gift.GROUPS) if rule.when is Event.PLAY else rule.when is Event.REVEAL and terms.turned_up(f) > 1
        )
        once = " (once, however many)" if several and rule.cards and not conditions.is_one_card(rule.cards) else ""
        return words.sentence(f"{words.scores(self.points)} {event}{once}{rule.moment(f)}")
