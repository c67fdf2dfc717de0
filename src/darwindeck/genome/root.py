"""The root of the tree, and the set-up, whose fields belong to several mechanisms."""

from typing import Annotated

from pydantic import AfterValidator, Field

from darwindeck.genome.adjustments import Adjustments, ByPlayers
from darwindeck.language.cards import RANKS, SUITS, Rank, Suit
from darwindeck.language.declarations import Counters, Routines, Tables, Terms, Triggers, Verbs, Zones
from darwindeck.language.fields import Effects, Expression, Expressions, Hole, one_line
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark, OrderedWithin, Together
from darwindeck.language.tree import Among, part
from darwindeck.mechanisms.card_values import CardValue
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.numbers import MAX_PLAYERS, MIN_PLAYERS, Card, Points, Whole
from darwindeck.mechanisms.phases.bidding import Contract
from darwindeck.mechanisms.phases.order import TurnStructure
from darwindeck.mechanisms.scoring.card_scoring import CardScoringRule
from darwindeck.mechanisms.scoring.ending import WinConditions
from darwindeck.mechanisms.scoring.hand_values import HandEvaluation
from darwindeck.mechanisms.scoring.majority import Majority
from darwindeck.mechanisms.scoring.quota import Quota
from darwindeck.mechanisms.scoring.suit_scoring import SuitScore
from darwindeck.mechanisms.setup.deal import Hands, HandSize, TurnUp
from darwindeck.mechanisms.setup.house import House
from darwindeck.mechanisms.setup.stock import Restock
from darwindeck.mechanisms.setup.trumps import TopTrump, Trump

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

_NO_ADJUSTMENTS = Adjustments()

