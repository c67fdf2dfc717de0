"""The phases in which cards are passed, bid on and played."""

from darwindeck.genome import schema as s
from darwindeck.genome.cards import NO_CARD, card_index
from darwindeck.genome.compiler import effects, layout, resolutions
from darwindeck.genome.compiler.assembler import Label, Offer, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.turn import Turn
from darwindeck.genome.facts import in_rounds
from darwindeck.genome.simulation_generated import Op, Sight

NO_BID = -1


def pass_cards(t: Layout, phase: s.PassPhase) -> None:
    """Seats choose one after another, but nothing arrives until all have, so it is as if at once."""
    asm = t.asm
    passing = t.zone("passing", Sight.OWNER, per_seat=True)
    # Going left past all but one of the others is going right.
    steps: dict[s.Direction, Value] = {
        s.Direction.LEFT: 1,
        s.Direction.RIGHT: asm.reg(t.active_count) - 1,
        s.Direction.ACROSS: t.genome.player_count // 2,
        s.Direction.HOLD: 0,
    }
    distance, which = asm.temp(0), t.deals_done % len(phase.directions)
    for i, direction in enumerate(phase.directions):
        with asm.when(which.eq(i)):
            distance.set(steps[direction])

    with asm.when(distance.ne(0)):
        t.seat.set(asm.next_seat(asm.temp(t.genome.player_count - 1), t.active))
        with asm.each_seat(t.active), asm.repeat(phase.count) as no_cards:
            with asm.block() as chosen:
                asm.choose([Offer(layout.PASS_CARD, t.hand[t.seat], chosen)], same_turn=True)
                asm.jump(no_cards)
            asm.move(t.my_hand, (passing, t.seat), asm.pick)
        with t.around():
            receiver = asm.temp(t.seat)
            with asm.repeat(distance):
                receiver.set(asm.next_seat(receiver, t.active))
            asm.move((passing, t.seat), (t.hand, receiver))


def bid(t: Layout, phase: s.BidPhase) -> None:
    asm, most = t.asm, t.setup.hand_size
    unclaimed = asm.temp(most)
    with t.around() as waiting:
        bids = asm.temp((2 << most) - 1)
        if phase.uneven:
            with asm.when(waiting.count().eq(1), unclaimed.ge(0)):
                bids.set(bids.without(unclaimed.bit()))
        asm.ask(layout.BID, bids)
        t.bids[t.seat] = asm.arg
        unclaimed -= asm.arg


def play(t: Layout, phase: s.PlayPhase) -> None:
    asm, turn, resolution = t.asm, Turn(t, phase), phase.resolution
    t.seat.set(asm.next_seat(t.dealer, t.active))
    if phase.dealer_starts:
        with asm.when(t.dealer.bit().meets(t.active)):
            t.seat.set(t.dealer)
    if turn.follows:
        t.to_follow.set(NO_CARD)
        turn.follow_the_pile()
    if turn.idle:
        turn.idle.set(0)
    if isinstance(resolution, s.Trick) and resolution.hold_back:
        resolutions.gone(t).set(0)
        resolutions.hold_back(t, resolution, leading=True)
    elif turn.restricted:
        resolutions.preferred(t).set(t.facts.deck)
    if phase.opening_card:
        _find_opener(t, phase.opening_card, turn)
    if phase.rounds:
        left = asm.temp(phase.rounds) * (1 if in_rounds(phase) else t.active_count)

    with asm.loop() as end:
        _leave_if_over(t, phase, turn, end)
        if phase.rounds:
            asm.jump(end, left.eq(0))
            left -= 1
        if isinstance(resolution, s.Trick):
            resolutions.trick(t, phase, resolution, turn.lower)
        elif isinstance(resolution, s.Battle):
            resolutions.battle(t, phase, resolution, turn.lower)
        else:
            turn.lower()
        _refill(t, phase)
        if not in_rounds(phase):
            t.seat.set(asm.next_seat(t.seat, t.active, t.reversed))

    effects.lapse(t)
    if t.facts.has(s.Reverse):
        asm.reg(t.reversed).set(0)
    if isinstance(resolution, s.Capture) and resolution.last_takes_rest:
        resolutions.clear_table(t)


def _find_opener(t: Layout, card: str, turn: Turn) -> None:
    """Seats whoever holds the card, if anyone who is in does, and makes it their only play."""
    asm, wanted = t.asm, 1 << card_index(card)
    with asm.inferences():
        first = asm.temp(t.seat)
        with t.around():
            asm.show(t.my_hand, wanted)
        t.seat.set(first)
    holder = t.hand.holders(wanted) & t.active
    with asm.when(holder.ne(0)):
        t.seat.set(asm.next_seat(t.seat, holder))
        resolutions.preferred(t).set(wanted)
        if turn.follows:
            t.to_follow.set(NO_CARD)


def _leave_if_over(t: Layout, phase: s.PlayPhase, turn: Turn, end: Label) -> None:
    match phase.until:
        case s.Until.ALL_OUT:
            t.asm.jump(end, (t.holding_cards() if t.facts.bets else t.hand.union()).eq(0))
        case s.Until.FIRST_OUT:
            t.asm.jump(end, t.holding_cards().ne(t.active))
        case s.Until.ONE_LEFT:
            t.asm.jump(end, t.holding_cards().count().lt(2))
        case s.Until.STOCK_EMPTY:
            t.asm.jump(end, t.stock.eq(0))
    if turn.idle:
        t.asm.jump(end, turn.idle.ge(t.active_count))


def _refill(t: Layout, phase: s.PlayPhase) -> None:
    asm = t.asm
    if phase.refill is s.Refill.NEW_HANDS:
        with asm.when(t.holding_cards().eq(0)):
            asm.emit(Op.HORIZON)
            each = (t.stock.count() // t.active_count).at_most(t.setup.hand_size)
            asm.emit(Op.DEAL, t.stock, t.hand, each, d=t.dealer, e=asm.reg(t.active))
        return
    if phase.refill and in_rounds(phase):
        winner = asm.temp(t.seat)
        with asm.each_seat(t.active):
            _refill_hand(t, phase)
        t.seat.set(winner)
    elif phase.refill:
        _refill_hand(t, phase)
    if phase.refill is s.Refill.DRAFT:
        t.fill(t.table, t.table, t.facts.table_size)


def _refill_hand(t: Layout, phase: s.PlayPhase) -> None:
    asm = t.asm
    if phase.refill is s.Refill.DRAW_UP:
        t.fill(t.my_hand, t.hand[t.seat], t.setup.hand_size)
        return
    with asm.block() as end:
        with asm.when(t.table.eq(0)):
            t.draw(t.my_hand)
            asm.jump(end)
        asm.ask(layout.TAKE, t.table, same_turn=True)
        asm.move(t.table, t.my_hand, asm.pick)
