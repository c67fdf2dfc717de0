"""Special effects. Those that fall on the next player wait in a counter until that turn."""

from darwindeck.genome import schema as s
from darwindeck.genome.compiler.assembler import Reg, Test
from darwindeck.genome.compiler.layout import Layout


def skipping(t: Layout) -> Reg:
    return t.counter("skipping")


def owed(t: Layout) -> Reg:
    """The cards that the next player must draw."""
    return t.counter("to_draw", shown=True)


def answers(t: Layout) -> Reg:
    """The cards that pass a forced draw on."""
    return t.counter("answers")


def lapse(t: Layout) -> None:
    """Penalties do not outlast a trick or a phase."""
    if t.facts.has(s.Skip):
        skipping(t).set(0)
    if t.facts.has(s.ForceDraw):
        owed(t).set(0)


def trigger(t: Layout, phase: s.PlayPhase, event: s.Event, cards: Reg) -> None:
    """Carries out the effects of an event that involves the cards, for SEAT."""
    for rule in t.genome.special_effects:
        if rule.when is not event or isinstance(rule.effect, s.Wild):
            continue
        with t.asm.block() as end:
            if rule.cards:
                t.asm.jump(end, ~cards.meets(t.cards(rule.cards)))
            if rule.only:
                t.asm.jump(end, ~_is_now(t, phase, rule.only))
            _carry_out(t, rule)


def _is_now(t: Layout, phase: s.PlayPhase, moment: s.Moment) -> Test:
    if moment in (s.Moment.STOCK_EMPTY, s.Moment.STOCK_REMAINS):
        test = t.stock.eq(0)
    else:
        to_come = t.holding_cards()
        if phase.refill is s.Refill.NEW_HANDS:
            to_come |= t.stock.count() // t.active_count
        elif phase.refill:
            to_come |= t.can_draw()
        if phase.refill is s.Refill.DRAFT:
            to_come |= t.table
        test = to_come.eq(0)
    return test if moment in (s.Moment.STOCK_EMPTY, s.Moment.LAST_PLAY) else ~test


def _carry_out(t: Layout, rule: s.SpecialEffect) -> None:
    match rule.effect:
        case s.Score(points=points):
            t.points.add(t.seat, points)
        case s.Skip():
            skipping(t).set(1)
        case s.Reverse():
            direction = t.asm.reg(t.reversed)
            direction.set(t.asm.temp(1) - direction)
        case s.ForceDraw(count=count, stacks=stacks):
            owed(t).set(owed(t) + count)
            answers(t).set(t.cards(rule.cards) if stacks else 0)
