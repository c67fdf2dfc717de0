"""Points for cards: won, played, laid down or left in hand."""

import itertools
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import auto
from typing import Annotated, assert_never

from darwindeck.language import words
from darwindeck.language.blocks import watch
from darwindeck.language.cards import Word
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.marks import Core
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions, terms
from darwindeck.mechanisms.base import CARDS_WON, Clause, Implied, Mechanism, Pitch, added, repeats
from darwindeck.mechanisms.card_values import rank_values, values_rule
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Points
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.scoring.hand_values import Method

_MOST_POINTS = 1000


class ScoringTrigger(Word):
    TRICK_WIN = auto()
    CAPTURE = auto()
    PLAY = auto()
    HAND_END = auto()
    SET_COMPLETE = auto()


_TAKINGS = (ScoringTrigger.TRICK_WIN, ScoringTrigger.CAPTURE)


@part
class CardScoringRule(Mechanism):
    """Points for each card that meets the condition, or for each set that has one.

    With `by_value`, they are for each pip of those cards' values.
    """

    condition: CardCondition
    points: Points
    trigger: ScoringTrigger
    by_value: Annotated[bool, Core()] = False

    learning_cost = 1.5
    is_one_rule = True
    only_scores = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the score for {conditions.each(self.condition)}"}

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        return [(path, CARDS_WON)] * (
            self.trigger in _TAKINGS and not self.by_value and self.condition == CardCondition()
        )

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is not Need.SCORING:
            return None
        if f.lays_sets:
            return added(f, CardScoring.path, cls(CardCondition(), 1, ScoringTrigger.SET_COMPLETE))
        if f.gives(Gift.TRICKS, Gift.CAPTURES):
            trigger = ScoringTrigger.TRICK_WIN if f.tricks else ScoringTrigger.CAPTURE
        else:
            trigger = ScoringTrigger.HAND_END if f.cards_may_be_left else ScoringTrigger.PLAY
        return added(f, CardScoring.path, replace(random.part(cls), trigger=trigger))

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield Gift.POINTS
        if self.by_value:
            yield Gift.USES_CARD_VALUES
        if self.trigger is ScoringTrigger.HAND_END:
            yield from (Gift.SCORES_AT_END, Gift.USES_CARDS_LEFT)
        if self.trigger is ScoringTrigger.PLAY:
            yield from (Gift.SCORES_PLAYS, Gift.USES_PLAYS)
        if self.trigger in _TAKINGS:
            yield Gift.SCORES_TAKINGS
        if self.trigger in _TAKINGS and (self.by_value or self.condition != CardCondition()):
            yield Gift.USES_WON_FACES

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        happens = {
            ScoringTrigger.TRICK_WIN: (f.tricks, "no tricks are won"),
            ScoringTrigger.CAPTURE: (f.gives(Gift.CAPTURES), "no cards are captured"),
            ScoringTrigger.PLAY: (f.gives(Gift.OPEN_PLAYS), "no cards are played face up"),
            ScoringTrigger.HAND_END: (f.cards_may_be_left, "no cards are left in hand"),
            ScoringTrigger.SET_COMPLETE: (f.lays_sets, "no books or melds are laid down"),
        }
        possible, reason = happens[self.trigger]
        if not possible:
            yield Fault(path, f"{reason}; use another trigger")

    def in_core(self) -> str:
        """What it makes of `cards`."""
        units = f"{'value' if self.by_value else 'len'}(cards & {conditions.in_core(self.condition)})"
        if self.trigger is ScoringTrigger.SET_COMPLETE and not self.by_value:
            units = f"min({units}, 1)"
        return units if self.points == 1 else f"{units} * {self.points}"


