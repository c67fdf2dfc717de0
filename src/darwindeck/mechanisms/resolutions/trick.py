"""Tricks, and the cards that may be held back from them."""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language.cards import Word
from darwindeck.language.fault import PHASES, Fault, Mend, Need
from darwindeck.language.marks import Core, Mark
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions, terms
from darwindeck.mechanisms.actions.card_play import Match, PlayCard
from darwindeck.mechanisms.base import Mechanism, Resolution, added
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import Step
from darwindeck.mechanisms.random_parts import RandomParts


class Occasion(Word):
    FIRST_TRICK = auto()
    LEAD = auto()


@part
class HoldBack(Mechanism):
    """Cards that may be played on an occasion only by a player who has nothing else to play.

    A bar on leading lifts once one of the cards, or one of `also_broken_by`, has been played.
    """

    cards: Annotated[tuple[CardCondition, ...], Field(min_length=1, max_length=3), Mark.SETTING, Mark.UNORDERED]
    when: Occasion
    also_broken_by: Annotated[tuple[CardCondition, ...], Field(max_length=2), Mark.UNORDERED] = ()

    gifts = (Gift.PICKS_CARDS,)
    learning_cost = 2
    is_one_rule = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the bar on {conditions.any_of(self.cards)} ({self.when.replace('_', ' ')})"}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.also_broken_by and self.when is not Occasion.LEAD:
            yield Fault((*path, "also_broken_by"), "only a bar on leading is broken; remove this")
        if CardCondition() in self.cards:
            yield Fault(path, "every card is held back; name a rank or a suit")

    def phrase(self) -> str:
        cards, breakers = conditions.any_of(self.cards), (*self.cards, *self.also_broken_by)
        if self.when is Occasion.FIRST_TRICK:
            return f"play {cards} to the first trick"
        if CardCondition() in breakers:
            return f"lead {cards} to the first trick"
        if len(set(breakers)) == 1 and conditions.is_one_card(breakers[0]):
            return f"lead {cards}"
        return f"lead {cards} until {conditions.any_of(breakers)} has been played in this deal"


@part
class Trick(Resolution):
    """Everyone has a turn, and the best trump or else the best card of the suit led takes the cards."""

    lowest_wins: Annotated[bool, Core()] = False
    hold_back: Annotated[tuple[HoldBack, ...], Field(max_length=3), Mark.UNORDERED] = ()
    type: Literal["trick"] = "trick"

    in_rounds = True
    follows_lead = True
    nouns = "Court Crown Gambit Herald Ladder Parade Regent Steeple Tithe Tribute"

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need in (Need.PLAY, Need.REFILL) and not f.plays:
            return added(f, PHASES, PlayPhase((Step((PlayCard(),)),), cls()), 0)
        return None

    @property
    def holds_back(self) -> bool:
        return bool(self.hold_back)

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.TRICKS, Gift.SUIT_TRICKS, Gift.WON_CARDS, Gift.USES_TRUMPS, Gift.USES_RANK_ORDER)
        if self.lowest_wins:
            yield Gift.LOW_CARDS_WIN

    def may_stall(self, f: Facts, phase: PlayPhase) -> bool:
        return not _must_lead(f, phase) and phase.can_block

    def may_go_unwon(self, f: Facts, phase: PlayPhase) -> bool:
        held = forecast.always_has_cards(f, phase) or phase.until in (Until.ALL_OUT, Until.ONE_LEFT)
        return not (held and _must_lead(f, phase))

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "play for tricks that the lowest card wins" if self.lowest_wins else "play for tricks"

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        return play.fits(f, "The first card played is the lead, and may be any card. Compared with the lead")

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        if self.hold_back:
            suit_first = phase.card_play == PlayCard((Match.SUIT,))
            yield held_back(*self.hold_back) + " If only such cards fit, play one of them." * (
                phase.must_fit and not suit_first
            )
        best = "lowest" if self.lowest_wins else "highest"
        play = phase.card_play
        led = "the suit led" if play and play.match else "the first card's suit"
        winner = f"The {best} card of {led} wins the trick."
        if f.has_trumps:
            trump = f"{best} trump"
            if f.setup.top_trumps:
                trump = "best trump" + (" (after those in the set-up, the lowest)" if self.lowest_wins else "")
            winner = f"The {trump} wins the trick or, with no trump in it, the {best} card of {led}."
        yield f"{winner} The winner keeps its cards in a pile{terms.apart(f)}{phase.then_next}."
        if self.may_go_unwon(f, phase):
            yield "If nobody plays a card, nobody wins the trick, and the same player starts the next."


def held_back(*bars: HoldBack) -> str:
    return (
        "Unless you have no other legal card,"
        f" do not {', and do not '.join(dict.fromkeys(bar.phrase() for bar in bars))}."
    )


def _must_lead(f: Facts, phase: PlayPhase) -> bool:
    """Whether the first player with cards in a trick has to play one. Any card fits a trick not yet led to."""
    opens = phase.turn[0].one_of == (phase.card_play,)
    return opens and not f.gives(Gift.FORCED_DISCARDS)
