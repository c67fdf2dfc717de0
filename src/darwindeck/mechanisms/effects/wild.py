"""Cards that always fit."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.blocks import Piece, joined, when
from darwindeck.language.declarations import Counter
from darwindeck.language.fault import Fault, Need
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class Wild(Effect):
    """The card always fits."""

    names_suit: bool = False
    type: Literal["wild"] = "wild"

    needs_play_phase = True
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

    def declare(self, path: Path, e: Expansion) -> None:
        if not e.once(Wild):
            return
        rules = e.f.effects(Wild)
        e.term("wild_cards", conditions.in_core(*(rule.cards for rule, _ in rules)))
        if not (naming := [rule.cards for rule, wild in rules if wild.names_suit]):
            return
        e.declare(Counter("named_suit", "suit", label="Suit named"), Counter("last_in_round", "truth", hidden=True))
        e.add(At.ROUND_TURN, "last_in_round = len(waiting) == 1")

        def name_a_suit(phase: PlayPhase) -> Piece:
            """Unless nobody is left to follow it."""
            ends_play = phase.until is Until.FIRST_OUT and phase.refill is None and len(phase.turn) == 1
            matters = "not last_in_round" if phase.in_rounds else ends_play and "my.hand"
            due = joined("and", f"cards & {conditions.in_core(*naming)}", matters)
            return when(due, 'named_suit = choose("name", all_suits, same_turn=True)')

        e.add(At.CARDS_PLAYED, name_a_suit)
