"""Stopping the deal."""

from typing import Literal

from darwindeck.language.blocks import Piece
from darwindeck.language.declarations import Counter
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import Event, SpecialEffect
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class EndDeal(Effect):
    """Play stops after this turn or trick, and the deal goes to its showdown and scoring."""

    type: Literal["end_deal"] = "end_deal"

    needs_play_phase = True
    gifts = (Gift.STOPS_EARLY,)
    twist = (40, "stop the deal dead")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        units = dict.fromkeys(phase.unit for phase in f.plays)
        when = "at once" if rule.when is Event.REVEAL else f"after this {' or '.join(units)}"
        return f"play stops {when}, and the deal goes straight to {'the showdown' if f.showdown else 'its end'}"

    def declare(self, path: Path, e: Expansion) -> None:
        if e.once(EndDeal):
            e.declare(Counter("deal_ends", "truth", hidden=True))
            e.add(At.PLAY_MAY_END, "if deal_ends: break")
            e.add(At.PHASE_OVER, "if deal_ends: end_deal()")

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return "deal_ends = True", rule.tell("ends the deal")
