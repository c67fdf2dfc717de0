"""The slot for a stage of a deal."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar

from darwindeck.language.syntax import Block
from darwindeck.language.tree import Path, Slot
from darwindeck.mechanisms.base.mechanism import Mechanism
from darwindeck.mechanisms.expansion import Expansion

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts


Earlier = tuple["Phase", ...]
"""The phases of a deal that come before the one in hand."""


class Phase(Mechanism, Slot):
    """A stage of a deal."""

    most_in_a_deal: ClassVar[int | None] = None
    needs_cards: ClassVar[bool] = True
    changes_hands: ClassVar[bool] = False
    takes_turns: ClassVar[bool] = False
    names_maker: ClassVar[bool] = False
    is_last: ClassVar[bool] = False
    fits_anywhere: ClassVar[bool] = False
    """A grafted phase that is neither goes first."""

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the phase “{self.title(f)}”"}

    @property
    def empties_hands(self) -> bool:
        return False

    @property
    def leaves_one_holding(self) -> bool:
        """Whether it goes on until at most one player has cards."""
        return False

    @property
    def resizes_hands(self) -> bool:
        """Whether a hand may have another number of cards afterwards."""
        return False

    def cards_spent(self, f: Facts) -> int | None:
        """How many fewer every hand holds afterwards; None if hands may then differ, or have more."""
        return None if self.resizes_hands else 0

    @property
    def may_pass(self) -> bool:
        """Whether there is a move called a pass, by which a player does nothing."""
        return False

    @property
    def upshot(self) -> str:
        """What comes of the moves, in a few words for the summary of a turn."""
        return ""

    @property
    def turns_up(self) -> int:
        """The cards that it turns from the stock onto the table."""
        return 0

    def most_drawn(self, f: Facts) -> float:
        """The most cards that it can take from the stock."""
        return self.turns_up

    def absence(self, f: Facts) -> str:
        """What is said of a player who left the deal in this phase, if one can: `has folded`."""
        return ""

    def may_lack_maker(self, f: Facts, earlier: Earlier) -> bool:
        return False

    def title(self, f: Facts) -> str:
        return self.type.capitalize()

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        return ()

    def expand(self, e: Expansion) -> Block:
        """The phase in the core. Every mechanism has made its declarations by now."""
        return ()
