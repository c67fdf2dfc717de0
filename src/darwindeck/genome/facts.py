"""What follows from a genome's parts. The checks, the compiler and the rulebook all ask here."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar

from darwindeck.genome import schema as s
from darwindeck.genome.cards import RANKS, SUITS, Rank, card_mask
from darwindeck.genome.tree import Path, walk

T = TypeVar("T")

_SUITS_OF = {s.Suits.RED: "DH", s.Suits.BLACK: "CS", s.Suits.TRUMP: SUITS, None: SUITS}
DRAWING = (s.IfNone.DRAW, s.IfNone.DRAW_AND_PLAY)


class PotRule(Enum):
    """What decides who takes the pot."""

    SHOWDOWN = auto()
    POINTS = auto()
    FEWEST_CARDS = auto()


def actions(phase: s.PlayPhase) -> list[s.Action]:
    return [action for step in phase.turn for action in step.one_of]


def card_play(phase: s.PlayPhase) -> s.PlayCard | None:
    return next((action for action in actions(phase) if isinstance(action, s.PlayCard)), None)


def in_rounds(phase: s.PlayPhase) -> bool:
    """Whether everyone has a turn and then someone takes the cards."""
    return isinstance(phase.resolution, s.Trick | s.Battle)


def takes_table_cards(phase: s.PlayPhase) -> bool:
    return phase.refill is s.Refill.DRAFT or s.DrawCard(s.Source.TABLE) in actions(phase)


def can_block(phase: s.PlayPhase) -> bool:
    """Whether everyone in turn may be unable to move a card before the phase is due to end."""
    always_moves = any(
        isinstance(action, s.DiscardCard) or (isinstance(action, s.PlayCard) and action.if_none is s.IfNone.ANY_CARD)
        for action in actions(phase)
    )
    if phase.until is not s.Until.STOCK_EMPTY:
        return not always_moves
    hands_refill = phase.refill in (s.Refill.DRAW_UP, s.Refill.DRAFT)
    return not (always_moves and hands_refill) and s.DrawCard(s.Source.STOCK) not in actions(phase)


def rank_values(overrides: Iterable[s.CardValue]) -> dict[Rank, int]:
    usual = {rank: 1 if rank is Rank.ACE else i + 2 for i, rank in enumerate(RANKS)}
    return usual | {value.rank: value.value for value in overrides}


class Facts:
    def __init__(self, genome: s.GameGenome) -> None:
        self.genome = genome
        self.setup = genome.setup
        self.players = genome.player_count
        self.phases = genome.turn_structure.phases
        self.goal = genome.win_conditions.goal
        self._nodes = list(walk(genome))

    def find(self, kind: type[T]) -> list[tuple[Path, T]]:
        return [(node.path, node.value) for node in self._nodes if isinstance(node.value, kind)]

    def all(self, kind: type[T]) -> list[T]:
        return [node.value for node in self._nodes if isinstance(node.value, kind)]

    def has(self, *kinds: type) -> bool:
        return any(isinstance(node.value, kinds) for node in self._nodes)

    # Cards

    @cached_property
    def deck(self) -> int:
        return card_mask(self.setup.ranks)

    @property
    def stock_size(self) -> int:
        """The cards left after the deal."""
        face_up = self.setup.table_cards + (self.setup.turn_up is not None)
        return self.deck.bit_count() - self.players * self.setup.hand_size - face_up

    @property
    def table_size(self) -> int:
        return self.setup.table_cards + (self.setup.turn_up is s.TurnUp.TABLE)

    def could_be(self, condition: s.CardCondition | None) -> int:
        """The cards that meet a condition under some trump."""
        if condition is None:
            return self.deck
        suits = _SUITS_OF.get(condition.suit) or str(condition.suit)
        return self.deck & card_mask(RANKS if condition.rank is None else [condition.rank], suits)

    @property
    def names_trumps(self) -> bool:
        return any(condition.suit is s.Suits.TRUMP for condition in self.all(s.CardCondition))

    # Play

    @cached_property
    def plays(self) -> list[s.PlayPhase]:
        return self.all(s.PlayPhase)

    def effects(self, kind: type[T]) -> list[tuple[s.SpecialEffect, T]]:
        return [(rule, rule.effect) for rule in self.genome.special_effects if isinstance(rule.effect, kind)]

    def draws_in(self, phase: s.PlayPhase) -> bool:
        """Whether cards can leave the stock during the phase."""
        play = card_play(phase)
        return (
            phase.refill is not None
            or s.DrawCard(s.Source.STOCK) in actions(phase)
            or takes_table_cards(phase)
            or (play is not None and (play.if_none in DRAWING or self.has(s.ForceDraw)))
        )

    @property
    def draws(self) -> bool:
        return any(self.draws_in(phase) for phase in self.plays)

    @property
    def discards(self) -> bool:
        """Whether play adds to the discard pile."""
        return self.has(s.DiscardCard) or any(
            isinstance(phase.resolution, s.Pile) and card_play(phase) for phase in self.plays
        )

    @property
    def matches(self) -> bool:
        return any(play.match for play in self.all(s.PlayCard))

    @property
    def tricks(self) -> bool:
        return self.has(s.Trick, s.Battle)

    @property
    def wins_cards(self) -> bool:
        """Whether players build piles of won cards."""
        return self.has(s.Trick, s.Capture) or any(not battle.back_to_hand for battle in self.all(s.Battle))

    @property
    def cards_may_be_left(self) -> bool:
        """Whether anyone can hold cards when the deal ends."""
        return not self.plays or self.plays[-1].until is not s.Until.ALL_OUT or can_block(self.plays[-1])

    # Scoring

    def scoring(self, *triggers: s.ScoringTrigger) -> list[s.CardScoringRule]:
        return [rule for rule in self.genome.card_scoring if rule.trigger in triggers]

    @property
    def showdown(self) -> s.ShowdownPhase | None:
        return next(iter(self.all(s.ShowdownPhase)), None)

    @property
    def has_points(self) -> bool:
        return self.has(s.CardScoringRule, s.Majority, s.Contract, s.Score) or bool(
            self.showdown and self.showdown.points
        )

    @property
    def goal_is_points(self) -> bool:
        return self.goal in (s.Goal.HIGH_SCORE, s.Goal.LOW_SCORE)

    @property
    def bets(self) -> bool:
        return self.has(s.BettingPhase)

    @property
    def pot_rule(self) -> PotRule | None:
        if not self.bets:
            return None
        if self.showdown and not self.showdown.points:
            return PotRule.SHOWDOWN
        if self.has_points:
            return PotRule.POINTS
        return PotRule.FEWEST_CARDS if self.plays and self.plays[-1].until is s.Until.FIRST_OUT else None

    @property
    def uses_card_values(self) -> bool:
        evaluation = self.genome.hand_evaluation
        return any(capture.sums for capture in self.all(s.Capture)) or (
            evaluation is not None and evaluation.method is s.HandEvaluationMethod.POINT_TOTAL and not evaluation.values
        )

    @property
    def deal_limit(self) -> int | None:
        """The most deals in a game, ties aside."""
        ending = self.genome.win_conditions
        return ending.deals or (None if ending.target else 1)

    @property
    def one_deal(self) -> bool:
        return self.deal_limit == 1 and not self.genome.win_conditions.play_off_ties
