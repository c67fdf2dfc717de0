"""Effects written out in the core, as a whole phase or as the power of a card."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from darwindeck.language import syntax as x
from darwindeck.language.blocks import Piece
from darwindeck.language.declarations import Label
from darwindeck.language.fields import BLANK, Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase, in_a_row, rules
from darwindeck.language.tree import part
from darwindeck.mechanisms.base import Earlier, Effect, Phase
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.random_parts import RandomParts


@part
class DoPhase(Phase):
    """The effects happen once. `me` starts as the player left of the dealer."""

    do: Annotated[Effects, Hole(), Mark.NO_ACTOR] = ()
    name: Label = None
    type: Literal["do"] = "do"

    needs_cards = False
    changes_hands = True
    resizes_hands = True

    @classmethod
    def typical(cls, f: Facts, random: RandomParts) -> Self:
        return cls((BLANK,))

    @classmethod
    def carrying_out(cls, effects: str, verb: str = "", pick: str = "") -> Self | None:
        return None if verb else cls((effects,), "Interlude")

    def title(self, f: Facts) -> str:
        return self.name or "Play"

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        return rules(f.voice.script(*self.do))

    def expand(self, e: Expansion) -> x.Block:
        return sourced(self.do, (*e.path_of(self), "do"))


@part
class DoEffect(Effect):
    """The effects happen, for the player who set them off with `cards`."""

    do: Annotated[Effects, Hole(None, (("cards", Kind.CARDS),))]
    type: Literal["do"] = "do"

    noun = "power"

    @classmethod
    def typical(cls, f: Facts, random: RandomParts) -> Self:
        return cls((BLANK,))

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        one = rule.is_one_card(f)
        cards = Phrase("that card", Kind.CARD, sure=True) if one else Phrase("those cards", Kind.CARDS, True, sure=True)
        return in_a_row(f.voice.given(cards=cards).steps(*self.do))

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return sourced(self.do, (*e.path_of(self), "do"))
