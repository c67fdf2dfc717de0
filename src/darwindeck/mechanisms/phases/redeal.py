"""New hands by agreement."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.blocks import block
from darwindeck.language.declarations import Verb
from darwindeck.language.fault import Fault, Need
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Earlier, Phase
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class Redeal(Phase):
    """The player left of the dealer may propose new hands, which are dealt from the stock if all the others agree."""

    type: Literal["redeal"] = "redeal"

    gifts = (Gift.PICKS_CARDS, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
    most_in_a_deal = 1
    changes_hands = True
    may_pass = True

    def most_drawn(self, f: Facts) -> float:
        return f.players * f.hand_size

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if path[-1]:
            yield Fault(path, "hands are changed before anything else is done; make this the first phase")
        if not 0 < self.most_drawn(f) <= f.stock_size:
            yield Fault(path, "the stock cannot give everyone a new hand; deal fewer cards", Need.SMALLER_HANDS)

    def title(self, f: Facts) -> str:
        return "New hands"

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        yield "The player left of the dealer may propose new hands, or pass. This can happen only once in a deal."
        others = "The dealer agrees or refuses" if f.players == 2 else "In turn, the others agree, until one refuses"
        yield (
            f"{others}. If nobody refuses, put all hands aside unseen, and deal {terms.hand(f)} each from the stock,"
            " one at a time from the dealer's left."
        )

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Verb("propose", "proposes new hands", "propose new hands"))

    def expand(self, e: Expansion) -> Block:
        return block(_PROPOSAL)


_PROPOSAL = """
me = after(dealer, active)
match choose():
    case "pass":
        leave("phase")
    case "propose":
        pass
for me in active - me:
    match choose():
        case "refuse":
            leave("phase")
        case "agree":
            pass
for one in active:
    move(one.hand, out_of_play)
deal(hand_size, active)
"""
