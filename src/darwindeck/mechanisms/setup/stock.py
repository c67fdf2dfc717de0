"""The stock and the discard pile, and how one is made from the other."""

from collections.abc import Iterable, Iterator
from enum import auto
from typing import assert_never

from darwindeck.language.blocks import when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display
from darwindeck.language.fault import Fault, Need
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.setup.deal import TurnUp


class Restock(Word):
    """How the discards under the top one become a new stock; or the card turned up aside is drawn last."""

    SHUFFLE = auto()
    TURN_ONCE = auto()
    TURN_UP = auto()


class Stock(Implied):
    path = ("setup",)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.setup.restock is Restock.TURN_UP:
            if f.setup.turn_up is not TurnUp.ASIDE or not f.draws:
                yield Fault((*path, "restock"), "this needs draws, and 'turn_up: aside'; add them or remove this")
        elif f.setup.restock and not (f.draws and f.discards):
            yield Fault((*path, "restock"), "a new stock needs both draws and discards; remove this")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        if f.discards and f.setup.turn_up is not TurnUp.DISCARD:
            yield "The discard pile is face up, and starts empty."
        if f.draws:
            yield _stock(f)
        elif f.stock_size > sum(phase.most_drawn(f) for phase in f.phases):
            yield "Put the rest aside, unseen."

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        if not f.draws:
            e.restyle("stock", display=Display.HIDDEN)
        if f.setup.restock is None:
            return
        e.routine("refill(zone, size)", "for _ in range(size - len(zone)): draw_card(zone)")
        if f.setup.restock is Restock.TURN_UP:
            e.term("can_draw", "len(stock) + len(turn_up) > 0")
            e.term("left_to_draw", "len(stock) + len(turn_up)")
            e.routine("restock", "if not stock: move(turn_up, stock)")
            e.routine("draw_card(to)", when("stock", "draw(stock, to)", otherwise="move(turn_up, to)"))
            return
        once = f.setup.restock is Restock.TURN_ONCE
        e.declare(Counter("stock_turned", "truth", hidden=True))
        e.term(
            "spare_discards", "None if stock_turned else discard - top(discard)" if once else "discard - top(discard)"
        )
        e.term("can_draw", "len(stock) > 0 or len(spare_discards) > 0")
        e.term("left_to_draw", "len(stock) + len(spare_discards)")
        remade = _TURNED_OVER if once else "move(discard & spare_discards, stock); shuffle(stock)"
        e.routine("restock", when("not stock and spare_discards", 'say("the discards make a new stock")', remade))


def no_stock(path: Path, f: Facts) -> Iterator[Fault]:
    """For a rule that draws."""
    if not f.stocked:
        yield Fault(path, "there is no stock to draw from; deal fewer cards or remove this", Need.SMALLER_HANDS)


def _stock(f: Facts) -> str:
    cards = "The cards" if f.stock_size == f.deck.bit_count() else "The other cards"
    text = f"{cards}, face down, are the stock." if f.stock_size else "The stock starts empty."
    empty = "a card must be drawn from an empty stock"
    match f.setup.restock:
        case Restock.SHUFFLE:
            return (
                f"{text} When {empty}, first shuffle all but the top discard into a new one;"
                " if there are none, nothing is drawn."
            )
        case Restock.TURN_ONCE:
            return (
                f"{text} The first time in a deal that {empty}, turn over all but the top discard, unshuffled,"
                " to make a new one. This is not done twice."
            )
        case Restock.TURN_UP:
            return f"{text} When it is empty, the next card drawn is the turned-up one, and after that nothing is."
        case None if not f.stock_size:
            return "No cards are left over for a stock, so nothing is drawn from it."
        case None:
            return f"{text} Once it runs out, nothing more is drawn from it." if _may_run_out(f) else text
    assert_never(f.setup.restock)


def _may_run_out(f: Facts) -> bool:
    return bool(f.setup.house) or sum(phase.most_drawn(f) for phase in f.phases) > f.stock_size


_TURNED_OVER = """
stays = top(discard)
draw(discard, stock, len(discard))
move(stock & stays, discard)
stock_turned = True
"""
