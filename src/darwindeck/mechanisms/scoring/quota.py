"""Points for winning enough tricks or cards."""

from collections.abc import Iterable, Mapping
from enum import auto
from itertools import groupby
from typing import Annotated, assert_never

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, each, joined, when
from darwindeck.language.cards import Word
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import CARDS_WON, Clause, Implied, Mechanism, Pitch, repeats
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Points, Whole
from darwindeck.mechanisms.play import forecast


class Haul(Word):
    TRICKS = auto()
    CARDS = auto()


class Role(Word):
    """The side that named trumps, the other sides, or a maker who plays alone."""

    MAKERS = auto()
    DEFENDERS = auto()
    ALONE = auto()


@part
class Quota(Mechanism):
    """Points for a side that has won more tricks or cards than `over`: once, or for `each` one over."""

    of: Haul
    over: Annotated[Whole, Field(ge=0, le=51), Among(0, 1, 2, 3, 4, 6, 12, 18)]
    points: Points
    each: bool = False
    side: Role | None = None

    is_one_rule = True
    only_scores = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        whose = "" if not self.side else "lone maker's " if self.side is Role.ALONE else f"{self.side}' "
        return {path: f"the {whose}score for {f'over {self.over} ' * bool(self.over)}{self.of}"}

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        return [(path, CARDS_WON)] * (self.each and self.side is None)

    def plainer(self, path: Path, f: Facts) -> Iterable[Mend]:
        return [{(*path, "over"): 0}] if self.each and self.over else []

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.POINTS, Gift.SCORES_AT_END, Gift.SCORES_TAKINGS)
        if self.of is Haul.CARDS:
            yield Gift.USES_WON_CARDS
        if self.side:
            yield Gift.USES_MAKER

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not (f.tricks if self.of is Haul.TRICKS else f.wins_cards):
            yield Fault(path, f"no {self.of} are won; use a trick resolution or remove this")
        elif self.side and not f.gives(Gift.MAKER):
            yield Fault((*path, "side"), "nobody names trumps; add a trump phase", Need.TRUMP_PHASE)
        elif self.side is Role.ALONE and not f.gives(Gift.ALONE):
            yield Fault((*path, "side"), "nobody plays alone; give the trump phase 'alone: true'")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        if self.side is Role.MAKERS:
            yield Pitch(Clause.AIM, 80, ", and make good the trumps you name")

    def phrase(self, f: Facts) -> str:
        what = terms.round_name(f) if self.of is Haul.TRICKS else "card"
        if self.each:
            return f"{words.scores(self.points, True)} for each {what} won" + (
                f" beyond the first {words.number(self.over) if self.over > 1 else 'one'}" if self.over else ""
            )
        every = (
            self.of is Haul.TRICKS
            and self.over + 1 == f.hand_size
            and len(f.plays) == 1
            and not f.draws
            and forecast.hands_stay_level(f, f.plays[0])
        )
        enough = "all" if every and self.over else "at least"
        return f"{words.scores(self.points, True)} for winning {enough} {words.count(self.over + 1, what)}"

    def in_core(self, e: Expansion) -> Piece:
        haul = e.over_side("{}.tricks" if self.of is Haul.TRICKS else "len({}.won)")
        roles = {
            Role.MAKERS: "maker in side(me)",
            Role.DEFENDERS: "maker - side(me)",
            Role.ALONE: "maker in side(me) and alone",
        }
        points = f"({haul} - {self.over}) * {self.points}" if self.each else self.points
        due = joined("and", f"{haul} > {self.over}", self.side and roles[self.side])
        return when(due, f'award_for(me, {points}, " for {self.of}")')


class Quotas(Implied):
    """The quotas taken together."""

    path = ("quotas",)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return repeats(path, [(rule.of, rule.over, rule.each, rule.side) for rule in f.genome.quotas])

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        quotas = f.genome.quotas
        for role, alike in groupby(quotas, lambda quota: quota.side):
            yield words.sentence(f"{_role(f, role)} {', and also '.join(quota.phrase(f) for quota in alike)}")
        if any(quota.side is Role.ALONE for quota in quotas) and any(
            quota.side in (None, Role.MAKERS) for quota in quotas
        ):
            yield "The points for playing alone are on top of the side's others."

    def declare(self, path: Path, e: Expansion) -> None:
        e.add(At.SCORING, each("me", "one_of_each_side", (quota.in_core(e) for quota in e.f.genome.quotas)), rank=2)


def _role(f: Facts, role: Role | None) -> str:
    side = "side" if f.setup.teams else "player"
    match role:
        case None:
            return f"each {side}"
        case Role.MAKERS:
            return "the maker's side" if f.setup.teams else "the maker"
        case Role.DEFENDERS:
            return f"{'the' if f.sides == 2 else 'each'} {side} against the maker"
        case Role.ALONE:
            return "a maker who played alone"
    assert_never(role)
