"""What a hand of cards is worth."""

from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.genome.schema.basics import CardValue, Prize, Whole
from darwindeck.language.cards import Rank, Word
from darwindeck.language.tree import Among, part


@part
class SumTo:
    """Points for each way that cards add up to the total."""

    total: Annotated[Whole, Field(ge=1, le=63), Among(7, 10, 11, 15, 21, 25, 31)]
    points: Prize
    type: Literal["sum"] = "sum"


@part
class Pairs:
    """Points for each pair of equal rank; three of a kind is three pairs."""

    points: Prize
    type: Literal["pairs"] = "pairs"


@part
class Runs:
    """Points for each card of each run of at least `least` ranks, in any suits."""

    least: Annotated[Whole, Field(ge=2, le=13), Among(2, 3, 4)] = 3
    points: Prize = 1
    type: Literal["runs"] = "runs"


@part
class Flush:
    """Points for each card of a suit, if the whole hand is of it."""

    points: Prize = 1
    type: Literal["flush"] = "flush"


@part
class TableSuit:
    """Points for each card of the rank in the hand that has the suit of a table card."""

    rank: Rank
    points: Prize = 1
    type: Literal["table_suit"] = "table_suit"


Combination = Annotated[SumTo | Pairs | Runs | Flush | TableSuit, Field(discriminator="type")]


class HandEvaluationMethod(Word):
    NONE = auto()
    HIGH_CARD = auto()
    POINT_TOTAL = auto()
    PATTERN_MATCH = auto()
    CARD_COUNT = auto()
    DEADWOOD = auto()
    COMBINATIONS = auto()


@part
class HandPattern:
    """Sets of equal rank; or a run, a flush, or both in the same cards."""

    sets: Annotated[tuple[Annotated[Whole, Field(ge=2, le=4)], ...], Field(max_length=2)] = ()
    run: Annotated[Whole | None, Field(ge=2, le=5)] = None
    flush: Annotated[Whole | None, Field(ge=2, le=5)] = None


_P = HandPattern
PATTERN_LADDERS = (
    (_P((4,)), _P((3,)), _P((2, 2)), _P((2,))),
    (_P((3,)), _P(run=3, flush=3), _P(run=3), _P(flush=3), _P((2,))),
    (_P((4,)), _P(run=4, flush=4), _P((3,)), _P(flush=4), _P(run=4), _P((2, 2)), _P((2,))),
    (_P(run=5, flush=5), _P((4,)), _P((3, 2)), _P(flush=5), _P(run=5), _P((3,)), _P((2, 2)), _P((2,))),
    (_P(run=5), _P(run=4), _P(run=3), _P(run=2)),
    (_P(flush=5), _P(flush=4), _P(flush=3), _P(flush=2)),
)


@part
class HandEvaluation:
    """How hands are compared in a showdown."""

    method: HandEvaluationMethod
    lowest_wins: bool = False
    patterns: Annotated[tuple[HandPattern, ...], Field(max_length=16), Among(*PATTERN_LADDERS)] = ()
    top_rank_turns: bool = False
    values: Annotated[tuple[CardValue, ...], Field(max_length=13)] = ()
    one_per_suit: bool = False
    limit: Annotated[Whole | None, Field(ge=2, le=63), Among(15, 21, 27, 31)] = None
    lay_off: bool = False
    combinations: Annotated[tuple[Combination, ...], Field(max_length=6)] = ()
