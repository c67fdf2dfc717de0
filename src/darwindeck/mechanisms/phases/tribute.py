"""Tribute from the loser of the last deal to its winner."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, each, times, when
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import seats
from darwindeck.mechanisms.base import Earlier, Phase
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.phases.passing import or_all_they_have, too_many_passed
from darwindeck.mechanisms.seats import Who, no_deal_before
from darwindeck.mechanisms.setup.teams import not_for_partners


@part
class TributePhase(Phase):
    """The last deal's loser gives their highest cards to its winner, who returns any as many."""

    count: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3), Mark.SETTING] = 1
    type: Literal["tribute"] = "tribute"

    gifts = (Gift.PICKS_CARDS, Gift.USES_RANK_ORDER, Gift.RECALLS_WINNER, Gift.RECALLS_LOSER)
    most_in_a_deal = 1
    changes_hands = True

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return too_many_passed(path, f, self.count)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from not_for_partners(f, "a tribute")
        yield from no_deal_before(path, f)

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        best = "highest-ranking card" if self.count == 1 else f"{words.number(self.count)} highest-ranking cards"
        best += or_all_they_have(f, self.count, earlier)
        back = "any one card" if self.count == 1 else "as many cards, of any kind"
        absent = seats.when_absent(f, Who.LOSER, earlier).replace("that player", "either of them")
        yield (
            f"The loser of the previous deal gives its winner their {best}, face down, choosing among equals."
            f" The winner then gives back {back}. Leave this out {absent}."
        )

    def expand(self, e: Expansion) -> Block:
        def gives(giver: str, cards: str, receiver: str) -> Piece:
            one = f'card = choose("pass", {cards}, secret=True, same_turn=True); move(card, {receiver}.hand)'
            return each("me", giver, times(self.count, one))

        best = "my.hand & rank(highest(my.hand))"
        return when(
            "len((winner | loser) & active) == 2", gives("loser", best, "winner"), gives("winner", "my.hand", "loser")
        )
