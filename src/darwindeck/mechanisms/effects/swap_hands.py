"""Exchanging whole hands."""

from collections.abc import Iterable
from typing import Annotated, Literal

from darwindeck.language.blocks import Piece, when
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.effects.targets import Target, aimed_at, needs_another, whom
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class SwapHands(Effect):
    """The player, if they have cards, exchanges hands with the target."""

    target: Annotated[Target, Mark.SETTING] = Target.NEXT
    type: Literal["swap_hands"] = "swap_hands"

    gifts = (Gift.CHANGES_HANDS, Gift.PICKS_CARDS)
    twist = (20, "swap whole hands")

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return needs_another(path, self.target)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        both = f.players == 2 and not f.gives(Gift.PROTECTS)
        return f"if you {'both' if both else 'still'} have cards, exchange hands with {whom(f, self.target)}"

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        swapped = "move(my.hand, in_transit); move(target.hand, my.hand); move(in_transit, target.hand)"
        return when("my.hand", aimed_at(self.target, rule.tell("makes {me} swap hands with {target}"), swapped))
