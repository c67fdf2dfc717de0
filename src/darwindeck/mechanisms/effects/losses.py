"""What the effects share that make a player throw out cards for all to see."""

from collections.abc import Iterator
from typing import Annotated

from darwindeck.language.blocks import Piece
from darwindeck.language.declarations import Zone
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.wording import Phrase, in_a_row
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Effect
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.setup.deal import Hands

Then = Annotated[Effects, Hole(None, (("loser", Kind.SEAT),))]

GIFTS = (Gift.FORCED_DISCARDS, Gift.CHANGES_HANDS, Gift.ROBS, Gift.PICKS_CARDS)
FINE_PRINT = (65, "A card that is thrown out lies face up, out of play, and has no effect.")


def declare(e: Expansion) -> None:
    e.declare(Zone("thrown_out", says="throws out {}"))


def needs_secrets(path: Path, f: Facts) -> Iterator[Fault]:
    if f.setup.hands is Hands.FACE_UP:
        yield Fault(path[:-1], "hands are face up, so there is nothing to guess; remove this")


def thrown(e: Expansion, effect: Effect, loser: str, cards: str, then: tuple[str, ...]) -> Piece:
    """The hole is a routine, since a mechanism may have a counter by the name that it is given."""
    path = e.path_of(effect)
    follows = f"after_loss_{path[1]}"
    e.routine(f"{follows}(loser)", sourced(then, (*path, "then")))
    return f"move({cards}, thrown_out)", f"{follows}({loser})"


def then_told(f: Facts, then: tuple[str, ...]) -> str:
    steps = f.voice.given(loser=Phrase("that player", Kind.SEAT, sure=True)).steps(*then) if then else ()
    return f". If any are thrown out: {in_a_row(steps)}" if steps else ""
