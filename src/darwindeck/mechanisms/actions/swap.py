"""Giving a card for another."""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Literal

from darwindeck.language.cards import Word
from darwindeck.language.fault import Fault
from darwindeck.language.kinds import Kind
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.actions.draw import NEIGHBOUR, bare_table
from darwindeck.mechanisms.base import Action, Cue
from darwindeck.mechanisms.expansion import Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase


class Counterparty(Word):
    TABLE = auto()
    NEIGHBOUR = auto()


@part
class Swap(Action):
    """Give a card from the hand for a table card, or for one drawn blind from the player before."""

    source: Counterparty = Counterparty.TABLE
    type: Literal["swap"] = "swap"

    @property
    def moves(self) -> set[object]:
        return {(self.type, self.source)}

    @property
    def takes_openly(self) -> bool:
        return self.source is Counterparty.TABLE

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PICKS_CARDS, Gift.USES_SUITS)
        if self.source is Counterparty.TABLE:
            yield Gift.USES_TABLE

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        return bare_table(path, f) if self.source is Counterparty.TABLE else ()

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        if self.source is Counterparty.TABLE:
            return "take a table card and put another from your hand in its place"
        return f"exchange a card of your choice for one drawn at random from {terms.nearest(f, on_the_left=False)}"

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"take": Cue("you take {} that lies face up", Kind.CARD)}

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        if self.source is Counterparty.TABLE:
            return [Option("swap", _WITH_THE_TABLE, "table", "my.hand")]
        return [Option("swap", _WITH_A_NEIGHBOUR, "my.hand", "others_holding", secret=True)]


_WITH_THE_TABLE = """
move(card, my.hand)
fire("take", card)
given = choose("give", my.hand - card, same_turn=True)
move(given, table)
"""
_WITH_A_NEIGHBOUR = f"""
move(card, in_transit)
neighbour = {NEIGHBOUR}
move(random(neighbour.hand), my.hand)
move(in_transit, neighbour.hand)
"""
