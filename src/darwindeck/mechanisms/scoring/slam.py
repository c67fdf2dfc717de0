"""Winning every scoring card, which turns the points on the others."""

from collections.abc import Iterable

from darwindeck.language.blocks import when
from darwindeck.language.declarations import Counter
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.scoring.card_scoring import EVENTS, ScoringTrigger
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

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("takers", "seats", hidden=True), Counter("points_taken", hidden=True))
        for trigger in (ScoringTrigger.TRICK_WIN, ScoringTrigger.CAPTURE):
            if rules := e.f.scoring(trigger):
                scoring = conditions.in_core(*(rule.condition for rule in rules))
                taken = f"points_taken += {trigger}_points(cards); takers |= me"
                e.on(f"{EVENTS[trigger]}(cards)", when(f"cards & {scoring}", taken))
        told = 'say("{takers} won every scoring card, so the others get the {points_taken:point} instead")'
        moved = f"for one in everyone: one.{e.points} += -points_taken if one in takers else points_taken"
        e.add(At.SCORING, when("len(takers) == 1", told, moved), rank=10)
