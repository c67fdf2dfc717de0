"""Playing onto the discard pile."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.tree import Path, is_within, part
from darwindeck.mechanisms.actions.ask import Ask
from darwindeck.mechanisms.actions.card_play import PlayCard
from darwindeck.mechanisms.actions.discard import DiscardCard
from darwindeck.mechanisms.actions.meld import Meld
from darwindeck.mechanisms.base import Family, Resolution
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.scoring.hand_values import Method
from darwindeck.mechanisms.setup.deal import TurnUp

_COLLECTING = Family("collect", "Bouquet Cabinet Casket Garland Hamper Hoard Larder Posy Satchel Trove")


@part
class Pile(Resolution):
    """Played cards go on the discard pile."""

    type: Literal["pile"] = "pile"

    is_plain_pile = True
    discards_plays = True
    takes_groups = True
    takes_repeats = True
    placed = "onto the discard pile"
    learning_cost = 0
    nouns = "Cascade Chase Current Gallop Ribbon River Scramble Slide Trail Tumble"

    def family(self, path: Path, f: Facts) -> Family | None:
        return super().family(path, f) if f.play_at(path).card_play else _COLLECTING

    def clutter(self, path: Path, f: Facts) -> Iterable[Path]:
        """A card play that is only one more way to throw a card away: no race is run, and nothing follows from it."""
        phase = f.play_at(path)
        if phase.rounds and phase.action(DiscardCard) and not f.gives(Gift.USES_PLAYS):
            yield from (at for at, _ in f.find(PlayCard) if is_within(at, path[:-1]))

    def title(self) -> str:
        return "Play"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        if phase.action(Meld) or f.method is Method.DEADWOOD:
            return "collect sets and runs"
        if phase.action(Ask):
            return "ask for the cards you need"
        if play := phase.card_play:
            return "match the top card" if play.match else "play onto the pile"
        return "collect cards of a kind" if f.genome.books else "trade your way to a better hand"

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        may_be_empty = f.setup.turn_up is not TurnUp.DISCARD or f.gives(Gift.TAKES_DISCARDS)
        text = ("Any card fits an empty pile. " if may_be_empty else "") + "Compared with the top discard"
        if phase.groups:
            text = f"Only the first card of a play need fit, and the last becomes the top discard. {text}"
        return play.ways_to_fit(f, text)
