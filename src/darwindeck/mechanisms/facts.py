"""What follows from a genome's mechanisms taken together. The checks, the compiler and the rulebook all ask here."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from darwindeck.language.cards import card_index, card_mask
from darwindeck.language.declarations import Counter, Routine, Table, Term, Trigger, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Hole, hole_of
from darwindeck.language.inference import Declared, Names
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.reader import read_heading
from darwindeck.language.syntax import Node, RuleError, names_in
from darwindeck.language.tree import Path, get, walk
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.expansion import Expansion, routine, term
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.setup.deal import Hands, Share, TurnUp
from darwindeck.mechanisms.wordings import voice_for

if TYPE_CHECKING:
    from darwindeck.genome.root import GameGenome
    from darwindeck.mechanisms.card_values import CardValue
    from darwindeck.mechanisms.conditions import CardCondition
    from darwindeck.mechanisms.effects.special_effects import SpecialEffect
    from darwindeck.mechanisms.phases.showdown import ShowdownPhase
    from darwindeck.mechanisms.play.phase import PlayPhase
    from darwindeck.mechanisms.scoring.card_scoring import CardScoringRule, ScoringTrigger
    from darwindeck.mechanisms.scoring.hand_values import HandEvaluationMethod


T = TypeVar("T")


class Decider(Enum):
    """What says who did best in a deal."""

    SHOWDOWN = auto()
    PLACES = auto()
    POINTS = auto()
    FEWEST_CARDS = auto()
    TRICKS = auto()
    CARDS_WON = auto()


_DECIDERS = {
    Gift.BEST_HAND: Decider.SHOWDOWN,
    Gift.PLACES: Decider.PLACES,
    Gift.POINTS: Decider.POINTS,
    Gift.GOAL_IS_CARDS: Decider.CARDS_WON,
    Gift.FIRST_OUT: Decider.FEWEST_CARDS,
    Gift.SHEDDING: Decider.FEWEST_CARDS,
    Gift.TRICKS: Decider.TRICKS,
    Gift.WON_CARDS: Decider.CARDS_WON,
}
"""The first that a game gives decides."""


class Facts:
    def __init__(self, genome: GameGenome) -> None:
        self.genome = genome
        self.setup = genome.setup
        self.players = genome.player_count
        self.phases = genome.turn_structure.phases
        self.goal = genome.win_conditions.goal
        self._by_kind: dict[type, list[tuple[Path, object]]] = {}
        self.texts: list[tuple[Path, str, Hole]] = []
        """The expressions and effects that the genome writes out."""
        for node in walk(genome):
            if type(node.value) is str and (hole := hole_of(node.shape)):
                self.texts.append((node.path, node.value, hole))
            self._by_kind.setdefault(type(node.value), []).append((node.path, node.value))

    def find(self, kind: type[T]) -> list[tuple[Path, T]]:
        return self._by_kind.get(kind, [])  # type: ignore[return-value]

    def all(self, kind: type[T]) -> list[T]:
        return [value for _, value in self.find(kind)]

    def first(self, kind: type[T]) -> T | None:
        return next(iter(self.all(kind)), None)

    def has(self, *kinds: type) -> bool:
        return any(kind in self._by_kind for kind in kinds)

    def at(self, path: Path) -> Any:
        return get(self.genome, path)

    def play_at(self, path: Path) -> PlayPhase:
        """The phase that holds a step, an action or a resolution."""
        return cast("PlayPhase", self.at(path[:3]))

    def rule_at(self, path: Path) -> SpecialEffect:
        """The rule that holds an effect."""
        return cast("SpecialEffect", self.at(path[:-1]))

    @cached_property
    def is_readable(self) -> bool:
        return not self.misreadings

    @cached_property
    def misreadings(self) -> list[Fault]:
        found = []
        due: list[tuple[Path, str, Callable[[str], object]]] = [(at, text, hole.read) for at, text, hole in self.texts]
        for kind in (Zone, Counter, Table, Term, Routine):
            due += ((path, cast(Any, one).name, read_heading) for path, one in self.find(kind))
        due += (((*path, "when"), trigger.when, read_heading) for path, trigger in self.find(Trigger))
        for path, text, read in due:
            try:
                read(text)
            except RuleError as error:
                found.append(Fault(path, str(error)))
        return found

    @cached_property
    def trees(self) -> list[tuple[Path, Node]]:
        """Those texts, read."""
        return [(path, tree) for path, text, hole in self.texts for tree in hole.read(text)]

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The names in those texts, but for advice to computer players."""
        return names_in(tree for path, tree in self.trees if path[0] != "quantities")

    @cached_property
    def own_names(self) -> dict[str, Declared]:
        """What the genome itself declares."""
        genome = self.genome
        stores: tuple[Declared, ...] = (*self.setup.zones, *self.setup.counters, *genome.tables)
        terms = (term(one.name, one.means) for one in genome.terms)
        routines = (routine(one.name, *one.do) for one in genome.routines)
        return {one.name: one for one in (*stores, *terms, *routines)}

    @cached_property
    def names(self) -> Names:
        """All that a readable genome's written rules may mention. For one hole, add `.given(hole.given)`."""
        e = self._declarations()
        for phase in self.phases:
            phase.expand(e)
        return Names(e.names | self.own_names)

    def _declarations(self) -> Expansion:
        e = Expansion(self)
        e.declare(*COMMON)
        for path, mechanism in self.mechanisms:
            mechanism.declare(path, e)
        return e

    @cached_property
    def voice(self) -> Voice:
        """Puts written rules into words. Phases use it as they expand, so it knows only what is declared before."""
        return voice_for(self, self._declarations().names | self.own_names)

    # Mechanisms

    @cached_property
    def mechanisms(self) -> list[tuple[Path, Mechanism]]:
        """Everything in the game: in the order of the package's list, and those of one class as they are written."""
        return [found for kind in Mechanism.listed for found in kind.found_in(self)]

    @cached_property
    def _gifts(self) -> set[Gift]:
        return {gift for _, mechanism in self.mechanisms for gift in mechanism.gives(self)}

    def gives(self, *gifts: Gift) -> bool:
        """Whether any mechanism gives any of these."""
        return not self._gifts.isdisjoint(gifts)

    def givers(self, gift: Gift) -> list[tuple[Path, Mechanism]]:
        return [(path, mechanism) for path, mechanism in self.mechanisms if gift in mechanism.gives(self)]

    # Cards

    @cached_property
    def deck(self) -> int:
        removed = sum({1 << card_index(card) for card in self.setup.without})
        return card_mask(self.setup.ranks, self.setup.suits) & ~removed

    @property
    def _face_up(self) -> int:
        """The cards dealt to nobody."""
        return self.setup.table_cards + (self.setup.turn_up not in (None, TurnUp.DEALER))

    @cached_property
    def hand_size(self) -> int:
        """The most cards that anyone is dealt."""
        if self.setup.hand_size is Share.ALL:
            return max(1, -((self._face_up - self.deck.bit_count()) // self.players))
        if self.setup.hand_size is Share.RANK:
            return len(self.setup.suits)
        return len(self.setup.ranks) if self.setup.hand_size is Share.SUIT else int(self.setup.hand_size or 0)

    @property
    def uneven_deal(self) -> bool:
        return self.setup.hand_size is Share.ALL and bool((self.deck.bit_count() - self._face_up) % self.players)

    @property
    def stock_size(self) -> int:
        """The cards left after the first deal; below 0 if there are too few."""
        left = self.deck.bit_count() - self._face_up
        if self.setup.hand_size is Share.ALL:
            return min(0, left - self.players)
        return left - (self.players + (self.setup.house is not None)) * self.hand_size

    @property
    def stocked(self) -> bool:
        """Whether there is ever a stock to draw from."""
        return self.stock_size > 0 or self.setup.restock is not None

    @property
    def table_size(self) -> int:
        return self.setup.table_cards + (self.setup.turn_up is TurnUp.TABLE)

    @property
    def blind(self) -> bool:
        return self.setup.hands is Hands.FACE_DOWN

    def could_be(self, condition: CardCondition | None) -> int:
        """The cards that meet a condition under some trump."""
        return self.deck if condition is None else self.deck & condition.mask

    @property
    def has_trumps(self) -> bool:
        return self.gives(Gift.TRUMPS)

    @property
    def turns_up_once(self) -> bool:
        return self.gives(Gift.TURNS_UP_ONCE)

    # Seats

    @property
    def sides(self) -> int:
        return self.setup.teams or self.players

    @property
    def is_for_two(self) -> bool:
        """And never more, so that the rulebook may speak of `the other player`."""
        return self.players == 2 and max(self.genome.player_counts, default=2) == 2

    @property
    def folds(self) -> bool:
        return self.bets and self.setup.house is None

    @property
    def sits_out(self) -> bool:
        return self.gives(Gift.SITS_OUT)

    @property
    def looks_back(self) -> bool:
        """Whether a deal depends on who won or lost the one before."""
        return self.gives(Gift.RECALLS_WINNER, Gift.RECALLS_LOSER)

    # Play

    @cached_property
    def plays(self) -> list[PlayPhase]:
        return [cast("PlayPhase", phase) for phase in self.phases if phase.type == "play"]

    def effects(self, kind: type[T]) -> list[tuple[SpecialEffect, T]]:
        return [(rule, rule.effect) for rule in self.genome.special_effects if isinstance(rule.effect, kind)]

    @property
    def draws(self) -> bool:
        return self.gives(Gift.DRAWS)

    @property
    def discards(self) -> bool:
        return self.gives(Gift.DISCARDS)

    @property
    def matches(self) -> bool:
        return self.gives(Gift.MATCHES)

    @property
    def tricks(self) -> bool:
        return self.gives(Gift.TRICKS)

    @property
    def has_crib(self) -> bool:
        return self.gives(Gift.CRIB)

    @property
    def lays_sets(self) -> bool:
        return self.gives(Gift.SETS)

    @property
    def wins_cards(self) -> bool:
        return self.gives(Gift.WON_CARDS)

    @property
    def cards_may_be_left(self) -> bool:
        """Whether anyone can hold cards when the deal ends."""
        return not self.plays or self.gives(Gift.STOPS_EARLY) or not self.plays[-1].plays_out

    # Hands

    @cached_property
    def showdown(self) -> ShowdownPhase | None:
        return next((cast("ShowdownPhase", phase) for phase in self.phases if phase.type == "showdown"), None)

    @property
    def method(self) -> HandEvaluationMethod | None:
        return self.genome.hand_evaluation.method if self.genome.hand_evaluation else None

    @property
    def low_hand_wins(self) -> bool:
        return self.genome.hand_evaluation is not None and self.genome.hand_evaluation.low_is_best

    @property
    def hand_limit(self) -> int | None:
        return self.genome.hand_evaluation.limit if self.genome.hand_evaluation else None

    @property
    def hand_values(self) -> tuple[CardValue, ...]:
        """The card values by which hands are totalled."""
        return (self.genome.hand_evaluation.values if self.genome.hand_evaluation else ()) or self.genome.card_values

    # Scoring

    def scoring(self, *triggers: ScoringTrigger) -> list[CardScoringRule]:
        return [rule for rule in self.genome.card_scoring if rule.trigger in triggers]

    @property
    def showdown_scores(self) -> bool:
        return self.gives(Gift.SCORED_HANDS)

    @property
    def has_points(self) -> bool:
        return self.gives(Gift.POINTS)

    @property
    def goal_is_points(self) -> bool:
        return self.gives(Gift.GOAL_IS_POINTS)

    @property
    def bets(self) -> bool:
        return self.gives(Gift.BETS)

    @cached_property
    def decider(self) -> Decider | None:
        return next((decider for gift, decider in _DECIDERS.items() if self.gives(gift)), None)

    @property
    def ranks_players(self) -> bool:
        """Whether a pot, a knock-out or the next deal depends on who did best."""
        return self.gives(Gift.RANKS_PLAYERS) or self.looks_back

    @property
    def deal_limit(self) -> int | None:
        """The most deals in a game, ties aside."""
        ending = self.genome.win_conditions
        return ending.deals or (None if ending.is_open_ended else 1)

    @property
    def one_deal(self) -> bool:
        return self.deal_limit == 1 and not self.genome.win_conditions.play_off_ties


@lru_cache(maxsize=1024)
def facts_of(genome: GameGenome) -> Facts:
    """They are worked out once for a genome, however many ask."""
    return Facts(genome)
