"""Winning every scoring card, which turns the points on the others."""

from collections.abc import Iterable

from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.scoring.card_scoring import ScoringTrigger
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.setup.teams import not_for_partners


class Slam(Implied):
    path = ("slam",)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from not_for_partners(f, "a slam")
        if f.goal is Goal.FIRST_TO_SCORE:
            yield Fault(path, "a slam takes back points that may have won the game; use high_score")
        if not f.scoring(ScoringTrigger.TRICK_WIN, ScoringTrigger.CAPTURE):
            yield Fault(path, "no won cards score; add trick_win or capture scoring")

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        others = "each of the other players" if f.players > 2 else "the other player"
        yield f"If only one player wins scoring cards, they count in full for {others} instead."
