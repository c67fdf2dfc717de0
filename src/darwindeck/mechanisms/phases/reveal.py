"""Turning cards from the stock onto the table."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, times
from darwindeck.language.fault import Fault, Need
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Cue, Earlier, Phase
from darwindeck.mechanisms.effects.special_effects import Event, sets_off
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole


@part
class RevealPhase(Phase):
    """Cards are turned from the stock onto the table."""

    count: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3), Mark.SETTING] = 1
    type: Literal["reveal"] = "reveal"

    gifts = (Gift.REVEALS, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
    needs_cards = False
    learning_cost = 0.5

    @property
    def turns_up(self) -> int:
        return self.count

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.USES_TABLE) and not sets_off(f, Event.REVEAL):
            yield Fault(path, "the revealed cards are never used; add a capture or a showdown with_table", Need.REVEAL)
        if self.count > f.stock_size:
            yield Fault(path, "the stock is too small to reveal from; deal fewer cards", Need.SMALLER_HANDS)

    def title(self, f: Facts) -> str:
        return "Turning up"

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        cards = "the top card" if self.count == 1 else f"the top {words.count(self.count, 'card')}"
        yield f"The dealer turns {cards} of the stock face up onto the table."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"reveal": Cue("you are the dealer and turn up {} after the set-up", Kind.CARDS)}

    def expand(self, e: Expansion) -> Block:
        fired = 'if table != on_show:\n    for me in dealer & active: fire("reveal", table - on_show)'
        return block("on_show = table", times(self.count, "draw_card(table)"), fired)
