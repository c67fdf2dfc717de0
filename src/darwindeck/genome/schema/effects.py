"""Special effects: an event and a condition, and what follows."""

from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.genome.schema.basics import CardCondition, Points, Whole
from darwindeck.language.cards import Word
from darwindeck.language.tree import Among, part


class Event(Word):
    PLAY = auto()
    TRICK_WON = auto()
    SWEEP = auto()
    SET_COMPLETE = auto()
    REVEAL = auto()


class Moment(Word):
    STOCK_REMAINS = auto()
    STOCK_EMPTY = auto()
    LAST_PLAY = auto()
    BEFORE_LAST_PLAY = auto()


class Target(Word):
    """Whom an effect falls on. Others count only if they hold cards."""

    NEXT = auto()
    PREVIOUS = auto()
    CHOSEN = auto()
    SELF = auto()


@part
class Skip:
    """The next player loses their turn."""

    type: Literal["skip"] = "skip"


@part
class Reverse:
    """Turns change direction."""

    type: Literal["reverse"] = "reverse"


@part
class ForceDraw:
    """The next player draws and loses their turn; if it `stacks`, they may add such a card instead."""

    count: Annotated[Whole, Field(ge=1, le=5), Among(1, 2, 3)]
    stacks: bool = False
    type: Literal["draw"] = "draw"


@part
class ExtraTurn:
    """The player has another turn."""

    type: Literal["extra_turn"] = "extra_turn"


@part
class ForceDiscard:
    """The target puts cards of their choice face down, out of play."""

    count: Annotated[Whole, Field(ge=1, le=5), Among(1, 2)] = 1
    target: Target = Target.NEXT
    type: Literal["discard"] = "discard"


@part
class Wild:
    """The card always fits."""

    names_suit: bool = False
    type: Literal["wild"] = "wild"


@part
class Block:
    """The card may be played to cancel a skip or a forced draw."""

    type: Literal["block"] = "block"


@part
class SwapHands:
    """The player, if they have cards, exchanges hands with the target."""

    target: Target = Target.NEXT
    type: Literal["swap_hands"] = "swap_hands"


@part
class Steal:
    """The player draws a card blind from the target's hand."""

    target: Target = Target.NEXT
    type: Literal["steal"] = "steal"


@part
class Peek:
    """The player looks at the target's hand."""

    target: Target = Target.NEXT
    type: Literal["peek"] = "peek"


@part
class ChangeTrump:
    """The card's suit becomes trumps, or one that the player names."""

    names_suit: bool = False
    type: Literal["change_trump"] = "change_trump"


@part
class FlipRanking:
    """Low ranks beat high ones in play, until the next flip or the end of the deal."""

    type: Literal["flip_ranking"] = "flip_ranking"


@part
class Score:
    """The player scores."""

    points: Points
    type: Literal["score"] = "score"


@part
class EndDeal:
    """Play stops after this turn or trick, and the deal goes to its showdown and scoring."""

    type: Literal["end_deal"] = "end_deal"


Effect = Annotated[
    Skip
    | Reverse
    | ForceDraw
    | ExtraTurn
    | ForceDiscard
    | Wild
    | Block
    | SwapHands
    | Steal
    | Peek
    | ChangeTrump
    | FlipRanking
    | Score
    | EndDeal,
    Field(discriminator="type"),
]


@part
class SpecialEffect:
    """The effect happens on an event that involves one of the cards, and `only` at that moment."""

    when: Event
    effect: Effect
    cards: CardCondition | None = None
    only: Moment | None = None
