"""Climbs and counts, in which turns go round among those who have not passed and then start afresh."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import tables
from darwindeck.genome.compiler.assembler import Reg
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.language.cards import NO_CARD


def to_beat(t: Layout) -> Reg:
    """The number of cards in the last play of a climb; 0 at a lead."""
    return t.counter("to_beat", shown=True)


def total(t: Layout) -> Reg:
    return t.counter("total", shown=True)


def counted(t: Layout) -> Reg:
    return t.zone("count", ordered=True)


def owned(t: Layout) -> Reg:
    """Each seat's cards in the count."""
    return t.counter("owned", True)


def last_to_play(t: Layout) -> Reg:
    return t.counter("last_to_play", shown=True)


def _passed(t: Layout) -> Reg:
    return t.counter("passed", shown=True)


def within_limit(t: Layout, count: s.Count) -> Reg:
    values = tables.values(t.genome.card_values)
    room = (sum(1 << c for c, value in enumerate(values) if value <= count.limit - so_far) for so_far in range(64))
    return t.asm.through(Op.LOOKUP, tables.by_number(mask & t.facts.deck for mask in room), total(t))


def begin_turn(t: Layout) -> None:
    """A turn is a pass until a card is played in it."""
    _passed(t).set(_passed(t) | t.seat.bit())


def played(t: Layout, rules: s.Climb | s.Count, cards: Reg) -> None:
    asm = t.asm
    last_to_play(t).set(t.seat.bit())
    _passed(t).set(0 if rules == s.Climb() else _passed(t).without(last_to_play(t)))
    if isinstance(rules, s.Climb):
        to_beat(t).set(cards.count())
        return
    owned(t).add(t.seat, cards)
    total(t).set(total(t) + asm.through(Op.SUM, tables.values(t.genome.card_values), cards))
    asm.note(Happening.TOTAL, total(t))
    if rules.combinations:
        table = tables.values_and_heights(t.genome.card_values, t.setup.ranks)
        t.award(t.seat, asm.through(Op.PEG, table, counted(t), e=t.counting(rules.combinations)), "combinations")


def pass_the_turn(t: Layout, phase: s.PlayPhase, idle: Reg | None) -> None:
    asm, rules, last, holding = t.asm, phase.resolution, last_to_play(t), t.holding_cards()
    contenders = holding.without(_passed(t))
    with asm.block() as end:
        with asm.block() as over:
            if isinstance(rules, s.Count):
                asm.jump(over, total(t).eq(rules.limit))
            else:
                contenders.set(contenders.without(last))
            asm.jump(over, last.eq(0))
            asm.jump(over, contenders.eq(0))
            t.seat.set(asm.next_seat(t.seat, contenders, t.reversed))
            asm.jump(end)
        with asm.when(last.ne(0)):
            t.seat.set(t.first_of(last))
            if idle:
                idle.set(0)
            if isinstance(rules, s.Count) and rules.last_card:
                t.award(t.seat, rules.last_card, "last_card")
        seats = asm.reg(t.active).prefer(holding)
        if isinstance(rules, s.Climb):
            seats = seats.prefer(last)
        clear(t, rules)
        t.seat.set(asm.next_seat(t.seat, seats, t.reversed))
        asm.note(Happening.LEADS, holding, about=rules)


def clear(t: Layout, rules: s.Resolution) -> None:
    last_to_play(t).set(0)
    _passed(t).set(0)
    if isinstance(rules, s.Climb):
        to_beat(t).set(0)
        t.to_follow.set(NO_CARD)
        return
    total(t).set(0)
    with t.from_here(t.everyone):
        t.asm.move(counted(t), (t.won, t.seat), owned(t)[t.seat])
        owned(t)[t.seat] = 0
