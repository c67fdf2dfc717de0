"""The showdown: who shows what, and what the best hand earns."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated, Literal, assert_never

from darwindeck.language import words
from darwindeck.language.blocks import Piece, each, stage
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display, Per
from darwindeck.language.fault import PHASES, Fault, Mend, Need
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.actions.knock import Knock
from darwindeck.mechanisms.base import CARDS_WON, Clause, Earlier, Phase, Pitch, added
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Prize
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.scoring.hand_values import COUNTED, MOST_ARRANGED, Method, worth_in_words
from darwindeck.mechanisms.setup.teams import not_for_partners


class Shown(Word):
    HAND = auto()
    WON = auto()


class Payout(Word):
    """The best hand scores its `margin` over each of the others, or every hand scores its own `value`."""

    MARGIN = auto()
    VALUE = auto()


@part
class ShowdownPhase(Phase):
    """Hands are compared, and the best scores `points`. With no points and no `scores`, it wins the deal."""

    cards: Annotated[Shown, Mark.SETTING] = Shown.HAND
    with_table: bool = False
    points: Prize | None = None
    scores: Payout | None = None
    type: Literal["showdown"] = "showdown"

    needs_cards = False
    only_scores = True
    is_last = True
    comes_with = ("hand_evaluation", "card_values")

    @property
    def of_won_cards(self) -> bool:
        return self.cards is Shown.WON

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        if self.cards is Shown.WON and f.method is Method.CARD_COUNT:
            yield from ((path, CARDS_WON), (("hand_evaluation",), CARDS_WON))

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        last = (*PHASES, len(f.phases) - 1)
        if need is Need.REVEAL and f.showdown:
            return {(*last, "with_table"): True}
        if need is Need.SHOWDOWN or (need is Need.SCORING and not f.gives(Gift.SETS, Gift.OPEN_PLAYS)):
            points = None if f.ranks_players else random.rng.choice((1, 3, 5))
            new = cls(Shown.WON if f.wins_cards else Shown.HAND, points=points)
            return {(*last, "points"): points} if f.showdown else added(f, PHASES, new)
        return None

    def rescaled(self, path: Path, f: Facts, factor: int) -> Mend | None:
        """A hand's own number is not a field."""
        return None if self.scores or (self.points and f.gives(Gift.KNOCKS)) else {}

    def gives(self, f: Facts) -> Iterable[Gift]:
        shown = f.showdown or self  # a second showdown is refused, and changes nothing
        yield from (Gift.USES_SUITS, Gift.JUDGES_CARDS)
        yield from (Gift.POINTS, Gift.SCORED_HANDS) if shown.points or shown.scores else (Gift.BEST_HAND,)
        yield Gift.USES_WON_CARDS if shown.cards is Shown.WON else Gift.USES_CARDS_LEFT
        if shown.cards is Shown.HAND and f.method in COUNTED:
            yield Gift.COUNTED_HANDS
        if shown.with_table:
            yield Gift.USES_TABLE
        if shown.cards is Shown.WON:
            yield Gift.SCORES_TAKINGS
        if shown.cards is Shown.WON and f.method is not Method.CARD_COUNT:
            yield Gift.USES_WON_FACES

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if path[-1] != len(f.phases) - 1:
            yield Fault(path, "a showdown ends the deal; make it the last phase")
        if f.genome.hand_evaluation is None:
            yield Fault(path, "nothing says which hand is best; add hand_evaluation", Need.EVALUATION)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.scores is Payout.MARGIN:
            yield from not_for_partners(f, "a margin")
        if self.points and self.scores:
            yield Fault((*path, "points"), "'points' and 'scores' are two ways to score; keep one")
        if not (f.showdown_scores or f.ranks_players):
            yield Fault(path, "there is no pot to win; give the showdown points, or add a betting phase", Need.SHOWDOWN)
        if self.scores and f.method not in COUNTED:
            yield Fault((*path, "scores"), "these hands have no number; use a method that counts", Need.EVALUATION)
        if f.method is Method.NONE and (f.showdown_scores or not f.bets):
            yield Fault(path, "with the method none every hand ties; use another", Need.EVALUATION)
        if not (f.wins_cards if self.cards is Shown.WON else f.cards_may_be_left):
            yield Fault(path, f"there are no {self.cards} cards to show; show the others or remove this")
        if self.with_table and not (f.table_size or f.gives(Gift.REVEALS, Gift.CAPTURES)):
            yield Fault((*path, "with_table"), "the table has no cards; add setup.table_cards", Need.TABLE)
        if f.method is Method.DEADWOOD and (self.cards is Shown.WON or f.hand_size > MOST_ARRANGED):
            message = f"deadwood is for a hand of up to {MOST_ARRANGED} cards; use another method"
            yield Fault(path, message, Need.EVALUATION)

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        aim = ", and make the most of your hand" if f.gives(Gift.CARD_PLAYS) else ", ready for the showdown"
        yield Pitch(Clause.AIM, 120, aim)

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        assert f.genome.hand_evaluation is not None
        yield self._showing(f)
        yield from f.genome.hand_evaluation.rules(
            f, self, compared=self.scores is not Payout.VALUE or f.gives(Gift.KNOCKS)
        )
        if f.setup.house:
            yield from f.setup.house.showdown_rules(f)
            return
        knock = f.first(Knock)
        if knock and (self.scores is not Payout.VALUE or knock.clean_bonus or knock.undercut_bonus):
            yield from knock.showdown_rules(f)
        yield self._reward(f)

    def _showing(self, f: Facts) -> str:
        who = (
            "Everyone who has not folded"
            if f.folds and not f.is_for_two
            else "Everyone in the deal"
            if f.sits_out and not f.is_for_two
            else "Everyone"
        )
        match self.cards:
            case Shown.HAND:
                cards = "their hand"
            case Shown.WON if len(f.plays) == 1 and f.gives(Gift.KEEPS_PLAYS) and not f.genome.books:
                cards = "the cards they played, as their hand"
            case Shown.WON:
                cards = "the cards they have won, which are their hand for this"
            case _:
                assert_never(self.cards)
        one_card = terms.turned_up(f) == 1 and not f.gives(Gift.CAPTURES)
        table = f"The table {'card counts' if one_card else 'cards count'} as part of every hand."
        needs_knock = any(play.until is Until.KNOCK for play in f.plays)
        return words.paragraph(
            f"If nobody knocked, there is no showdown{'' if f.showdown_scores else ', and everyone ties'}."
            if needs_knock
            else "",
            f"{'Otherwise ' + who.lower() if needs_knock else who} shows {cards}.",
            table if self.with_table else "",
            "Partners do not pool their cards." if f.setup.teams else "",
        )

    def _reward(self, f: Facts) -> str:
        untied = f.is_for_two and any(play.until is Until.KNOCK for play in f.plays)
        tie = "" if untied else f"; if {'sides' if f.setup.teams else 'hands'} tie for best, nobody scores"
        match self.scores:
            case Payout.MARGIN if f.is_for_two:
                return "The best hand scores the difference between the two totals."
            case Payout.MARGIN:
                return (
                    "The best hand scores its lead over each of the others, added up;"
                    " hands that tie for best all do so."
                )
            case Payout.VALUE:
                crib = " Last, the dealer shows the crib and scores it in the same way." if f.has_crib else ""
                return f"Starting left of the dealer, each player scores their hand's total.{crib}"
            case None if self.points:
                best = "side with the best single hand" if f.setup.teams else "best hand"
                return f"The {best} scores {words.points(self.points)}{tie}."
            case None:
                return "The best hand wins the pot." if f.bets else ""
        assert_never(self.scores)

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        assert f.genome.hand_evaluation is not None
        e.declare(Counter("strength", per=Per.SEAT, hidden=True), Counter("worth", per=Per.SEAT, hidden=True))
        if self.cards is Shown.WON:
            e.restyle("won", display=Display.CARDS)
        e.term("with_shared(cards)", "cards | table" if self.with_table else "cards")
        e.term("shared_cards", "table" if self.with_table else "None")
        e.add(At.SHOWDOWN, lambda _: self._compared(e))
        own = (
            "kept"
            if self.cards is Shown.HAND
            else "my.won | kept | my.owned"
            if f.gives(Gift.KEEPS_PLAYS)
            else "my.won"
        )
        e.add(At.KEEPING, f"worth_now = hand_worth({own})", rank=1000)
        if f.method in COUNTED and f.goal != "low_score":
            e.progress.append((20, "-worth_now" if f.low_hand_wins else "worth_now", worth_in_words(f.method)))

    def _compared(self, e: Expansion) -> Piece:
        """Strength is twice the worth, which leaves room for a tie to be broken."""
        f = e.f
        assert f.genome.hand_evaluation is not None
        shown = (
            f"cards = show(my.{self.cards})",
            'if not cards: say("{me} has no cards")',
            "my.worth = shown_worth(cards)",
            self.scores is not Payout.VALUE and f.genome.hand_evaluation.announced(f),
            f"my.strength = my.worth * {-2 if f.low_hand_wins else 2}",
        )
        margin = "sum(one.worth - first(best).worth for one in active)"
        compared = (
            e.at(At.SHOWDOWN_BEGINS),
            each("me", "active", shown),
            e.at(At.HANDS_SHOWN),
            self.scores is Payout.VALUE and 'for me in active: award_for(me, my.worth, " for the hand")',
            e.at(At.HANDS_SCORED),
            "best = most(strength, active)",
            self.points is not None and f'award_the_best(best, {self.points}, " for the best hand")',
            self.scores is Payout.MARGIN
            and (
                f"margin = {'' if f.low_hand_wins else '-'}{margin}",
                'for me in best: award_for(me, margin, " for the better hand")',
            ),
            e.at(At.HANDS_COMPARED),
        )
        return "horizon()", stage("showdown", compared)
