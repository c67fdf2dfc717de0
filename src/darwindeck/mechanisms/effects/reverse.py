"""Turning the direction of play."""

from typing import Literal

from darwindeck.language.blocks import Piece
from darwindeck.language.declarations import Counter
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class Reverse(Effect):
    """Turns change direction."""

    type: Literal["reverse"] = "reverse"

    gifts = (Gift.REVERSES,)
    changes_turn = True
    twist = (110, "send play the other way")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        rest = f", starting with those who have yet to play to the {terms.round_name(f)}" if f.tricks else ""
        lasts = "for the rest of that part of the deal" if len(f.plays) > 1 else "for the rest of the deal"
        return f"turns go the other way round {lasts}{rest}"

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("reversed", "truth", label="Turns go to the right"))
        e.term("backward", "reversed")
        e.add(At.PLAY_OVER, e.once(Reverse) and "reversed = False")

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return "reversed = not reversed", rule.tell("reverses the order of play")
