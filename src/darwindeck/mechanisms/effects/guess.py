"""Guessing a card in another hand."""

from collections.abc import Iterable
from typing import Annotated, Literal

from darwindeck.language import words
from darwindeck.language.blocks import Piece, watch, when
from darwindeck.language.declarations import Verb
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects import losses
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.effects.targets import Target, aimed_at, needs_another, whom
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts


@part
class Guess(Effect):
    """The player names a rank, but not that of the card that set this off. The target throws out any that they hold.

    `then` is effects that follow a right guess, with the target as `loser`.
    """

    target: Annotated[Target, Mark.SETTING] = Target.NEXT
    then: losses.Then = ()
    type: Literal["guess"] = "guess"

    gifts = losses.GIFTS
    twist = (55, "guess at a rival's hand")

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return needs_another(path, self.target)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        return losses.needs_secrets(path, f)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        barred = "that card's" if rule.is_one_card(f) else "one of those cards'"
        if rule.is_one_card(f) and rule.cards and rule.cards.rank:
            barred = words.rank(rule.cards.rank)
        guess = f"guess a rank, other than {barred}, in the hand of {whom(f, self.target)}"
        return f"{guess}. They throw out any cards of that rank{losses.then_told(f, self.then)}"

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        yield losses.FINE_PRINT

    def declare(self, path: Path, e: Expansion) -> None:
        losses.declare(e)
        e.declare(Verb("guess", "guesses {}", "guess {}"))
        if e.once(Guess):
            held = "sum(len(one.hand) for one in others_holding)"
            e.add(At.WATCH, watch(held, about="leaves the others [more|fewer] cards"))

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        # A look-ahead tries each rank against a few guesses at the hand, and so makes use of what it has seen.
        named = 'named = choose("guess", all_ranks - ranks(cards), same_turn=True)'
        right = when("found", losses.thrown(e, self, "target", "found", self.then), otherwise='say("that is wrong")')
        return aimed_at(self.target, named, "found = show(target.hand & named, guesses=8)", right)
