"""Columns: each player builds up a column in each suit, which costs points to start.

```yaml
format_version: 2
name: Long Climb
player_count: 2
setup: {hand_size: 6}
turn_structure:
  phases:
    - {type: columns, cost: 25}
win_conditions: {goal: high_score}
```
"""

import math
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, choice, each, offer, when
from darwindeck.language.cards import Suit
from darwindeck.language.declarations import Display, Per, Table, Verb, Worth, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.card_values import values_rule
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.layouts.common import needs_hands, needs_names, turn_order, turns
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.scoring.breakdown import award_in_parts

_LAST = Phrase("the column's last card", Kind.CARD, sure=True)


@part
class Columns(Phase):
    """Each turn a card goes to the player's column of its suit, or to that suit's discards, and another is drawn.

    A card must be higher than the `last` in its column, or else among `fits`. Who has built may draw a top discard in
    place of a card from the stock, and the phase ends with the stock. A column that is started scores its values less
    the `cost`, and that once more for each card of the lowest ranks, of which so many are `wagers`. One of `long`
    cards or more then gets the cost as a bonus.
    """

    cost: Annotated[Whole, Field(ge=1, le=1000), Among(5, 10, 15, 20, 25, 30), Mark.SETTING] = 20
    wagers: Annotated[Whole, Field(ge=0, le=4), Among(0, 1, 2, 3)] = 0
    long: Annotated[Whole | None, Field(ge=2, le=13), Among(4, 5, 6, 8)] = None
    fits: Annotated[Expression | None, Hole(Kind.CARDS, (("last", Kind.CARD),))] = None
    type: Literal["columns"] = "columns"

    most_in_a_deal = 1
    changes_hands = True
    learning_cost = 3
    gifts = (
        *(Gift.PLAY, Gift.POINTS, Gift.SCORES_AT_END, Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.STOPS_EARLY),
        *(Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY, Gift.USES_SUITS, Gift.USES_RANK_ORDER, Gift.USES_CARD_VALUES),
    )

    def most_drawn(self, f: Facts) -> float:
        return math.inf

    def rescaled(self, path: Path, f: Facts, factor: int) -> None:
        return None

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from needs_hands(path, f)
        yield from needs_names(path, f, "columns", "suit_discards")
        if len(f.setup.suits) < 2:
            yield Fault(path, "there is a column for each suit, and the deck has one; use more suits")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size < 2 * f.players:
            yield Fault(path, "this ends with the stock, which is too small; deal fewer cards", Need.SMALLER_HANDS)
        if self.wagers >= len(f.setup.ranks):
            yield Fault((*path, "wagers"), "every card would be a wager; have fewer")
        if self.long and self.long > len(f.setup.ranks):
            yield Fault((*path, "long"), f"a suit has only {len(f.setup.ranks)} cards; ask for fewer")

    def family(self, path: Path, f: Facts) -> Family | None:
        nouns = "Ascent Caravan Expedition Ladder Obelisk Pillar Summit Venture Voyage"
        return Family(self.type, nouns, is_extra=bool(f.plays))

    # The rulebook

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "build a column in each suit that you dare to start")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield (
            "For each suit, each player has a column of their own, and there is one shared pile of discards."
            " All are face up, and start empty."
        )

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        yield turn_order(f)
        yield (
            "On your turn, do one of these:"
            "\n  - Play a card that fits to your column of its suit. Then draw from the stock, or take the top card"
            " of any suit's discards."
            "\n  - Discard a card on top of its suit's discards. Then draw from the stock."
        )
        fits = f.voice.given(last=_LAST).quality(self.fits) if self.fits else f"higher than {_LAST.text}"
        yield f"Any card fits an empty column. After that, a card fits if it is {fits}."
        if self.wagers:
            ranks = words.listed(f"{words.rank(rank)}s" for rank in f.setup.ranks[: self.wagers])
            stacks = " A wager also fits if the column's last card is a wager." * (self.wagers > 1)
            yield words.sentence(f"{ranks} are wagers") + stacks
        yield "Play ends as soon as the stock is empty."

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        times = " One wager there doubles the result, even if it is negative" * bool(self.wagers)
        times += ("", ".", "; two treble it.", "; two treble it, and so on.")[min(self.wagers, 3)]
        yield (
            f"When play ends, score each column that you have started: add up its cards' values"
            f"{', leaving out wagers,' * bool(self.wagers)} and take away {self.cost}.{times}"
        )
        if self.long:
            yield f"A column of {words.count(self.long, 'card')} or more then scores {self.cost} extra."
        yield values_rule(f, f.setup.ranks[self.wagers :])

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"built": Cue("you add {} to a column", Kind.CARD)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        f, suits = e.f, _suits(e.f)
        wagers = f'deck & "{" ".join(f.setup.ranks[: self.wagers])}"' if self.wagers else "deck - deck"
        e.declare(
            Zone("columns", Per.SEAT, ordered=True, places=len(suits), says=""),
            Zone("suit_discards", ordered=True, places=len(suits), label="Discards", says=""),
            Table("suit_place", tuple(Worth(suit, n) for n, suit in suits.items())),
            Verb("take", words=("capture",)),
        )
        e.restyle("hand", display=Display.SUITS)
        e.term("wagers", wagers)
        e.term("column_rule(last)", quoted(self.fits, (*path, "fits")) if self.fits else "higher(last)")
        stacked = " | (wagers if top(column) in wagers else None)" * (self.wagers > 1)
        e.term("fits_column(column, own)", f"own & (column_rule(top(column)){stacked} if column else deck)")
        e.term("fits_columns(one)", " | ".join(f"fits_column(one.columns[{n}], {suit})" for n, suit in suits.items()))
        e.term("top_discards", " | ".join(f"top(suit_discards[{n}])" for n in suits))
        bonus = f" + {self.cost} * (len(cards) >= {self.long})" * bool(self.long)
        points = f"(value(cards - wagers) - {self.cost}) * (1 + len(cards & wagers)){bonus}"
        e.term("column_points(cards)", f"{points} if cards else 0")
        scored = award_in_parts({suit: f"column_points(my.columns & {suit})" for suit in suits.values()})
        e.add(At.SCORING, each("me", "active", scored), rank=3)
        e.routine("watch_columns", _PROSPECTS)
        e.add(At.WATCH, "watch_columns()")

    def expand(self, e: Expansion) -> Block:
        draws = choice(
            offer("draw stock", "draw(stock)"),
            offer("take", "move(taken, my.hand)", of="top_discards", name="taken"),
            same_turn=True,
        )
        built = 'move(card, my.columns[suit_place(card)]); fire("built", card)', draws
        turn = choice(
            offer("play", "turns_missed = 0", built, of="my.hand & fits_columns(me)"),
            offer(
                "discard", "turns_missed = 0; move(card, suit_discards[suit_place(card)]); draw(stock)", of="my.hand"
            ),
        )
        refusal = 'explain(my.hand - fits_columns(me), "It does not fit your column of that suit.", "play")'
        return block(turns(when("my.hand", refusal, turn), until="not stock"))


