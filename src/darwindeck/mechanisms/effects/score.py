"""Points for an event."""

from typing import Literal

from darwindeck.language import words
from darwindeck.language.blocks import Piece, text
from darwindeck.language.fault import Mend, Need
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions, terms
from darwindeck.mechanisms.base import Effect, added
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.effects.special_effects import Event, SpecialEffect, SpecialEffects
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Points
from darwindeck.mechanisms.random_parts import RandomParts


@part
class Score(Effect):
    """The player scores."""

    points: Points
    type: Literal["score"] = "score"

    gifts = (Gift.POINTS,)
    is_power = False
    only_scores = True
    noun = "bonus"

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is Need.REVEAL and not f.showdown:
            return added(f, SpecialEffects.path, SpecialEffect(Event.REVEAL, cls(2), random.part(CardCondition)))
        if need is Need.SCORING and f.tricks and not f.lays_sets and random.rng.random() < 0.5:
            return added(f, SpecialEffects.path, SpecialEffect(Event.TRICK_WON, cls(1)))
        return None

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return words.scores(self.points)

    def scored(self, f: Facts, rule: SpecialEffect) -> str:
        event = f"whenever you {rule.event(f)}"
        if rule.when is Event.TRICK_WON:
            having = (
                f" that has {conditions.one(rule.cards)} in it" if rule.cards not in (None, CardCondition()) else ""
            )
            event = f"for each {terms.round_name(f)} you win{having}"
        several = (
            f.gives(Gift.GROUPS) if rule.when is Event.PLAY else rule.when is Event.REVEAL and terms.turned_up(f) > 1
        )
        once = " (once, however many)" if several and rule.cards and not conditions.is_one_card(rule.cards) else ""
        return words.sentence(f"{words.scores(self.points)} {event}{once}{rule.moment(f)}")

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return f"award_for(me, {self.points}, {text(' for a sweep' * (rule.when == 'sweep'))})"
