"""Special effects. Those that fall on the next player wait in a counter until that turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import piles, trumps, verbs
from darwindeck.genome.compiler.assembler import Reg, Test
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening


def skipping(t: Layout) -> Reg:
    return t.counter("skipping")


def owed(t: Layout) -> Reg:
    """The cards that the next player must draw."""
    return t.counter("to_draw", shown=True)


def answers(t: Layout) -> Reg:
    """The cards that pass a forced draw on."""
    return t.counter("answers")


def again(t: Layout) -> Reg:
    return t.counter("again")


def deal_ends(t: Layout) -> Reg:
    return t.counter("deal_ends")


def gives_extra_turns(t: Layout) -> bool:
    return t.facts.has(s.ExtraTurn) or s.Ask(again=True) in t.facts.all(s.Ask)


def lapse(t: Layout) -> None:
    """Penalties do not outlast a trick or a phase."""
    if t.facts.has(s.Skip):
        skipping(t).set(0)
    if t.facts.has(s.ForceDraw):
        owed(t).set(0)


def trigger(t: Layout, phase: s.PlayPhase | None, event: s.Event, cards: Reg) -> None:
    """Carries out the effects of an event that involves the cards, for SEAT."""
    for rule in t.genome.special_effects:
        if rule.when is not event or isinstance(rule.effect, s.Wild | s.Block):
            continue
        with t.asm.block() as end:
            if rule.cards:
                t.asm.jump(end, ~cards.meets(t.cards(rule.cards)))
            if rule.only:
                t.asm.jump(end, ~_is_now(t, phase.refill if phase else None, rule.only))
            t.asm.note(Happening.EFFECT, cards, about=rule)
            _carry_out(t, rule, cards)


def _is_now(t: Layout, refill: s.Refill | None, moment: s.Moment) -> Test:
    if moment in (s.Moment.STOCK_EMPTY, s.Moment.STOCK_REMAINS):
        test = t.stock.eq(0)
    else:
        to_come = t.holding_cards()
        if refill is s.Refill.NEW_HANDS:
            to_come |= t.stock.count() // t.active_count
        elif refill:
            to_come |= piles.supply(t)
        if refill is s.Refill.DRAFT:
            to_come |= t.table
        test = to_come.eq(0)
    return test if moment in (s.Moment.STOCK_EMPTY, s.Moment.LAST_PLAY) else ~test


@contextmanager
def _aimed_at(t: Layout, target: s.Target) -> Iterator[Reg]:
    """Gives the target's seat to a body that runs only if there is one."""
    asm = t.asm
    if target is s.Target.SELF:
        yield asm.temp(t.seat)
        return
    others = t.others_holding()
    with asm.when(others.ne(0)):
        if target is s.Target.CHOSEN:
            asm.ask(verbs.CHOOSE, others, same_turn=True)
            victim = asm.temp(asm.arg)
        else:
            victim = asm.next_seat(t.seat, others, t.reversed) if target is s.Target.NEXT else t.before(others)
        asm.note(Happening.AIMED, seat=victim)
        yield victim


def _toggle(t: Layout, flag: Reg) -> None:
    flag.set(t.asm.temp(1) - flag)


def _carry_out(t: Layout, rule: s.SpecialEffect, cards: Reg) -> None:
    asm = t.asm
    match rule.effect:
        case s.Score(points=points):
            t.award(t.seat, points, rule)
        case s.Skip():
            skipping(t).set(1)
        case s.Reverse():
            _toggle(t, asm.reg(t.reversed))
        case s.ForceDraw(count=count, stacks=stacks):
            owed(t).set(owed(t) + count)
            answers(t).set(t.cards(rule.cards) if stacks else 0)
        case s.ExtraTurn():
            again(t).set(1)
        case s.ForceDiscard(count=count, target=target):
            with _aimed_at(t, target) as victim:
                player = asm.temp(t.seat)
                t.seat.set(victim)
                with asm.repeat(count), asm.picking(verbs.DISCARD, t.hand[t.seat], secret=True):
                    asm.move(t.my_hand, t.out_of_play, asm.pick)
                t.seat.set(player)
        case s.SwapHands(target=target):
            with asm.when(t.hand[t.seat].ne(0)), _aimed_at(t, target) as victim:
                asm.move(t.my_hand, t.in_transit)
                asm.move((t.hand, victim), t.my_hand)
                asm.move(t.in_transit, (t.hand, victim))
        case s.Steal(target=target):
            with _aimed_at(t, target) as victim:
                piles.draw_blind(t, victim)
        case s.Peek(target=target):
            with _aimed_at(t, target) as victim:
                asm.emit(Op.PEEK, t.hand, x=t.facts.deck, d=victim, e=t.seat)
        case s.ChangeTrump(names_suit=True):
            asm.ask(verbs.NAME, t.nameable_suits, same_turn=True)
            trumps.make(t, asm.arg)
        case s.ChangeTrump():
            trumps.make(t, trumps.suit_of(t, cards))
        case s.FlipRanking():
            _toggle(t, t.counter("flipped", shown=True))
        case s.EndDeal():
            deal_ends(t).set(1)
        case s.Wild() | s.Block():  # these change what may be played, and do nothing once it is
            pass
        case _:
            raise NotImplementedError(rule.effect)
