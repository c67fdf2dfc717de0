"""Turning the order of ranks upside down."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.blocks import Piece
from darwindeck.language.declarations import Counter
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class FlipRanking(Effect):
    """Low ranks beat high ones in play, until the next flip or the end of the deal."""

    type: Literal["flip_ranking"] = "flip_ranking"

    needs_play_phase = True
    gifts = (Gift.LOW_CARDS_WIN, Gift.FLIPS_RANKING)
    twist = (10, "turn the ranking upside down")
    learning_cost = 1.5

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.TRICKS, Gift.HIGHER_OR_LOWER):
            yield Fault(path[:-1], "the order of ranks plays no part; add tricks or a 'higher' match")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        uses = ["which cards fit"] * f.gives(Gift.HIGHER_OR_LOWER) + [f"who wins a {terms.round_name(f)}"] * f.tricks
        return (
            f"the order of ranks turns upside down in deciding {' and '.join(uses)},"
            " until this happens again or the deal ends"
        )

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("flipped", "truth", label="Ranking upside down"))
        e.term("strongest(cards)", "lowest(cards) if flipped else highest(cards)")
        e.term("weakest(cards)", "highest(cards) if flipped else lowest(cards)")

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return "flipped = not flipped", rule.tell("turns the ranking upside down")
