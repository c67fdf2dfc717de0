"""The slot for what a special card does."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from darwindeck.language.blocks import Piece
from darwindeck.language.tree import Path, Slot
from darwindeck.mechanisms.base.mechanism import Mechanism
from darwindeck.mechanisms.expansion import Expansion

if TYPE_CHECKING:
    from darwindeck.mechanisms.effects.special_effects import SpecialEffect
    from darwindeck.mechanisms.facts import Facts


class Effect(Mechanism, Slot):
    """What follows from an event. Its checks find its rule with `Facts.rule_at`."""

    is_power: ClassVar[bool] = True
    """It makes a card special, and is told in the table of such cards."""
    changes_turn: ClassVar[bool] = False
    is_passive: ClassVar[bool] = False
    """It says when a card may be played, and does nothing as it is."""
    needs_play_phase: ClassVar[bool] = False
    """It would do nothing in turns that the genome writes out."""
    follows_sweeps: ClassVar[bool] = False
    twist: ClassVar[tuple[int, str] | None] = None
    """Its rank and its words in the line that says what the game is about."""
    noun: ClassVar[str] = ""
    """What the power is called, if not by its type."""

    @property
    def answers(self) -> bool:
        """Whether the card may be played in answer to a penalty."""
        return False

    def points_at(self, path: Path) -> Iterable[Path]:
        return (path[:-1],)

    def occasion(self, f: Facts, rule: SpecialEffect) -> str:
        return rule.event(f) + rule.moment(f)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        """What happens, said to the player who set it off."""
        return self.type.replace("_", " ")

    def scored(self, f: Facts, rule: SpecialEffect) -> str:
        """Its sentence under Scoring."""
        return ""

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        """In the core, for `me`, who set it off with `cards`."""
        return None
