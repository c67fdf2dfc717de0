"""Knocking, to end the play."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, choice, each, joined, offer, stage, when
from darwindeck.language.declarations import Counter, Verb
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.actions.draw import DrawCard, Source
from darwindeck.mechanisms.base import Action, Clause, Cue, Pitch
from darwindeck.mechanisms.card_values import rank_values
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Extra, Whole
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import with_action
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.scoring.hand_values import COUNTED, Method
from darwindeck.mechanisms.setup.teams import not_for_partners


@part
class Knock(Action):
    """End the play, if the hand is at least as good as `limit`; with `discards`, after throwing a card."""

    limit: Annotated[Whole | None, Field(ge=0, le=1000), Among(3, 5, 7, 10, 15, 21, 25)] = None
    discards: bool = False
    last_round: bool = False
    clean_bonus: Extra = 0
    undercut_bonus: Extra = 0
    type: Literal["knock"] = "knock"

    gifts = (Gift.KNOCKS, Gift.STOPS_EARLY, Gift.PICKS_CARDS)

    @property
    def moves(self) -> set[object]:
        return {(self.type, self.discards)}

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return with_action(f, at, cls(last_round=True)) if need is Need.KNOCK else None

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        phase = f.play_at(path)
        if any(at < path and at[:3] == path[:3] for at, _ in f.find(Knock)):
            yield Fault(path, "a turn has at most one knock action; remove the others")
        if phase.in_rounds or phase.in_series:
            yield Fault(path, f"nobody can knock in the middle of a {phase.resolution.type}; remove this")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.clean_bonus or self.undercut_bonus:
            yield from not_for_partners(f, "a knock's bonus")
        if path[:3] != f.find(PlayPhase)[-1][0]:
            yield Fault(path, "a knock ends the play; move it to the last play phase")
        if f.play_at(path).until is Until.KNOCK and not f.gives(Gift.BEST_HAND, Gift.POINTS, Gift.LIVES):
            yield Fault(path, "a knock decides nothing; add a showdown", Need.SHOWDOWN)
        judged = f.gives(Gift.COUNTED_HANDS)
        if self.limit is not None and not judged:
            yield Fault((*path, "limit"), "hands have no number to compare with this; add a showdown that counts them")
        if self.clean_bonus and not (judged and f.low_hand_wins and f.showdown_scores):
            yield Fault((*path, "clean_bonus"), "this needs a scored showdown where 0 is best; remove it")
        if self.undercut_bonus and not f.showdown_scores:
            yield Fault((*path, "undercut_bonus"), "this needs a scored showdown; remove it")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 60, ", and knock when you think you are ahead")

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        how = "To knock, discard a card face down and say so." if self.discards else "To knock, just say so."
        total = "deadwood" if f.method is Method.DEADWOOD else "total"
        limit = (
            f"You may knock only if your {total} (see the showdown) is {'then ' if self.discards else ''}{self.limit}"
            f"{' or more' if not f.low_hand_wins else ' or less' if self.limit else ''}."
        )
        ends = "A knock ends your turn and the play."
        if self.last_round:
            ends = (
                "A knock ends your turn. Play goes on, with no more knocking, and ends when the turn comes back to you."
            )
        return words.paragraph(how, limit if self.limit is not None else "", ends)

    def closing(self, f: Facts, phase: PlayPhase) -> str:
        if not knocks_at_wall(phase):
            return ""
        return (
            "When the stock ends the play, the next player may first take the top discard, but only to knock at once."
        )

    def showdown_rules(self, f: Facts) -> Iterator[str]:
        if f.low_hand_wins and f.method in COUNTED:
            bonus = f", and scores {words.points(self.clean_bonus)} more" if self.clean_bonus else ""
            what = "no deadwood" if f.method is Method.DEADWOOD else "a hand worth 0"
            yield f"A knocker with {what} is best whatever the others hold{bonus}."
            text = "Any other knocker"
        else:
            text = "A knocker"
        others = "the other player counts" if f.players == 2 else "the best of the others count"
        bonus = f", and {'scores' if f.players == 2 else 'each scores'} {words.points(self.undercut_bonus)} more"
        yield f"{text} who is equalled or beaten is undercut: {others} as best{bonus if self.undercut_bonus else ''}."

    def declare(self, path: Path, e: Expansion) -> None:
        f, phase = e.f, e.f.play_at(path)
        e.declare(Counter("knocker", "seat", label="Knocked"), Counter("laid_off_on", "cards", hidden=True))
        e.declare(Verb("knock", "knocks by throwing {}" if self.discards else None, tags=("knock", "final")))
        e.term("good_enough(cards)", f"hand_worth(cards) {'<=' if f.low_hand_wins else '>='} {self.limit}")
        ends = f"if {'knocker == me' if self.last_round else 'knocker'}: break"
        e.add(At.PLAY_MAY_END, lambda other: other == phase and ends)
        if not f.showdown:
            return
        # A knocker loses a tie, unless the hand is clean.
        clean = "False"
        if f.low_hand_wins and f.method in COUNTED:
            clean = f"announce(hand_worth(knocker.{f.showdown.cards}) == 0)"
        lays_off = f.genome.hand_evaluation is not None and f.genome.hand_evaluation.lay_off
        begins = phase.until is Until.KNOCK and 'if not knocker: leave("showdown")', f"clean = {clean}"
        e.add(
            At.SHOWDOWN_BEGINS, (begins, lays_off and f"if not clean: laid_off_on = show(knocker.{f.showdown.cards})")
        )
        e.add(At.HANDS_SHOWN, "knocker.strength += clean * 2 - 1")
        bonus = (
            f'if knocker in active and not knocker.worth: award_for(knocker, {self.clean_bonus}, " for a clean knock")'
        )
        undercut = each("me", "best", f'award_for(me, {self.undercut_bonus}, " for undercutting the knocker")')
        e.add(
            At.HANDS_COMPARED,
            (
                bool(self.clean_bonus) and bonus,
                bool(self.undercut_bonus) and when("knocker and knocker != best", undercut),
            ),
        )

    def _option(self, f: Facts, hand: str) -> Option:
        """With that hand."""
        again = f.plays[-1].has_extra_turns(f) and "goes_again = False"
        body = self.discards and "move(card, out_of_play)", 'knocker = me; fire("knock")', again, 'leave("turn")'
        if self.limit is None or not self.discards:
            may = joined("and", "not knocker", self.limit is not None and f"good_enough({hand})")
            return Option("knock", body, hand if self.discards else None, may, secret=self.discards)
        # One card fewer saves at most its own value.
        near = (
            f.method is Method.DEADWOOD
            and f"hand_worth({hand}) <= {self.limit + max(rank_values(f.hand_values).values())}"
        )
        thrown = f"[one for one in {hand} if good_enough({hand} - one)]"
        return Option("knock", body, thrown, joined("and", "not knocker", near), secret=True)

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"knock": Cue("you knock")}

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        return [self._option(e.f, "my.hand")]

    def at_the_wall(self, e: Expansion, phase: PlayPhase) -> Piece:
        if not knocks_at_wall(phase):
            return None
        could = joined("and", "discard", self._option(e.f, "(my.hand | top(discard))").possible)
        knocks = "draw(discard, my.hand)", stage("turn", choice(self._option(e.f, "my.hand").offer(), same_turn=True))
        return when("not knocker", choice(offer("draw discard", knocks, if_=could), offer("pass")))


def knocks_at_wall(phase: PlayPhase) -> bool:
    """Whether the last discard may be taken to knock with."""
    knock = phase.action(Knock)
    return (
        phase.wall is not None
        and knock is not None
        and knock.limit is not None
        and len(phase.turn) == 2
        and DrawCard(Source.DISCARD) in phase.turn[0].one_of
        and knock in phase.turn[1].one_of
    )
