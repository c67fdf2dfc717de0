"""Cards that cost the next player a turn or make them draw, and cards that cancel that."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, choice, offer, text, when
from darwindeck.language.declarations import Counter
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.setup.stock import no_stock


@part
class Skip(Effect):
    """The next player loses their turn."""

    type: Literal["skip"] = "skip"

    needs_play_phase = True
    gifts = (Gift.LOST_TURNS,)
    changes_turn = True
    twist = (100, "cost the next player a turn")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return "the next player loses their turn"

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        return _lost_turns(f)

    def declare(self, path: Path, e: Expansion) -> None:
        _declare_penalties(e)

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return "skipping = True"


@part
class ForceDraw(Effect):
    """The next player draws and loses their turn; if it `stacks`, they may add such a card instead."""

    count: Annotated[Whole, Field(ge=1, le=5), Among(1, 2, 3)]
    stacks: bool = False
    type: Literal["draw"] = "draw"

    needs_play_phase = True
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
        adding = f". Instead they may play {conditions.one(rule.cards)} as their whole turn, which hands the draw on"
        return text + (f"{adding} and adds {words.number(self.count)} to it" if self.stacks else "")

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        yield from _lost_turns(f)
        hands_matter = f.goal is not Goal.EMPTY_HAND or len(f.plays) > 1
        if hands_matter and not all(phase.in_rounds for phase in f.plays):
            yield 90, "A draw that is still owed when play ends is not made."

    def declare(self, path: Path, e: Expansion) -> None:
        _declare_penalties(e)

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        answers = conditions.in_core(rule.cards) if self.stacks else "None"
        return f"to_draw += {self.count}; answers = {answers}", rule.tell(
            f"makes the next player draw {words.number(self.count)}"
        )


@part
class Block(Effect):
    """The card may be played to cancel a skip or a forced draw."""

    type: Literal["block"] = "block"

    needs_play_phase = True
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


def _declare_penalties(e: Expansion) -> None:
    """A penalty waits in a counter until the next player's turn. It does not outlast a trick or a phase."""
    f = e.f
    if not e.once(_declare_penalties):
        return
    e.declare(
        Counter("skipping", "truth", hidden=True),
        Counter("to_draw", label="Cards to draw", blank=0),
        Counter("answers", "cards", hidden=True),
    )
    e.routine("lapse", f.has(Skip) and "skipping = False", f.has(ForceDraw) and "to_draw = 0")
    e.term("blocks", conditions.in_core(*(rule.cards for rule, _ in f.effects(Block))))
    e.add(At.ROUND_OVER, "lapse()")
    e.add(At.PENALTIES, lambda phase: _served(e, phase))
    e.add(At.WATCH, f.has(Skip) and 'watch(skipping, about="[costs the next player a turn|skips nobody]")')
    e.add(At.WATCH, f.has(ForceDraw) and 'watch(to_draw, about="leaves [more|fewer] cards to draw")')


def _served(e: Expansion, phase: PlayPhase) -> Iterable[Piece]:
    f, play = e.f, phase.card_play
    assert play is not None
    rules = [rule for kind in (ForceDraw, Skip, Block) for rule, _ in f.effects(kind)]
    reason = " ".join(f"With {conditions.one(rule.cards)}, {rule.effect.phrase(f, rule)}." for rule in rules)
    explained = f"explain(deck, {text(reason)})"
    blocked = f.has(Block) and when("card in blocks", 'say("that blocks it")', "lapse()")
    answered = f"move(card, {phase.resolution.destination})", blocked, phase.moved, play.follow_up(e, phase)
    if f.has(ForceDraw):
        pays = offer("draw stock", "for _ in range(to_draw): draw_card(my.hand)", "lapse()")
        may_answer = f.has(Block) or any(draw.stacks for draw in f.all(ForceDraw))
        answer = may_answer and offer("play", answered, of="my.hand & (answers | blocks)")
        yield when("to_draw", explained, choice(pays, answer), 'leave("turn")')
    if f.has(Skip):
        told = f'say("{{me}} {"is to be" if f.has(Block) else "is"} skipped", tag="striking")'
        blocks = f.has(Block) and when(
            "my.hand", explained, choice(offer("pass"), offer("play", answered, of="my.hand & blocks"))
        )
        yield when("skipping", "skipping = False", told, blocks, 'leave("turn")')
