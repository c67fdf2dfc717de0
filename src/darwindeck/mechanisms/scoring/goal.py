"""What players are after."""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import assert_never

from darwindeck.language import words
from darwindeck.language.cards import Word
from darwindeck.language.fault import GOAL, PHASES, Fault, Mend, Need
from darwindeck.language.tree import Path, dotted
from darwindeck.mechanisms.base import CARDS_WON, Clause, Implied, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.scoring import outright
from darwindeck.mechanisms.setup.teams import not_for_partners


class Goal(Word):
    HIGH_SCORE = auto()
    LOW_SCORE = auto()
    FIRST_TO_SCORE = auto()
    EMPTY_HAND = auto()
    MOST_CAPTURED = auto()
    CAPTURE_ALL = auto()
    MOST_CHIPS = auto()
    LAST_ONE_IN = auto()


POINT_GOALS = (Goal.HIGH_SCORE, Goal.LOW_SCORE, Goal.FIRST_TO_SCORE)

_NAMES = {
    Goal.HIGH_SCORE: "the highest score",
    Goal.LOW_SCORE: "the lowest score",
    Goal.FIRST_TO_SCORE: "reaching a score first",
    Goal.EMPTY_HAND: "an empty hand",
    Goal.MOST_CAPTURED: "winning the most cards",
    Goal.CAPTURE_ALL: "winning all the cards",
    Goal.MOST_CHIPS: "the most chips",
    Goal.LAST_ONE_IN: "being the last one in",
}
_AIMS = {
    Goal.LAST_ONE_IN: (40, ", and stay in while others drop out"),
    Goal.EMPTY_HAND: (50, ", in a race to empty your hand"),
    Goal.CAPTURE_ALL: (90, " until one player has the whole deck"),
    Goal.MOST_CAPTURED: (100, ", and gather more than the others"),
    Goal.LOW_SCORE: (130, ", and keep your score down"),
}


def new_goal(goal: Goal) -> Mend:
    """A target means something else under another goal, so it goes."""
    return {GOAL: goal, **{(*GOAL[:-1], name): None for name in ("target", "floor", "knock_out", "lives")}}


