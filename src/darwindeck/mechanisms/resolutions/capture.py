"""Capturing cards from the table."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from darwindeck.language.blocks import Piece, each, repeat, watch, when
from darwindeck.language.declarations import Counter
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Cue, Resolution
from darwindeck.mechanisms.card_values import values_rule
from darwindeck.mechanisms.effects.special_effects import Event, sets_off
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class Capture(Resolution):
    """A played card takes a table card of its rank, or else cards that add up to it, or else stays.

    `takes` is the cards of which a `card` may take one, in place of those of its rank.
    """

    sums: bool = False
    last_takes_rest: bool = False
    type: Literal["capture"] = "capture"
    takes: Annotated[Expression | None, Hole(Kind.CARDS, (("card", Kind.CARD),))] = None

    destination = "my.played"

    takes_repeats = True
    learning_cost = 1.5
    upshot = "your card captures from the table, or stays there"
    nouns = "Basket Catch Harbour Harvest Heron Magpie Market Net Orchard Trawl"

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.CAPTURES, Gift.WON_CARDS, Gift.USES_TABLE)
        if self.sums:
            yield from (Gift.USES_CARD_VALUES, Gift.SUMS_IN_PLAY)

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "capture cards from the table"

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        if not f.table_size and not f.gives(Gift.REVEALS):
            yield "The table starts with no cards on it."
        text = "If a table card has the same rank (number or picture) as yours, you must capture one such card."
        if self.takes:
            v = f.voice.given(card=Phrase("your card", Kind.CARD, sure=True))
            taken = v.quality(self.takes)
            text = f"If a table card is {taken}, you must capture one such card."
        if self.sums:
            text += f" If none {'is' if self.takes else 'has'}, but some table cards add up to the value of yours,"
            text += " you must capture one such group."
        yield text
        yield (
            "Keep what you capture, with the card you played, in a pile."
            " A card that captures nothing stays on the table."
        )
        if self.sums:
            yield values_rule(f)

    def closing(self, f: Facts) -> str:
        if not self.last_takes_rest:
            return "Cards left on the table go to nobody."
        note = " (this does not score as a sweep)" if sets_off(f, Event.SWEEP) else ""
        return f"The last player to capture then captures the cards left on the table{note}."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {
            "capture": Cue("you capture {} (the card that you played counts too)", Kind.CARD),
            "sweep": Cue("you capture every table card with {}", Kind.CARD),
        }

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        e.declare(Counter("still_to_take", hidden=True), Counter("last_captor", "seat", hidden=True))
        e.term(
            f"{e.own('taken_by', f.play_at(path))}(card)",
            quoted(self.takes, (*path, "takes")) if self.takes else "rank(card)",
        )
        left = "value(table) - still_to_take"
        watched = (
            watch("table", about="leaves [more|fewer] cards on the table"),
            watch("still_to_take", about="[makes a bigger capture|]"),
            watch(f"{left} == 0", about="[clears the table|]"),
            watch(f"{left} <= {len(f.setup.ranks)}", about="[|leaves no table that one card could clear]"),
        )
        e.add(At.WATCH, watched)

    def resolved(self, e: Expansion, phase: PlayPhase) -> Piece:
        """The card takes table cards, one move each, or joins them."""
        one = 'taken = choose("take", in_reach, same_turn=True); fire("capture", taken); move(taken, my.won)'
        more = "still_to_take -= value(taken); in_reach = addends(table, still_to_take)"
        captured = (
            'fire("capture", card); move(card & my.played, my.won)',
            repeat("in_reach", one, more) if self.sums else one,
            self.last_takes_rest and "last_captor = me",
            'if not table: fire("sweep", card)',
        )
        return (
            f"in_reach = table & {e.own('taken_by', phase)}(card)",
            self.sums and "still_to_take = value(card); in_reach = in_reach or addends(table, still_to_take)",
            when("in_reach", captured, otherwise="move(my.played, table); still_to_take = 0"),
        )

    def finish(self, e: Expansion, phase: PlayPhase) -> Piece:
        taken = 'fire("capture", table); move(table, my.won)'
        return self.last_takes_rest and (each("me", "last_captor", taken), "last_captor = None")
