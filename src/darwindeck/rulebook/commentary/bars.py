"""The rule that keeps a card from being chosen."""

from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.compiler.notes import Bar
from darwindeck.language import words
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.resolutions.trick import held_back

_GROUPS = {
    s.Group.SET: "Cards played together must be of one rank.",
    s.Group.RUN: "Cards played together must rise by one rank at a time, in one suit.",
}


def rule_behind(f: Facts, phase: s.PlayPhase, bar: Bar | s.HoldBack) -> str:
    play = phase.card_play or s.PlayCard()
    match bar:
        case s.HoldBack():
            return held_back(bar)
        case Bar.FIT:
            return " ".join(play.fitting(f, phase))
        case Bar.OPENING:
            return f"Whoever holds {words.card(phase.opening_card or '')} starts by playing it."
        case Bar.SIZE:
            return "Each play must have exactly as many cards as the lead, and that card does not start so many."
        case Bar.GROUP:
            return _GROUPS.get(play.group or s.Group.ANY, "")
        case Bar.PENALTY:
            rules = [rule for kind in (s.ForceDraw, s.Skip, s.Block) for rule, _ in f.effects(kind)]
            return " ".join(f"With {conditions.one(rule.cards)}, {rule.effect.phrase(f, rule)}." for rule in rules)
        case Bar.JUST_TAKEN:
            return "You may not discard a card that you took face up in this turn."
    assert_never(bar)
