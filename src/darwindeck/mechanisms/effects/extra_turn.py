"""Another turn."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.blocks import Piece
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class ExtraTurn(Effect):
    """The player has another turn."""

    type: Literal["extra_turn"] = "extra_turn"

    gifts = (Gift.EXTRA_TURNS,)
    changes_turn = True
    follows_sweeps = True
    twist = (80, "earn another turn")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if any(phase.plays_openly and (phase.in_rounds or phase.in_series) for phase in f.plays):
            yield Fault(path[:-1], "tricks, battles, climbs and counts have no extra turns; remove this")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return "take another turn after this one"

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return "again()", rule.tell("gives {me} another turn")
