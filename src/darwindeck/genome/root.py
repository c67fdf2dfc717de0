"""The root of the tree, and the set-up, whose fields belong to several mechanisms."""

from typing import Annotated

from pydantic import Field

from darwindeck.language.cards import RANKS, SUITS, Rank, Suit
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


@part
class Setup:
    """The deck, the deal and the piles."""

    hand_size: HandSize
    shrinks: bool = False
    ranks: Annotated[
        tuple[Rank, ...], Field(min_length=3), Among(*(tuple(map(Rank, order)) for order in _RANK_ORDERS))
    ] = RANKS
    suits: Annotated[tuple[Suit, ...], Field(min_length=1), Among(SUITS, SUITS[1:], SUITS[2:])] = SUITS
    without: Annotated[tuple[Card, ...], Field(max_length=48), Among((), ("QC",), ("2C",), ("2C", "2D"))] = ()
    hands: Hands = Hands.PRIVATE
    table_cards: Annotated[Whole, Field(ge=0, le=12), Among(*range(7))] = 0
    turn_up: TurnUp | None = None
    trump: Trump | None = None
    top_trumps: Annotated[tuple[TopTrump, ...], Field(max_length=8)] = ()
    restock: Restock | None = None
    teams: Annotated[Whole | None, Field(ge=2, le=3), Among(2, 3)] = None
    starting_chips: Annotated[Whole, Field(ge=0, le=1_000_000), Among(100, 200, 500, 1000)] = 0
    ante: Annotated[Whole, Field(ge=0, le=1_000_000), Among(5, 10, 20)] = 0
    house: House | None = None


@part
class GameGenome:
    """The rules of a card game."""

    name: Annotated[str, Field(min_length=1, max_length=60), Among()]
    player_count: Annotated[Whole, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS), Among()]
    setup: Setup
    turn_structure: TurnStructure
    win_conditions: WinConditions
    books: Annotated[Whole | None, Field(ge=2, le=4), Among(2, 3, 4)] = None
    special_effects: Annotated[tuple[SpecialEffect, ...], Field(max_length=8)] = ()
    card_scoring: Annotated[tuple[CardScoringRule, ...], Field(max_length=16)] = ()
    majorities: Annotated[tuple[Majority, ...], Field(max_length=6)] = ()
    quotas: Annotated[tuple[Quota, ...], Field(max_length=6)] = ()
    places: Annotated[tuple[Points, ...], Field(max_length=5), Among((), (1,), (2, 1), (3, 1), (3, 2, 1))] = ()
    slam: bool = False
    contract: Contract | None = None
    card_values: Annotated[tuple[CardValue, ...], Field(max_length=13)] = ()
    hand_evaluation: HandEvaluation | None = None
