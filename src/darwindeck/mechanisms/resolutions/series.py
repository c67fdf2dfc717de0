"""What climbs and counts share, in the core: turns go round among those who have not passed, then start afresh."""

from darwindeck.language.blocks import Piece, when
from darwindeck.language.declarations import Counter
from darwindeck.mechanisms.play.phase import PlayPhase

COUNTERS = (Counter("passed", "seats", hidden=True), Counter("last_to_play", "seat", hidden=True))
CLEARED = "last_to_play = None; passed = nobody"


def pass_turn(phase: PlayPhase, contenders: str, closing: Piece, afresh: Piece) -> Piece:
    """`closing` is for the last to play, and `afresh` seats whoever starts again."""
    over = when("last_to_play", "me = last_to_play", phase.moved, closing), afresh
    onward = "me = after(me, contenders, backward)"
    return f"contenders = {contenders}", when("last_to_play and contenders", onward, otherwise=over)