class Aim(Implied):
    path = GOAL

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the goal of {_NAMES[f.goal]}"}

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        """Bets and the goal of most chips are one rule."""
        rules = {Goal.MOST_CAPTURED: (Goal.HIGH_SCORE, CARDS_WON), Goal.MOST_CHIPS: (f"{dotted(PHASES)} betting",)}
        return [(path, str(rule)) for rule in rules.get(f.goal, (f.goal,))]

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is Need.POINTS_GOAL and not f.bets:
            return new_goal(Goal.HIGH_SCORE)
        if need is not Need.GOAL:
            return None
        if f.bets:
            return new_goal(Goal.MOST_CHIPS)
        if f.goal is Goal.EMPTY_HAND and not f.has_points and f.plays:
            last, _ = f.find(type(f.plays[-1]))[-1]
            return {(*last, "until"): Until.FIRST_OUT, (*last, "rounds"): None, (*last, "refill"): None}
        return new_goal(Goal.MOST_CAPTURED if f.wins_cards and not f.has_points else Goal.HIGH_SCORE)

    def gives(self, f: Facts) -> Iterable[Gift]:
        if f.goal in POINT_GOALS:
            yield Gift.GOAL_IS_POINTS
        if f.goal is Goal.MOST_CAPTURED:
            yield from (Gift.GOAL_IS_CARDS, Gift.USES_WON_CARDS)
        if f.goal is Goal.LAST_ONE_IN:
            yield Gift.SITS_OUT
        if f.goal is Goal.FIRST_TO_SCORE:
            yield Gift.RACE
        if f.goal is Goal.LOW_SCORE:
            yield Gift.LOW_SCORE_WINS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.goal_is_points and not f.has_points:
            message = "nothing scores; add scoring, card_scoring or an award(...), or name a counter in 'score'"
            yield Fault(GOAL, message, Need.SCORING)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.goal in (Goal.LAST_ONE_IN, Goal.CAPTURE_ALL):
            yield from not_for_partners(f, f"the goal {f.goal}")
        last = f.plays[-1] if f.plays else None
        if f.goal is Goal.MOST_CAPTURED and not f.wins_cards:
            yield Fault(GOAL, "no cards are captured; use a trick, capture or battle resolution", Need.GOAL)
        if f.goal is Goal.EMPTY_HAND and not f.gives(Gift.FIRST_OUT):
            yield Fault(
                GOAL, "play must stop when someone goes out; end with a play phase 'until: first_out'", Need.GOAL
            )
        if f.goal is Goal.CAPTURE_ALL and not (
            last and last.until is Until.ONE_LEFT and not last.resolution.keeps_cards
        ):
            yield Fault(
                GOAL, "nobody can capture every card; end with a back_to_hand battle 'until: one_left'", Need.GOAL
            )

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        usual = ", in a race to win" if outright.is_won_outright(f) else ", and outscore the table"
        yield Pitch(Clause.AIM, *_AIMS.get(f.goal, (1000, usual)))

    def goal_rules(self, f: Facts) -> Iterable[str]:
        yield _goal(f)

    def after_deal_rules(self, f: Facts) -> Iterable[str]:
        if f.one_deal:
            return
        if f.goal is Goal.EMPTY_HAND:
            yield f"{'A side with a player who' if f.setup.teams else 'Whoever'} has no cards left scores 1 point."
        elif f.goal is Goal.CAPTURE_ALL:
            yield "The last player with cards scores 1 point."
        elif f.goal is Goal.MOST_CAPTURED:
            yield "Score 1 point for each card you won."

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        settled = {
            Goal.MOST_CAPTURED: f"for one in {'everyone' if f.setup.teams else 'active'}: one.score += len(one.won)",
            Goal.EMPTY_HAND: "for one in one_of_each_side:\n    if side(one) & active - holders(hand): one.score += 1",
            Goal.CAPTURE_ALL: "if len(holding) == 1: first(holding).score += 1",
        }
        e.add(At.SETTLE, settled.get(f.goal))
        if f.goal is Goal.EMPTY_HAND or (
            f.gives(Gift.PLACES) and not f.gives(Gift.BEST_HAND) and f.goal is not Goal.LOW_SCORE
        ):
            e.progress.append((30, f"{e.prospects} - kept_size", "your chance of going out first"))


def _last_with_cards_loses(f: Facts) -> bool:
    by_cards = f.genome.win_conditions.knock_out == "worst" and f.decider is Decider.FEWEST_CARDS
    return by_cards and f.one_deal and f.phases[-1].leaves_one_holding


def _goal(f: Facts) -> str:
    match f.goal:
        case _ if outright.is_won_outright(f):
            text = outright.outright_goal(f)
        case Goal.HIGH_SCORE | Goal.LOW_SCORE if f.genome.win_conditions.decide:
            text = "win in the way that “End of the game” describes"
        case Goal.HIGH_SCORE | Goal.LOW_SCORE if outright.own_score(f):
            text = outright.own_score_goal(f)
        case Goal.HIGH_SCORE:
            text = "score the most points"
        case Goal.LOW_SCORE:
            text = "score the fewest points"
        case Goal.FIRST_TO_SCORE:
            text = f"be the first to reach {words.points(f.genome.win_conditions.target or 0)}"
        case Goal.EMPTY_HAND:
            return f"Be the first to get rid of your cards{', or have a partner who is' if f.setup.teams else ''}."
        case Goal.MOST_CAPTURED:
            text = "win the most cards"
        case Goal.CAPTURE_ALL:
            text = "be the last player with cards"
        case Goal.MOST_CHIPS:
            text = "finish with the most chips"
        case Goal.LAST_ONE_IN if _last_with_cards_loses(f):
            text = "do not be the last player with cards"
        case Goal.LAST_ONE_IN:
            text = "be the last player with a life left" if f.gives(Gift.LIVES) else "avoid being knocked out"
        case _:
            assert_never(f.goal)
    return words.sentence(f"as a side, {text}" if f.setup.teams else text)
