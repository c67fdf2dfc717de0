"""Random choices that lean toward what has paid."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice(Random):
    """`paid` says how many times as well as usual each change and form has done. `changes` notes those drawn.

    A change that is made with these gives a draft: its parts are sound, but it is not yet reworded or compiled.
    """

    def __init__(self, seed: int, paid: Mapping[str, float]) -> None:
        super().__init__(seed)
        self.paid, self.changes = paid, list[str]()


def weighted(rng: Random, odds: Mapping[T, float], name: Callable[[T], str]) -> T:
    paid = rng.paid if isinstance(rng, Dice) else {}
    return rng.choices(list(odds), [share * paid.get(name(one), 1) for one, share in odds.items()])[0]


def one_change(rng: Random, parent: T, changes: Mapping[str, Callable[[], T]]) -> T:
    """The result of the first, in a weighted order, that changes the parent. All start with the same odds."""
    left = dict.fromkeys(changes, 1)
    while left:
        del left[name := weighted(rng, left, str)]
        if (child := changes[name]()) is not parent:
            if isinstance(rng, Dice):
                rng.changes.append(name)
            return child
    return parent