class CardScoring(Implied):
    """The rules taken together."""

    path = ("card_scoring",)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return repeats(path, [(rule.condition, rule.trigger) for rule in f.genome.card_scoring])

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        if f.goal_is_points and (aim := _scoring_cards(f)):
            yield Pitch(Clause.AIM, 70, aim)

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        for trigger in ScoringTrigger:
            rules = [_plainly(f, rule) for rule in f.scoring(trigger)]
            plain = [rule for rule in rules if rule.points > 0 and not rule.by_value]
            merged = plain if len(plain) > 1 and trigger is ScoringTrigger.TRICK_WIN else []
            if merged:
                each = words.listed(
                    f"{words.points(rule.points)} for {conditions.each(rule.condition)}" for rule in merged
                )
                yield f"In the {terms.round_name(f)}s you win, score {each}."
            for rule in (rule for rule in rules if rule not in merged):
                amount = words.scores(rule.points)
                if rule.by_value:
                    factor = f"{words.times(abs(rule.points))} " if abs(rule.points) != 1 else ""
                    amount = f"{'lose' if rule.points < 0 else 'score'} {factor}the card's value"
                yield words.sentence(f"{amount} for {_scored(f, rule)}")
            if any(f.could_be(a.condition) & f.could_be(b.condition) for a, b in itertools.combinations(rules, 2)):
                yield "A card that meets more than one of these rules counts for each."
        if any(_plainly(f, rule).by_value for rule in f.genome.card_scoring):
            yield values_rule(f)

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        for trigger in ScoringTrigger:
            if not (rules := f.scoring(trigger)):
                continue
            e.term(f"{trigger}_points(cards)", " + ".join(rule.in_core() for rule in rules))
            if trigger is ScoringTrigger.HAND_END:
                left = 'for me in active: award_for(me, hand_end_points(show(my.hand)), " for the cards left in hand")'
                e.add(At.SCORING, left)
            else:
                e.on(f"{EVENTS[trigger]}(cards)", f"award(me, {trigger}_points(cards))")
        kinds = dict.fromkeys(rule.trigger for rule in f.genome.card_scoring)
        held = " + ".join(f"{trigger}_points(kept)" for trigger in kinds)
        e.add(At.WATCH, watch(held, about="leaves [more|fewer] points in your hand"))


def _scored(f: Facts, rule: CardScoringRule) -> str:
    each, single = conditions.each(rule.condition), conditions.is_one_card(rule.condition)
    match rule.trigger:
        case ScoringTrigger.TRICK_WIN:
            return f"{each} in a {terms.round_name(f)} you win"
        case ScoringTrigger.CAPTURE:
            return f"capturing, or capturing with, {each}" if single else f"{each} you capture or capture with"
        case ScoringTrigger.PLAY:
            return f"playing {each}" if single else f"{each} you play"
        case ScoringTrigger.HAND_END:
            return f"{each} left in your hand at the end of the deal{', melded or not' * (f.method is Method.DEADWOOD)}"
        case ScoringTrigger.SET_COMPLETE if rule.by_value:
            return f"{each} in a {terms.set_name(f)} as you lay it down"
        case ScoringTrigger.SET_COMPLETE:
            having = "" if rule.condition == CardCondition() else f" that has {conditions.one(rule.condition)} in it"
            return f"each {terms.set_name(f)} you lay down{having}"
    assert_never(rule.trigger)


def _plainly(f: Facts, rule: CardScoringRule) -> CardScoringRule:
    """One rank has one value, so the reader need not look it up."""
    if not (rule.by_value and rule.condition.rank) or rule.trigger is ScoringTrigger.SET_COMPLETE:
        return rule
    points = rule.points * rank_values(f.genome.card_values)[rule.condition.rank]
    return replace(rule, points=points, by_value=False) if abs(points) <= _MOST_POINTS else rule


def _scoring_cards(f: Facts) -> str:
    """The cards that matter most, if they are few enough to name."""
    sign = -1 if f.goal is Goal.LOW_SCORE else 1
    named = [rule for rule in f.genome.card_scoring if rule.condition != CardCondition()]
    named.sort(key=lambda rule: -abs(rule.points) * f.could_be(rule.condition).bit_count())
    if not named:
        return ""
    good = sign * named[0].points > 0
    kinds = dict.fromkeys(rule.condition for rule in named[:2] if (sign * rule.points > 0) == good)
    cards = words.listed(
        conditions.one(kind) if conditions.is_one_card(kind) else conditions.kind(kind, True) for kind in kinds
    )
    if good:
        return f", and go after {cards}"
    return f", but steer clear of {cards}" + (", unless you can take the lot" if f.genome.slam else "")


EVENTS = {trigger: str(trigger) for trigger in ScoringTrigger} | {ScoringTrigger.TRICK_WIN: "trick_won"}
