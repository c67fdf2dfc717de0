"""The rule language. A genome is a tree of these parts; docs/language.md says what each means."""

from enum import auto
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from darwindeck.genome.cards import RANKS, Rank, Word, parse_card
from darwindeck.genome.tree import Among, part

MIN_PLAYERS, MAX_PLAYERS = 2, 6


def _not_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number, not yes or no")
    return value


_Whole = Annotated[int, BeforeValidator(_not_yes_or_no)]
_RANK_ORDERS = (
    "23456789TJQKA",
    "3456789TJQKA2",
    "A23456789TJQK",
    "A23456789T",
    "A234567JQK",
    "56789TJQKA",
    "6789TJQKA",
    "789TJQKA",
    "789JQKTA",
    "9TJQKA",
)
_Points = Annotated[_Whole, Field(ge=-1000, le=1000), Among(-10, -5, -3, -2, -1, 1, 2, 3, 5, 10, 13)]
_Prize = Annotated[_Whole, Field(ge=1, le=1000), Among(1, 2, 3, 5, 10)]
_Extra = Annotated[_Whole, Field(ge=0, le=1000), Among(0, 1, 2, 3, 5, 10)]


# Cards


class Suits(Word):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    RED = auto()
    BLACK = auto()
    TRUMP = auto()


@part
class CardCondition:
    """The cards of a rank, of a suit or of both; with neither, every card."""

    rank: Rank | None = None
    suit: Suits | None = None


@part
class CardValue:
    """What a rank counts in sums. Unlisted ranks count ace 1, pips as shown, J 11, Q 12 and K 13."""

    rank: Rank
    value: Annotated[_Whole, Field(ge=1, le=63), Among(*range(1, 16))]


# Set-up


class TurnUp(Word):
    """Where the card turned up after the deal goes."""

    ASIDE = auto()
    DISCARD = auto()
    TABLE = auto()


class Trump(Word):
    TURN_UP = auto()
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


@part
class Setup:
    hand_size: Annotated[_Whole, Field(ge=1, le=26), Among(*range(1, 14), 17, 26)]
    ranks: Annotated[
        tuple[Rank, ...], Field(min_length=3), Among(*(tuple(map(Rank, order)) for order in _RANK_ORDERS))
    ] = RANKS
    face_down: bool = False
    table_cards: Annotated[_Whole, Field(ge=0, le=12), Among(*range(7))] = 0
    turn_up: TurnUp | None = None
    trump: Trump | None = None
    reshuffle: bool = False
    starting_chips: Annotated[_Whole, Field(ge=0, le=1_000_000), Among(100, 200, 500, 1000)] = 0
    ante: Annotated[_Whole, Field(ge=0, le=1_000_000), Among(5, 10, 20)] = 0


# Actions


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


class Source(Word):
    STOCK = auto()
    DISCARD = auto()
    TABLE = auto()


@part
class PlayCard:
    """Play a card that fits the one to follow in any of the `match` ways."""

    match: Annotated[tuple[Match, ...], Field(max_length=3)] = ()
    if_none: IfNone = IfNone.ANY_CARD
    type: Literal["play"] = "play"


@part
class DrawCard:
    source: Source = Source.STOCK
    type: Literal["draw"] = "draw"


@part
class DiscardCard:
    type: Literal["discard"] = "discard"


Action = Annotated[PlayCard | DrawCard | DiscardCard, Field(discriminator="type")]


@part
class Step:
    one_of: Annotated[tuple[Action, ...], Field(min_length=1, max_length=3)]


# What becomes of played cards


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
    """The highest rank takes all; players who tie stake cards and play again."""

    stake: Annotated[_Whole, Field(ge=0, le=5), Among(0, 1, 2, 3)] = 0
    back_to_hand: bool = False
    type: Literal["battle"] = "battle"


Resolution = Annotated[Pile | Trick | Capture | Battle, Field(discriminator="type")]


# Phases


class Direction(Word):
    LEFT = auto()
    RIGHT = auto()
    ACROSS = auto()
    HOLD = auto()


class Until(Word):
    ALL_OUT = auto()
    FIRST_OUT = auto()
    ONE_LEFT = auto()
    STOCK_EMPTY = auto()
    ROUNDS = auto()


class Refill(Word):
    NEW_HANDS = auto()
    DRAW_UP = auto()
    DRAFT = auto()


@part
class PassPhase:
    """Everyone passes cards at once. The directions take turns from deal to deal."""

    count: Annotated[_Whole, Field(ge=1, le=6), Among(1, 2, 3, 4)]
    directions: Annotated[tuple[Direction, ...], Field(min_length=1, max_length=4)] = (Direction.LEFT,)
    type: Literal["pass"] = "pass"


@part
class BidPhase:
    """Everyone bids a number of tricks. With `uneven`, the bids may not add up to the tricks there are."""

    uneven: bool = False
    type: Literal["bid"] = "bid"


@part
class BettingPhase:
    """A round of fixed-limit betting: every bet and raise is `min_bet`."""

    min_bet: Annotated[_Whole, Field(ge=1, le=1_000_000), Among(5, 10, 20, 50)] = 10
    max_raises: Annotated[_Whole, Field(ge=0, le=10), Among(0, 1, 2, 3)] = 3
    type: Literal["betting"] = "betting"


