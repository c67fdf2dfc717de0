"""A line of cards, from whose far end each new card takes some."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, watch, when
from darwindeck.language.declarations import Display, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Cue, Resolution
from darwindeck.mechanisms.card_values import values_rule
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.layouts.common import needs_names
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play.phase import PlayPhase

_GIVEN = (("card", Kind.CARD),)
_YOURS = Phrase("your card", Kind.CARD, sure=True)


@part
class Line(Resolution):
    """A played card joins the end of a line, which `starts` with some cards, and shields as many as its value.

    Of those beyond, the player wins all that have its suit or no greater value. `shields` is another number for the
    `card`, and `takes` other cards for it to take.
    """

    starts: Annotated[Whole, Field(ge=0, le=12), Among(0, 3, 6), Mark.SETTING] = 0
    shields: Annotated[Expression | None, Hole(Kind.NUMBER, _GIVEN)] = None
    takes: Annotated[Expression | None, Hole(Kind.CARDS, _GIVEN)] = None
    type: Literal["line"] = "line"

    destination = "my.played"
    takes_repeats = True
    learning_cost = 2
    upshot = "your card may take some from the far end of the line"
    nouns = "Cavalcade Conga Convoy Crocodile March Pageant Procession Queue Retinue"

    @property
    def _uses_values(self) -> bool:
        return not (self.shields and self.takes)

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.WON_CARDS, Gift.USES_PLAYS, Gift.USES_SUITS)
        if self.starts:
            yield from (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
        if self._uses_values:
            yield from (Gift.USES_CARD_VALUES, Gift.SUMS_IN_PLAY)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from needs_names(path, f, "line")
        if path != f.find(Line)[0][0]:
            yield Fault(path, "a deal has one line; use another resolution here")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size < self.starts:
            message = f"the stock has only {f.stock_size} cards; start with fewer, or deal fewer"
            yield Fault((*path, "starts"), message, Need.SMALLER_HANDS)

    def title(self) -> str:
        return "The line"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "add cards to a line, and take some from its far end"

    def setup_rules(self, f: Facts) -> Iterable[str]:
        if self.starts:
            cards = words.count(self.starts, "card")
            yield f"Deal {cards} from the stock face up in a line, each to the right of the last."

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        v = f.voice.given(card=_YOURS)
        shields = v.noun(self.shields).text if self.shields else "its value"
        taken = v.quality(self.takes) if self.takes else "of your card's suit, or of its value or less"
        yield (
            f"Your card goes on the right-hand end of the line{', which starts empty' * (not self.starts)}."
            f" Counting leftward from the card next to it, it shields as many cards as {shields}."
        )
        yield (
            f"Of any cards beyond those, you must take each that is {taken}."
            " Keep them face up as won cards, and close up the line."
        )
        if self._uses_values:
            yield values_rule(f)

    def closing(self, f: Facts) -> str:
        return "Cards left in the line go to nobody."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"line_taken": Cue("you take {} from the line", Kind.CARDS)}

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("line", ordered=True, says=""),
            Zone("shielded", ordered=True, display=Display.HIDDEN, says="", quiet=True),
        )
        e.term("shield_of(card)", quoted(self.shields, (*path, "shields")) if self.shields else "value(card)")
        usual = "suit(card) | up_to(value(card))"
        e.term("swept_by(card)", quoted(self.takes, (*path, "takes")) if self.takes else usual)
        e.add(At.DEALT, bool(self.starts) and f"draw(stock, line, {self.starts})")
        safe = "sum(shield_of(card) >= len(line) for card in my.hand)"
        watched = (
            watch("line", about="leaves [more|fewer] cards in the line"),
            watch("value(line)", about="[raises|lowers] the value of the cards in the line"),
            watch(safe, about="leaves you [more|fewer] cards that are safe to play"),
            watch("value(my.hand)", "value(my.hand) * len(stock)", about="[raises|lowers] the value of your hand"),
        )
        e.add(At.WATCH, watched)

    def resolved(self, e: Expansion, phase: PlayPhase) -> Piece:
        exposed = "draw(line, shielded, max(shield, 0)); swept = move(line & swept_by(card), my.won)"
        return (
            "shield = shield_of(card); swept = deck - deck",
            when("shield < len(line)", exposed, "draw(shielded, line, len(shielded))"),
            "move(my.played, line)",
            'if swept: fire("line_taken", swept)',
        )
