"""Playing face down with a claim, which others may challenge."""

from collections.abc import Iterable
from enum import auto
from typing import Literal, assert_never

from darwindeck.language import words
from darwindeck.language.blocks import Piece
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display, Per, SeenBy, Verb, Zone
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Resolution
from darwindeck.mechanisms.effects.special_effects import Event, sets_off
from darwindeck.mechanisms.expansion import At, Expansion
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

    destination = "my.face_down"

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("face_down", Per.SEAT, SeenBy.OWNER, quiet=True),
            Zone("claimed_pile", None, SeenBy.NOBODY, label="Pile", display=Display.COUNT, quiet=True),
        )
        e.declare(
            Counter("claimable", "ranks", label="Claim"),
            Counter("claimant", "seat", label="Claimed by"),
        )
        e.declare(Verb("challenge", tags=("challenge",), words=("cheat", "doubt", "liar")))
        e.term("lies", "len(my.face_down - rank(highest(my.face_down & claimable)))")  # cards that no claim can cover
        e.term("accounted", "len(face_down) + len(my.hand & claimable)")
        e.term("must_be_false", f"accounted > {len(e.f.setup.suits)}")
        # In cards, roughly: a lie may well come back, and a challenge pays if the claim must be false or would win.
        gain = "len(claimed_pile) + 6 if not claimant.hand else len(claimed_pile) + 2 if must_be_false else -2"
        e.prospects = f"risking * ({gain}) - lies * 2"
        e.add(At.WATCH, e.once(Claim) and _WATCHED)

    def begin(self, e: Expansion, phase: PlayPhase) -> Piece:
        return f'claimable = "{e.f.setup.ranks[0]}"' if self.rank is Claimable.NEXT else "claimable = all_ranks"

    def resolved(self, e: Expansion, phase: PlayPhase) -> Piece:
        named = 'say("the claim is {claimable}")'
        if self.rank is not Claimable.NEXT:
            named = 'claimable = choose("claim", claimable, same_turn=True)'
        following = {
            Claimable.NEXT: "next_rank(claimable)",
            Claimable.NEAR: "claimable | next_rank(claimable) | next_rank(claimable, -1)",
            Claimable.ANY: "all_ranks",
        }
        return named, _CHALLENGES, f"claimable = {following[self.rank]}"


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


_CHALLENGES = """
claimant = me
doubter = None
for me in going(others_holding, after(me, others_holding, backward), backward):
    match choose():
        case "pass":
            pass
        case "challenge":
            doubter = me
            break
if doubter:
    risking = True
    horizon()
    risking = False
    taker = me if show(my.face_down) - claimable else doubter
    say("{taker} picks up {len(my.face_down | claimed_pile):card}", tag="striking")
    move(my.face_down, taker.hand)
    move(claimed_pile, taker.hand)
else:
    horizon()
    move(my.face_down, claimed_pile)
claimant = None
"""
_WATCHED = """
lying = min(lies, 1)
watch(
    lying, lying * len(claimed_pile), lying * min(len(kept), 1),
    about="[tells a lie that is worth the risk|keeps your claim true]",
)
watch(my.face_down, about="puts down [more|fewer] cards")
watch(
    risking * len(claimed_pile), risking * len(face_down), risking * accounted, risking * must_be_false,
    about="[challenges when the odds are worth the pile|does not risk the pile on a claim that may be true]",
)
watch(
    risking * min(len(claimant.hand), 1), risking * min(len(claimant.hand), 6),
    about="[challenges when the odds are worth the pile|does not risk the pile on a claim that may be true]",
)
"""
