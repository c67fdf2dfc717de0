"""What a player may do in a turn."""

from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.genome.schema.basics import Extra, Whole
from darwindeck.language.cards import Word
from darwindeck.language.tree import Among, part

MELD_SIZE = 3


class Match(Word):
    SUIT = auto()
    RANK = auto()
    COLOUR = auto()
    HIGHER = auto()
    LOWER = auto()
    ADJACENT = auto()


class IfNone(Word):
    """What a player does when no card fits."""

    ANY_CARD = auto()
    PASS = auto()
    DRAW = auto()
    DRAW_AND_PLAY = auto()


class Group(Word):
    """Cards that go together: of one rank, rising in one suit, or any at all."""

    SET = auto()
    RUN = auto()
    ANY = auto()


class Source(Word):
    STOCK = auto()
    DISCARD = auto()
    TABLE = auto()
    NEIGHBOUR = auto()


@part
class PlayCard:
    """Play a card that fits in any of the `match` ways, and with a `group` perhaps more, up to `most` in all."""

    match: Annotated[tuple[Match, ...], Field(max_length=3)] = ()
    if_none: IfNone = IfNone.ANY_CARD
    group: Group | None = None
    most: Annotated[Whole | None, Field(ge=2, le=13), Among(2, 3, 4)] = None
    type: Literal["play"] = "play"


@part
class DrawCard:
    """Take a card into the hand. From the neighbour, who is the player before, it is drawn blind."""

    source: Source = Source.STOCK
    type: Literal["draw"] = "draw"


@part
class DiscardCard:
    """Put a card on the discard pile, or `face_down` out of play."""

    face_down: bool = False
    not_just_taken: bool = False
    type: Literal["discard"] = "discard"


class Counterparty(Word):
    TABLE = auto()
    NEIGHBOUR = auto()


@part
class Swap:
    """Give a card from the hand for a table card, or for one drawn blind from the player before."""

    source: Counterparty = Counterparty.TABLE
    type: Literal["swap"] = "swap"


@part
class Ask:
    """Ask a player for all their cards of a rank that you hold, and draw if they have none.

    With `again`, getting that rank either way earns another turn.
    """

    again: bool = False
    type: Literal["ask"] = "ask"


class MeldKind(Word):
    SET = auto()
    RUN = auto()


@part
class Meld:
    """Lay down three cards as a set or a run, or `only` as one of those. It does not use up the step."""

    only: MeldKind | None = None
    type: Literal["meld"] = "meld"


@part
class LayOff:
    """Add a card to anyone's meld. It does not use up the step."""

    type: Literal["lay_off"] = "lay_off"


@part
class Knock:
    """End the play, if the hand is at least as good as `limit`; with `discards`, after throwing a card."""

    limit: Annotated[Whole | None, Field(ge=0, le=1000), Among(3, 5, 7, 10, 15, 21, 25)] = None
    discards: bool = False
    last_round: bool = False
    clean_bonus: Extra = 0
    undercut_bonus: Extra = 0
    type: Literal["knock"] = "knock"


@part
class Pass:
    """Do nothing, which ends the step."""

    type: Literal["pass"] = "pass"


Action = Annotated[
    PlayCard | DrawCard | DiscardCard | Swap | Ask | Meld | LayOff | Knock | Pass, Field(discriminator="type")
]


@part
class Step:
    """A choice among actions, made `times` times or until the player passes or has none."""

    one_of: Annotated[tuple[Action, ...], Field(min_length=1, max_length=4)]
    times: Annotated[Whole, Field(ge=1, le=52), Among(1, 2, 3, 52)] = 1
