"""Taking table cards by rank or by sum."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import effects, scoring, tables, verbs
from darwindeck.genome.compiler.assembler import Place, Reg
from darwindeck.genome.compiler.layout import Layout


def still_to_take(t: Layout) -> Reg:
    """The value that a capture by sum has yet to collect."""
    return t.counter("still_to_take")


def _last_captor(t: Layout) -> Reg:
    return t.counter("last_captor")


def _collect(t: Layout, source: Place, cards: Reg) -> None:
    scoring.score_cards(t, s.ScoringTrigger.CAPTURE, cards)
    t.asm.move(source, (t.won, t.seat), cards)


def capture(t: Layout, phase: s.PlayPhase, rules: s.Capture, card: Reg) -> None:
    """The card that SEAT has just played takes table cards, one move each, or joins them."""
    asm, mine = t.asm, (t.played, t.seat)
    values = tables.values(t.genome.card_values)
    index = t.index(card)
    takes = t.table & asm.through(Op.LOOKUP, tables.SAME_RANK, index)
    if rules.sums:
        owed = still_to_take(t)
        owed.set(asm.through(Op.LOOKUP, values, index))
        with asm.when(takes.eq(0)):
            takes.set(asm.through(Op.ADDENDS, values, t.table, owed))
    with asm.block() as end:
        with asm.when(takes.eq(0)):
            asm.move(mine, t.table)
            if rules.sums:
                owed.set(0)
            asm.jump(end)
        _collect(t, mine, card)
        top = asm.mark()
        asm.ask(verbs.TAKE, takes, same_turn=True)
        _collect(t, t.table, asm.pick)
        if rules.sums:
            owed -= asm.through(Op.LOOKUP, values, asm.arg)
            takes.set(asm.through(Op.ADDENDS, values, t.table, owed))
            asm.jump(top, takes.ne(0))
        if rules.last_takes_rest:
            _last_captor(t).set(t.seat.bit())
        if any(rule.when is s.Event.SWEEP for rule in t.genome.special_effects):
            with asm.when(t.table.eq(0)):
                effects.trigger(t, phase, s.Event.SWEEP, card)


def clear_table(t: Layout) -> None:
    """The last seat to capture takes what is left."""
    with t.asm.when(_last_captor(t).ne(0)):
        t.seat.set(t.asm.next_seat(t.seat, _last_captor(t)))
        _collect(t, t.table, t.table)
        _last_captor(t).set(0)
