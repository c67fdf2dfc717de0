"""Powers that change a card in the hand for another, and so leave its size alone."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.blocks import Piece, choice, offer, when
from darwindeck.language.declarations import Verb
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.setup.stock import no_stock
from darwindeck.mechanisms.setup.trumps import no_trump_aside


@part
class SwapTurnUp(Effect):
    """The player may swap a card for the turned-up trump, and that card's suit becomes trumps."""

    type: Literal["swap_turn_up"] = "swap_turn_up"

    gifts = (Gift.PICKS_CARDS, Gift.CHANGES_TRUMPS)
    twist = (30, "swap the trump card")
    noun = "swap of the trump card"
    learning_cost = 1.5

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return no_trump_aside(path[:-1], f)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        still = ", if it is still there" * bool(f.setup.restock or f.gives(Gift.MAKER))
        return (
            f"you may swap a card in your hand for the turned-up card{still}."
            " The suit of the card that you put there is trumps at once"
        )

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Verb("trade", "swaps {} for the turned-up card", "swap {} for the turned-up card", words=("swap",)))

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        swapped = "move(turn_up, my.hand); move(card, turn_up); make_trumps(suit(card))"
        return when("my.hand and turn_up", choice(offer("trade", swapped, of="my.hand"), offer("pass"), same_turn=True))


@part
class Redraw(Effect):
    """The player draws a card, and then puts any card face down, out of play."""

    type: Literal["redraw"] = "redraw"

    gifts = (Gift.PICKS_CARDS, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
    twist = (85, "change a card")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        return no_stock(path[:-1], f)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return "if you can, draw a card from the stock and then put any card from your hand face down, out of play"

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        thrown = 'card = choose("discard", my.hand, secret=True, same_turn=True); move(card, out_of_play)'
        return when("can_draw", "draw_card(my.hand)", thrown)
