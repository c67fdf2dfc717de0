"""Stopping the deal."""

from typing import Literal

from darwindeck.language.tree import part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import Event, SpecialEffect
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class EndDeal(Effect):
    """Play stops after this turn or trick, and the deal goes to its showdown and scoring."""

    type: Literal["end_deal"] = "end_deal"

    gifts = (Gift.STOPS_EARLY,)
    twist = (40, "stop the deal dead")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        units = dict.fromkeys(phase.unit for phase in f.plays)
        when = "at once" if rule.when is Event.REVEAL else f"after this {' or '.join(units)}"
        return f"play stops {when}, and the deal goes straight to {'the showdown' if f.showdown else 'its end'}"
