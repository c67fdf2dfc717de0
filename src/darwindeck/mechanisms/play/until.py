"""The end of a play phase."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, assert_never

from darwindeck.language import words
from darwindeck.language.blocks import Piece, joined, when
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import quoted
from darwindeck.language.tree import Path
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.options import EMPTYING, Refill, Until
from darwindeck.mechanisms.setup.stock import Restock

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase


def end_incoherences(path: Path, f: Facts, phase: PlayPhase) -> Iterator[Fault]:
    until = (*path, "until")
    if phase.until in EMPTYING and not (f.genome.books or phase.sheds):
        yield Fault(until, "no card ever leaves the hands; add books, or use 'until: rounds'", Need.ROUNDS)
    if phase.until is Until.STOCK_EMPTY and not (phase.draws(f) and f.stock_size > 0):
        yield Fault(until, "the stock never shrinks; add a draw or a refill", Need.REFILL)
    if phase.until is Until.KNOCK and not any(Gift.KNOCKS in one.gives(f) for one in phase.actions):
        yield Fault(until, "nobody can knock; add a knock action", Need.KNOCK)
    if phase.wall is not None and (
        not phase.draws(f)
        or f.stock_size <= phase.wall
        or f.setup.restock is Restock.SHUFFLE
        or phase.until is Until.STOCK_EMPTY
    ):
        yield Fault((*path, "wall"), "the stock never comes down to this for good; remove it")


def end_rules(f: Facts, phase: PlayPhase) -> Iterator[str]:
    ways = [_until(f, phase)]
    if phase.wall is not None:
        left = f"has {words.count(phase.wall, 'card')} or fewer" if phase.wall else "is empty"
        remade = ", counting any that could still make a new one" if phase.wall else " and cannot be remade"
        ways.append(f"when the stock {left} {phase.after('a')}{remade if f.setup.restock else ''}")
    if forecast.may_stall(f, phase):
        ways.append(phase.resolution.stalled(phase))
    yield f"Play ends {', or '.join(ways)}."
    if phase.ends_when:
        due = f"it also ends if, as a {phase.unit} is due to start, {f.voice.clause(phase.ends_when).yes}"
        yield f.voice.stated(due, phase.ends_when, you="the player due to start it")
    yield from (one.closing(f, phase) for one in phase.actions)
    yield phase.resolution.closing(f)


def _until(f: Facts, phase: PlayPhase) -> str:
    after = phase.after("a") + phase.resolution.aftermath
    after += " and any books" if f.genome.books else ""
    match phase.until:
        case Until.ALL_OUT if phase.refill is Refill.WHEN_EMPTY:
            return "when all hands are empty and there is nothing left to draw"
        case Until.ALL_OUT if phase.refill is Refill.NEW_HANDS and forecast.deals_come_out_even(f, phase):
            return "when all hands and the stock are empty"
        case Until.ALL_OUT if phase.refill is Refill.NEW_HANDS:
            return "when all hands are empty and the stock cannot give everyone a card"
        case Until.ALL_OUT:
            return (
                f"when nobody has cards {after}"
                if phase.refill or any(other.resolution.aftermath for other in f.plays)
                else "when all hands are empty"
            )
        case Until.FIRST_OUT:
            return f"when someone has no cards {after}"
        case Until.ONE_LEFT:
            return f"when no more than one player has cards {after}"
        case Until.STOCK_EMPTY:
            return f"when the stock is empty {after}"
        case Until.ROUNDS:
            return _after_rounds(f, phase, phase.rounds or 0)
        case Until.KNOCK:
            goes_on = any(getattr(action, "last_round", False) for action in phase.actions)
            return "when the turn comes back to a player who has knocked" if goes_on else "with a knock"
    assert_never(phase.until)


def _after_rounds(f: Facts, phase: PlayPhase, rounds: int) -> str:
    if phase.in_rounds:
        draws = (
            f" and {'its' if rounds == 1 else 'their'} draws" if phase.refill not in (None, Refill.WHEN_EMPTY) else ""
        )
        lasts = (
            forecast.hands_stay_level(f, phase)
            and forecast.always_has_cards(f, phase)
            and not phase.resolution.replays_ties
        )
        sooner = "" if lasts or rounds == 1 else " (one in which nobody has cards still counts, and wins nothing)"
        return f"after {words.count(rounds, phase.unit)}{draws}{sooner}"
    lost = phase.plays_openly and f.gives(Gift.LOST_TURNS)
    extra = (phase.plays_openly and f.gives(Gift.EXTRA_TURNS)) or any(one.earns_turns for one in phase.actions)
    kinds = ["lost ones included"] * lost + ["extra ones not counted"] * extra
    included = f" ({', '.join(kinds)})" if kinds else ""
    if (phase.in_series and (rounds > 1 or f.players > 2)) or (phase.plays_openly and f.gives(Gift.REVERSES)):
        multiple = f"{words.times(rounds)} " if rounds > 1 else ""
        return f"when the turns taken{included} come to {multiple}the number of players{terms.still_in(f)}"
    return f"after {words.count(rounds, 'turn')} each{included}"


def end_tests(e: Expansion, phase: PlayPhase) -> Piece:
    """In the core: each breaks out of the loop of play."""
    all_out = "not holding" if e.f.sits_out else "not hand"
    due = {
        Until.ALL_OUT: all_out + " and not can_draw" * (phase.refill is Refill.WHEN_EMPTY),
        Until.FIRST_OUT: "holding != active",
        Until.ONE_LEFT: "len(holding) < 2",
        Until.STOCK_EMPTY: "not stock",
    }
    own = phase.ends_when and quoted(phase.ends_when, (*e.path_of(phase), "ends_when"))
    over = joined("or", due.get(phase.until), phase.can_block and "idle >= len(active)", own)
    at_the_wall = [one.at_the_wall(e, phase) for one in phase.actions]
    return (
        e.at(At.PLAY_MAY_END, phase),
        over is not None and when(over, "break"),
        phase.wall is not None and when(f"left_to_draw <= {phase.wall}", at_the_wall, "break"),
    )
