"""The released names of the rule language. A genome is a tree of these parts; docs/reference.md lists them."""

from darwindeck.genome.root import GameGenome, Setup
from darwindeck.mechanisms.actions.ask import Ask
from darwindeck.mechanisms.actions.card_play import Group, IfNone, Match, PlayCard
from darwindeck.mechanisms.actions.discard import DiscardCard
from darwindeck.mechanisms.actions.draw import DrawCard, Source
from darwindeck.mechanisms.actions.knock import Knock
from darwindeck.mechanisms.actions.meld import MELD_SIZE, LayOff, Meld, MeldKind
from darwindeck.mechanisms.actions.swap import Counterparty, Swap
from darwindeck.mechanisms.base import Action, Effect, Phase, Resolution
from darwindeck.mechanisms.card_values import CardValue
from darwindeck.mechanisms.conditions import CardCondition, Suits
from darwindeck.mechanisms.effects.end_deal import EndDeal
from darwindeck.mechanisms.effects.extra_turn import ExtraTurn
from darwindeck.mechanisms.effects.flip_ranking import FlipRanking
from darwindeck.mechanisms.effects.force_discard import ForceDiscard
from darwindeck.mechanisms.effects.peek import Peek
from darwindeck.mechanisms.effects.penalties import Block, ForceDraw, Skip
from darwindeck.mechanisms.effects.reverse import Reverse
from darwindeck.mechanisms.effects.score import Score
from darwindeck.mechanisms.effects.special_effects import Event, Moment, SpecialEffect
from darwindeck.mechanisms.effects.steal import Steal
from darwindeck.mechanisms.effects.swap_hands import SwapHands
from darwindeck.mechanisms.effects.targets import Target
from darwindeck.mechanisms.effects.wild import Wild
from darwindeck.mechanisms.numbers import MAX_PLAYERS, MIN_PLAYERS
from darwindeck.mechanisms.phases.betting import BettingPhase
from darwindeck.mechanisms.phases.bidding import Bags, BidPhase, Contract
from darwindeck.mechanisms.phases.order import TurnStructure
from darwindeck.mechanisms.phases.passing import Direction, PassPhase
from darwindeck.mechanisms.phases.reveal import RevealPhase
from darwindeck.mechanisms.phases.showdown import Payout, ShowdownPhase, Shown
from darwindeck.mechanisms.phases.tribute import TributePhase
from darwindeck.mechanisms.play.options import Refill, Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import Pass, Step
from darwindeck.mechanisms.resolutions.battle import Battle
from darwindeck.mechanisms.resolutions.build import Build
from darwindeck.mechanisms.resolutions.capture import Capture
from darwindeck.mechanisms.resolutions.claim import Claim, Claimable
from darwindeck.mechanisms.resolutions.climb import Climb
from darwindeck.mechanisms.resolutions.count import Count
from darwindeck.mechanisms.resolutions.hold_back import HoldBack, Occasion
from darwindeck.mechanisms.resolutions.pile import Pile
from darwindeck.mechanisms.resolutions.trick import Trick
from darwindeck.mechanisms.scoring.card_scoring import CardScoringRule, ScoringTrigger
from darwindeck.mechanisms.scoring.combinations import Combination, Flush, Pairs, Runs, SumTo, TableSuit
from darwindeck.mechanisms.scoring.ending import WinConditions
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.scoring.hand_values import PATTERN_LADDERS, HandEvaluation, HandEvaluationMethod, HandPattern
from darwindeck.mechanisms.scoring.knock_out import KnockOut
from darwindeck.mechanisms.scoring.majority import Majority
from darwindeck.mechanisms.scoring.quota import Haul, Quota, Role
from darwindeck.mechanisms.seats import Who
from darwindeck.mechanisms.setup.deal import MOST_DEALT, Hands, Share, TurnUp
from darwindeck.mechanisms.setup.house import House
from darwindeck.mechanisms.setup.stock import Restock
from darwindeck.mechanisms.setup.trumps import ChangeTrump, TopTrump, Trump, TrumpPhase, TrumpSuit

__all__ = [
    "MAX_PLAYERS",
    "MELD_SIZE",
    "MIN_PLAYERS",
    "MOST_DEALT",
    "PATTERN_LADDERS",
    "Action",
    "Ask",
    "Bags",
    "Battle",
    "BettingPhase",
    "BidPhase",
    "Block",
    "Build",
    "Capture",
    "CardCondition",
    "CardScoringRule",
    "CardValue",
    "ChangeTrump",
    "Claim",
    "Claimable",
    "Climb",
    "Combination",
    "Contract",
    "Count",
    "Counterparty",
    "Direction",
    "DiscardCard",
    "DrawCard",
    "Effect",
    "EndDeal",
    "Event",
    "ExtraTurn",
    "FlipRanking",
    "Flush",
    "ForceDiscard",
    "ForceDraw",
    "GameGenome",
    "Goal",
    "Group",
    "HandEvaluation",
    "HandEvaluationMethod",
    "HandPattern",
    "Hands",
    "Haul",
    "HoldBack",
    "House",
    "IfNone",
    "Knock",
    "KnockOut",
    "LayOff",
    "Majority",
    "Match",
    "Meld",
    "MeldKind",
    "Moment",
    "Occasion",
    "Pairs",
    "Pass",
    "PassPhase",
    "Payout",
    "Peek",
    "Phase",
    "Pile",
    "PlayCard",
    "PlayPhase",
    "Quota",
    "Refill",
    "Resolution",
    "Restock",
    "RevealPhase",
    "Reverse",
    "Role",
    "Runs",
    "Score",
    "ScoringTrigger",
    "Setup",
    "Share",
    "ShowdownPhase",
    "Shown",
    "Skip",
    "Source",
    "SpecialEffect",
    "Steal",
    "Step",
    "Suits",
    "SumTo",
    "Swap",
    "SwapHands",
    "TableSuit",
    "Target",
    "TopTrump",
    "TributePhase",
    "Trick",
    "Trump",
    "TrumpPhase",
    "TrumpSuit",
    "TurnStructure",
    "TurnUp",
    "Until",
    "Who",
    "Wild",
    "WinConditions",
]
