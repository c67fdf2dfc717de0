"""Throw a combination and draw one card, until someone calls with a low hand.

```yaml
format_version: 2
name: Lighten
player_count: 3
setup: {hand_size: 6}
turn_structure:
  phases:
    - {type: throwing, runs: 2, call_at: 10}
scoring: [value(my.hand)]
win_conditions: {goal: low_score}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, choice, offer, repeat, text
from darwindeck.language.declarations import Counter, Display, Verb, Zone
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import headed, rule
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import combinations, seats
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.card_values import values_rule
from darwindeck.mechanisms.combinations import Shape
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole

_A_DRAW = 6  # about what an unseen card is worth
_ENDS = "You may take only the first or the last card of the throw before yours."


@part
class Throwing(Phase):
    """A turn is to throw a card, a set, or a run of at least `runs`, and draw from the stock or the throw before.

    A player whose hand is worth `call_at` or less may call instead, which ends the phase and makes them the `caller`.
    `then` is effects for them. With `rounds`, it also ends after so many turns each. With `failed_call`, hands
    then score their value, but for a `good_caller`, who is lower than everyone; any other caller scores that much more.
    """

    runs: Annotated[Whole | None, Field(ge=2, le=5), Among(2, 3, 4)] = None
    call_at: Annotated[Whole, Field(ge=1, le=62), Among(5, 7, 10, 15, 20), Mark.SETTING] = 5
    rounds: Annotated[Whole | None, Field(ge=1, le=52), Among(3, 4, 6, 8)] = None
    failed_call: Annotated[Whole | None, Field(ge=1, le=1000), Among(10, 20, 30), Mark.SETTING] = None
    then: Annotated[Effects, Hole()] = ()
    type: Literal["throwing"] = "throwing"

    most_in_a_deal = 1
    changes_hands = True
    resizes_hands = True
    takes_turns = True
    learning_cost = 2

    def most_drawn(self, f: Facts) -> float:
        """The stock is made anew as need be, so only the first card counts."""
        return 1

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.STOPS_EARLY, Gift.DRAWS)
        yield from (Gift.DRAWS_OUTSIDE_PLAY, Gift.USES_CARD_VALUES, Gift.SUMS_IN_PLAY)
        if self.failed_call:
            yield from (Gift.POINTS, Gift.USES_CARDS_LEFT, Gift.JUDGES_CARDS)
        if self.runs:
            yield from (Gift.USES_RUNS, Gift.USES_RANK_ORDER, Gift.USES_SUITS)

    def points_at(self, path: Path) -> Iterable[Path]:
        return ((*path, "failed_call"),)

    def rescaled(self, path: Path, f: Facts, factor: int) -> Mend | None:
        return None if self.failed_call else {}

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.failed_call and not f.gives(Gift.LOW_SCORE_WINS):
            yield Fault((*path, "failed_call"), "these points are penalties; use the goal low_score, or remove this")
        if not f.hand_size:
            yield Fault(path, "nobody has cards to throw; add setup.hand_size", {("setup", "hand_size"): 5})
        elif 0 <= f.stock_size <= f.players:
            yield Fault(path, "there is too small a stock to draw from; deal fewer cards", Need.SMALLER_HANDS)
        if self.runs and self.runs > min(f.hand_size, len(f.setup.ranks)):
            yield Fault((*path, "runs"), "no hand can hold so long a run; shorten it, or remove this")
        later = f.phases[int(path[-1]) + 1 :]
        if not (f.trees or f.gives(Gift.USES_CARDS_LEFT) or any(phase.needs_cards for phase in later)):
            yield Fault(path, "nothing depends on the hands that are left; score them", Need.SCORING)

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Ballast Feather Jettison Moult Pittance Thistle Whittle", is_extra=bool(f.plays))

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Throwing and drawing"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "throw sets away until your hand is low enough to call")

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        yield words.paragraph(
            "Turn up a card from the stock, as the first throw.",
            "The player left of the dealer starts, and turns go to the left.",
            seats.missed_out(f, earlier),
        )
        run = f"; or a run of {words.number(self.runs or 0)} or more in one suit, in order" * bool(self.runs)
        yield f"On your turn, throw cards face up in a row: one card; or two or more of one rank, in any order{run}."
        yield (
            "Then take one card: the top of the stock, or either end of the throw before yours."
            " Put the rest of that throw aside. If the stock is empty as you draw, first shuffle all the cards put"
            " aside on earlier turns into a new one."
        )
        yield words.paragraph(
            f"If your hand's total value is {self.call_at} or less as your turn starts, you may call instead.",
            "That ends play, and you are the caller.",
            f"Play also ends after {words.count(self.rounds or 0, 'turn')} each." * bool(self.rounds),
        )
        yield values_rule(f)
        if self.then and (then := f.voice.steps(*self.then)):
            yield rule(headed("when you call", then))

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        if self.failed_call:
            yield (
                "When throwing ends, show your hand and score its total value. But a caller whose total is lower than"
                f" everyone else's is the good caller, and scores nothing. Any other caller scores"
                f" their hand's total plus {self.failed_call}."
            )

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"thrown": Cue("you have thrown {} and drawn", Kind.CARDS)}

    # The expansion

    @property
    def _shapes(self) -> list[Shape]:
        single = combinations.single()._replace(verb="throw", says="throws {}")
        return [single, combinations.open_set(), *([combinations.open_run(self.runs)] if self.runs else [])]

    def declare(self, path: Path, e: Expansion) -> None:
        combinations.declare(e, self._shapes)
        e.declare(
            Zone("last_throw", label="Last throw", says="", quiet=True),
            Zone("old_throws", spent=True, display=Display.HIDDEN, says="", quiet=True),
            Counter("throw_ends", "cards", label="May be taken"),
            Counter("caller", "seat", hidden=True),
            Counter("good_caller", "seat", hidden=True),
            Verb("take", "takes {}", tags=("draw", "final")),
            Verb("call", "calls", words=("knock",)),
        )
        e.routine("after_call", sourced(self.then, (*path, "then")))
        if self.failed_call:
            nearness = f"(caller == me) * {self.call_at} - value(kept) - min(len(laying), 1) * {_A_DRAW}"
            e.progress.append((20, nearness, "getting your hand low enough to call"))
        e.add(At.WATCH, _PROSPECTS.format(limit=self.call_at))

    def expand(self, e: Expansion) -> Block:
        ends = "new_ends = card | latest"
        throws = (offer(one.verb, combinations.picked(one), ends, of=one.starters) for one in self._shapes)
        call = offer("call", "caller = me; break", if_=f"value(my.hand) <= {self.call_at}")
        draws = choice(
            offer("draw stock", _RESTOCK, "draw(stock, my.hand)", if_="stock or old_throws"),
            offer("take", "move(card, my.hand)", of="last_throw & throw_ends"),
            same_turn=True,
        )
        return block(
            "throw_ends = draw(stock, last_throw); me = after(before(me), active)",
            f"turns_left = {self.rounds} * len(active)" if self.rounds else None,
            repeat(
                "turns_left" if self.rounds else "True",
                "new_ends = deck & None",
                choice(*throws, call),
                f'explain(deck, {text(_ENDS)}, "take")',
                draws,
                "move(last_throw, old_throws); cards = move(laying, last_throw); throw_ends = new_ends",
                'fire("thrown", cards); me = after(me, active)',
                self.rounds is not None and "turns_left -= 1",
            ),
            "horizon()",
            "if caller: after_call()",
            self.failed_call is not None and _SCORING.format(penalty=self.failed_call),
        )


_RESTOCK = 'if not stock: say("the old throws make a new stock"); move(old_throws, stock); shuffle(stock)'
_SCORING = """
for one in active: show(one.hand)
if announce(fewest(value(one.hand) for one in active)) == caller: good_caller = caller
for one in active - good_caller: award_for(one, announce(value(one.hand)), " for the cards left in hand")
if caller != good_caller: award_for(caller, {penalty}, " for a failed call")
"""
_PROSPECTS = """
total = value(kept); calling = caller == me; fewest_held = min(len(one.hand) for one in active - me)
watch(total, about="[raises|lowers] the value of your hand")
watch(total <= {limit}, about="[brings your hand low enough to call|]")
watch(
    calling, calling * total, calling * fewest_held,
    about="[calls while your hand is likely the lowest|waits for a safer call]",
)
watch(value(sets(kept, 2)), about="leaves you [more|fewer] cards of a kind")
watch(ranks(kept), about="leaves you [more|fewer] different ranks")
watch(value(kept & ranks(throw_ends)), about="[keeps cards that match the last throw|]")
watch(value(kept & (above(kept) | below(kept))), about="leaves you [more|fewer] cards in sequence")
"""
