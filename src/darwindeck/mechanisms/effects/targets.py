"""Whom an effect falls on."""

from collections.abc import Iterator
from enum import auto
from typing import assert_never

from darwindeck.language.blocks import Piece, when
from darwindeck.language.cards import Word
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


class Target(Word):
    """Whom an effect falls on. Others count only if they hold cards."""

    NEXT = auto()
    PREVIOUS = auto()
    CHOSEN = auto()
    SELF = auto()


def whom(f: Facts, target: Target) -> str:
    match target:
        case Target.SELF:
            return "you"
        case Target.CHOSEN if f.gives(Gift.PROTECTS):
            return "another player of your choice"  # the fine print says who may be chosen
        case Target.NEXT | Target.PREVIOUS | Target.CHOSEN if f.players == 2:
            return "the other player"
        case Target.NEXT | Target.PREVIOUS:
            return terms.nearest(f, on_the_left=target is Target.NEXT)
        case Target.CHOSEN:
            return "another player of your choice who has cards"
    assert_never(target)


def needs_another(path: Path, target: Target) -> Iterator[Fault]:
    if target is Target.SELF:
        yield Fault((*path, "target"), "this needs another player; use next, previous or chosen")


def aimed_at(target: Target, *body: Piece) -> Piece:
    """In the core: the body, with the seat as `target`, if there is one."""
    if target is Target.SELF:
        return "target = me", body
    ways = {Target.NEXT: "after(me, exposed - me, backward)", Target.PREVIOUS: "before(me, exposed - me, backward)"}
    chosen = ways.get(target, 'choose("choose", exposed - me, same_turn=True)')
    return when("exposed - me", f"target = {chosen}", body)
