"""Blinds: the forced bets that open a deal's first round of betting."""

from collections.abc import Iterable, Mapping

from darwindeck.language.declarations import Counter
from darwindeck.language.fault import Fault, Need
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


class Blinds(Implied):
    """They leave the counter `big_blind`, after whose seat the first round of betting starts."""

    path = ("setup", "blinds")

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "the blinds"}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        blinds = f.setup.blinds
        if len(blinds) != 2 or blinds[0] > blinds[1]:
            yield Fault(path, "give the small blind and then the big one, such as [5, 10]")
        elif blinds[1] + f.setup.ante > f.setup.starting_chips:
            yield Fault(path, "nobody can afford the big blind; give more setup.starting_chips", Need.CHIPS)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.folds:
            yield Fault(path, "blinds are for players who bet against each other; add betting or remove this")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        small, big = f.setup.blinds
        short = f.gives(Gift.SHORT_STACKS) * (
            " Anyone with too few puts in all they have; a call is still of the whole big blind, or of the most that a"
            " rival could put in if that is less."
        )
        if f.is_for_two:
            yield (
                f"Before each deal the dealer puts a small blind of {small} in the pot, and the other player a big"
                f" blind of {big}.{short}"
            )
            return
        yield (
            f"Before each deal the player left of the dealer puts a small blind of {small} in the pot, and the next"
            f" player a big blind of {big}.{short} When only two are in the deal, the dealer has the small blind."
        )

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("big_blind", "seat"))
        e.add(At.PREPARE, _POSTED.format(*e.f.setup.blinds), rank=2)


# The others must match a whole big blind, even if its player is short of one.
_POSTED = """
small_blind = dealer if len(active) == 2 else after(dealer, active)
big_blind = after(small_blind, active)
highest_stake += {1}
for me in small_blind:
    posted = give({0}, my.chips, my.staked)
    say("{{me}} posts a small blind of {{posted}}")
for me in big_blind:
    posted = give({1}, my.chips, my.staked)
    say("{{me}} posts a big blind of {{posted}}")
"""
