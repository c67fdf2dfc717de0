"""Cards that always fit."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.fault import Fault, Need
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class Wild(Effect):
    """The card always fits."""

    names_suit: bool = False
    type: Literal["wild"] = "wild"

    is_passive = True
    twist = (120, "go on anything")
    noun = "wildness"

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield Gift.WILD_CARDS
        if self.names_suit:
            yield Gift.NAMED_SUITS

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.matches:
            yield Fault(path[:-1], "a wild card is an exception to a match; add one to the play action", Need.MATCH)
        for phase in f.plays:
            if self.names_suit and not phase.resolution.takes_named_suits:
                yield Fault((*path, "names_suit"), f"a {phase.resolution.type} has no suit to follow; remove this")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        if not self.names_suit:
            return "it is wild: it always fits, but in every other way keeps its own rank and suit"
        cards = "the rest of the trick" if f.gives(Gift.SUIT_TRICKS) else "the next card played"
        if f.gives(Gift.SUIT_TRICKS) and sum(phase.plays_openly for phase in f.plays) > 1:
            cards = "the next card played (in a trick, the rest of the trick)"
        piles = [phase for phase in f.plays if phase.resolution.is_plain_pile and phase.card_play]
        if any(one.changes_top_discard for phase in piles for one in phase.actions):
            cards += ", unless the top discard changes first"
        when = ", after any capture," if f.gives(Gift.CAPTURES) else ""
        return (
            f"it is wild, so it always fits, and{when} you name a suit. For {cards}, fitting means being of that suit"
        )

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        if f.gives(Gift.GROUPS):
            yield 30, "A wild card fits as the first card of a play; it does not stand in for another among the rest."
        if self.names_suit and f.gives(Gift.SUIT_TRICKS):
            yield 70, "A suit named for a wild card does not change which card wins the trick."
        if any(phase.resolution.has_own_fit for phase in f.plays):
            yield 100, "Wild cards do not help in building or counting."
