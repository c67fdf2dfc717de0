"""What the layouts share: turns round the table, and the checks that a layout fits in its game."""

from collections.abc import Iterator

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import Formula, Piece, repeat, stage, when
from darwindeck.language.fault import Fault
from darwindeck.language.phrases import loops
from darwindeck.language.tree import Path
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.facts import Facts

_USUAL_HAND = 6


def turns(*turn: Piece, until: Formula | None = None, rounds: int | None = None) -> Piece:
    """A turn in which something happens sets `turns_missed` to 0. Play ends after a whole round of others."""
    onward = rounds is not None and "turns_left -= 1", "me = after(me, active, backward)"
    return (
        "me = after(dealer, active); turns_missed = 0",
        rounds is not None and f"turns_left = {rounds} * len(active)",
        repeat(
            "turns_missed < len(active)" + " and turns_left > 0" * (rounds is not None),
            when(until, until is not None and "break"),
            "turns_missed += 1",
            stage("turn", turn),
            when("goes_again", "goes_again = False", otherwise=onward),
        ),
    )


def turn_order(f: Facts) -> str:
    way = loops.direction(f.voice, x.Name("backward"))
    return words.paragraph(f"The player left of the dealer starts. Turns go to the {way}.", who_plays(f))


def who_plays(f: Facts) -> str:
    return f"Only players{terms.still_in(f)} have any part in this." * f.sits_out


def needs_hands(path: Path, f: Facts) -> Iterator[Fault]:
    if not f.hand_size:
        size = min(_USUAL_HAND, max(1, f.stock_size // (2 * f.players)))
        yield Fault(path, "this is played from the hand; give setup.hand_size", {("setup", "hand_size"): size})


def needs_names(path: Path, f: Facts, *names: str) -> Iterator[Fault]:
    """The game's own declaration would stand, and the mechanism's sentences would be about something else."""
    for name in names:
        if name in f.own_names:
            yield Fault(path, f"this has its own {name}, which the game declares too; give the game's another name")
