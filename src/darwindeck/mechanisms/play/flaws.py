"""What makes a play phase silly on paper."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from darwindeck.mechanisms.actions.draw import DrawCard
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.steps import Pass

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase

_MOST_EXCHANGED = 5


def play_flaws(phase: PlayPhase, f: Facts) -> Iterator[str]:
    if sum((other.turn, other.resolution) == (phase.turn, phase.resolution) for other in f.plays) > 1:
        yield "it tells the same way of playing twice"
    if _leads_nowhere(phase, f):
        yield "its cards are played for nothing: no race is run, and nothing that is played or won counts"
    drawn = sum(step.times for step in phase.turn if any(isinstance(one, DrawCard) for one in step.one_of))
    shed = sum(step.times for step in phase.turn if any(one.sheds and not one.is_free for one in step.one_of))
    if min(drawn, shed) > _MOST_EXCHANGED:
        yield "a player may change cards until the hand suits, so the deal counts for little"
    if phase.prize and not f.gives(Gift.USES_WON_FACES):
        yield "its prizes are for show: it makes no difference which cards they are"


def _leads_nowhere(phase: PlayPhase, f: Facts) -> bool:
    """Unless they score, captures are idle, and a few rounds that bring no new cards are a roundabout discard."""
    way = set(phase.resolution.gives(f))
    brief = phase.rounds is not None and phase.refill is None and set(phase.actions) <= {phase.card_play, Pass()}
    if phase.card_play is None or not (brief or Gift.CAPTURES in way) or f.gives(Gift.SCORES_PLAYS):
        return False
    if way.isdisjoint((Gift.WON_CARDS, Gift.TRICKS)):
        return True
    counted = f.gives(Gift.SCORES_TAKINGS) or f.decider in (Decider.TRICKS, Decider.CARDS_WON) or Gift.POINTS in way
    return phase.resolution.keeps_cards and not counted
