"""How much play a measurement may use. Budgets are in moves, so results do not depend on the machine."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum

MOVE_CAP = 3000
"""A deal longer than this counts as one that does not end."""
DEFAULT_MOVES, LEAST_MOVES, MOST_MOVES = 80_000_000, 1, 100_000_000_000
TRAINING = 10_000_000
"""That of the players behind every figure that is shown. A figure is of its players, so no budget changes this."""
_SUFFIXES = {"k": 10**3, "m": 10**6, "g": 10**9, "b": 10**9}
_FITS, _MOVES_FOR_A_FIT = (4, 6), 60_000_000


class Depth(IntEnum):
    GREEDY = 1
    """No search, so the upper rungs' share of skill goes unearned."""
    SEARCH = 2
    """What selection goes by: search without the check of memory, unless the game fails a gate first."""
    WHOLE = 3
    """Every rung and check, whatever the gates say."""


@dataclass(frozen=True)
class Effort:
    moves: int
    depth: Depth
    fits: int = 1
    """How many times the players learn the game afresh. With one, an interval leaves out the luck of that."""
    training: int = 0
    """The moves that they have for it each time; 0 for the short training that serves to screen games."""
    least_games: int = 24
    limit: int | None = None
    """A measurement that has passed this many moves is given up."""
    past_gates: bool = False
    """Whether a game that fails a gate is searched all the same."""

    def scaled(self, share: float) -> "Effort":
        """Only the number of games changes, and never the players."""
        return replace(self, moves=max(1, round(share * self.moves)))


def thorough(moves: int = DEFAULT_MOVES) -> Effort:
    """What `analyze` does. More moves narrow the intervals, and do not change what is measured."""
    return Effort(moves, Depth.WHOLE, max(_FITS[0], min(_FITS[1], moves // _MOVES_FOR_A_FIT)), TRAINING, 64)


SCREEN = Effort(1_500_000, Depth.GREEDY, limit=20_000_000)
SEARCH = Effort(10_000_000, Depth.SEARCH, limit=150_000_000)
RATED = Effort(10_000_000, Depth.WHOLE, training=TRAINING, least_games=64)
"""For a game that someone has rated. Its measures are of the same players as the library's."""


def read_moves(text: str) -> int:
    """From `200M`, `2e8` or `200,000,000`."""
    written = text.strip().lower().replace(",", "")
    scale = _SUFFIXES.get(written[-1:], 1)
    with suppress(ValueError):
        if LEAST_MOVES <= (moves := float(written[:-1] if scale > 1 else written) * scale) <= MOST_MOVES:
            return round(moves)
    raise ValueError(f"should be a number of moves from 1 to 100G, such as 200M, not {text!r:.40}")