@part
class PlayPhase:
    turn: Annotated[tuple[Step, ...], Field(min_length=1, max_length=3)]
    resolution: Resolution
    until: Until = Until.ALL_OUT
    rounds: Annotated[_Whole | None, Field(ge=1, le=52), Among(1, 2, 3, 4, 5, 6, 8)] = None
    refill: Refill | None = None
    dealer_starts: bool = False
    opening_card: Annotated[Annotated[str, BeforeValidator(parse_card)] | None, Among("2C", "7D", "9H", "AS")] = None
    type: Literal["play"] = "play"


class Shown(Word):
    HAND = auto()
    WON = auto()


@part
class ShowdownPhase:
    """The best cards score `points`; with no points, they take the pot."""

    cards: Shown = Shown.HAND
    points: _Prize | None = None
    type: Literal["showdown"] = "showdown"


Phase = Annotated[PassPhase | BidPhase | BettingPhase | PlayPhase | ShowdownPhase, Field(discriminator="type")]


@part
class TurnStructure:
    phases: Annotated[tuple[Phase, ...], Field(min_length=1, max_length=6)]


# Special effects


class Event(Word):
    PLAY = auto()
    TRICK_WON = auto()
    SWEEP = auto()


class Moment(Word):
    STOCK_REMAINS = auto()
    STOCK_EMPTY = auto()
    LAST_PLAY = auto()
    BEFORE_LAST_PLAY = auto()


@part
class Skip:
    type: Literal["skip"] = "skip"


@part
class Reverse:
    type: Literal["reverse"] = "reverse"


@part
class ForceDraw:
    """The next player draws and loses their turn; if it `stacks`, they may add such a card instead."""

    count: Annotated[_Whole, Field(ge=1, le=5), Among(1, 2, 3)]
    stacks: bool = False
    type: Literal["draw"] = "draw"


@part
class Wild:
    names_suit: bool = False
    type: Literal["wild"] = "wild"


@part
class Score:
    points: _Points
    type: Literal["score"] = "score"


Effect = Annotated[Skip | Reverse | ForceDraw | Wild | Score, Field(discriminator="type")]


@part
class SpecialEffect:
    """The effect happens on an event that involves one of the cards, and `only` at that moment."""

    when: Event
    effect: Effect
    cards: CardCondition | None = None
    only: Moment | None = None


# Scoring


class ScoringTrigger(Word):
    TRICK_WIN = auto()
    CAPTURE = auto()
    PLAY = auto()
    HAND_END = auto()


@part
class CardScoringRule:
    condition: CardCondition
    points: _Points
    trigger: ScoringTrigger


@part
class Majority:
    """Points for having won more of the cards than anyone else."""

    cards: CardCondition
    points: _Points


@part
class Contract:
    """What a bid is worth: `bonus` and `per_trick` for each trick bid if made, `penalty` off if not."""

    exact: bool = False
    bonus: _Extra = 0
    per_trick: _Extra = 0
    penalty: _Extra = 0


class HandEvaluationMethod(Word):
    HIGH_CARD = auto()
    POINT_TOTAL = auto()
    PATTERN_MATCH = auto()


@part
class HandPattern:
    """Sets of equal rank; or a run, a flush, or both in the same cards."""

    sets: Annotated[tuple[Annotated[_Whole, Field(ge=2, le=4)], ...], Field(max_length=2)] = ()
    run: Annotated[_Whole | None, Field(ge=2, le=5)] = None
    flush: Annotated[_Whole | None, Field(ge=2, le=5)] = None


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
    method: HandEvaluationMethod
    patterns: Annotated[tuple[HandPattern, ...], Field(max_length=16), Among(*PATTERN_LADDERS)] = ()
    top_rank_turns: bool = False
    values: Annotated[tuple[CardValue, ...], Field(max_length=13)] = ()
    one_per_suit: bool = False


# Winning


class Goal(Word):
    HIGH_SCORE = auto()
    LOW_SCORE = auto()
    EMPTY_HAND = auto()
    MOST_CAPTURED = auto()
    CAPTURE_ALL = auto()
    MOST_CHIPS = auto()


@part
class WinConditions:
    """The game ends after `deals`, or after the deal in which a score reaches `target`.

    With neither it is one deal.
    """

    goal: Goal
    target: Annotated[_Whole | None, Field(ge=1, le=10_000), Among(2, 3, 5, 7, 11, 15, 21, 30, 50, 75, 100)] = None
    deals: Annotated[_Whole | None, Field(ge=1, le=50), Among(2, 3, 4, 5, 6, 8, 10, 12)] = None
    play_off_ties: bool = False


@part
class GameGenome:
    name: Annotated[str, Field(min_length=1, max_length=60), Among()]
    player_count: Annotated[_Whole, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS), Among()]
    setup: Setup
    turn_structure: TurnStructure
    win_conditions: WinConditions
    special_effects: Annotated[tuple[SpecialEffect, ...], Field(max_length=8)] = ()
    card_scoring: Annotated[tuple[CardScoringRule, ...], Field(max_length=16)] = ()
    majorities: Annotated[tuple[Majority, ...], Field(max_length=6)] = ()
    slam: bool = False
    contract: Contract | None = None
    card_values: Annotated[tuple[CardValue, ...], Field(max_length=13)] = ()
    hand_evaluation: HandEvaluation | None = None
