"""Climbing with combinations: sets and five-card hands, each of which must beat the last.

```yaml
format_version: 2
name: Rungs
player_count: 3
setup: {hand_size: 12}
turn_structure:
  phases:
    - {type: outplay, sets: 4, five_card_hands: true}
win_conditions: {goal: empty_hand}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, offer, repeat, text
from darwindeck.language.cards import card_index
from darwindeck.language.declarations import Counter, Display, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Phrase, Step, headed, rule
from darwindeck.language.syntax import Block, Offer
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import combinations, seats
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.combinations import FIVE_CARD_HANDS, Shape
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole

_PLAYED = Phrase("the cards played", Kind.CARDS, plural=True, sure=True)
_HAND = 5
_MUST_BEAT = "A play must have as many cards as the last, and beat it. Name its deciding card first."


@part
class Outplay(Phase):
    """Each play has as many cards as the last and beats it, until someone has no cards left.

    A play is one card, up to `sets` of one rank, or with `five_card_hands` a poker hand from a straight up. With
    `suits_break_ties`, `setup.suits` lists them lowest first. With `lowest_card_opens`, the first play must hold the
    deck's lowest card. `then` is effects for whoever has played the `cards`.
    """

    sets: Annotated[Whole, Field(ge=1, le=4), Among(1, 2, 3, 4), Mark.SETTING] = 3
    five_card_hands: Annotated[bool, Core()] = False
    suits_break_ties: bool = False
    lowest_card_opens: Annotated[bool, Mark.DETAIL, Mark.SETTING] = False
    then: Annotated[Effects, Hole(None, (("cards", Kind.CARDS),))] = ()
    type: Literal["outplay"] = "outplay"

    most_in_a_deal = 1
    changes_hands = True
    may_pass = True
    resizes_hands = True
    takes_turns = True
    learning_cost = 2

    @property
    def empties_hands(self) -> bool:
        return True

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.STOPS_EARLY, Gift.USES_RANK_ORDER)
        if not any(phase.takes_turns for phase in f.phases[f.phases.index(self) + 1 :]):
            yield Gift.FIRST_OUT
        if self.five_card_hands:
            yield from (Gift.USES_RUNS, Gift.USES_SUITS)
        if self.suits_break_ties or self.lowest_card_opens:
            yield from (Gift.USES_SUIT_ORDER, Gift.USES_SUITS)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.hand_size:
            yield Fault(path, "nobody has cards to play; add setup.hand_size", {("setup", "hand_size"): 10})
        elif self.five_card_hands and min(f.hand_size, len(f.setup.ranks)) <= _HAND:
            yield Fault((*path, "five_card_hands"), "these need over five cards in a hand, and ranks; remove this")
        if self.sets > len(f.setup.suits):
            fewer = {(*path, "sets"): len(f.setup.suits)}
            yield Fault((*path, "sets"), "the deck has too few suits for such a set; allow fewer", fewer)
        if not (f.trees or f.goal == "empty_hand" or f.gives(Gift.USES_CARDS_LEFT, Gift.RANKS_PLAYERS)):
            yield Fault(path, "nothing depends on going out; use the goal empty_hand, or score hands", Need.SCORING)

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Ascent Escalade Gantry Ladder Rigging Rung Scaffold Stair", is_extra=bool(f.plays))

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Climbing"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "outdo the last play if you can")

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        start = "The player left of the dealer leads."
        if self.lowest_card_opens:
            start = f"Whoever holds {words.card(_lowest(f))} leads, and that play must include it."
            if earlier or f.stock_size or f.table_size or f.setup.turn_up or f.sits_out:
                start += " If nobody does, the player left of the dealer leads."
        only = seats.missed_out(f, earlier)
        yield words.paragraph(start, "Turns go to the left.", only)
        plays = ["one card", *(combinations.SET_NAMES[size] for size in range(2, self.sets + 1))]
        plays += ["a five-card hand"] * self.five_card_hands
        yield f"The leader plays {words.listed(plays, 'or')}, and may not pass."
        yield "On your turn, either pass or beat the last play with the same number of cards."
        yield self._what_is_higher(f)
        if self.five_card_hands:
            kinds = "any five-card hand beats those listed above it. Two of one kind go by their deciding cards"
            yield rule(Step(kinds, tuple(map(Step, _five_card_hands(f)))))
        if self.then and (then := f.voice.given(cards=_PLAYED).steps(*self.then)):
            yield rule(headed("when you have made a play", then))
        yield words.paragraph(
            "If you pass, you may still play when your turn comes again." * (f.players > 2),
            "When everyone else has passed in a row, put the played cards out of play, and the last to play leads.",
        )
        yield "Play ends as soon as a player has no cards."

    def _what_is_higher(self, f: Facts) -> str:
        sets = " A set goes by its highest card." * (self.sets > 1)
        if not self.suits_break_ties:
            return f"The higher rank wins, and suits do not count.{sets}"
        suits = ", ".join(map(words.suit, f.setup.suits))
        return f"The higher rank wins or, if ranks are equal, the higher suit. From low to high: {suits}.{sets}"

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"climbed": Cue("you lead or beat a play with {}", Kind.CARDS)}

    # The expansion

    @property
    def _shapes(self) -> list[Shape]:
        sets = map(combinations.set_of, range(2, self.sets + 1))
        return [combinations.single(), *sets, *FIVE_CARD_HANDS * self.five_card_hands]

    def declare(self, path: Path, e: Expansion) -> None:
        combinations.declare(e, self._shapes)
        e.declare(
            Zone("standing_play", label="To beat", says="", quiet=True),
            Zone("beaten_plays", spent=True, display=Display.HIDDEN, says=""),
            Counter("on_top", "seat", label="Played by"),
            Counter("hand_kind", hidden=True),
            Counter("winning_cards", "cards", hidden=True),
        )
        e.routine("after_climb(cards)", sourced(self.then, (*path, "then")))
        e.add(At.WATCH, _PROSPECTS)

    def expand(self, e: Expansion) -> Block:
        lowest = f'"{_lowest(e.f)}"'
        opens = f"opener = announce(holders(hand, {lowest}) & active)\nif opener: me = first(opener); needed = {lowest}"
        shapes = self._shapes
        cleared = "move(standing_play, beaten_plays); on_top = None"
        turn = (
            f'if on_top == me: {cleared}; say("{{me}} leads afresh", tag="round")',
            "if not standing_play: winning_cards = deck; hand_kind = 0",
            f"if needed: explain(deck, {text(f'The first play must include {words.card(_lowest(e.f))}.')})",
            f"explain(deck, {text(_MUST_BEAT)})",
            [f"open_{i} = {self._starters(shape)}" for i, shape in enumerate(shapes)],
            choice(
                *(self._offer(shape, f"open_{i}") for i, shape in enumerate(shapes)), offer("pass", if_="standing_play")
            ),
            "if laying: finish_play()",
            "me = after(me, active)",
        )
        e.routine(
            "finish_play",
            self.five_card_hands and _STRAIGHT_FLUSH,
            "move(standing_play, beaten_plays); cards = move(laying, standing_play); on_top = me; needed = None",
            'after_climb(cards); fire("climbed", cards)',
        )
        return block(
            "me = after(before(me), active)",
            self.lowest_card_opens and opens,
            repeat("holding == active and len(active) > 1", turn),
            'for me in active - holding: say("{me} goes out", tag="striking")',
        )

    def _starters(self, shape: Shape) -> str:
        """`hand_kind` counts the five-card hands from 1, and `winning_cards` are the deciding cards that would win."""
        kind = _kind(shape)
        beating = f"(deck if hand_kind < {kind} else winning_cards)" if kind else "winning_cards"
        allowed = f"not standing_play or len(standing_play) == {shape.size}" + f" and hand_kind <= {kind}" * bool(kind)
        cards = f"(({shape.starters}) & {beating} if {allowed} else None)"
        if self.lowest_card_opens:
            cards += f" & (deck & ({shape.opening}) if needed else deck)"
        return cards

    def _offer(self, shape: Shape, starters: str) -> Offer:
        higher = "deck - ranked_below(card) - card" if self.suits_break_ties else "higher(card)"
        body: Piece = f"hand_kind = {_kind(shape)}; winning_cards = {higher}", combinations.picked(shape)
        return offer(shape.verb, body, of=f"my.hand & {starters}")


def _kind(shape: Shape) -> int:
    return FIVE_CARD_HANDS.index(shape) + 1 if shape in FIVE_CARD_HANDS else 0


def _lowest(f: Facts) -> str:
    cards = (f"{rank}{suit}" for rank in f.setup.ranks for suit in f.setup.suits)
    return next(card for card in cards if f.deck >> card_index(card) & 1)


def _five_card_hands(f: Facts) -> Iterable[str]:
    low, high = ("-".join(map(words.rank_letter, ends)) for ends in (f.setup.ranks[:_HAND], f.setup.ranks[-_HAND:]))
    yield f"straight: five ranks in a row, from {low} up to {high}; its highest card decides"
    yield "flush: five of one suit; its highest card decides"
    yield "full house: three of a kind and a pair; the three decide"
    yield "four of a kind with any fifth card; the four decide"
    yield "straight flush: a straight in one suit; its highest card decides"


# A straight or a flush that turns out to be both counts as both.
_STRAIGHT_FLUSH = f"if tops_of_five(laying): hand_kind = {len(FIVE_CARD_HANDS)}"
# While a play is being picked, the cards that it will take are as good as gone.
_PROSPECTS = """
leading = on_top == me; stronger = len(winning_cards - kept - beaten_plays)
watch(
    leading, leading * stronger, leading * len(kept), leading * len(standing_play), leading * hand_kind,
    about="[puts you on top with a play that may hold|saves your cards for a better moment]",
)
watch(laying, about="plays [more|fewer] cards at once")
watch(sets(kept, 2), sets(kept, 3), about="leaves you [more|fewer] cards of a kind")
watch(ranks(kept), about="leaves you [more|fewer] different ranks")
watch(height(kept), about="leaves you [more|fewer] high cards")
watch(min(len(one.hand) for one in active - me), about="leaves the shortest other hand [longer|shorter]")
"""
