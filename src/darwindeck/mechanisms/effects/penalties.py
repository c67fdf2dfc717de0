"""Cards that cost the next player a turn or make them draw, and cards that cancel that."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.setup.stock import no_stock


@part
class Skip(Effect):
    """The next player loses their turn."""

    type: Literal["skip"] = "skip"

    gifts = (Gift.LOST_TURNS,)
    changes_turn = True
    twist = (100, "cost the next player a turn")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return "the next player loses their turn"

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        return _lost_turns(f)


@part
class ForceDraw(Effect):
    """The next player draws and loses their turn; if it `stacks`, they may add such a card instead."""

    count: Annotated[Whole, Field(ge=1, le=5), Among(1, 2, 3)]
    stacks: bool = False
    type: Literal["draw"] = "draw"

    changes_turn = True
    twist = (70, "make the next player draw")
    learning_cost = 1.5
    noun = "forced draw"

    @property
    def answers(self) -> bool:
        return self.stacks

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.LOST_TURNS, Gift.FORCED_DRAWS, Gift.CHANGES_HANDS)
        if any(phase.plays_openly for phase in f.plays):
            yield Gift.DRAWS
        if self.stacks:
            yield Gift.PICKS_CARDS

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        return no_stock(path[:-1], f)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        text = f"the next player draws {words.count(self.count, 'card')} and loses their turn"
        adding = f". Instead they may play {conditions.one(rule.cards)} as their whole turn, which passes the draw on"
        return text + (f"{adding} and adds {words.number(self.count)} to it" if self.stacks else "")

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        yield from _lost_turns(f)
        hands_matter = f.goal is not Goal.EMPTY_HAND or len(f.plays) > 1
        if hands_matter and not all(phase.in_rounds for phase in f.plays):
            yield 90, "A draw that is still owed when play ends is not made."


@part
class Block(Effect):
    """The card may be played to cancel a skip or a forced draw."""

    type: Literal["block"] = "block"

    gifts = (Gift.PICKS_CARDS,)
    is_passive = True
    learning_cost = 1.5

    @property
    def answers(self) -> bool:
        return True

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.LOST_TURNS):
            yield Fault(path[:-1], "there is nothing to block; add a skip or a draw effect")

    def occasion(self, f: Facts, rule: SpecialEffect) -> str:
        return f"hold {conditions.one(rule.cards)}"

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        threats = " or ".join(["lose your turn"] * f.has(Skip) + ["draw"] * f.has(ForceDraw))
        return (
            f"if a special card would make you {threats}, you may cancel that by playing this one"
            f" as your whole turn{', whether or not it fits' if f.matches else ''}"
        )


def _lost_turns(f: Facts) -> Iterator[tuple[int, str]]:
    if not all(forecast.always_has_cards(f, phase) or phase.in_series for phase in f.plays):
        yield 80, "The next player means the next in turn, even one who has no cards."
    if any(phase.in_series for phase in f.plays):
        yield 110, "A lost turn counts as a turn without a play."
