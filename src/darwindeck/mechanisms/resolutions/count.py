"""Adding played cards to a running total."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, watch
from darwindeck.language.declarations import Counter, Per, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.actions.card_play import PlayCard
from darwindeck.mechanisms.base import Resolution, repeats
from darwindeck.mechanisms.card_values import rank_values, values_rule
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Extra, Whole
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.resolutions import series
from darwindeck.mechanisms.scoring.combinations import Pairs, Runs, SumTo, listed_in_core


@part
class Count(Resolution):
    """Played cards add to a running total, which starts again when nobody can stay within the limit."""

    limit: Annotated[Whole, Field(ge=2, le=63), Among(15, 21, 25, 31, 50)]
    combinations: Annotated[
        tuple[Annotated[SumTo | Pairs | Runs, Field(discriminator="type")], ...], Field(max_length=6), Mark.ADDS_UP
    ] = ()
    last_card: Extra = 0
    type: Literal["count"] = "count"

    in_series = True
    has_own_fit = True
    fitting_only = True
    takes_match = False
    takes_answers = False
    learning_cost = 2
    upshot = "your card adds to the count"
    nouns = "Abacus Chime Furlong Measure Notch Pace Peg Reckoning Tally Toll"

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.WON_CARDS, Gift.KEEPS_PLAYS, Gift.USES_CARD_VALUES, Gift.SUMS_IN_PLAY)
        if self.combinations or self.last_card:
            yield Gift.POINTS

    def points_at(self, path: Path) -> Iterable[Path]:
        return ((*path, name) for name in ("combinations", "last_card") if getattr(self, name))

    def may_stall(self, f: Facts, phase: PlayPhase) -> bool:
        values = rank_values(f.genome.card_values)
        return any(step.is_optional for step in phase.turn) or any(values[r] > self.limit for r in f.setup.ranks)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return repeats((*path, "combinations"), [one.subject for one in self.combinations])

    def title(self) -> str:
        return "Counting"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return f"count up to {self.limit}"

    def opening(self, f: Facts, phase: PlayPhase) -> str:
        counted = f.gives(Gift.USES_WON_CARDS) or "won" in f.mentioned
        counted |= f.ranks_players and f.decider is Decider.CARDS_WON
        return (
            f"Keep the cards you play in front of you{', as cards won,' * counted} and call out the count:"
            f" the running total of everyone's cards. {values_rule(f)}"
        )

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        return f"A card fits if it keeps the total at {self.limit} or less."

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        if self.combinations:
            yield (
                f"The card you play scores, within this count: {'; '.join(one.pegged() for one in self.combinations)}."
            )
        if phase.rounds == 1 and not self.last_card:  # nobody has a second turn
            yield f"When the total is {self.limit}, the next player starts a new count from 0."
            return
        unstarted = " (unless no card is in it yet)" if not phase.only_plays else ""
        final = ""
        if self.last_card:
            played_out = phase.until is Until.ALL_OUT and phase.wall is None
            final = (
                " The very last card scores this too."
                if played_out
                else " A count that the last turn finishes scores this; one left unfinished does not."
            )
        last = (
            f"the last to play scores {words.points(self.last_card)}, and the player after them"
            if self.last_card
            else "the player after the last to play"
        )
        yield (
            f"After a turn without a play you get no more turns in this count{unstarted}."
            f" When the total is {self.limit}, or everyone with cards has had such a turn, {last} starts a new count"
            f" from 0.{final}"
        )

    def stalled(self, phase: PlayPhase) -> str:
        return "if, with no card yet in the count, as many turns as there are players go by with nothing done"

    destination = "count"

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            *series.COUNTERS,
            Zone("count", ordered=True, label="In the count", quiet=True),
            Counter("total", label="Count", blank=0),
        )
        e.declare(Counter("owned", "cards", Per.SEAT, hidden=True))
        # The points that the next card could make by a sum, over the whole deck.
        sums = [one for one in self.combinations if isinstance(one, SumTo)]
        chances = (f"{one.points} * len(up_to({one.total} - total) - up_to({one.total - 1} - total))" for one in sums)
        about = "gives the next player [more|fewer] ways to score from the count"
        e.add(At.WATCH, bool(sums) and watch(" + ".join(chances), about=about))

    def fitting(self, e: Expansion) -> str:
        return f"up_to({self.limit} - total)"

    def played(self, e: Expansion, phase: PlayPhase) -> Iterable[Piece]:
        yield 'last_to_play = me; passed -= me; my.owned |= cards; total += value(cards); say("the count is {total}")'
        yield bool(self.combinations) and f"award(me, completed(count, {listed_in_core(self.combinations)}))"

    def pass_turn(self, e: Expansion, phase: PlayPhase) -> Piece:
        last_card = bool(self.last_card) and f'award_for(me, {self.last_card}, " for the last card")'
        starts = "me = after(me, prefer(active, holding), backward)"
        afresh = self.finish(e, phase), starts, 'if holding: say("{me} starts a new count")'
        return series.pass_turn(phase, f"holding - passed if total != {self.limit} else nobody", last_card, afresh)

    def finish(self, e: Expansion, phase: PlayPhase) -> Piece:
        return series.CLEARED, "total = 0", "for one in everyone: move(count & one.owned, one.won); one.owned = None"
