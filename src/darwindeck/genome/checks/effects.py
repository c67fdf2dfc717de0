"""Checks of special effects."""

from collections.abc import Iterator
from itertools import combinations

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, can_block, in_rounds, in_series, plays_openly
from darwindeck.language.fault import Fault, Need

_TURNING = (s.Skip, s.Reverse, s.ForceDraw, s.ExtraTurn)
_BY_ORDER = {s.Match.HIGHER, s.Match.LOWER}


def _answers(effect: s.Effect) -> bool:
    """Whether the card may be played in answer to a penalty."""
    return isinstance(effect, s.Block) or (isinstance(effect, s.ForceDraw) and effect.stacks)


def _rules(f: Facts) -> Iterator[Fault]:
    rules = f.find(s.SpecialEffect)
    for path, rule in rules:
        effect = rule.effect
        events = (s.Event.PLAY, s.Event.SWEEP) if isinstance(effect, s.ExtraTurn) else (s.Event.PLAY,)
        if isinstance(effect, (*_TURNING, s.Wild, s.Block)) and rule.when not in events:
            message = f"only a played card can have a {effect.type} effect; use 'when: play'"
            yield Fault(path, message, {(*path, "when"): s.Event.PLAY})
        if rule.only and (isinstance(effect, s.Wild) or _answers(effect)):
            yield Fault((*path, "only"), "wild, blocking and stacking cards work at every moment; remove this")
        if getattr(effect, "target", None) is s.Target.SELF and not isinstance(effect, s.ForceDiscard):
            yield Fault((*path, "effect", "target"), "this needs another player; use next, previous or chosen")
        if effect == s.ChangeTrump() and (rule.when is not s.Event.PLAY or f.has(s.Group)):
            naming = {(*path, "effect", "names_suit"): True}
            yield Fault(path, "several cards have no one suit; add 'names_suit: true'", naming)
    turning = [(path, rule) for path, rule in rules if isinstance(rule.effect, _TURNING)]
    for (_, first), (path, second) in combinations(turning, 2):
        if f.could_be(first.cards) & f.could_be(second.cards):
            yield Fault(path, "a card can change whose turn it is in only one way; choose other cards")


def _occasions(f: Facts) -> Iterator[Fault]:
    phases = {
        s.Event.PLAY: [phase for phase in f.plays if plays_openly(phase)],
        s.Event.TRICK_WON: [phase for phase in f.plays if in_rounds(phase)],
        s.Event.SWEEP: [phase for phase in f.plays if isinstance(phase.resolution, s.Capture)],
    }
    happens = {event: bool(found) for event, found in phases.items()}
    happens |= {s.Event.SET_COMPLETE: f.lays_sets and bool(f.plays), s.Event.REVEAL: f.has(s.RevealPhase)}
    for path, rule in f.find(s.SpecialEffect):
        if not happens[rule.when]:
            yield Fault(path, f"no phase has a {rule.when} event; add one or remove this")
        if rule.when is s.Event.PLAY and not isinstance(rule.effect, s.Score) and f.could_be(rule.cards) == f.deck:
            yield Fault(path, "every card would be special; say which with 'cards'", Need.CARDS)
        if rule.only in (s.Moment.STOCK_EMPTY, s.Moment.STOCK_REMAINS) and not f.draws:
            yield Fault((*path, "only"), "the stock never changes; remove this")
        if rule.only in (s.Moment.LAST_PLAY, s.Moment.BEFORE_LAST_PLAY) and (
            rule.when not in phases
            or f.has(s.EndDeal, s.Knock)
            or any(p.until is not s.Until.ALL_OUT or p.wall is not None or can_block(p) for p in phases[rule.when])
            or any(phase.at_once for phase in f.plays if rule.when is s.Event.PLAY)
        ):
            yield Fault((*path, "only"), "there is a last play only if every card gets played in turn; remove this")


def _support(f: Facts) -> Iterator[Fault]:
    playing = [phase for phase in f.plays if plays_openly(phase)]
    for path, rule in f.find(s.SpecialEffect):
        effect = rule.effect
        if isinstance(effect, s.Wild) and not f.matches:
            yield Fault(path, "a wild card is an exception to a match; add one to the play action", Need.MATCH)
        if effect == s.Wild(names_suit=True) and f.has(s.Climb):
            yield Fault((*path, "effect", "names_suit"), "a climb has no suit to follow; remove this")
        if isinstance(effect, s.Block) and not f.has(s.Skip, s.ForceDraw):
            yield Fault(path, "there is nothing to block; add a skip or a draw effect")
        if _answers(effect) and f.has(s.Climb, s.Build, s.Count, s.Claim):
            yield Fault(path, "a card played in answer would not fit a climb, build, count or claim; remove this")
        if isinstance(effect, s.ExtraTurn) and any(in_rounds(phase) or in_series(phase) for phase in playing):
            yield Fault(path, "tricks, battles, climbs and counts have no extra turns; remove this")
        if isinstance(effect, s.FlipRanking) and not (f.tricks or _BY_ORDER & set(f.all(s.Match))):
            yield Fault(path, "the order of ranks plays no part; add tricks or a 'higher' match")
        if isinstance(effect, s.Peek) and f.setup.hands is s.Hands.FACE_UP:
            yield Fault(path, "hands are face up already; remove this")


STRUCTURE = (_rules,)
SENSE = (_occasions, _support)
