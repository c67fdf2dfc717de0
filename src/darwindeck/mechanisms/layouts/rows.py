"""Rows: add a card to a row, or take a row and sit out the round.

```yaml
format_version: 2
name: Fair Shares
player_count: 3
setup: {}
turn_structure:
  phases:
    - {type: rows, rounds: 4}
scoring: [len(my.won & red) - len(my.won & black)]
win_conditions: {goal: high_score}
```
"""

import math
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, choice, each, offer, repeat, stage
from darwindeck.language.declarations import Counter, Per, Verb, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.layouts.common import needs_names, turn_order
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.scoring.suit_scoring import needs_scoring

_TAKEN = Phrase("the cards taken", Kind.CARDS, plural=True, sure=True)
_MOST_ROUNDS = 26


@part
class Rows(Phase):
    """There is a row for each player, which holds `size` cards. A turn adds the stock's top card to one, or takes one.

    Who takes a row wins its cards, does `then`, and sits out until everyone has taken one. The last to do so starts
    the next round. The phase ends after so many `rounds`, or when the stock could not fill the rows for another.
    """

    size: Annotated[Whole, Field(ge=2, le=6), Among(2, 3, 4), Mark.SETTING] = 3
    rounds: Annotated[Whole | None, Field(ge=1, le=_MOST_ROUNDS), Among(1, 2, 3, 4), Mark.SETTING] = None
    then: Annotated[Effects, Hole(None, (("cards", Kind.CARDS),))] = ()
    type: Literal["rows"] = "rows"

    most_in_a_deal = 1
    needs_cards = False
    learning_cost = 2
    gifts = (Gift.PLAY, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY, Gift.WON_CARDS)

    def most_drawn(self, f: Facts) -> float:
        return self.rounds * self.size * f.players if self.rounds else math.inf

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return needs_names(path, f, "offers", "next_card")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size < self.size * f.players:
            message = f"a round may take {self.size * f.players} cards, and the stock has {f.stock_size}"
            yield Fault(path, f"{message}; have shorter rows, or deal fewer cards", Need.SMALLER_HANDS)
        if not self.then:
            yield from needs_scoring(path, f)

    def family(self, path: Path, f: Facts) -> Family | None:
        nouns = "Barrow Bundle Cartload Hamper Helping Parcel Platter Portion Wagon"
        return Family("shared rows", nouns, is_extra=bool(f.plays))

    # The rulebook

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "add to a row or take one")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield "Leave room for as many rows as there are players. The rows belong to nobody, and start empty."

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        size = words.count(self.size, "card")
        yield turn_order(f)
        yield (
            "On your turn, do one of these:"
            f"\n  - Draw the top card of the stock, and add it face up to an open row that has fewer than {size}."
            " You may not draw if there is no such row."
            "\n  - Take all the cards of a row that has any, and keep them face up as won cards. That row is closed,"
            " and you have no more turns, until the next round."
        )
        if self.then and (then := f.voice.given(cards=_TAKEN).steps(*self.then)):
            yield rule(headed("when you have taken a row", then))
        yield "A round ends when everyone has taken a row. All the rows open again, and the last to take one starts."
        rounds = f"after {words.count(self.rounds or 0, 'round')}, or " * bool(self.rounds)
        yield f"Play ends {rounds}when, before a round, the stock has fewer than {size} for each row."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"row_taken": Cue("you take a row of {}", Kind.CARDS)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        rows = e.f.players
        e.declare(
            Zone("offers", ordered=True, places=rows, label="Row", says=""),
            Zone("next_card", label="Drawn", says=""),
            Counter("row_takers", "seat", places=rows, label="Taken by"),
            Counter("has_a_row", "truth", Per.SEAT, hidden=True),
            Verb("row", "adds it to row {}", "add it to row {}"),
            Verb("take row", "takes row {}", "take row {}"),
        )
        e.term("open_rows", f"[row for row in places(offers) if len(row) < {self.size} and not row_takers[row]]")
        e.term("liking(one, row)", "sum(len(one.won & suit(card)) - len(one.won) // 4 for card in row)")
        e.routine("after_row(cards)", sourced(self.then, (*path, "then")))
        e.routine("watch_rows", _PROSPECTS)
        e.add(At.WATCH, "watch_rows()")

    def expand(self, e: Expansion) -> Block:
        added = 'draw(stock, next_card); row = choose("row", open_rows, same_turn=True); move(next_card, row)'
        taken = (
            "row_takers[row] = me; my.has_a_row = True",
            'cards = move(row, my.won); after_row(cards); fire("row_taken", cards)',
        )
        turn = choice(
            offer("draw stock", added, if_="len(stock) > 0 and len(open_rows) > 0"),
            offer("take row", taken, of="[one for one in places(offers) if len(one) > 0]", name="row"),
            otherwise="my.has_a_row = True",
        )
        one_round = (
            f"if len(stock) < {self.size * e.f.players}: break",
            repeat(
                "active - holders(has_a_row)",
                stage("turn", turn),
                "still_in = active - holders(has_a_row)",
                "if still_in and not (goes_again and me in still_in): me = after(me, still_in, backward)",
                "goes_again = False",
            ),
            'horizon(); say("the round ends", tag="round")',
            "for one in everyone: one.has_a_row = False",
            "for row in places(offers): row_takers[row] = None",
        )
        return block("me = after(dealer, active)", each("_", f"range({self.rounds or _MOST_ROUNDS})", one_round))


_PROSPECTS = """
rivals = active - holders(has_a_row) - me; to_take = not my.has_a_row
mine = max(liking(me, row) for row in places(offers)); longest = max(len(row) for row in places(offers))
watch(
    to_take, to_take * len(rivals), to_take * mine, to_take * mine * len(rivals), to_take * longest,
    about="[waits for a better row|takes a row while it is good]",
)
watch(
    sum(max(liking(one, row) for row in places(offers)) for one in rivals),
    about="leaves the others [better|worse] rows to take",
)
watch(to_take * len(open_rows), about="[waits for a better row|takes a row while it is good]")
"""
