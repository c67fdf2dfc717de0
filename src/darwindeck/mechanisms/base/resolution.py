"""The slot for what becomes of played cards, and what a play phase asks of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar

from darwindeck.language.blocks import Piece
from darwindeck.language.tree import Path, Slot
from darwindeck.mechanisms.base.mechanism import Family, Mechanism
from darwindeck.mechanisms.expansion import Expansion

if TYPE_CHECKING:
    from darwindeck.mechanisms.actions.card_play import PlayCard
    from darwindeck.mechanisms.facts import Facts
    from darwindeck.mechanisms.play.phase import PlayPhase


class Resolution(Mechanism, Slot):
    """What becomes of played cards."""

    in_rounds: ClassVar[bool] = False
    """Everyone has a turn, and then someone takes the cards."""
    in_series: ClassVar[bool] = False
    """Turns go round among those who have not passed, and then start afresh."""
    plays_openly: ClassVar[bool] = True
    is_plain_pile: ClassVar[bool] = False
    """Played cards are discards and no more, so a turn need play none."""
    discards_plays: ClassVar[bool] = False
    follows_lead: ClassVar[bool] = False
    """Every card of a round is matched against the first."""
    has_own_fit: ClassVar[bool] = False
    always_fits: ClassVar[bool] = False
    """By its own rule, every hand has a card that fits."""
    fitting_only: ClassVar[bool] = False
    """A player with no card that fits may not play another."""
    needs_match: ClassVar[bool] = False
    takes_match: ClassVar[bool] = True
    takes_groups: ClassVar[bool] = False
    takes_repeats: ClassVar[bool] = False
    takes_answers: ClassVar[bool] = True
    """A card may be played in answer to a penalty."""
    takes_named_suits: ClassVar[bool] = True
    sized_by_lead: ClassVar[bool] = False
    always_led: ClassVar[bool] = False
    """When all pass, somebody must play."""
    replays_ties: ClassVar[bool] = False
    """A round may take more than one card from a player."""
    placed: ClassVar[str] = "face up"
    aftermath: ClassVar[str] = ""
    """What comes between a turn and the test for the end of play."""
    upshot: ClassVar[str] = ""
    """What comes of a play, in a few words."""
    nouns: ClassVar[str] = "Custom Fancy Folly Game Habit Lark Pastime Riddle Romp Whim"
    """For the names of games of its family."""

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"{self.type} play"}

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, self.nouns)

    @property
    def holds_back(self) -> bool:
        return False

    @property
    def narrows(self) -> bool:
        """Whether `narrowed` can leave out some of the cards that fit."""
        return False

    @property
    def keeps_cards(self) -> bool:
        """Whether the winner of a round keeps it apart from their hand."""
        return True

    def keeps_hands_level(self, f: Facts) -> bool:
        return True

    def may_stall(self, f: Facts, phase: PlayPhase) -> bool:
        """In play that goes on until hands are empty."""
        return phase.can_block

    def may_go_unwon(self, f: Facts, phase: PlayPhase) -> bool:
        return False

    def title(self) -> str:
        return f"{self.type.capitalize()}s"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        """What players do, for the line that says what the game is about."""
        return "play your cards"

    def opening(self, f: Facts, phase: PlayPhase) -> str:
        """What a player must know before being told which cards fit."""
        return ""

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        before = "Any card may be played first. Compared with the card played before it, wherever that is now"
        return play.ways_to_fit(f, before)

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        return ()

    def played_cards(self) -> str:
        """What written rules mean by them."""
        if self.destination != "my.played":
            return "A card that you play does not go among your played cards."
        if self.in_rounds:
            return f"Your played cards are those that you have in the {self.type}, however they came there."
        return "The card that you play is among your played cards, until a rule moves it on."

    def stalled(self, phase: PlayPhase) -> str:
        """When play ends because nobody does anything."""
        idle = "pass or can do nothing" if phase.may_pass else "can do nothing"
        if self.in_rounds:
            return f"after a whole {self.type} in which all the players {idle}"
        refills = " (cards taken to refill a hand after a turn do not count)" * phase.refills_after_turns
        return f"if all the players, one after another, {idle} on their turns{refills}"

    def closing(self, f: Facts) -> str:
        """What happens when play has ended."""
        return ""

    # The expansion

    destination: ClassVar[str] = "discard"
    """The zone that played cards go to."""
    shows_last: ClassVar[bool] = False
    """The card to follow is not in plain sight on the table."""

    def fitting(self, e: Expansion) -> str:
        """The cards that fit, if it has its own rule of that."""
        return ""

    def narrowed(self, e: Expansion, phase: PlayPhase, cards: str) -> str:
        """Those that the mover may play, of the cards in their hand that fit."""
        return cards

    def explain(self, e: Expansion, phase: PlayPhase) -> Piece:
        """Says why some cards that fit may still not be played."""
        return None

    def begin(self, e: Expansion, phase: PlayPhase) -> Piece:
        return None

    def around(self, e: Expansion, phase: PlayPhase, turn: Piece) -> Piece:
        """What play goes on by, made from one turn. A round leaves its winner as `me`."""
        return turn

    def followed(self, e: Expansion, phase: PlayPhase, follow: Piece) -> Piece:
        """`follow` makes `card` the one that the next must match."""
        return follow, phase.restricted and "preferred = deck"

    def played(self, e: Expansion, phase: PlayPhase) -> Piece:
        """What `cards` do, before they score or have powers."""
        return None

    def resolved(self, e: Expansion, phase: PlayPhase) -> Piece:
        """And after."""
        return None

    def pass_turn(self, e: Expansion, phase: PlayPhase) -> Piece:
        """If turns do not simply go round."""
        return None

    def finish(self, e: Expansion, phase: PlayPhase) -> Piece:
        return None
