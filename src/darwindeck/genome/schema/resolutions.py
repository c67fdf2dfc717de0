"""What becomes of played cards."""

from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.genome.schema.basics import CardCondition, Extra, Whole
from darwindeck.genome.schema.hands import Pairs, Runs, SumTo
from darwindeck.language.cards import Rank, Word
from darwindeck.language.tree import Among, part


class Occasion(Word):
    FIRST_TRICK = auto()
    LEAD = auto()


@part
class HoldBack:
    """Cards that may be played on an occasion only by a player who has nothing else to play.

    A bar on leading lifts once one of the cards, or one of `also_broken_by`, has been played.
    """

    cards: Annotated[tuple[CardCondition, ...], Field(min_length=1, max_length=3)]
    when: Occasion
    also_broken_by: Annotated[tuple[CardCondition, ...], Field(max_length=2)] = ()


@part
class Pile:
    """Played cards go on the discard pile."""

    type: Literal["pile"] = "pile"


@part
class Trick:
    """Everyone has a turn, and the best trump or else the best card of the suit led takes the cards."""

    lowest_wins: bool = False
    hold_back: Annotated[tuple[HoldBack, ...], Field(max_length=3)] = ()
    type: Literal["trick"] = "trick"


@part
class Capture:
    """A played card takes a table card of its rank, or else cards that add up to it, or else stays."""

    sums: bool = False
    last_takes_rest: bool = False
    type: Literal["capture"] = "capture"


@part
class Battle:
    """The highest rank takes all. Players who tie stake cards and play again, unless `ties_discard`."""

    stake: Annotated[Whole, Field(ge=0, le=5), Among(0, 1, 2, 3)] = 0
    back_to_hand: bool = False
    ties_discard: bool = False
    type: Literal["battle"] = "battle"


@part
class Climb:
    """Each play has as many cards as the last and fits it. When all the others pass, the last to play leads."""

    pass_is_final: bool = False
    type: Literal["climb"] = "climb"


@part
class Build:
    """Cards are laid in a row for each suit, outward from the rank that `opens` it."""

    opens: Rank
    type: Literal["build"] = "build"


@part
class Count:
    """Played cards add to a running total, which starts again when nobody can stay within the limit."""

    limit: Annotated[Whole, Field(ge=2, le=63), Among(15, 21, 25, 31, 50)]
    combinations: Annotated[
        tuple[Annotated[SumTo | Pairs | Runs, Field(discriminator="type")], ...], Field(max_length=6)
    ] = ()
    last_card: Extra = 0
    type: Literal["count"] = "count"


class Claimable(Word):
    """The ranks that may be claimed, compared with the last claim."""

    NEXT = auto()
    NEAR = auto()
    ANY = auto()


@part
class Claim:
    """Cards are played face down and claimed as a rank. After a challenge, whoever was wrong takes the pile."""

    rank: Claimable = Claimable.NEXT
    type: Literal["claim"] = "claim"


Resolution = Annotated[Pile | Trick | Capture | Battle | Climb | Build | Count | Claim, Field(discriminator="type")]
