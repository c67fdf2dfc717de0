"""A turn: its steps, and passing up a step."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Formula, Piece, choice, each, joined, offer, repeat, stage, when
from darwindeck.language.fault import Fault, Mend
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Unary
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.actions.card_play import PlayCard
from darwindeck.mechanisms.actions.draw import DrawCard, Source
from darwindeck.mechanisms.base import Action, Mechanism, added, repeats
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.options import Refill

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase


_WITHOUT_END = 52
_LONG = 160
"""The most characters that a turn may take as one sentence."""


@part
class Pass(Action):
    """Do nothing, which ends the step."""

    type: Literal["pass"] = "pass"

    is_always_open = True
    learning_cost = 0.5


@part
class Step(Mechanism):
    """A choice among actions, made `times` times or until the player passes or has none."""

    one_of: Annotated[tuple[Action, ...], Field(min_length=1, max_length=4), Mark.UNORDERED]
    times: Annotated[Whole, Field(ge=1, le=52), Among(1, 2, 3, 52)] = 1

    learning_cost = 0.5

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        step = f"step {int(path[-1]) + 1} of a turn"
        return {path: step, (*path, "times"): f"the repeating of {step}"}

    @property
    def is_optional(self) -> bool:
        return any(isinstance(one, Pass) for one in self.one_of)

    @property
    def choices(self) -> list[Action]:
        """Its actions, with the first play standing for them all."""
        plays = [one for one in self.one_of if isinstance(one, PlayCard)]
        return [one for one in self.one_of if one not in plays or one == plays[0]]

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from repeats((*path, "one_of"), self.one_of)
        for (i, first), (j, second) in combinations(enumerate(self.one_of), 2):
            if first != second and first.moves & second.moves:
                message = f"a move would not say whether it is this or entry {i}; keep one"
                yield Fault((*path, "one_of", j), message)
        if self.is_optional and len(self.one_of) == 1:
            yield Fault((*path, "one_of", 0), "this step only passes; add another action or remove it")

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        free = " and ".join(one.phrase(f, phase) for one in self.one_of if one.is_free)
        limited = all(one.keeps_hands_level for one in self.one_of if one.is_free)  # their own rules say how often
        main = [one.phrase(f, phase) for one in self.choices if not (one.is_free or isinstance(one, Pass))]
        optional = self.is_optional
        if " and " in free:
            free += ", in any order,"
        if not main:
            return f"{free} {'as often as you like' if optional else 'for as long as you can'}"
        if optional and self.times == 1 and len(phase.turn) == 1 and not free:
            return _either([*main, "pass"])
        text = f"{'you may ' if optional else ''}{_either(main)}{self._how_often(len(main))}"
        if not free:
            return text
        if self.times > 1:
            return f"{text}; before each time you may {free.rstrip(',')}"
        if limited:
            return f"you may first {free.rstrip(',')}; then {text}"
        return f"{free} as often as you like, and after that {text}"

    def _how_often(self, choices: int) -> str:
        optional = self.is_optional
        if self.times == 1:
            return ""
        often = f"{'up to ' if optional and self.times > 2 else ''}{words.times(self.times)}"
        if self.times >= _WITHOUT_END:
            often = "as often as you like" if optional else "again and again for as long as you can"
        elif optional and self.times == 2:
            often = "once or twice"
        return f" (choose {often})" if choices > 1 else f", {often}"

    def in_core(self, e: Expansion, phase: PlayPhase, later: bool) -> Piece:
        repeats_ = self.times > 1 or any(one.is_free for one in self.one_of)
        same_turn, offers, options = later or repeats_, [], []
        for one in self.one_of:
            own = one.options(e, phase)
            for amend in e.amendments:
                own = [amended for option in own for amended in amend(option)]
            used = repeats_ and not one.is_free and "steps_left -= 1"
            offers += [option.offer(phase.moved, used) for option in own]
            options += own
        if self.is_optional:
            offers.append(offer("pass", repeats_ and "break", if_=self._may_pass(phase, options)))
        unable = [one.if_unable(e, phase, same_turn) for one in self.one_of], repeats_ and "break"
        moves = (
            [one.before_choosing(e, phase) for one in self.one_of],
            choice(*offers, otherwise=unable, same_turn=same_turn),
        )
        return (f"steps_left = {self.times}", repeat("steps_left", moves)) if repeats_ else moves

    def _may_pass(self, phase: PlayPhase, others: list[Option]) -> Formula | None:
        """A player with nothing else to do need not say so, unless it hides whether they could play."""
        plays = phase.card_play in self.one_of
        if plays and phase.resolution.always_led:
            return "my.hand and to_beat"
        possible = (Unary("not", Unary("not", option.possible)) for option in others if option.verb != "play")
        return joined("or", plays and "len(my.hand) > 0", *possible)


def with_action(f: Facts, at: Path, action: Action) -> Mend:
    """Adds it to the last step of the phase that holds a place."""
    return added(f, (*at[:3], "turn", len(f.play_at(at).turn) - 1, "one_of"), action)


def turn_rules(f: Facts, phase: PlayPhase) -> Iterator[str]:
    steps = [step.phrase(f, phase) for step in phase.turn]
    listed = len(steps) > 1 and sum(map(len, steps)) > _LONG
    yield words.paragraph(
        f"A {phase.resolution.type} is one turn each." if phase.in_rounds else "",
        f"Your turn has {words.count(len(steps), 'part')}." if listed else f"On your turn, {'; then '.join(steps)}.",
        _if_unable(f, phase),
    )
    if listed:
        yield from (words.sentence(f"{nth}, {step}") for nth, step in zip(words.ORDINALS, steps, strict=False))
    yield from dict.fromkeys(one.explained(f, phase) for one in phase.actions)
    yield from dict.fromkeys(one.proviso(f, phase) for one in phase.actions)


def _either(options: list[str]) -> str:
    joint = ", or " if len(options) > 2 or any(" or " in option or "," in option for option in options) else " or "
    return ("either " if len(options) > 1 else "") + joint.join(options)


def _if_unable(f: Facts, phase: PlayPhase) -> str:
    skipped = "" if forecast.always_has_cards(f, phase) else "With no cards, you are skipped."
    if len(phase.turn) > 1:
        return words.paragraph("Leave out any part that you cannot do.", skipped if phase.in_series else "")
    if phase.in_series:
        return skipped
    if any(one.is_always_open for one in phase.actions):
        return ""
    if phase.actions == [DrawCard(Source.NEIGHBOUR)] and phase.drops_out:
        return ""
    if len(phase.choices) > 1 or not phase.actions[0].needs_only_cards:
        able = forecast.always_has_cards(f, phase) and not phase.can_block and phase.rounds != 1
        return "" if able else "If you cannot, do nothing."
    if skipped and phase.refill is Refill.WHEN_EMPTY:
        return "With no cards and none to draw, you are skipped."
    return skipped.replace(".", ", even when you are due to start.") if phase.in_rounds else skipped


def turn_in_core(e: Expansion, phase: PlayPhase) -> Piece:
    play, waits = phase.card_play, phase.can_block and "idle += 1"
    if play and phase.at_once:
        shown = f"card = first(move(my.chosen, {phase.resolution.destination}))"
        return waits, when("my.chosen", phase.moved, shown, play.follow_up(e, phase))
    first, *later = (step.in_core(e, phase, i > 0) for i, step in enumerate(phase.turn))
    begun = (
        phase.in_series and "passed |= me",  # a turn is a pass until a card is played in it
        phase.plays_openly and e.at(At.PENALTIES, phase),
        waits,
        phase.refill is Refill.WHEN_EMPTY and when("not my.hand and can_draw", "draw_card(my.hand)", phase.moved),
        e.at(At.TURN_BEGINS, phase),
        first,
    )
    if phase.offer_turn_up:
        return stage("turn", when("not under_way", begun), "under_way = False", later)
    return stage("turn", begun, later)


def offered_turn_up(e: Expansion, phase: PlayPhase) -> Piece:
    """It stands for the first step of the first turn."""
    (taken,) = DrawCard(Source.DISCARD).options(e, phase)
    asked = choice(offer(taken.verb, "taker = me; break", if_="discard"), offer("pass"))
    drawn = choice(offer("draw stock", "draw_card(my.hand)", if_="can_draw"))
    return (
        "taker = None",
        each("me", "going(active)", asked),
        when("taker", "me = taker", taken.body, otherwise=drawn),
        "under_way = True",
    )
