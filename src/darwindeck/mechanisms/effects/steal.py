"""Taking a card from another hand."""

from collections.abc import Iterable
from typing import Annotated, Literal

from darwindeck.language.blocks import Piece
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
class Steal(Effect):
    """The player draws a card blind from the target's hand."""

    target: Annotated[Target, Mark.SETTING] = Target.NEXT
    type: Literal["steal"] = "steal"

    gifts = (Gift.CHANGES_HANDS, Gift.ROBS, Gift.PICKS_CARDS)
    twist = (50, "steal cards")

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return needs_another(path, self.target)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return f"take a card at random from {whom(f, self.target)}"

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return aimed_at(
            self.target, rule.tell("lets {me} take a card from {target}"), "move(random(target.hand), my.hand)"
        )
