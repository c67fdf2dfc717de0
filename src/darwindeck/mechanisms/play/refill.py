"""Filling hands again during play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, assert_never

from darwindeck.language.blocks import Piece, choice, each, offer
from darwindeck.language.fault import Fault, Need
from darwindeck.language.tree import Path
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.options import GOING_OUT, Refill

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase


def refill_incoherences(path: Path, f: Facts, phase: PlayPhase) -> Iterator[Fault]:
    at, resolution = (*path, "refill"), phase.resolution
    if (phase.prize or phase.refill is Refill.DRAFT) and not f.table_size:
        name = "prize" if phase.prize else "refill"
        yield Fault((*path, name), "the table has no cards to take; add setup.table_cards", Need.TABLE)
    elif phase.refill and phase.refill is not Refill.DRAFT and f.stock_size < f.players:
        message = "the stock is too small to refill hands; deal fewer cards"
        yield Fault(at, message, Need.SMALLER_HANDS)
    if phase.refill and not f.hand_size:
        yield Fault((*path, "refill"), "hands have no size to go back to; give setup.hand_size or remove this")
    if phase.refill in (Refill.NEW_HANDS, Refill.WHEN_EMPTY) and phase.until in GOING_OUT:
        yield Fault(at, "an empty hand is out before it is refilled; use 'until: all_out'")
    if phase.refill is Refill.WHEN_EMPTY and (resolution.in_series or resolution.replays_ties):
        yield Fault(at, f"an empty hand is passed over in a {resolution.type}; use another refill")


def refill_rule(f: Facts, phase: PlayPhase, refill: Refill) -> str:
    if phase.in_rounds:
        unwon = " (or, with none, whoever started it)" if phase.resolution.may_go_unwon(f, phase) else ""
        each = "each player still in" if f.sits_out else "each player in turn"
        who = f"After each {phase.unit}, starting with its winner{unwon} and going left, {each}"
    else:
        idle = ["a pass"] * phase.may_pass + ["a lost one"] * (f.gives(Gift.LOST_TURNS) and phase.plays_openly)
        who = f"At the end of every turn{', even ' * bool(idle)}{' or '.join(idle)}, the player"
    match refill:
        case Refill.NEW_HANDS:
            short = "" if forecast.deals_come_out_even(f, phase) else ", or as many each as it allows"
            after = f" after a {phase.unit}" if phase.in_rounds else ""
            stock = "the stock as it stands" if f.setup.restock else "the stock"
            deal = f"the dealer gives everyone {terms.hand(f)} from {stock}{short}"
            return f"Whenever all hands are empty{after}, {deal}, one at a time from their left, and play goes on."
        case Refill.DRAW_UP:
            first = ", all before the next player draws" if phase.in_rounds else ""
            return f"{who} draws from the stock until they hold at least {terms.hand(f)}{first}."
        case Refill.DRAFT:
            single = f.table_size == 1 and not f.gives(Gift.CAPTURES, Gift.REVEALS)
            takes = "the table card" if single else "a table card of their choice"
            return f"{who} takes {takes} or, if there is none, the top card of the stock. Then {terms.fill_table(f)}."
        case Refill.WHEN_EMPTY:
            return "If you have no cards as your turn begins, first draw one from the stock."
    assert_never(refill)


def refill_in_core(e: Expansion, phase: PlayPhase) -> Iterable[Piece]:
    """What follows a turn or a round."""
    if phase.refill is Refill.NEW_HANDS:
        yield "if not holding: deal(min(len(stock) // len(active), hand_size), active)"
    elif phase.refill in (Refill.DRAW_UP, Refill.DRAFT):
        drafted = choice(
            offer("take", "move(card, my.hand)", of="table"), otherwise="draw_card(my.hand)", same_turn=True
        )
        one = "refill(my.hand, hand_size)" if phase.refill is Refill.DRAW_UP else drafted
        yield each("me", "going(active)", one) if phase.in_rounds else one
    if phase.refill is Refill.DRAFT or phase.prize:
        yield f"refill(table, {e.f.table_size})"
