"""A suit that each player picks, and that scores differently for them."""

from collections.abc import Iterable
from typing import Annotated, Literal

from darwindeck.language import words
from darwindeck.language.blocks import block
from darwindeck.language.declarations import Counter, Per, Verb
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Earlier, Phase, Pitch
from darwindeck.mechanisms.card_values import values_rule
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Points


@part
class OwnSuit(Phase):
    """All at once, everyone picks a card, which goes to their won cards and names their own suit.

    After the deal each won card of that suit scores `points`, times its value if `by_value`. Any other scores `others`.
    """

    points: Annotated[Points, Among(-3, -2, -1, 1, 2, 3), Mark.POINTS] = -1
    by_value: bool = False
    others: Annotated[Points, Among(-1, 0, 1, 2), Mark.POINTS] = 0
    type: Literal["own_suit"] = "own_suit"

    most_in_a_deal = 1
    changes_hands = True
    resizes_hands = True
    learning_cost = 2

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.POINTS, Gift.SCORES_AT_END, Gift.SCORES_TAKINGS, Gift.PICKS_CARDS, Gift.USES_SUITS)
        yield from (Gift.USES_WON_CARDS, Gift.USES_WON_FACES)
        if self.by_value:
            yield Gift.USES_CARD_VALUES

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if any(phase.takes_turns for phase in f.phases[: int(path[-1])]) or f.hand_size < 2:
            yield Fault(path, "suits are picked before play, from hands of two cards or more; move or remove this")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.wins_cards:
            yield Fault(path, "no cards are won; add tricks or captures, or remove this")
        if not self.points or (self.points == self.others and not self.by_value):
            yield Fault((*path, "points"), "the suit that is picked makes no difference; give it other points")

    def cards_spent(self, f: Facts) -> int:
        return 1

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        wanted = (self.points > 0) != f.gives(Gift.LOW_SCORE_WINS)
        yield Pitch(
            Clause.AIM,
            40,
            f", {'and go after' if wanted else 'but steer clear of'} a suit of your own choice",
            "Chosen Private",
        )

    def title(self, f: Facts) -> str:
        return "Picking suits"

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        yield "All at once, everyone picks a card from their hand in secret. Then turn them up."
        yield "Your card's suit is your own suit for this deal, and the card counts as one that you have won."

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        amount = words.scores(self.points)
        if self.by_value:
            factor = f"{words.times(abs(self.points))} " * (abs(self.points) != 1)
            amount = f"{'lose' if self.points < 0 else 'score'} {factor}the card's value"
        others = f", and {words.scores(self.others)} for each other card that you have won" * bool(self.others)
        yield f"When play ends, {amount} for each card of your own suit that you have won{others}."
        yield values_rule(f) * self.by_value

    def declare(self, path: Path, e: Expansion) -> None:
        units = "value" if self.by_value else "len"
        e.declare(Counter("own_suit", "suit", Per.SEAT), Verb("pick"))
        e.term("own_suit_points(cards)", f"{self.points} * {units}(cards & my.own_suit)")
        e.term("suit_points(cards)", f"own_suit_points(cards) + {self.others} * len(cards - my.own_suit)")
        scored = (
            'award_for(me, own_suit_points(my.won), " for the suit picked")',
            f'award_for(me, {self.others} * len(my.won - my.own_suit), " for other cards")',
        )
        e.add(At.SCORING, f"for me in active: {'; '.join(scored)}")
        e.progress.append(
            (5, f"{'-' * e.f.gives(Gift.LOW_SCORE_WINS)}suit_points(my.won)", "what your won cards score")
        )
        e.add(At.WATCH, _PROSPECTS)
        e.add(At.WATCH, e.f.tricks and 'watch(holds * suit_points(played), about="what your won cards score")', rank=1)

    def expand(self, e: Expansion) -> Block:
        return block(_PICKING)


_PICKING = """
for me in at_once(holding):
    card = choose("pick", my.hand, secret=True)
    move(card, my.chosen)
for me in active:
    card = first(move(my.chosen, my.played))
    my.own_suit = suit(card)
    move(card, my.won)
"""


_PROSPECTS = """
watch(suit_points(my.won), about="what your won cards score")
watch(kept & my.own_suit, value(kept & my.own_suit), about="leaves you [more|less] of your own suit")
watch(value(my.chosen), about="is a [higher|lower] card")
watch(kept & suits(my.chosen), value(kept & suits(my.chosen)), about="picks a suit of which you hold [more|less]")
"""
