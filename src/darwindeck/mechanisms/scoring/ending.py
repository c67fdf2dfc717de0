"""When the game ends, and who has then won."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, assert_never

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import formula, joined, when
from darwindeck.language.declarations import Counter, Lasts, Per
from darwindeck.language.fault import GOAL, Fault, Mend
from darwindeck.language.fields import Effects, Expression, Hole, Words, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases import stores
from darwindeck.language.phrases.wording import headed, rule
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.scoring import outright
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.scoring.knock_out import KnockOut
from darwindeck.mechanisms.scoring.lives import Lives

_OPPOSITE = {Goal.HIGH_SCORE: Goal.LOW_SCORE, Goal.LOW_SCORE: Goal.HIGH_SCORE}
_OUTRIGHT = "It ends the moment a rule says that someone wins; if it ends without that, it is a draw."


@part
class WinConditions(Mechanism):
    """The game ends after `deals`, or after the deal in which a score reaches `target` or falls to `floor`.

    With none of them it is one deal, or lasts until one player is left in. It also ends after a deal if `ends_when`
    holds. `score` names a counter of the game's own to go by. `decide` is effects that take the place of all these
    tests, and end the game with `win` or `tie`. A tie is a draw, unless you `play_off_ties`, or `seat_breaks_ties` for
    the first from the last dealer's left.
    """

    goal: Annotated[Goal, Core(opposites=(Goal.HIGH_SCORE, Goal.LOW_SCORE))]
    target: Annotated[Whole | None, Field(ge=1, le=10_000), Among(2, 3, 5, 7, 11, 15, 21, 30, 50, 75, 100)] = None
    floor: Annotated[Whole | None, Field(ge=-10_000, le=-1), Among(-100, -50, -20, -10)] = None
    deals: Annotated[Whole | None, Field(ge=1, le=50), Among(2, 3, 4, 5, 6, 8, 10, 12), Mark.LENGTH] = None
    play_off_ties: Annotated[bool, Mark.DETAIL] = False
    knock_out: KnockOut | None = None
    ends_when: Annotated[Expression | None, Hole(Kind.TRUTH), Mark.NO_ACTOR] = None
    score: Annotated[Words | None, Among(), Mark.DETAIL] = None
    decide: Annotated[Effects, Hole(), Mark.UNFILLED, Mark.NO_ACTOR] = ()
    lives: Lives | None = None
    seat_breaks_ties: Annotated[bool, Among(), Mark.DETAIL] = False

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        own = next((counter for counter in f.setup.counters if counter.name == (self.score or "score")), None)
        if (self.score or own) and not (own and f.goal_is_points and _keeps_score(own, f)):
            message = "a score is a number 'per: side' that 'lasts: game'; declare it so, for high_score or low_score"
            yield Fault((*path, "score"), message)
        for name in ("target", "floor", "deals", "play_off_ties", "knock_out", "ends_when", "seat_breaks_ties"):
            if self.decide and getattr(self, name):
                yield Fault((*path, name), "'decide' says when the game ends; remove this, or that")

    learning_cost = 0

    def rescaled(self, path: Path, f: Facts, factor: int) -> Mend | None:
        if self.floor or (factor < 0 and (self.target or self.goal not in _OPPOSITE)):
            return None
        if factor < 0:
            return {GOAL: _OPPOSITE[self.goal]}
        return {(*path, "target"): math.ceil(self.target / factor)} if self.target and f.goal_is_points else {}

    def lasting(self, deals: int) -> "WinConditions":
        """With no score that ends it sooner, so a race is won by the highest score."""
        goal = Goal.HIGH_SCORE if self.goal is Goal.FIRST_TO_SCORE else self.goal
        return replace(self, goal=goal, deals=deals if deals > 1 else None, target=None, floor=None)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.target and f.goal in (Goal.MOST_CHIPS, Goal.CAPTURE_ALL, Goal.LAST_ONE_IN):
            yield Fault((*path, "target"), f"{f.goal} has no target; give a number of deals")
        if self.seat_breaks_ties and (self.play_off_ties or not _goes_by_score(f)):
            message = "this settles a tie on points or chips that is not played off; remove it"
            yield Fault((*path, "seat_breaks_ties"), message)
        if self.floor and not (f.goal_is_points and (self.target or self.deals)):
            yield Fault((*path, "floor"), "a floor is for points, beside a target or a number of deals; remove it")
        if f.goal is Goal.FIRST_TO_SCORE and not self.target:
            yield Fault(GOAL, "there is no score to reach; give a target", {(*path, "target"): 21})
        if f.goal is Goal.LAST_ONE_IN and not f.gives(Gift.KNOCKS_OUT):
            message = "nobody is ever out; give knock_out or lives"
            yield Fault(GOAL, message, {(*path, "knock_out"): KnockOut.WORST})

    def goal_rules(self, f: Facts) -> Iterable[str]:
        if self.score not in (None, "score") and not self.decide and outright.awards_points(f):
            score = f.voice.noun(f"my.{self.score}")
            yield words.sentence(
                f"{score.text} {score.verb('is')} your score, and any points go to {'them' if score.plural else 'it'}"
            )

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        if f.goal is Goal.FIRST_TO_SCORE and f.gives(Gift.SCORES_AT_END):
            after = ", after the showdown," if f.showdown else ""
            yield f"Count what is due at the end of a deal{after} in the order above, from the dealer's left."

    def ending_rules(self, f: Facts) -> Iterable[str]:
        if f.one_deal:
            yield from _single_deal(f)
            return
        kept = [
            f"{'the' if not one.per else 'any'} {stores.title(one)}" for one in f.setup.zones if one.lasts is Lasts.GAME
        ]
        afresh = "Each deal starts afresh with all the cards" + (f" but those in {words.listed(kept)}" if kept else "")
        broke = f.gives(Gift.SHORT_STACKS) and (not f.is_for_two or f.setup.house)
        moves = "deal moves to the left"
        if broke:
            moves = "deal moves to the next player on the left who has chips, and players with none sit out"
        elif f.gives(Gift.KNOCKS_OUT) and max((f.players, *f.genome.player_range)) > 2:
            moves = "deal moves to the next player on the left who is still in"
        if f.setup.next_dealer and formula(f.setup.next_dealer) != formula("after(dealer, everyone)"):
            seat = f.voice.noun(f.setup.next_dealer)
            moves = f"deal moves to {seat.last}" + " (with nobody such, it stays)" * (not seat.sure)
        if self.decide:
            yield rule(headed("after each deal", f.voice.script(*self.decide)))
            yield f"Until the game ends, play on. {afresh}, and the {moves}."
            return
        if f.deal_limit == 1 and f.goal is not Goal.FIRST_TO_SCORE:
            yield f"The game is one deal, unless it is tied; then the {moves}."
        else:
            limits = list(_limits(f))
            joint = ", or " if len(limits) > 2 or any("," in limit for limit in limits) else " or "
            ends = f.voice.stated(f"the game ends {joint.join(limits)}", self.ends_when) if self.ends_when else ""
            yield f"{afresh}, and the {moves}. " + (ends or f"The game ends {joint.join(limits)}.")
        if outright.is_won_outright(f):
            yield _OUTRIGHT
        elif f.goal is Goal.LAST_ONE_IN and not (self.lives and (f.deal_limit or self.ends_when)):
            yield f"{_winner(f)}."
        elif f.goal is Goal.FIRST_TO_SCORE and not (f.deal_limit or self.floor):
            yield f"That {'side' if f.setup.teams else 'player'} wins."
        elif self.play_off_ties:
            yield f"{_winner(f)}; if that is a tie, everyone plays on, a deal at a time, until it is not."
        else:
            yield f"{_winner(f)}; {_tie(f)}."

    @property
    def is_open_ended(self) -> bool:
        return bool(self.target or self.floor or self.knock_out or self.lives or self.ends_when or self.decide)

    def declare(self, path: Path, e: Expansion) -> None:
        f, score = e.f, e.score
        if self.decide:
            e.add(At.ENDING, sourced(self.decide, (*path, "decide")))
            return
        if f.gives(Gift.SCORES_AT_END) or f.showdown or f.has_points:
            e.add(At.SCORING, "horizon()", rank=-100)
        due = joined(
            "or",
            f.deal_limit is not None and f"deals_done >= {f.deal_limit}",
            self.target is not None and f"max({score}) >= {self.target}",
            self.floor is not None and f"min({score}) <= {self.floor}",
            (f.bets or f.gives(Gift.KNOCKS_OUT)) and f"len(in_the_game) < {1 if f.setup.house else 2}",
            self.ends_when and quoted(self.ends_when, (*path, "ends_when")),
        )
        stalled = self.goal in (Goal.EMPTY_HAND, Goal.CAPTURE_ALL) and f"if max({score}) == 0: abandon()"
        decided = (
            f"leaders = {'fewest' if self.goal is Goal.LOW_SCORE else 'most'}({score})",
            f"if {'leaders != everyone' if self.knock_out else 'not leaders - side(first(leaders))'}: win(leaders)",
            self.seat_breaks_ties and "win(first(leaders))",
            when("not in_the_game" if self.play_off_ties else None, stalled, "tie(leaders)"),
        )
        e.add(At.ENDING, when(due, decided))


def _goes_by_score(f: Facts) -> bool:
    by_score = f.goal in (Goal.HIGH_SCORE, Goal.LOW_SCORE, Goal.MOST_CHIPS, Goal.MOST_CAPTURED)
    return by_score and not (f.genome.win_conditions.knock_out or outright.is_won_outright(f))


def _tie(f: Facts) -> str:
    if not f.genome.win_conditions.seat_breaks_ties:
        return "a tie is a draw"
    return f"of those who tie, the first from the {'' if f.one_deal else 'last '}dealer's left wins"


def _winner(f: Facts) -> str:
    match f.goal:
        case Goal.EMPTY_HAND if f.one_deal:
            return f"Whoever has no cards left wins{' for their side' if f.setup.teams else ''}"
        case Goal.CAPTURE_ALL if f.one_deal:
            return "The last player with cards wins"
        case Goal.MOST_CAPTURED if f.one_deal:
            return f"{'The side that' if f.setup.teams else 'Whoever'} has won the most cards wins"
        case Goal.MOST_CHIPS:
            return "Whoever has the most chips wins"
        case Goal.LAST_ONE_IN if f.gives(Gift.LIVES) and (f.deal_limit or f.genome.win_conditions.ends_when):
            return "Whoever has the most lives wins"
        case Goal.HIGH_SCORE | Goal.LOW_SCORE if outright.own_score(f):
            return f"{'The side that' if f.setup.teams else 'Whoever'} has {outright.best_of_own_score(f)} wins"
        case Goal.LAST_ONE_IN:
            shared = "Those still in share the win; if that is everyone, it is a draw"
            return shared if f.deal_limit else "The last player in wins"
        case Goal.LOW_SCORE:
            return "The lowest score wins"
        case Goal.HIGH_SCORE | Goal.FIRST_TO_SCORE | Goal.EMPTY_HAND | Goal.CAPTURE_ALL | Goal.MOST_CAPTURED:
            return "The highest score wins"
    assert_never(f.goal)


def _limits(f: Facts) -> Iterator[str]:
    rules, someone = f.genome.win_conditions, "a side" if f.setup.teams else "someone"
    if f.deal_limit:
        yield f"after {words.count(f.deal_limit, 'deal')}"
    scores = [f"{rules.target} or more points"] if rules.target and f.goal is not Goal.FIRST_TO_SCORE else []
    scores += [f"−{-rules.floor} or fewer{'' if scores else ' points'}"] if rules.floor else []
    if scores:
        yield f"after a deal that leaves {someone} with {', or with '.join(scores)}"
    if rules.target and f.goal is Goal.FIRST_TO_SCORE:
        yield f"the moment {someone} reaches {words.points(rules.target)}, even in the middle of a deal"
    if f.gives(Gift.SHORT_STACKS):
        yield "when nobody has chips" if f.setup.house else "when only one player has chips"
    if f.gives(Gift.KNOCKS_OUT):
        yield "when only one player is left in"
    if rules.ends_when:
        yield f"after a deal at whose end {f.voice.clause(rules.ends_when).yes}"


def _single_deal(f: Facts) -> Iterator[str]:
    if outright.is_won_outright(f):
        yield f"The game is one deal. {_OUTRIGHT}"
        return
    target = f.genome.win_conditions.target
    race = f", but ends the moment a score reaches {target}" if f.goal is Goal.FIRST_TO_SCORE else ""
    untied = f.goal in (Goal.CAPTURE_ALL, Goal.LAST_ONE_IN) and not f.gives(Gift.LIVES)
    untied |= f.goal is Goal.EMPTY_HAND and not forecast.may_go_out_together(f)
    yield f"The game is one deal{race}. {_winner(f)}{'' if untied else f'; {_tie(f)}'}."
    if f.goal is Goal.EMPTY_HAND and forecast.may_stop_early(f):
        yield "If play ends with nobody out, nobody wins."
    if f.goal is Goal.CAPTURE_ALL and forecast.may_stop_early(f):
        yield "If play ends while several players have cards, nobody wins."


def _keeps_score(counter: Counter, f: Facts) -> bool:
    shared = counter.per is Per.SIDE or (counter.per is Per.SEAT and not f.setup.teams)
    return (
        shared and counter.lasts is Lasts.GAME and counter.holds == "number" and not (counter.places or counter.sealed)
    )
