"""Playing face down with a claim, which others may challenge."""

from collections.abc import Iterable
from enum import auto
from typing import Literal, assert_never

from darwindeck.language import words
from darwindeck.language.cards import Word
from darwindeck.language.tree import part
from darwindeck.mechanisms.base import Resolution
from darwindeck.mechanisms.effects.special_effects import Event, sets_off
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.scoring.card_scoring import ScoringTrigger


class Claimable(Word):
    """The ranks that may be claimed, compared with the last claim."""

    NEXT = auto()
    NEAR = auto()
    ANY = auto()


@part
class Claim(Resolution):
    """Cards are played face down and claimed as a rank. After a challenge, whoever was wrong takes the pile."""

    rank: Claimable = Claimable.NEXT
    type: Literal["claim"] = "claim"

    plays_openly = False
    takes_match = False
    takes_groups = True
    takes_answers = False
    placed = "face down onto a pile in the middle"
    aftermath = " and any challenge"
    learning_cost = 1.5
    nouns = "Alibi Fable Fib Hearsay Mask Oath Rumour Ruse Whisper Yarn"

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield Gift.PICKS_CARDS
        if self.rank is not Claimable.ANY:
            yield Gift.USES_RANK_ORDER
        yield from (Gift.BLUFFS, Gift.JUDGES_CARDS)

    def keeps_hands_level(self, f: Facts) -> bool:
        return False

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "play face down and lie if you dare"

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        yield f"Claim that what you played is all of one rank; you may lie. {_claimable(f, self.rank)}"
        who = "The other player may then challenge, if they have cards."
        if f.players > 2:
            who = "In turn, the others who have cards may then challenge, until one does."
        yield (
            f"{who} On a challenge, show what you played: if any of it is not as claimed, take the whole pile into your"
            " hand; otherwise the challenger does. Either way, play goes on with the player after you."
        )
        if ScoringTrigger.PLAY in f.all(ScoringTrigger) or sets_off(f, Event.PLAY):
            yield "Cards played face down in this way have no special effect, and score nothing for being played."


def _claimable(f: Facts, rank: Claimable) -> str:
    bottom, top = f"{words.rank(f.setup.ranks[0])}s", f"{words.rank(f.setup.ranks[-1])}s"
    match rank:
        case Claimable.NEXT:
            return f"The first claim must be {bottom}, and each later one the next rank up; {bottom} follow {top}."
        case Claimable.NEAR:
            return (
                "The first claim may be any rank; each later one must be the same as the last, or one above or below"
                f" ({top} and {bottom} are neighbours)."
            )
        case Claimable.ANY:
            return "You may claim any rank."
    assert_never(rank)
