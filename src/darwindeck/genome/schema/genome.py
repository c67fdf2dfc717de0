"""The root of the tree."""

from typing import Annotated

from pydantic import Field

from darwindeck.genome.schema.basics import MAX_PLAYERS, MIN_PLAYERS, CardValue, Points, Whole
from darwindeck.genome.schema.effects import SpecialEffect
from darwindeck.genome.schema.hands import HandEvaluation
from darwindeck.genome.schema.phases import TurnStructure
from darwindeck.genome.schema.scoring import CardScoringRule, Contract, Majority, Quota, WinConditions
from darwindeck.genome.schema.setup import Setup
from darwindeck.language.tree import Among, part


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
