"""What someone may have meant by a word that is not known."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import product

_CLOSE = 0.6  # difflib's own cutoff
_SAME_WORD = 0.85  # a plural, or one slip in a long word
ONE_SLIP = 0.855  # just more alike than a shared word makes two names
_PART = 0.85  # so that `trumps` is `trump` before it is `top_trumps`


def closest(written: object, known: Iterable[str], least: float = _CLOSE) -> str | None:
    """A shared word counts for more than shared letters: `players` is `player_count`, not `places`."""
    text = str(written)[:40].lower().replace("-", "_").replace(" ", "_")

    def likeness(name: str) -> tuple[float, float]:
        whole = _ratio(text, name.lower())
        pairs = product(text.split("_"), name.lower().split("_"))
        shared = max((_ratio(mine, theirs) for mine, theirs in pairs if len(theirs) > 3), default=0)
        return max(whole, _PART * shared if shared >= _SAME_WORD else 0), whole

    best = max(known, key=likeness, default=None)
    return best if best is not None and likeness(best)[0] >= least else None


def _ratio(first: str, second: str) -> float:
    return SequenceMatcher(None, second, first).ratio()
