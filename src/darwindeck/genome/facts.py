"""What follows from a genome's parts. The checks, the compiler and the rulebook all ask here."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar

from darwindeck.genome import schema as s
from darwindeck.language.cards import RANKS, SUITS, Rank, card_index, card_mask
from darwindeck.language.tree import Path, walk

T = TypeVar("T")

_SUITS_OF = {s.Suits.RED: "DH", s.Suits.BLACK: "CS", s.Suits.TRUMP: SUITS, None: SUITS}
DRAWING = (s.IfNone.DRAW, s.IfNone.DRAW_AND_PLAY)
POINT_GOALS = (s.Goal.HIGH_SCORE, s.Goal.LOW_SCORE, s.Goal.FIRST_TO_SCORE)
Method = s.HandEvaluationMethod
COUNTED = (Method.POINT_TOTAL, Method.CARD_COUNT, Method.DEADWOOD, Method.COMBINATIONS)
"""The methods that give a hand a number that people can score."""


class Decider(Enum):
    """What says who did best in a deal."""

    SHOWDOWN = auto()
    PLACES = auto()
    POINTS = auto()
    FEWEST_CARDS = auto()
    TRICKS = auto()
    CARDS_WON = auto()


def actions(phase: s.PlayPhase) -> list[s.Action]:
    return [action for step in phase.turn for action in step.one_of]


def action(phase: s.PlayPhase, kind: type[T]) -> T | None:
    return next((one for one in actions(phase) if isinstance(one, kind)), None)


def card_play(phase: s.PlayPhase) -> s.PlayCard | None:
    return action(phase, s.PlayCard)


def plays_openly(phase: s.PlayPhase) -> bool:
    """Whether cards are played face up, so that they can score and have effects."""
    return card_play(phase) is not None and not isinstance(phase.resolution, s.Claim)


def must_fit(phase: s.PlayPhase) -> bool:
    """Whether only some cards may be played."""
    play = card_play(phase)
    return play is not None and (bool(play.match) or isinstance(phase.resolution, s.Build | s.Count))


def in_rounds(phase: s.PlayPhase) -> bool:
    """Whether everyone has a turn and then someone takes the cards."""
    return isinstance(phase.resolution, s.Trick | s.Battle)


def in_series(phase: s.PlayPhase) -> bool:
    """Whether turns go round among those who have not passed, and then start afresh."""
    return isinstance(phase.resolution, s.Climb | s.Count)


def drops_out(phase: s.PlayPhase) -> bool:
    """Whether a player with no cards has finished, while the others play on."""
    return phase.until is s.Until.ONE_LEFT and not in_rounds(phase)


def takes_table_cards(phase: s.PlayPhase) -> bool:
    """Whether table cards are taken and then made up from the stock."""
    return phase.prize or phase.refill is s.Refill.DRAFT or s.DrawCard(s.Source.TABLE) in actions(phase)


def knocks_at_wall(phase: s.PlayPhase) -> bool:
    """Whether the last discard may be taken to knock with."""
    knock = action(phase, s.Knock)
    return (
        phase.wall is not None
        and knock is not None
        and knock.limit is not None
        and len(phase.turn) == 2
        and s.DrawCard(s.Source.DISCARD) in phase.turn[0].one_of
        and knock in phase.turn[1].one_of
    )


def _always_moves(one: s.Action) -> bool:
    """For a player who has cards."""
    if isinstance(one, s.PlayCard):
        return one.if_none is s.IfNone.ANY_CARD
    return isinstance(one, s.Ask) or (isinstance(one, s.DiscardCard) and not one.not_just_taken)


def can_block(phase: s.PlayPhase) -> bool:
    """Whether everyone in turn may move no card before the phase is due to end."""
    forced = [one for step in phase.turn if s.Pass() not in step.one_of for one in step.one_of]
    if phase.rounds == 1:
        return False
    if phase.until is s.Until.ONE_LEFT and s.DrawCard(s.Source.NEIGHBOUR) in forced:
        return False
    if phase.wall is not None and s.DrawCard() in forced:
        return False
    if phase.until is s.Until.STOCK_EMPTY:
        hands_refill = phase.refill in (s.Refill.DRAW_UP, s.Refill.DRAFT, s.Refill.WHEN_EMPTY)
        return not (hands_refill and any(map(_always_moves, forced))) and s.DrawCard() not in forced
    if phase.until is s.Until.KNOCK:
        return True
    return not isinstance(phase.resolution, s.Climb) and not any(map(_always_moves, forced))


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
        self._by_kind: dict[type, list[tuple[Path, object]]] = {}
        for node in walk(genome):
            self._by_kind.setdefault(type(node.value), []).append((node.path, node.value))

    def find(self, kind: type[T]) -> list[tuple[Path, T]]:
        return self._by_kind.get(kind, [])  # type: ignore[return-value]

    def all(self, kind: type[T]) -> list[T]:
        return [value for _, value in self.find(kind)]

    def first(self, kind: type[T]) -> T | None:
        return next(iter(self.all(kind)), None)

    def has(self, *kinds: type) -> bool:
        return any(kind in self._by_kind for kind in kinds)

    # Cards

    @cached_property
    def deck(self) -> int:
        removed = sum({1 << card_index(card) for card in self.setup.without})
        return card_mask(self.setup.ranks, self.setup.suits) & ~removed

    @property
    def _face_up(self) -> int:
        """The cards dealt to nobody."""
        return self.setup.table_cards + (self.setup.turn_up not in (None, s.TurnUp.DEALER))

    @cached_property
    def hand_size(self) -> int:
        """The most cards that anyone is dealt."""
        if self.setup.hand_size is s.Share.ALL:
            return max(1, -((self._face_up - self.deck.bit_count()) // self.players))
        return len(self.setup.ranks) if self.setup.hand_size is s.Share.SUIT else int(self.setup.hand_size)

    @property
    def uneven_deal(self) -> bool:
        return self.setup.hand_size is s.Share.ALL and bool((self.deck.bit_count() - self._face_up) % self.players)

    @property
    def stock_size(self) -> int:
        """The cards left after the first deal; below 0 if there are too few."""
        left = self.deck.bit_count() - self._face_up
        if self.setup.hand_size is s.Share.ALL:
            return min(0, left - self.players)
        return left - (self.players + (self.setup.house is not None)) * self.hand_size

    @property
    def table_size(self) -> int:
        return self.setup.table_cards + (self.setup.turn_up is s.TurnUp.TABLE)

    @property
    def blind(self) -> bool:
        return self.setup.hands is s.Hands.FACE_DOWN

    def could_be(self, condition: s.CardCondition | None) -> int:
        """The cards that meet a condition under some trump."""
        if condition is None:
            return self.deck
        suits = _SUITS_OF.get(condition.suit) or str(condition.suit)
        return self.deck & card_mask(RANKS if condition.rank is None else [condition.rank], suits)

    @property
    def has_trumps(self) -> bool:
        return self.setup.trump is not None or self.has(s.TrumpPhase, s.ChangeTrump)

    @property
    def names_trumps(self) -> bool:
        return any(condition.suit is s.Suits.TRUMP for condition in self.all(s.CardCondition))

    @property
    def turns_up_once(self) -> bool:
        """Whether a card is turned up only while there is no seat to name trumps."""
        naming = self.first(s.TrumpPhase)
        return bool(naming and naming.by in (s.Who.WINNER, s.Who.LOSER) and self.setup.turn_up is s.TurnUp.ASIDE)

    # Seats

    @property
    def sides(self) -> int:
        return self.setup.teams or self.players

    @property
    def folds(self) -> bool:
        return self.bets and self.setup.house is None

    @property
    def sits_out(self) -> bool:
        """Whether a deal can go on without some of the players."""
        return self.bets or self.goal is s.Goal.LAST_ONE_IN or any(phase.alone for phase in self.all(s.TrumpPhase))

    @property
    def looks_back(self) -> bool:
        """Whether a deal depends on who won or lost the one before."""
        return self.has(s.TributePhase) or bool({s.Who.WINNER, s.Who.LOSER} & set(self.all(s.Who)))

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
            or action(phase, s.Ask) is not None
            or takes_table_cards(phase)
            or (play is not None and play.if_none in DRAWING)
            or (plays_openly(phase) and self.has(s.ForceDraw))
        )

    @property
    def draws(self) -> bool:
        """Whether the stock is used after the deal."""
        return self.has(s.RevealPhase, s.House) or any(self.draws_in(phase) for phase in self.plays)

    @property
    def discards(self) -> bool:
        """Whether play adds to the discard pile."""
        return any(not discard.face_down for discard in self.all(s.DiscardCard)) or any(
            isinstance(phase.resolution, s.Pile | s.Climb) and card_play(phase) for phase in self.plays
        )

    @property
    def matches(self) -> bool:
        return any(play.match for play in self.all(s.PlayCard))

    @property
    def tricks(self) -> bool:
        return self.has(s.Trick, s.Battle)

    @property
    def has_crib(self) -> bool:
        return s.Direction.CRIB in self.all(s.Direction)

    @property
    def lays_sets(self) -> bool:
        return self.genome.books is not None or self.has(s.Meld)

    @property
    def wins_cards(self) -> bool:
        """Whether players build piles of won cards."""
        return (
            self.has(s.Trick, s.Capture, s.Count)
            or self.genome.books is not None
            or any(not battle.back_to_hand for battle in self.all(s.Battle))
        )

    @property
    def cards_may_be_left(self) -> bool:
        """Whether anyone can hold cards when the deal ends."""
        if not self.plays or self.has(s.EndDeal):
            return True
        last = self.plays[-1]
        return last.until is not s.Until.ALL_OUT or last.wall is not None or can_block(last) or self.has(s.Knock)

    # Hands

    @property
    def showdown(self) -> s.ShowdownPhase | None:
        return self.first(s.ShowdownPhase)

    @property
    def method(self) -> s.HandEvaluationMethod | None:
        return self.genome.hand_evaluation.method if self.genome.hand_evaluation else None

    @property
    def low_hand_wins(self) -> bool:
        evaluation = self.genome.hand_evaluation
        return evaluation is not None and (evaluation.lowest_wins or evaluation.method is Method.DEADWOOD)

    @property
    def hand_limit(self) -> int | None:
        return self.genome.hand_evaluation.limit if self.genome.hand_evaluation else None

    @property
    def hand_values(self) -> tuple[s.CardValue, ...]:
        """The card values by which hands are totalled."""
        return (self.genome.hand_evaluation.values if self.genome.hand_evaluation else ()) or self.genome.card_values

    @property
    def uses_card_values(self) -> bool:
        evaluation = self.genome.hand_evaluation
        return (
            any(capture.sums for capture in self.all(s.Capture))
            or any(rule.by_value for rule in self.genome.card_scoring)
            or self.has(s.Count, s.SumTo)
            or self.method is Method.DEADWOOD
            or (evaluation is not None and evaluation.method is Method.POINT_TOTAL and not evaluation.values)
        )

    # Scoring

    def scoring(self, *triggers: s.ScoringTrigger) -> list[s.CardScoringRule]:
        return [rule for rule in self.genome.card_scoring if rule.trigger in triggers]

    @property
    def showdown_scores(self) -> bool:
        return bool(self.showdown and (self.showdown.points or self.showdown.scores))

    @property
    def has_points(self) -> bool:
        return (
            self.has(s.CardScoringRule, s.Majority, s.Quota, s.Contract, s.Score)
            or bool(self.genome.places)
            or self.showdown_scores
            or any(count.combinations or count.last_card for count in self.all(s.Count))
        )

    @property
    def goal_is_points(self) -> bool:
        return self.goal in POINT_GOALS

    @property
    def bets(self) -> bool:
        return self.has(s.BettingPhase)

    @cached_property
    def decider(self) -> Decider | None:
        last = self.plays[-1] if self.plays else None
        tests = (
            (Decider.SHOWDOWN, self.showdown and not self.showdown_scores),
            (Decider.PLACES, last and drops_out(last)),
            (Decider.POINTS, self.has_points),
            (Decider.CARDS_WON, self.goal is s.Goal.MOST_CAPTURED),
            (Decider.FEWEST_CARDS, last and last.until is s.Until.FIRST_OUT),
            (Decider.TRICKS, self.tricks),
            (Decider.CARDS_WON, self.wins_cards),
        )
        return next((decider for decider, applies in tests if applies), None)

    @property
    def ranks_players(self) -> bool:
        """Whether a pot, a knock-out or the next deal depends on who did best."""
        return self.bets or self.looks_back or self.genome.win_conditions.knock_out is s.KnockOut.WORST

    @property
    def deal_limit(self) -> int | None:
        """The most deals in a game, ties aside."""
        ending = self.genome.win_conditions
        return ending.deals or (None if ending.target or ending.floor or ending.knock_out else 1)

    @property
    def one_deal(self) -> bool:
        return self.deal_limit == 1 and not self.genome.win_conditions.play_off_ties
