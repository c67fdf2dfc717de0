"""Discarding a card."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from darwindeck.language.blocks import Piece
from darwindeck.language.declarations import Counter
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Action, Cue
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class DiscardCard(Action):
    """Put a card on the discard pile, or `face_down` out of play."""

    face_down: Annotated[bool, Mark.SETTING] = False
    not_just_taken: bool = False
    type: Literal["discard"] = "discard"

    sheds = True
    learning_cost = 0.5

    @property
    def always_moves(self) -> bool:
        return not self.not_just_taken

    @property
    def changes_top_discard(self) -> bool:
        return not self.face_down

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PICKS_CARDS, Gift.USES_SUITS)
        if not self.face_down:
            yield Gift.DISCARDS

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.not_just_taken and not any(one.takes_openly for one in f.play_at(path).actions):
            yield Fault((*path, "not_just_taken"), "no card is taken face up in this turn; remove this")

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        mistakable = f.gives(Gift.CARD_PLAYS)
        notes = ["not one that you took face up in this turn"] if self.not_just_taken else []
        notes += ["this is not playing it"] if mistakable else []
        text = "discard a card face down, out of play" if self.face_down else "discard a card face up"
        return text + (f" ({'; '.join(notes)})" if notes else "")

    def declare(self, path: Path, e: Expansion) -> None:
        if self.not_just_taken and e.once(DiscardCard):
            e.declare(Counter("just_taken", "cards", hidden=True))
            e.add(At.TURN_BEGINS, "just_taken = None")
            e.on("take(card)", "just_taken |= card")

    def before_choosing(self, e: Expansion, phase: PlayPhase) -> Piece:
        reason = "You may not discard a card that you took face up in this turn."
        return self.not_just_taken and f'explain(just_taken, "{reason}", "discard")'

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"discard": Cue("you discard")}

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        gone = "move(card, out_of_play)" if self.face_down else ("move(card, discard)", phase.follow_the_pile())
        cards = "my.hand - just_taken" if self.not_just_taken else "my.hand"
        return [Option("discard", (gone, 'fire("discard")'), cards, secret=self.face_down)]
