"""Climbing, in which each play must beat the last."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language import words
from darwindeck.language.blocks import Piece, watch
from darwindeck.language.declarations import Counter, Display
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.actions.card_play import Group, IfNone, Match, PlayCard
from darwindeck.mechanisms.base import Resolution
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import Pass
from darwindeck.mechanisms.resolutions import series


@part
class Climb(Resolution):
    """Each play has as many cards as the last and fits it. When all the others pass, the last to play leads."""

    pass_is_final: bool = False
    type: Literal["climb"] = "climb"

    in_series = True
    discards_plays = True
    fitting_only = True
    needs_match = True
    takes_groups = True
    takes_answers = False
    takes_named_suits = False
    sized_by_lead = True
    always_led = True
    placed = "onto the discard pile"
    learning_cost = 1.5
    upshot = "when the others have passed, the last to play leads"
    nouns = "Ascent Belfry Crag Eyrie Pinnacle Ridge Spire Summit Terrace Tower"
    gifts = (Gift.CLIMBS,)

    def title(self) -> str:
        return "Climbing"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "outdo the last play if you can"

    def opening(self, f: Facts, phase: PlayPhase) -> str:
        size = " Each later play must have exactly as many cards as the lead." * bool(phase.groups)
        if len(phase.groups) > 1:
            size = " Each later play must be of the same kind as the lead, with exactly as many cards."
            size += " A lead counts as cards of any kind only if it is no other." * (Group.ANY in phase.groups)
        return f"The first play is the lead: any card fits, and the leader may not pass.{size}"

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        by_suit = {Match.SUIT, Match.COLOUR} & set(play.match)
        first_counts = phase.groups and (by_suit or phase.groups != [Group.SET])
        return play.ways_to_fit(f, f"Compared with {'the first card of ' if first_counts else ''}the last play")

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        play = phase.card_play
        plain = play is not None and play.if_none is IfNone.PASS and set(phase.choices) <= {play, Pass()}
        lasts = (
            "have no more turns until the next lead" if self.pass_is_final else "may play again once someone else has"
        )
        out = "; if they have no cards, the next player who has some does"
        ends_first = phase.until is Until.FIRST_OUT or (phase.until is Until.ONE_LEFT and f.players == 2)
        if phase.rounds == 1:  # play ends before anyone has a second turn
            return
        yield words.paragraph(
            "" if plain else "Any turn without a play is a pass; if it was the leader's, the next player leads.",
            f"If you pass, you {lasts}." * (f.players > 2),
            f"When everyone else with cards has passed, the last to play leads afresh{'' if ends_first else out}.",
        )

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(*series.COUNTERS, Counter("to_beat", hidden=True), Counter("kind_to_beat", hidden=True))
        e.declare(Counter("last_play", "cards", label="To beat"), Counter("last_to_play", "seat", label="Played by"))
        if not any(phase.resolution.is_plain_pile for phase in e.f.plays):
            e.restyle("discard", display=Display.HIDDEN)
        height = "height(to_follow)"
        if e.f.gives(Gift.FLIPS_RANKING):
            height = f"({len(e.f.setup.ranks) + 1} - {height} if flipped else {height})"
        about = "[puts you on top with a play that may hold|saves your cards for a better moment]"
        on_top = watch("on_top", f"on_top * {height}", "on_top * to_beat", "on_top * len(kept)", about=about)
        e.add(At.WATCH, ("on_top = last_to_play == me", on_top))

    def played(self, e: Expansion, phase: PlayPhase) -> Piece:
        passed = "passed -= me" if self.pass_is_final else "passed = nobody"
        return "last_to_play = me; to_beat = len(cards); last_play = cards", passed

    def pass_turn(self, e: Expansion, phase: PlayPhase) -> Piece:
        leads = "me = after(me, prefer(prefer(active, holding), last_to_play), backward)"
        afresh = leads, self.finish(e, phase), 'if holding: say("{me} leads afresh")'
        return series.pass_turn(phase, "holding - passed - last_to_play", None, afresh)

    def finish(self, e: Expansion, phase: PlayPhase) -> Piece:
        return series.CLEARED, "to_beat = 0; last_play = None; follow(None)"
