"""What a game declares by name: zones, counters, tables, terms, routines, verbs, and triggers."""

from enum import auto
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from darwindeck.language.cards import Word
from darwindeck.language.fields import Effects, Expression, Hole, Words, by_name
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import MOST_ZONES
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Among, part

Heading = Annotated[Words, Among()]
Label = Annotated[Words | None, Among(), Mark.LABEL]
NumberNames = Annotated[tuple[Annotated[Words, BeforeValidator(str)], ...], Field(max_length=64), Among(), Mark.LABEL]
Places = Annotated[int | None, Field(ge=2, le=MOST_ZONES), Mark.DETAIL]


class Per(Word):
    SEAT = auto()
    SIDE = auto()


class SeenBy(Word):
    EVERYONE = auto()
    OWNER = auto()
    NOBODY = auto()


class Lasts(Word):
    DEAL = auto()
    GAME = auto()


class Display(Word):
    """How a zone is drawn: all of it, its top card, its size, as runs, as sets, or not at all.

    `suits` is all of it too. If the hand has that, cards are everywhere sorted by suit, and otherwise by rank.
    So is `filled`, which leaves out the empty places of a row.
    """

    CARDS = auto()
    SUITS = auto()
    TOP = auto()
    COUNT = auto()
    RUNS = auto()
    SETS = auto()
    HIDDEN = auto()
    FILLED = auto()

    @property
    def is_in_full(self) -> bool:
        return self in (Display.CARDS, Display.SUITS)


@part
class Zone:
    """Somewhere that cards lie. With `places` it is a row of such, and with `columns` too, a grid.

    The cards of a `spent` zone were seen as they went there, but people would have to remember them.

    Onlookers are told of cards that come here. `says` puts that in words of your own, such as `discards {}`, after
    the seat that gets the cards or else gives them; with `""` it is not told. Nor are cards that leave a `quiet` zone.
    """

    name: Heading
    per: Annotated[Per | None, Among(), Mark.DETAIL] = None
    seen_by: SeenBy = SeenBy.EVERYONE
    ordered: Annotated[bool, Among(), Mark.DETAIL] = False
    places: Annotated[Places, Among(2, 3, 4, 5, 6, 8, 9)] = None
    columns: Annotated[Places, Among(2, 3, 4)] = None
    lasts: Annotated[Lasts, Among()] = Lasts.DEAL
    spent: Annotated[bool, Among(), Mark.ADVICE] = False
    label: Label = None
    display: Annotated[Display, Among(), Mark.LABEL] = Display.CARDS
    says: Label = None
    quiet: Annotated[bool, Among(), Mark.LABEL] = False


Held = Annotated[
    Literal["number", "truth", "card", "cards", "suit", "suits", "rank", "ranks", "seat", "seats"],
    BeforeValidator(lambda word: str(word).strip().lower()),
    Among(),
    Mark.DETAIL,
]


@part
class Counter:
    """A value that the game keeps: tokens, lives, a total, the card to beat.

    Everyone knows it, unless it is `sealed`: then only the seat that chose it does, until a rule shows it.
    It is drawn as empty while it equals `blank`, and not at all if `hidden`. A truth is drawn as its label alone.
    With a `total`, the sum for all the seats is drawn too, under that label. With `pips`, a small number is
    also drawn as that many tokens. With `names`, a number is drawn as the word in that place, counting from 0.
    """

    name: Heading
    holds: Held = "number"
    per: Annotated[Per | None, Among(), Mark.DETAIL] = None
    places: Annotated[Places, Among()] = None
    starts: Annotated[Expression | None, Hole(Kind.ANY), Mark.DETAIL, Mark.UNFILLED, Mark.NO_ACTOR] = None
    lasts: Lasts = Lasts.DEAL
    sealed: Annotated[bool, Among()] = False
    label: Label = None
    blank: Annotated[int | None, Among(), Mark.LABEL] = None
    hidden: Annotated[bool, Among(), Mark.LABEL] = False
    total: Label = None
    pips: Annotated[bool, Among(), Mark.LABEL] = False
    names: NumberNames = ()

    @property
    def kind(self) -> Kind:
        return Kind(self.holds)


@part
class Worth:
    """A number for some cards."""

    cards: Heading
    number: Annotated[int, Field(ge=-1000, le=1000), Among(-5, -2, -1, 0, 1, 2, 3, 5, 10)]


@part
class Table:
    """A number for each card: that of the last entry which names it, or else 0."""

    name: Heading
    entries: Annotated[tuple[Worth, ...], *by_name("number", key="cards")]


@part
class Term:
    """A name for an expression. The name may have parameters: `beats(card, other)`."""

    name: Heading
    means: Annotated[Expression, Hole(Kind.ANY)]


@part
class Routine:
    """A name for some effects. The name may have parameters: `pay(amount)`."""

    name: Heading
    do: Annotated[Effects, Hole()]


@part
class Trigger:
    """Effects that follow an event, such as `play(card)`, whenever it is fired and the condition holds."""

    when: Heading
    do: Annotated[Effects, Hole(), Field(min_length=1)]
    if_: Annotated[Expression | None, Hole(Kind.TRUTH)] = None


@part
class Verb:
    """How a move is put. `says` tells it to onlookers and `offer` to the mover, with `{}` for what was chosen.

    `says` follows a seat's name: `takes {} from the table`. If nothing was chosen, its `{}` is the cards that are next
    seen to move. With `says: ""` the move is not told. `{seat 2}` names a seat. People may also type its `words`.
    With `names`, people see and type a chosen number as the word in that place, counting from 0.

    Analysis knows moves by their tags, such as wager, challenge, draw and pass. A move tagged `final` is never made
    by a card that was typed after those of another verb.
    """

    name: Heading
    says: Label = None
    offer: Label = None
    tags: Annotated[tuple[Words, ...], Field(max_length=8), Among()] = ()
    words: Annotated[tuple[Words, ...], Field(max_length=8), Among()] = ()
    names: NumberNames = ()


Zones = Annotated[tuple[Zone, ...], *by_name(), Mark.SETTING]
Counters = Annotated[tuple[Counter, ...], *by_name(), Mark.SETTING]
Tables = Annotated[tuple[Table, ...], *by_name("entries"), Mark.SETTING, Mark.DETAIL]
Terms = Annotated[tuple[Term, ...], *by_name("means", 128), Mark.SETTING]
Routines = Annotated[tuple[Routine, ...], *by_name("do", 128)]
Verbs = Annotated[tuple[Verb, ...], *by_name(), Mark.ADVICE]
Triggers = Annotated[tuple[Trigger, ...], Field(max_length=64)]
