"""Comparing cards in private."""

from collections.abc import Iterable
from typing import Annotated, Literal

from darwindeck.language.blocks import Piece, when
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects import losses
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.effects.targets import Target, aimed_at, needs_another, whom
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class Duel(Effect):
    """The player and the target show each other their hands. Whoever's best card is lower throws it out.

    `then` is effects that follow, unless it was a tie, with that player as `loser`.
    """

    target: Annotated[Target, Mark.SETTING] = Target.NEXT
    then: losses.Then = ()
    type: Literal["duel"] = "duel"

    gifts = (*losses.GIFTS, Gift.USES_RANK_ORDER)
    twist = (56, "start a private duel")

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return needs_another(path, self.target)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        compare = f"if you have cards, privately compare hands with {whom(f, self.target)}"
        thrown = "Whoever's highest rank is lower throws out their cards of that rank"
        return f"{compare}. {thrown}{losses.then_told(f, self.then)}. In a tie, nothing happens"

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        yield losses.FINE_PRINT

    def declare(self, path: Path, e: Expansion) -> None:
        losses.declare(e)

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        best = "first(beaten).hand & rank(highest(first(beaten).hand))"
        lost = losses.thrown(e, self, "first(beaten)", f"show({best}, guesses=8)", self.then)
        return when(
            "my.hand",
            aimed_at(self.target, _COMPARED, when("beaten == pair", 'say("it is a tie")', otherwise=lost)),
        )


_COMPARED = """
pair = me | target
beaten = announce(fewest(height(highest(one.hand)) for one in pair))
for me in pair: peek(after(me, pair).hand)
"""