Players = Annotated[Whole, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
Description = Annotated[str, Field(max_length=600), AfterValidator(lambda text: one_line(" ".join(text.split())))]


@part
class Setup:
    """The deck, the deal and the piles.

    The effects in `deal` follow the dealing of `hand_size` cards each. Those in `prepare` come next, and onlookers
    are told of them. `blinds` is the small and the big. With `short_raises`, a stack too short to raise may go all in.
    """

    hand_size: Annotated[HandSize, Mark.BASIC, Mark.DETAIL, Core(), Together("deck")] = None
    shrinks: Annotated[bool, Mark.DETAIL, Together("deck")] = False
    ranks: Annotated[
        tuple[Rank, ...],
        Field(min_length=3),
        Among(*(tuple(map(Rank, order)) for order in _RANK_ORDERS)),
        Mark.SETTING,
        Mark.DETAIL,
        Mark.TUNED,
        Together("deck"),
    ] = RANKS
    suits: Annotated[
        tuple[Suit, ...],
        Field(min_length=1),
        Among(SUITS, SUITS[1:], SUITS[2:]),
        Mark.SETTING,
        Mark.DETAIL,
        Together("deck"),
    ] = SUITS
    without: Annotated[
        tuple[Card, ...],
        Field(max_length=48),
        Among((), ("QC",), ("2C",), ("2C", "2D")),
        Mark.DETAIL,
        Mark.UNORDERED,
        Together("deck"),
    ] = ()
    hands: Annotated[Hands, Mark.SETTING, Core(opposites=(Hands.PRIVATE, Hands.FACE_UP)), Together("piles")] = (
        Hands.PRIVATE
    )
    table_cards: Annotated[Whole, Field(ge=0, le=12), Among(*range(7)), Core(), Together("piles")] = 0
    turn_up: Annotated[TurnUp | None, Mark.DETAIL, Together("trumps")] = None
    trump: Annotated[Trump | None, Core(), Together("trumps")] = None
    top_trumps: Annotated[tuple[TopTrump, ...], Field(max_length=8), Together("trumps")] = ()
    restock: Annotated[Restock | None, Mark.SETTING, Mark.DETAIL, Together("piles")] = None
    teams: Annotated[Whole | None, Field(ge=2, le=3), Among(2, 3), Core()] = None
    starting_chips: Annotated[
        Whole, Field(ge=0, le=1_000_000), Among(100, 200, 500, 1000), Mark.SETTING, Together("chips")
    ] = 0
    ante: Annotated[Whole, Field(ge=0, le=1_000_000), Among(5, 10, 20), Together("chips")] = 0
    house: Annotated[House | None, Together("chips")] = None
    zones: Zones = ()
    counters: Counters = ()
    deal: Annotated[Effects, Hole(), Mark.NO_ACTOR] = ()
    prepare: Annotated[Effects, Hole(), Mark.NO_ACTOR] = ()
    next_dealer: Annotated[Expression | None, Hole(Kind.SEAT), Mark.NO_ACTOR, Mark.SETTING, Mark.DETAIL] = None
    blinds: Annotated[
        tuple[Annotated[Whole, Field(ge=1, le=1_000_000)], ...],
        Field(max_length=2),
        Among((), (5, 10), (10, 20)),
        Together("chips"),
    ] = ()
    short_raises: Annotated[bool, Mark.DETAIL, Together("chips")] = False


@part
class GameGenome:
    """The rules of a card game.

    It is for any count in `player_range` but those in `except_counts`. Its fields are the rules for `player_count`,
    and `other_counts` gives those that differ at other counts.
    """

    name: Annotated[str, Field(min_length=1, max_length=60), Among()]
    player_count: Annotated[Players, Among()]
    setup: Setup
    turn_structure: TurnStructure
    win_conditions: Annotated[WinConditions, Mark.SETTING, Together("winning")]
    books: Annotated[Whole | None, Field(ge=2, le=4), Among(2, 3, 4)] = None
    special_effects: Annotated[tuple[SpecialEffect, ...], Field(max_length=8), OrderedWithin("when")] = ()
    card_scoring: Annotated[
        tuple[CardScoringRule, ...], Field(max_length=16), Mark.ADDS_UP, Together("card points")
    ] = ()
    majorities: Annotated[tuple[Majority, ...], Field(max_length=6), Mark.ADDS_UP] = ()
    quotas: Annotated[tuple[Quota, ...], Field(max_length=6), Mark.ADDS_UP] = ()
    places: Annotated[tuple[Points, ...], Field(max_length=5), Among((), (1,), (2, 1), (3, 1), (3, 2, 1))] = ()
    slam: Annotated[bool, Together("card points")] = False
    contract: Contract | None = None
    card_values: Annotated[
        tuple[CardValue, ...], Field(max_length=13), Mark.SETTING, Mark.DETAIL, Mark.UNORDERED, Together("deck")
    ] = ()
    hand_evaluation: HandEvaluation | None = None
    description: Annotated[Description | None, Among(), Mark.LABEL] = None
    player_range: Annotated[tuple[Players, ...], Field(max_length=2), Among(), Mark.LABEL] = ()
    tables: Tables = ()
    terms: Terms = ()
    routines: Routines = ()
    triggers: Triggers = ()
    verbs: Annotated[Verbs, Among()] = ()
    after_play: Annotated[Effects, Hole(), Mark.NO_ACTOR] = ()
    scoring: Annotated[Expressions, Hole(Kind.NUMBER), Mark.ADDS_UP] = ()
    quantities: Annotated[Effects, Hole(), Mark.ADVICE] = ()
    except_counts: Annotated[tuple[Players, ...], Field(max_length=3), Among(), Mark.LABEL] = ()
    other_counts: Annotated[ByPlayers, Among(), Mark.LABEL] = _NO_ADJUSTMENTS
    suit_scoring: Annotated[tuple[SuitScore, ...], Field(max_length=5), Mark.ADDS_UP] = ()

    @property
    def player_counts(self) -> tuple[int, ...]:
        span = self.player_range or (self.player_count,)
        return tuple(count for count in range(span[0], span[-1] + 1) if count not in self.except_counts)
