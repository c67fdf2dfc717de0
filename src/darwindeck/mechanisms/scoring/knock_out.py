"""Knocking players out of the game."""

from collections.abc import Iterable
from enum import auto
from typing import assert_never

from darwindeck.language.blocks import when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Lasts
from darwindeck.language.fault import GOAL, Fault, Mend, Need
from darwindeck.language.tree import Path
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.scoring.standing import did


class KnockOut(Word):
    """Who is out of the game after a deal."""

    NO_TRICKS = auto()
    WORST = auto()


class KnockingOut(Implied):
    path = ("win_conditions", "knock_out")

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield Gift.KNOCKS_OUT
        if f.at(self.path) is KnockOut.WORST:
            yield Gift.RANKS_PLAYERS

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        ending = f.genome.win_conditions
        if f.goal is not Goal.LAST_ONE_IN:
            last_one_in: Mend = {GOAL: Goal.LAST_ONE_IN, ("win_conditions", "deals"): None}
            yield Fault(
                path,
                "players are knocked out only for the goal last_one_in; remove this",
                None if f.bets else last_one_in,
            )
        if ending.play_off_ties:
            yield Fault(
                ("win_conditions", "play_off_ties"), "those still in share the win; remove this, and 'deals' to play on"
            )
        if ending.knock_out is KnockOut.NO_TRICKS and not f.tricks:
            yield Fault(path, "there are no tricks; use worst", {path: KnockOut.WORST})
        if ending.knock_out is KnockOut.WORST and f.decider is None:
            yield Fault(path, "nothing says who did worst; add scoring or a showdown", Need.SCORING)

    def after_deal_rules(self, f: Facts) -> Iterable[str]:
        dealt = "" if f.one_deal or f.is_for_two else " They are dealt no more cards."
        who = _knocked_out(f, f.at(self.path))
        yield f"Anyone who {who} is knocked out of the game, unless that would be everyone.{dealt}"

    def declare(self, path: Path, e: Expansion) -> None:
        """The score counts the deals that a seat has come through."""
        e.declare(Counter("knocked_out", "seats", lasts=Lasts.GAME, hidden=True))
        e.term("in_the_game", "everyone - knocked_out")
        worst = e.f.genome.win_conditions.knock_out is KnockOut.WORST
        losers = f"losers = {'fewest(merit(one) for one in active)' if worst else 'active - holders(tricks)'}"
        out = when("losers and losers != active", 'say("{losers} is out of the game")', "knocked_out |= losers")
        e.add(At.SETTLE, (losers, out, "for one in in_the_game: one.score += 1"))


def _knocked_out(f: Facts, rule: KnockOut) -> str:
    match rule:
        case KnockOut.NO_TRICKS:
            return f"won no {terms.round_name(f)}"
        case KnockOut.WORST:
            assert f.decider is not None
            return did(f, f.decider, best=False)
    assert_never(rule)
