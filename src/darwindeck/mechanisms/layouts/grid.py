"""A grid: each player has cards in fixed places, and changes them only by swapping in a drawn card.

```yaml
format_version: 2
name: Four Corners
player_count: 3
setup: {turn_up: discard}
turn_structure:
  phases:
    - {type: grid, places: 4, columns: 2, face_up: 2}
win_conditions: {goal: low_score}
```
"""

import math
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, each, offer, stage, times, watch, when
from darwindeck.language.declarations import Counter, Per, SeenBy, Verb, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.card_values import values_rule
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.layouts.common import needs_names, turn_order, turns
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.scoring.breakdown import award_in_parts

_SWAPPED = Phrase("the card swapped in", Kind.CARD, sure=True)


@part
class Grid(Phase):
    """Each player is dealt a card in each of their `places`. A turn swaps in the top discard, or a card from the stock.

    Only its owner sees a grid. With `face_up`, nobody does but for that many cards and those swapped in, and the phase
    ends when one is all face up. It also ends after so many `rounds`, or when nothing can be drawn.

    A grid scores its values, but for any of its `columns` that is all of one rank. If it is to be `rising`, it scores a
    point for each card up to the first that is lower than the one before; one with no such card ends the phase, and
    scores double. `then` is effects that follow a swap.
    """

    places: Annotated[Whole, Field(ge=2, le=12), Among(4, 6, 8, 9), Mark.SETTING] = 6
    columns: Annotated[Whole | None, Field(ge=2, le=6), Among(2, 3, 4)] = None
    face_up: Annotated[Whole | None, Field(ge=0, le=6), Among(0, 1, 2), Mark.SETTING] = None
    rising: Annotated[bool, Core(), Mark.SETTING] = False
    rounds: Annotated[Whole | None, Field(ge=1, le=52), Among(3, 4, 6, 8, 12), Mark.SETTING] = None
    then: Annotated[Effects, Hole(None, (("card", Kind.CARD),))] = ()
    type: Literal["grid"] = "grid"

    most_in_a_deal = 1
    needs_cards = False
    learning_cost = 2.5

    @property
    def _is_blind(self) -> bool:
        return self.face_up is not None

    @property
    def _noun(self) -> str:
        return "grid" if self.columns else "rack"

    def most_drawn(self, f: Facts) -> float:
        return (self.places + self.rounds) * f.players if self.rounds else math.inf

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.POINTS, Gift.SCORES_AT_END, Gift.JUDGES_CARDS)
        yield from (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY, Gift.DISCARDS, Gift.TAKES_DISCARDS)
        yield Gift.USES_RANK_ORDER if self.rising else Gift.USES_CARD_VALUES

    def rescaled(self, path: Path, f: Facts, factor: int) -> None:
        return None

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from needs_names(path, f, "grid", "drawn_card")
        if self.columns and (self.places % self.columns or self.places == self.columns):
            message = f"{self.places} places do not make two or more full rows of {self.columns}; change one of them"
            yield Fault((*path, "columns"), message, {(*path, "places"): 2 * self.columns})

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size <= (self.places + 1) * f.players - 1:
            message = f"the grids take {self.places * f.players} cards, and leave too few of the stock's {f.stock_size}"
            yield Fault(path, f"{message}; have fewer places, or deal smaller hands", Need.SMALLER_HANDS)
        if self.rising and self.columns:
            yield Fault((*path, "columns"), "cards rise along one row; remove this")
        if (self.face_up or 0) >= self.places:
            yield Fault((*path, "face_up"), "play would end before it began; turn up fewer")
        if not (self._is_blind or self.rounds):
            message = "players could take discards for ever; give 'rounds'"
            yield Fault((*path, "rounds"), message, {(*path, "rounds"): self.places + 2})

    def family(self, path: Path, f: Facts) -> Family | None:
        nouns = "Cabinet Fairway Lattice Meadow Mosaic Pigeonhole Quilt Shelf Window"
        return Family(self.type, nouns, is_extra=bool(f.plays))

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Swapping"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, f"swap cards into your {self._noun}")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        shape = "a row of places, numbered from 1"
        if self.columns:
            rows = words.count(self.places // self.columns, "row")
            shape = f"{rows} of {words.count(self.columns, 'place')}, numbered along the rows from 1"
        seen = (
            "lie face down, unseen even by their owner" if self._is_blind else "stand where only their owner sees them"
        )
        yield (
            f"Deal each player {words.count(self.places, 'card')} from the stock as their {self._noun}: {shape}."
            f" The cards {seen}, and may not be rearranged."
        )

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        if self.face_up:
            yield f"First, in turn from the dealer's left, turn any {words.number(self.face_up)} of your cards face up."
        yield turn_order(f)
        yield (
            "On your turn, draw from the stock or take the top discard."
            f" Put the card{' face up' * self._is_blind} in any place of your {self._noun}, and discard the card that"
            " it replaces. You may discard a card from the stock instead, but a discard that you take must be used."
        )
        if self.then and (then := f.voice.given(card=_SWAPPED).steps(*self.then)):
            yield rule(headed("after a swap, show the card swapped in", then, "; then "))
        ways = [
            f"as soon as a turn leaves the player's {self._noun} all face up" * self._is_blind,
            f"as soon as a turn leaves the player's {self._noun} in order" * self.rising,
            f"after {words.count(self.rounds or 0, 'turn')} each" * bool(self.rounds),
            "when no card can be drawn from the stock" * (f.setup.restock != "shuffle" or len(f.phases) > 1),
        ]
        order = " Cards are in order if, from place 1 on, none is lower than the one before it." * self.rising
        yield f"Play ends {', or '.join(filter(None, ways))}.{order}"

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        show = f"When play ends, show your {self._noun}"
        if self.rising:
            yield f"{show}. From place 1 on, score 1 point for each card until you come to one that is out of order."
            yield f"A {self._noun} that is all in order scores double: {words.points(2 * self.places)}."
            return
        yield f"{show}, and score its cards' values." + " A column that is all of one rank scores 0." * bool(
            self.columns
        )
        yield values_rule(f)

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"swapped": Cue(f"you swap {{}} out of your {self._noun}", Kind.CARD)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        seen_by = SeenBy.NOBODY if self._is_blind else SeenBy.OWNER
        e.declare(
            Zone("grid", Per.SEAT, seen_by, places=self.places, columns=self.columns, label=self._noun, says=""),
            Zone("drawn_card", Per.SEAT, SeenBy.OWNER, label="drawn", says=""),
            Counter("rounds_to_go", label="Rounds left", blank=0),
            Verb("turn", "turns up place {}", "turn up place {}"),
            Verb("replace", "puts it in place {}", "put it in place {}"),
        )
        e.add(At.DEALT, "for one in active:\n    for spot in places(one.grid): draw(stock, spot)")
        e.routine("after_swap(card)", sourced(self.then, (*path, "then")))
        e.term("known(spot)", "face_up(spot)" if self._is_blind else "spot & deck")
        scored = self._by_order(e) if self.rising else self._by_values(e)
        e.add(At.SCORING, ("horizon()", each("me", "active", "show(my.grid)", scored)), rank=3)
        if self._is_blind:
            e.add(At.WATCH, 'watch(face_down(my.grid), about="leaves [more|fewer] of your cards face down")')
            e.add(
                At.WATCH, 'watch(len(face_down(my.grid)) == 0, about="[turns up your last card|keeps the deal going]")'
            )

    def _by_order(self, e: Expansion) -> Piece:
        count, ranks = "1", len(e.f.setup.ranks)
        for n in range(self.places, 1, -1):
            count = f"1 if height(my.grid[{n}]) < height(my.grid[{n - 1}]) else 1 + ({count})"
        e.term("cards_in_order", count)
        # How far a card is from the rank that its place would have in an even spread.
        e.term("misfit(cards, spot)", f"abs(height(cards) * {self.places + 1} - number(spot) * {ranks + 1})")
        gain = "max(misfit(known(spot), spot) - misfit(my.drawn_card, spot) for spot in places(my.grid))"
        steps = (f"(height(known(my.grid[{n}])) >= height(known(my.grid[{n - 1}])))" for n in range(2, self.places + 1))
        misfits = "sum(misfit(known(spot), spot) for spot in places(my.grid))"
        e.term("steps_up", " + ".join(steps))
        order = "getting your cards in order"
        e.progress.append((1, f"{ranks} * steps_up - {misfits} + ({gain} if my.drawn_card else 0)", order))
        e.add(At.WATCH, (watch("steps_up", f"steps_up == {self.places - 1}", about=order), _DRAWN))
        e.add(At.WATCH, not self._is_blind and watch("cards_in_order", about=order))
        return (
            "in_order = announce(cards_in_order)",
            f'award(me, in_order * (1 + (in_order == {self.places}))); say("{{in_order:card}} in order", tag="aside")',
        )

    def _by_values(self, e: Expansion) -> Piece:
        across = self.columns or 1
        columns = [[f"my.grid[{n}]" for n in range(first, self.places + 1, across)] for first in range(1, across + 1)]
        height, usual = len(columns[0]), "value(deck) // len(deck)"
        paired = f"0 if len(cards) == {height} and len(ranks(cards)) == 1 else " * bool(self.columns)
        e.term("column_worth(cards)", f"{paired}value(cards) + ({height} - len(cards)) * ({usual})")
        seen = [" | ".join(f"known({spot})" for spot in column) for column in columns]
        swaps = [
            f"column_worth(({cards}) - known({spot}) | my.drawn_card) - column_worth({cards})"
            for cards, column in zip(seen, columns, strict=True)
            for spot in column
        ]
        low = e.f.gives(Gift.LOW_SCORE_WINS)
        total = " + ".join(f"column_worth({cards})" for cards in seen)
        total += f" + ({'min' if low else 'max'}({', '.join(swaps)}) if my.drawn_card else 0)"
        e.progress.append((1, f"{'-' * low}({total})", "what your cards will score"))
        e.add(At.WATCH, _DRAWN)
        worths = [f"announce(column_worth(deck & ({' | '.join(column)})))" for column in columns]
        if not self.columns:
            return f"award(me, {worths[0]})"
        return award_in_parts({f"column {n}": worth for n, worth in enumerate(worths, 1)})

    def expand(self, e: Expansion) -> Block:
        put = "turn_face_up(move(my.drawn_card, spot))" if self._is_blind else "move(my.drawn_card, spot)"
        swap = (
            f"swapped_out = first(move(spot, discard)); {put}",
            bool(self.then) and "after_swap(first(show(spot)))",
            'fire("swapped", swapped_out)',
        )
        done = 'say("{me} has every card in order", tag="striking"); leave("swaps")'
        turn = (
            self.rounds is not None and "rounds_to_go = (turns_left - 1) // len(active) + 1",
            choice(
                offer("draw stock", "draw_card(my.drawn_card); may_discard = True"),
                offer("draw discard", "draw(discard, my.drawn_card); may_discard = False", if_="len(discard) > 0"),
            ),
            choice(
                offer("replace", swap, of="places(my.grid)", name="spot"),
                offer("discard", "move(card, discard)", of="my.drawn_card", if_="may_discard"),
                same_turn=True,
            ),
            "turns_missed = 0",
            self._is_blind and 'if not face_down(my.grid): leave("swaps")',
            self.rising and when(f"announce(cards_in_order == {self.places})", done),
        )
        hidden = "[spot for spot in places(my.grid) if face_down(spot)]"
        turn_up = f'spot = choose("turn", {hidden}, same_turn=True); turn_face_up(spot)'
        return block(
            bool(self.face_up) and each("me", "active", times(self.face_up or 0, turn_up)),
            stage("swaps", turns("may_discard = False", turn, until="not can_draw", rounds=self.rounds)),
            self.rounds is not None and "rounds_to_go = 0",
        )


_DRAWN = 'watch(my.drawn_card, about="[gives you a card to place|]")'
