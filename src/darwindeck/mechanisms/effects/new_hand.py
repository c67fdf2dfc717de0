"""Making a player exchange their hand for a new one."""

from collections.abc import Iterable
from typing import Annotated, Literal

from darwindeck.language.blocks import Piece, when
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.effects import losses
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.effects.targets import Target, aimed_at, whom
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.setup.stock import no_stock


@part
class NewHand(Effect):
    """The target throws out their hand and draws as many cards, `unless` one of those cards was in it.

    A `chosen` target may be the player.
    """

    target: Annotated[Target, Mark.SETTING] = Target.NEXT
    unless: CardCondition | None = None
    type: Literal["new_hand"] = "new_hand"

    gifts = (*losses.GIFTS, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
    twist = (57, "cost someone their whole hand")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        return no_stock(path[:-1], f)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        unless = f", unless {conditions.one(self.unless)} was among them" if self.unless else ""
        if self.target is Target.SELF:
            return f"throw out your cards, and draw as many{unless}"
        if self.target is Target.CHOSEN:
            who = f"choose any {'unprotected ' * f.gives(Gift.PROTECTS)}player who has cards, even yourself"
            return f"{who}. They throw out their cards, and draw as many{unless}"
        return f"{whom(f, self.target)} throws out their cards, and draws as many{unless}"

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        yield losses.FINE_PRINT

    def declare(self, path: Path, e: Expansion) -> None:
        losses.declare(e)

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        spared = f"not gone & {conditions.in_core(self.unless)}" if self.unless else None
        renewed = (
            "gone = move(show(target.hand, guesses=8), thrown_out)",
            when(spared, "for _ in range(len(gone)): draw_card(target.hand)"),
        )
        if self.target is Target.CHOSEN:
            return 'target = choose("choose", exposed, same_turn=True)', when("target", renewed)
        return aimed_at(self.target, renewed)