def _suits(f: Facts) -> dict[int, str]:
    """By their places."""
    return dict(enumerate((suit.name.lower() for suit in Suit if suit in f.setup.suits), 1))


# A column is worth what it has, what its owner holds for it, and what may yet be drawn while there is time.
_PROSPECTS = """
usable = fits_columns(me); begun = deck & suits(my.columns); hoped = my.columns | my.hand & usable
unseen = usable - my.hand - columns - suit_discards - wagers; left = len(stock)
held = sum(column_points(hoped & one) for one in suits(my.columns))
chances = sum(value(unseen & one) * (1 + len(my.columns & one & wagers)) for one in suits(my.columns))
watch(sum(column_points(my.columns & one) for one in all_suits), about="[raises|lowers] what your columns score now")
watch(held, held * left, chances, chances * left, about="what your columns may yet score")
watch(
    suits(my.columns), len(suits(my.columns)) * left,
    about="[starts a column while there is time to fill it|avoids starting another column]",
)
watch(len(my.columns) * left, my.columns, about="[builds up your columns|leaves room in your columns]")
watch(my.hand & usable & begun, about="leaves you [more|fewer] cards that fit your columns")
watch(
    value(my.hand & usable - begun - wagers), len(my.hand & usable - begun) * left,
    about="leaves you [more|fewer] cards for later columns",
)
watch(my.hand - usable, about="leaves you [more|fewer] cards that you cannot use")
watch(
    sum(value(top_discards & fits_columns(one) & suits(one.columns)) for one in active - me),
    about="leaves the others [more|less] to gain from the discards",
)
"""
