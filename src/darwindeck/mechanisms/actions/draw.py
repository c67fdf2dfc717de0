"""Taking a card into the hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import auto
from typing import TYPE_CHECKING, Literal, assert_never

from darwindeck.language.blocks import joined
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Verb
from darwindeck.language.fault import Fault, Need
from darwindeck.language.kinds import Kind
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Action, Cue
from darwindeck.mechanisms.expansion import Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.setup.stock import no_stock

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase


class Source(Word):
    STOCK = auto()
    DISCARD = auto()
    TABLE = auto()
    NEIGHBOUR = auto()


@part
class DrawCard(Action):
    """Take a card into the hand. From the neighbour, who is the player before, it is drawn blind."""

    source: Source = Source.STOCK
    type: Literal["draw"] = "draw"

    learning_cost = 0.5
    adds_card = True

    @property
    def moves(self) -> set[object]:
        return {(self.type, self.source)}

    @property
    def draws(self) -> bool:
        return self.source is Source.STOCK

    @property
    def takes_openly(self) -> bool:
        return self.source in (Source.DISCARD, Source.TABLE)

    @property
    def changes_top_discard(self) -> bool:
        return self.source is Source.DISCARD

    def gives(self, f: Facts) -> Iterable[Gift]:
        if self.source is Source.DISCARD:
            yield Gift.TAKES_DISCARDS
        if self.source is Source.NEIGHBOUR:
            yield from (Gift.ROBS, Gift.PICKS_CARDS)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.source is Source.STOCK:
            yield from no_stock(path, f)
        if self.source is Source.TABLE:
            yield from bare_table(path, f)
        if self.source is Source.DISCARD and not f.discards:
            yield Fault(path, "nothing is ever discarded; add a discard or remove this")

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        match self.source:
            case Source.STOCK:
                return "draw a card from the stock"
            case Source.DISCARD:
                return "take the top card of the discard pile"
            case Source.TABLE:
                return f"take a table card (then {terms.fill_table(f)})"
            case Source.NEIGHBOUR:
                return f"draw a card at random from {terms.nearest(f, on_the_left=False)}"
        assert_never(self.source)

    def proviso(self, f: Facts, phase: PlayPhase) -> str:
        if not f.hand_limit:
            return ""
        return f"You may not {_drawing(phase)} once your total (see the showdown) is {f.hand_limit} or more."

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Verb("draw neighbour", "draws {}", words=("neighbor",)))

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {
            "draw": Cue("you choose to draw from the stock"),
            "take": Cue("you take {} that lies face up", Kind.CARD),
        }

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        f = e.f
        match self.source:
            case Source.STOCK:
                drawn = "risking = True; draw_card(my.hand); risking = False" if f.hand_limit else "draw_card(my.hand)"
                option = Option("draw stock", (drawn, 'fire("draw")'), if_="can_draw")
            case Source.DISCARD:
                taken = 'card = draw(discard, my.hand); fire("take", card)', phase.follow_the_pile()
                option = Option("draw discard", taken, if_="discard")
            case Source.TABLE:
                option = Option(
                    "take", f'move(card, my.hand); fire("take", card); refill(table, {f.table_size})', "table"
                )
            case Source.NEIGHBOUR:
                option = Option("draw neighbour", f"move(random({NEIGHBOUR}.hand), my.hand)", if_="others_holding")
        return [option._replace(if_=joined("and", option.if_, f.hand_limit is not None and "may_draw"))]


def bare_table(path: Path, f: Facts) -> Iterator[Fault]:
    """For an action that takes a table card."""
    if not (f.table_size or f.gives(Gift.REVEALS)):
        yield Fault(path, "the table has no cards; add setup.table_cards or remove this", Need.TABLE)


def _drawing(phase: PlayPhase) -> str:
    sources = {one.source for one in phase.actions if isinstance(one, DrawCard)}
    text = "draw" if sources <= {Source.STOCK, Source.NEIGHBOUR} else "draw or take a card"
    return f"choose to {text}" if len(phase.choices) > len(sources) + 1 or phase.refill else text


NEIGHBOUR = "before(me, others_holding, backward)"
