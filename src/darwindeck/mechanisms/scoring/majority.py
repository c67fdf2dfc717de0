"""Points for winning the most of some cards."""

from collections.abc import Iterable, Mapping

from darwindeck.language import words
from darwindeck.language.blocks import text, watch
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import CARDS_WON, Clause, Implied, Mechanism, Pitch, repeats
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Points


@part
class Majority(Mechanism):
    """Points for having won more of the cards than any other side."""

    cards: CardCondition
    points: Points

    gifts = (Gift.POINTS, Gift.SCORES_AT_END, Gift.USES_WON_CARDS, Gift.SCORES_TAKINGS)
    learning_cost = 1.5
    is_one_rule = True
    only_scores = True

    def gives(self, f: Facts) -> Iterable[Gift]:
        return (*self.gifts, *[Gift.USES_WON_FACES] * (self.cards != CardCondition()))

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        most = f"most {conditions.kind(self.cards, plural=True)}"
        return {path: f"the score for {conditions.each(self.cards) if conditions.is_one_card(self.cards) else most}"}

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        return [(path, CARDS_WON)] * (self.cards == CardCondition())

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.wins_cards:
            yield Fault(path, "no cards are won; use a trick, capture or battle resolution")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 100, ", and gather more than the others")

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        who, scores = "The side that" if f.setup.teams else "Whoever", words.scores(self.points, True)
        if conditions.is_one_card(self.cards):
            yield f"{who} has won {conditions.one(self.cards)} {scores}."
        else:
            yield f"{who} has won the most {conditions.kind(self.cards, plural=True)} {scores}, unless there is a tie."

    def declare(self, path: Path, e: Expansion) -> None:
        cards, one_card = conditions.in_core(self.cards), conditions.is_one_card(self.cards)
        held = f"len({{}}.won & {cards})"
        reason = (
            f" for {conditions.one(self.cards) if one_card else 'the most ' + conditions.kind(self.cards, plural=True)}"
        )
        best = f"most({e.over_side(held, 'one')} for one in active)"
        e.add(At.SCORING, f"award_the_best({best}, {self.points}, {text(reason)})", rank=1)
        about = f"the points{reason}"
        on_offer = e.f.gives(Gift.CAPTURES) and self.cards != CardCondition() and watch(f"table & {cards}", about=about)
        e.add(At.WATCH, (watch(e.over_side(held), about=about), on_offer))


class Majorities(Implied):
    path = ("majorities",)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return repeats(path, [rule.cards for rule in f.genome.majorities])
