"""Antes, rounds of fixed-limit betting, and the sharing of pots."""

from darwindeck.genome import schema as s
from darwindeck.genome.compiler.assembler import Label, Offer, Reg, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.genome.compiler.verbs import ALL_IN, BET, CALL, CHECK, FOLD, RAISE


def staked(t: Layout) -> Reg:
    """What each seat has put in the pot."""
    return t.counter("staked", True, shown=True)


def _level(t: Layout) -> Reg:
    """The highest stake."""
    return t.counter("level")


def pay(t: Layout, amount: Value) -> None:
    paid = t.score[t.seat].at_most(amount)
    t.score.add(t.seat, -paid)
    staked(t).add(t.seat, paid)
    _level(t).set(_level(t).at_least(staked(t)[t.seat]))


def ante(t: Layout) -> None:
    if t.setup.ante:
        with t.around():
            pay(t, t.setup.ante)


def _could_put_in_more(t: Layout) -> Reg:
    """The seats still in whose chips go beyond the highest stake."""
    seats, mover = t.asm.temp(0), t.asm.temp(t.seat)
    with t.around(), t.asm.when(_level(t).lt(t.score[t.seat] + staked(t)[t.seat])):
        seats |= t.seat.bit()
    t.seat.set(mover)
    return seats


def betting_round(t: Layout, phase: s.BettingPhase, uncontested: Label) -> None:
    """Goes round until every seat that can act has matched the highest stake or folded."""
    asm, active = t.asm, t.asm.reg(t.active)
    raises = asm.temp(0)
    with t.around() as waiting, asm.block() as acted:
        stack, owed = t.score[t.seat], _level(t) - staked(t)[t.seat]
        asm.jump(acted, stack.eq(0))
        rivals = _could_put_in_more(t).without(t.seat.bit())
        call, fold, bet, raise_ = Label(), Label(), Label(), Label()

        with asm.when(owed.eq(0)):
            asm.jump(acted, rivals.eq(0))
            covers = asm.flag(stack.ge(phase.min_bet))
            asm.choose([Offer(CHECK, 1, acted), Offer(BET, covers, bet), Offer(ALL_IN, asm.temp(1) - covers, bet)])

        may_raise = asm.temp(0)
        with asm.when(raises.lt(phase.max_raises), rivals.ne(0), stack.ge(owed + phase.min_bet)):
            may_raise.set(1)
        covers = asm.flag(stack.ge(owed))
        asm.choose(
            [
                Offer(CALL, covers, call),
                Offer(ALL_IN, asm.temp(1) - covers, call),
                Offer(RAISE, may_raise, raise_),
                Offer(FOLD, 1, fold),
            ]
        )

        asm.mark(fold)
        active.set(active.without(t.seat.bit()))
        asm.jump(uncontested, active.count().eq(1))
        asm.jump(acted)

        asm.mark(raise_)
        raises += 1
        asm.mark(bet)
        owed += phase.min_bet
        waiting.set(active)
        asm.mark(call)
        pay(t, owed)


def share_pot(t: Layout, merit: Reg) -> None:
    """Pays out the main pot and then each side pot to the best of the seats that are in it."""
    asm, stakes = t.asm, staked(t)
    with asm.loop() as paid:
        claimants = stakes.holders() & t.active
        asm.jump(paid, claimants.eq(0))
        layer, pot = asm.temp(_level(t)), asm.temp(0)
        with t.around(claimants):
            layer.set(layer.at_most(stakes[t.seat]))
        with t.around(t.everyone):
            part = stakes[t.seat].at_most(layer)
            stakes.add(t.seat, -part)
            pot += part
        # Rounding each share up gives the odd chips to the earliest seats.
        with t.around(merit.leaders(claimants)) as waiting:
            sharers = waiting.count()
            share = (pot + sharers - 1) // sharers
            t.score.add(t.seat, share)
            asm.note(Happening.PAID, share)
            pot -= share
