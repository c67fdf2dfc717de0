"""The phases of a deal."""

from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.genome.schema.actions import Step
from darwindeck.genome.schema.basics import Card, Prize, Who, Whole
from darwindeck.genome.schema.resolutions import Resolution
from darwindeck.language.cards import Word
from darwindeck.language.tree import Among, part


class Direction(Word):
    LEFT = auto()
    RIGHT = auto()
    ACROSS = auto()
    HOLD = auto()
    CRIB = auto()


class Until(Word):
    ALL_OUT = auto()
    FIRST_OUT = auto()
    ONE_LEFT = auto()
    STOCK_EMPTY = auto()
    ROUNDS = auto()
    KNOCK = auto()


class Refill(Word):
    NEW_HANDS = auto()
    DRAW_UP = auto()
    DRAFT = auto()
    WHEN_EMPTY = auto()


@part
class PassPhase:
    """Everyone passes cards at once. The directions take turns from deal to deal."""

    count: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3, 4)]
    directions: Annotated[tuple[Direction, ...], Field(min_length=1, max_length=4)] = (Direction.LEFT,)
    type: Literal["pass"] = "pass"


@part
class TributePhase:
    """The last deal's loser gives their highest cards to its winner, who returns any as many."""

    count: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3)] = 1
    type: Literal["tribute"] = "tribute"


@part
class BidPhase:
    """Everyone bids a number of tricks. With `uneven`, the bids may not add up to the tricks there are."""

    uneven: bool = False
    type: Literal["bid"] = "bid"


@part
class TrumpPhase:
    """Trumps are named `by` one seat, or else by the first player in turn who does not pass."""

    by: Who | None = None
    turn_up_first: bool = False
    dealer_must: bool = False
    alone: bool = False
    type: Literal["trump"] = "trump"


@part
class RevealPhase:
    """Cards are turned from the stock onto the table."""

    count: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3)] = 1
    type: Literal["reveal"] = "reveal"


@part
class BettingPhase:
    """A round of fixed-limit betting: every bet and raise is `min_bet`."""

    min_bet: Annotated[Whole, Field(ge=1, le=1_000_000), Among(5, 10, 20, 50)] = 10
    max_raises: Annotated[Whole, Field(ge=0, le=10), Among(0, 1, 2, 3)] = 3
    type: Literal["betting"] = "betting"


@part
class PlayPhase:
    """Turns are taken `until` the phase ends."""

    turn: Annotated[tuple[Step, ...], Field(min_length=1, max_length=3)]
    resolution: Resolution
    until: Until = Until.ALL_OUT
    rounds: Annotated[Whole | None, Field(ge=1, le=52), Among(1, 2, 3, 4, 5, 6, 8)] = None
    wall: Annotated[Whole | None, Field(ge=0, le=26), Among(0, 2, 4)] = None
    refill: Refill | None = None
    starts: Who = Who.LEFT_OF_DEALER
    opening_card: Annotated[Card | None, Among("2C", "3C", "7D", "9H", "AS")] = None
    opens_freely: bool = False
    offer_turn_up: bool = False
    at_once: bool = False
    prize: bool = False
    type: Literal["play"] = "play"


class Shown(Word):
    HAND = auto()
    WON = auto()


class Payout(Word):
    """The best hand scores its `margin` over each of the others, or every hand scores its own `value`."""

    MARGIN = auto()
    VALUE = auto()


@part
class ShowdownPhase:
    """Hands are compared, and the best scores `points`. With no points and no `scores`, it wins the deal."""

    cards: Shown = Shown.HAND
    with_table: bool = False
    points: Prize | None = None
    scores: Payout | None = None
    type: Literal["showdown"] = "showdown"


Phase = Annotated[
    PassPhase | TributePhase | BidPhase | TrumpPhase | RevealPhase | BettingPhase | PlayPhase | ShowdownPhase,
    Field(discriminator="type"),
]


@part
class TurnStructure:
    """What happens in a deal, in order."""

    phases: Annotated[tuple[Phase, ...], Field(min_length=1, max_length=8)]
