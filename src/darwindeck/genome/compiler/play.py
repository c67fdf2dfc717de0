"""A play phase: who starts, the loop of turns or tricks, refills, and the end."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import captures, claims, effects, melds, piles, rounds, series, standing, verbs
from darwindeck.genome.compiler.assembler import Label, Offer
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.turn import Turn
from darwindeck.language.cards import NO_CARD, card_index
from darwindeck.mechanisms.actions.knock import knocks_at_wall


def play(t: Layout, phase: s.PlayPhase) -> None:
    asm, turn, resolution = t.asm, Turn(t, phase), phase.resolution
    _prepare(t, phase, turn)
    t.seat.set(t.first_of(t.active))
    melds.lay_books(t)
    _seat_the_starter(t, phase, turn)
    standing.note_who_is_out(t, phase)
    if phase.drops_out:
        with asm.when(t.hand[t.seat].eq(0)):
            t.seat.set(asm.next_seat(t.seat, t.holding_cards()))
    if phase.rounds:
        left = asm.temp(phase.rounds) * (1 if phase.in_rounds else t.active_count)
    if phase.offer_turn_up:
        turn.offer_turn_up()

    with asm.loop() as end:
        if phase.rounds:
            asm.jump(end, left.eq(0))
        _leave_if_over(t, phase, turn, end)
        if isinstance(resolution, s.Trick):
            rounds.trick(t, phase, resolution, turn.lower)
        elif isinstance(resolution, s.Battle):
            rounds.battle(t, phase, resolution, turn.lower)
        else:
            turn.lower()
        if phase.rounds:
            left -= 1
            if effects.gives_extra_turns(t):
                left += effects.again(t)
        _refill(t, phase)
        melds.lay_books(t)
        standing.note_who_is_out(t, phase)
        if phase.in_series:
            series.pass_the_turn(t, phase, turn.idle)
        elif not phase.in_rounds:
            _pass_the_turn(t, phase)

    effects.lapse(t)
    if t.facts.has(s.Reverse):
        asm.reg(t.reversed).set(0)
    if phase.in_series:
        series.clear(t, resolution)
    if isinstance(resolution, s.Capture) and resolution.last_takes_rest:
        captures.clear_table(t)


def _prepare(t: Layout, phase: s.PlayPhase, turn: Turn) -> None:
    resolution = phase.resolution
    if turn.follows:
        t.to_follow.set(NO_CARD)
        turn.follow_the_pile()
    if turn.idle:
        turn.idle.set(0)
    if isinstance(resolution, s.Trick) and resolution.hold_back:
        rounds.gone(t).set(0)
        rounds.hold_back(t, resolution, leading=True)
    elif turn.restricted:
        rounds.preferred(t).set(t.facts.deck)
    if isinstance(resolution, s.Claim):
        claims.begin(t, resolution)


def _seat_the_starter(t: Layout, phase: s.PlayPhase, turn: Turn) -> None:
    asm = t.asm
    with asm.block() as seated:
        if phase.starts is not s.Who.LEFT_OF_DEALER:
            starter = t.who(phase.starts)
            with asm.when(starter.ne(0)):
                t.seat.set(t.first_of(starter))
                if phase.starts in (s.Who.WINNER, s.Who.LOSER):
                    asm.jump(seated)
        if not phase.opening_card:
            return
        wanted = 1 << card_index(phase.opening_card)
        with asm.inferences(), t.from_here(t.active):
            asm.show(t.my_hand, wanted)
        holder = t.hand.holders(wanted) & t.active
        asm.jump(seated, holder.eq(0))
        t.seat.set(t.first_of(holder))
        if not phase.opens_freely:
            rounds.preferred(t).set(wanted)
            if turn.follows:
                t.to_follow.set(NO_CARD)


def _pass_the_turn(t: Layout, phase: s.PlayPhase) -> None:
    asm = t.asm
    seats = t.holding_cards() if phase.drops_out else t.active
    if effects.gives_extra_turns(t):
        seats = asm.temp(seats)
        with asm.when(effects.again(t).ne(0)):
            seats.set(seats.prefer(t.seat.bit()))
            effects.again(t).set(0)
    t.seat.set(asm.next_seat(t.seat, seats, t.reversed))


def _leave_if_over(t: Layout, phase: s.PlayPhase, turn: Turn, end: Label) -> None:
    asm = t.asm
    if t.facts.has(s.EndDeal):
        asm.jump(end, effects.deal_ends(t).ne(0))
    if knock := phase.action(s.Knock):
        asm.jump(end, t.knocker.meets(t.seat.bit() if knock.last_round else t.everyone))
    match phase.until:
        case s.Until.ALL_OUT:
            cards = t.holding_cards() if t.facts.sits_out else t.hand.union()
            asm.jump(end, (cards | piles.supply(t) if phase.refill is s.Refill.WHEN_EMPTY else cards).eq(0))
        case s.Until.FIRST_OUT:
            asm.jump(end, t.holding_cards().ne(t.active))
        case s.Until.ONE_LEFT:
            asm.jump(end, t.holding_cards().count().lt(2))
        case s.Until.STOCK_EMPTY:
            asm.jump(end, t.stock.eq(0))
    if turn.idle:
        asm.jump(end, turn.idle.ge(t.active_count))
    if phase.wall is not None:
        with asm.when(piles.supply(t).count().lt(phase.wall + 1)):
            if knock and knocks_at_wall(phase):
                _knock_at_the_wall(t, knock, turn, end)
            asm.jump(end)


def _knock_at_the_wall(t: Layout, knock: s.Knock, turn: Turn, end: Label) -> None:
    asm = t.asm
    asm.jump(end, t.knocker.ne(0))
    could = turn.actions.knocks(knock, t.hand[t.seat] | piles.top_discard(t)).any() * t.discard.any()
    with asm.block() as taken:
        asm.choose([Offer(verbs.DRAW_DISCARD, could, taken), Offer(verbs.PASS, 1, end)])
    asm.take(t.discard, t.my_hand)
    (option,) = turn.actions.options(knock)
    with asm.picking(option.verb, option.arguments):
        option.carry_out()


def _refill(t: Layout, phase: s.PlayPhase) -> None:
    asm = t.asm
    if phase.refill is s.Refill.NEW_HANDS:
        with asm.when(t.holding_cards().eq(0)):
            asm.emit(Op.HORIZON)
            each = (t.stock.count() // t.active_count).at_most(t.dealt)
            asm.emit(Op.DEAL, t.stock, t.hand, each, d=t.dealer, e=asm.reg(t.active))
    elif phase.refill in (s.Refill.DRAW_UP, s.Refill.DRAFT) and phase.in_rounds:
        with t.from_here(t.active):
            _refill_hand(t, phase)
    elif phase.refill in (s.Refill.DRAW_UP, s.Refill.DRAFT):
        _refill_hand(t, phase)
    if phase.refill is s.Refill.DRAFT or phase.prize:
        piles.fill_table(t)


def _refill_hand(t: Layout, phase: s.PlayPhase) -> None:
    asm = t.asm
    if phase.refill is s.Refill.DRAW_UP:
        piles.fill(t, t.my_hand, t.hand[t.seat], t.dealt)
        return
    with asm.block() as end:
        with asm.when(t.table.eq(0)):
            piles.draw(t, t.my_hand)
            asm.jump(end)
        asm.ask(verbs.TAKE, t.table, same_turn=True)
        asm.move(t.table, t.my_hand, asm.pick)
