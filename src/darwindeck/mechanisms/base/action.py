"""The slot for something to do in a turn, and what a play phase asks of it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from darwindeck.language.blocks import Piece
from darwindeck.language.tree import Path, Slot
from darwindeck.mechanisms.base.mechanism import Mechanism
from darwindeck.mechanisms.expansion import Expansion, Option

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts
    from darwindeck.mechanisms.play.phase import PlayPhase


class Action(Mechanism, Slot):
    """Something that a player may do in a turn. Its checks find its phase with `Facts.play_at`."""

    sheds: ClassVar[bool] = False
    needs_only_cards: ClassVar[bool] = False
    """The rulebook has an answer for any player who holds a card."""
    is_always_open: ClassVar[bool] = False
    """Like a pass, it is there for a player who can do nothing else."""
    adds_card: ClassVar[bool] = False
    keeps_hands_level: ClassVar[bool] = False
    """Beside a play, it leaves the turn a matter of playing one card."""

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the option to {self.type.replace('_', ' ')}"}

    @property
    def is_free(self) -> bool:
        """It does not use up the step."""
        return False

    @property
    def moves(self) -> set[object]:
        """What its moves are known by. A player could not choose between two actions that share one of these."""
        return {self.type}

    @property
    def always_moves(self) -> bool:
        """Whether a player who has cards can always move one with it."""
        return False

    @property
    def draws(self) -> bool:
        """Whether it can take cards from the stock."""
        return False

    @property
    def takes_openly(self) -> bool:
        return False

    @property
    def changes_top_discard(self) -> bool:
        return False

    @property
    def earns_turns(self) -> bool:
        return False

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        """As an order: `draw a card from the stock`."""
        return self.type.replace("_", " ")

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        return ""

    def proviso(self, f: Facts, phase: PlayPhase) -> str:
        """Told once all the turn's actions have been explained."""
        return ""

    def closing(self, f: Facts, phase: PlayPhase) -> str:
        """Told after the end of play."""
        return ""

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        """Its moves, in the core."""
        return []

    def before_choosing(self, e: Expansion, phase: PlayPhase) -> Piece:
        """Says why some cards may not be picked."""
        return None

    def if_unable(self, e: Expansion, phase: PlayPhase, same_turn: bool) -> Piece:
        """What happens when the step has no move at all."""
        return None

    def at_the_wall(self, e: Expansion, phase: PlayPhase) -> Piece:
        """What happens when the stock ends the play."""
        return None
