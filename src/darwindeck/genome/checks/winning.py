"""Checks of the goal, and of when the game ends."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts
from darwindeck.language.fault import GOAL, Fault, Mend, Need

_AT = ("win_conditions",)
_OUT = (*_AT, "knock_out")


def _scored(f: Facts) -> Iterator[Fault]:
    if f.goal_is_points and not f.has_points:
        yield Fault(GOAL, "nothing scores; add card_scoring, quotas, a contract or a score effect", Need.SCORING)


def _goal(f: Facts) -> Iterator[Fault]:
    last = f.plays[-1] if f.plays else None
    if f.goal is s.Goal.MOST_CAPTURED and not f.wins_cards:
        yield Fault(GOAL, "no cards are captured; use a trick, capture or battle resolution", Need.GOAL)
    if f.goal is s.Goal.EMPTY_HAND and not (last and last.until is s.Until.FIRST_OUT):
        yield Fault(GOAL, "play must stop when someone goes out; end with a play phase 'until: first_out'", Need.GOAL)
    if f.goal is s.Goal.CAPTURE_ALL and not (
        last and last.until is s.Until.ONE_LEFT and getattr(last.resolution, "back_to_hand", False)
    ):
        yield Fault(GOAL, "nobody can capture every card; end with a back_to_hand battle 'until: one_left'", Need.GOAL)


def _ending(f: Facts) -> Iterator[Fault]:
    ending = f.genome.win_conditions
    if ending.target and f.goal in (s.Goal.MOST_CHIPS, s.Goal.CAPTURE_ALL, s.Goal.LAST_ONE_IN):
        yield Fault((*_AT, "target"), f"{f.goal} has no target; give a number of deals")
    if ending.floor and not (f.goal_is_points and (ending.target or ending.deals)):
        yield Fault((*_AT, "floor"), "a floor is for points, beside a target or a number of deals; remove it")
    if f.goal is s.Goal.FIRST_TO_SCORE and not ending.target:
        yield Fault(GOAL, "there is no score to reach; give a target", {(*_AT, "target"): 21})
    if f.goal is s.Goal.FIRST_TO_SCORE and f.genome.slam:
        yield Fault(("slam",), "a slam takes back points that may have won the game; use high_score")
    if f.goal is s.Goal.LAST_ONE_IN and not ending.knock_out:
        yield Fault(GOAL, "nobody is ever out; give knock_out", {_OUT: s.KnockOut.WORST})
    if ending.knock_out and f.goal is not s.Goal.LAST_ONE_IN:
        last_one_in: Mend = {GOAL: s.Goal.LAST_ONE_IN, (*_AT, "deals"): None}
        yield Fault(
            _OUT, "players are knocked out only for the goal last_one_in; remove this", None if f.bets else last_one_in
        )
    if ending.knock_out and ending.play_off_ties:
        yield Fault((*_AT, "play_off_ties"), "those still in share the win; remove this, and 'deals' to play on")
    if ending.knock_out is s.KnockOut.NO_TRICKS and not f.tricks:
        yield Fault(_OUT, "there are no tricks; use worst", {_OUT: s.KnockOut.WORST})
    if ending.knock_out is s.KnockOut.WORST and f.decider is None:
        yield Fault(_OUT, "nothing says who did worst; add scoring or a showdown", Need.SCORING)


STRUCTURE = (_scored,)
SENSE = (_goal, _ending)
