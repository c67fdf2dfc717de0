"""Drawing from the stock, and moving cards between hands."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler.assembler import Place, Reg, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening


def top_discard(t: Layout) -> Reg:
    return t.asm.value(Op.TOP, t.discard).bit()


def _reserve(t: Layout) -> Reg:
    """The discards that would make a new stock."""
    spare = t.discard.without(top_discard(t))
    if t.setup.restock is s.Restock.TURN_ONCE:
        with t.asm.when(t.counter("stock_turned", shown=True).ne(0)):
            spare.set(0)
    return spare


def supply(t: Layout) -> Reg:
    """The cards that can still be drawn."""
    return t.stock | _reserve(t) if t.setup.restock else t.stock


def can_draw(t: Layout) -> Reg:
    return supply(t).any()


def _restock(t: Layout) -> None:
    asm = t.asm
    with asm.when(t.stock.eq(0)):
        spare = _reserve(t)
        asm.note(Happening.RESTOCKED, spare)
        if t.setup.restock is s.Restock.SHUFFLE:
            asm.move(t.discard, t.stock, spare)
            asm.emit(Op.SHUFFLE, t.stock)
            return
        with asm.when(spare.ne(0)):
            top = top_discard(t)
            asm.take(t.discard, t.stock, t.discard.count())
            asm.move(t.stock, t.discard, top)
            t.counter("stock_turned", shown=True).set(1)


def draw(t: Layout, destination: Place) -> None:
    """Moves the top card of the stock, if there is one, and leaves it in PICK."""
    t.asm.emit(Op.HORIZON)
    if t.setup.restock:
        _restock(t)
    t.asm.take(t.stock, destination)


def fill(t: Layout, destination: Place, held: Reg, size: Value) -> None:
    """Draws to a zone that holds the given cards until it has `size` or the stock is out."""
    short = t.asm.temp(size) - held.count()
    with t.asm.when(short.ge(1)), t.asm.repeat(short):
        draw(t, destination)


def fill_table(t: Layout) -> None:
    fill(t, t.table, t.table, t.facts.table_size)


def draw_blind(t: Layout, holder: Reg) -> None:
    t.asm.emit(Op.HORIZON)
    t.asm.move((t.hand, holder), t.my_hand, t.asm.cut(t.hand[holder], of_cards=True))


def move_openly(t: Layout, source: Place, destination: Place, cards: Value = -1) -> None:
    """Through a face-up zone, so that everyone knows where the cards went."""
    t.asm.move(source, t.zone("shown"), cards)
    t.asm.move(t.zone("shown"), destination)
