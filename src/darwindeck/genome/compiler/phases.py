"""The phases in which cards are passed, paid as tribute or revealed, and tricks are bid."""

from darwindeck.compiler.simulation_generated import Op, Sight
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import effects, piles, tables, verbs
from darwindeck.genome.compiler.assembler import Reg, Value
from darwindeck.genome.compiler.layout import Layout

NO_BID = -1
_TO_THE_CRIB = -1


def crib(t: Layout) -> Reg:
    return t.zone("crib", Sight.NOBODY)


def pass_cards(t: Layout, phase: s.PassPhase) -> None:
    """Seats choose one after another, but nothing arrives until all have, so it is as if at once."""
    asm = t.asm
    passing = t.zone("passing", Sight.OWNER, per_seat=True)
    # Going left past all but one of the others is going right.
    steps: dict[s.Direction, Value] = {
        s.Direction.LEFT: 1,
        s.Direction.RIGHT: t.active_count - 1,
        s.Direction.ACROSS: t.genome.player_count // 2,
        s.Direction.HOLD: 0,
        s.Direction.CRIB: _TO_THE_CRIB,
    }
    distance, which = asm.temp(0), t.deals_done % len(phase.directions)
    for i, direction in enumerate(phase.directions):
        with asm.when(which.eq(i)):
            distance.set(steps[direction])

    with asm.block() as end:
        asm.jump(end, distance.eq(0))
        t.seat.set(asm.next_seat(asm.temp(t.genome.player_count - 1), t.active))
        with (
            asm.each_seat(t.active),
            asm.repeat(phase.count),
            asm.picking(verbs.PASS_CARD, t.hand[t.seat], secret=True),
        ):
            asm.move(t.my_hand, (passing, t.seat), asm.pick)
        if s.Direction.CRIB in phase.directions:
            with asm.when(distance.eq(_TO_THE_CRIB)):
                asm.between(Op.GATHER, passing, crib(t))
                asm.jump(end)
        with t.around():
            receiver = asm.temp(t.seat)
            with asm.repeat(distance):
                receiver.set(asm.next_seat(receiver, t.active))
            asm.move((passing, t.seat), (t.hand, receiver))


def tribute(t: Layout, phase: s.TributePhase) -> None:
    asm, winner, loser = t.asm, t.who(s.Who.WINNER), t.who(s.Who.LOSER)
    with asm.when((winner | loser).count().eq(2)):
        for giver, receiver in ((loser, winner), (winner, loser)):
            t.seat.set(t.first_of(giver))
            with asm.repeat(phase.count):
                cards = t.hand[t.seat]
                if giver is loser:
                    cards = cards & asm.through(Op.LOOKUP, tables.SAME_RANK, t.index(cards))
                with asm.picking(verbs.PASS_CARD, cards):
                    asm.move(t.my_hand, (t.hand, t.first_of(receiver)), asm.pick)


def reveal(t: Layout, phase: s.RevealPhase) -> None:
    before = t.asm.temp(t.table)
    with t.asm.repeat(phase.count):
        piles.draw(t, t.table)
    t.seat.set(t.dealer)
    with t.asm.when(t.who(s.Who.DEALER).ne(0), t.table.ne(before)):
        effects.trigger(t, None, s.Event.REVEAL, t.table.without(before))


def bid(t: Layout, phase: s.BidPhase) -> None:
    asm = t.asm
    unclaimed = asm.temp(t.dealt)
    with t.around() as waiting:
        most = asm.temp(t.dealt)
        for partner in t.partners(t.seat):
            most -= t.bids[partner].at_least(0)
        bids = (most + 1).bit() - 1
        if phase.uneven:
            with asm.when(waiting.count().eq(1), unclaimed.ge(0), bids.ne(unclaimed.bit())):
                bids.set(bids.without(unclaimed.bit()))
        asm.ask(verbs.BID, bids)
        t.bids[t.seat] = asm.arg
        unclaimed -= asm.arg
