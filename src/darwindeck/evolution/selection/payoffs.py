"""What each change, form, rule and first parent has paid in a run, which sets the odds that it is drawn again."""

from collections.abc import Iterable
from dataclasses import dataclass, field

_PRIOR_TRIES = 25  # each starts as if it had done as usual so often
_LEAST, _MOST = 0.15, 5.0
_KEPT, _FORGOTTEN = 0.95, 0.3  # of its tries each generation; and the tries below which it is dropped
_ALL = ""


@dataclass
class Payoffs:
    records: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Tries, and what they gained."""

    def add(self, children: Iterable[tuple[Iterable[str], float]]) -> None:
        """One generation's: each child's marks, and its gain."""
        kept = {name: (_KEPT * tries, _KEPT * gain) for name, (tries, gain) in self.records.items()}
        for marks, gain in children:
            for name in (_ALL, *marks):
                tries, before = kept.get(name, (0, 0))
                kept[name] = tries + 1, before + gain
        self.records = {name: (round(a, 4), round(b, 6)) for name, (a, b) in kept.items() if a > _FORGOTTEN}

    def odds(self, prior_tries: int = _PRIOR_TRIES) -> dict[str, float]:
        """How many times as well as usual each has done."""
        tries, gain = self.records.get(_ALL, (0, 0))
        return {
            name: max(_LEAST, min(_MOST, (own * tries / gain + prior_tries) / (count + prior_tries)))
            for name, (count, own) in self.records.items()
            if gain and name != _ALL
        }
