"""Looking at another hand."""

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
from darwindeck.mechanisms.setup.deal import Hands


@part
class Peek(Effect):
    """The player looks at the target's hand."""

    target: Annotated[Target, Mark.SETTING] = Target.NEXT
    type: Literal["peek"] = "peek"

    gifts = (Gift.PICKS_CARDS,)
    twist = (60, "buy a look at a rival's hand")
    only_informs = True

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return needs_another(path, self.target)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.setup.hands is Hands.FACE_UP:
            yield Fault(path[:-1], "hands are face up already; remove this")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return f"look privately at the hand of {whom(f, self.target)}"

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return aimed_at(self.target, rule.tell("lets {me} see {target:whose} hand"), "peek(target.hand)")
