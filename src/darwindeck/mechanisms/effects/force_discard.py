"""Making a player give up cards."""

from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, each, times
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Among, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.effects.targets import Target, aimed_at, whom
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole


@part
class ForceDiscard(Effect):
    """The target puts cards of their choice face down, out of play."""

    count: Annotated[Whole, Field(ge=1, le=5), Among(1, 2), Mark.SETTING] = 1
    target: Annotated[Target, Mark.SETTING] = Target.NEXT
    type: Literal["discard"] = "discard"

    gifts = (Gift.FORCED_DISCARDS, Gift.CHANGES_HANDS, Gift.ROBS, Gift.PICKS_CARDS)
    twist = (90, "force a discard")
    noun = "forced discard"

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        cards, several = words.count(self.count, "card"), self.count > 1
        if self.target is Target.SELF:
            return f"put {cards} of your choice face down, out of play{' (or all you have)' * several}"
        short = " (or all they have)" * several
        return f"{whom(f, self.target)} puts {cards} of their choice face down, out of play{short}"

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        one = 'card = choose("discard", my.hand, secret=True, same_turn=True); move(card, out_of_play)'
        return aimed_at(self.target, rule.tell("makes {target} discard"), each("me", "target", times(self.count, one)))
