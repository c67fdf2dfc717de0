"""What becomes of played cards: tricks, battles and captures."""

from collections.abc import Callable

from darwindeck.genome import schema as s
from darwindeck.genome.cards import NO_CARD
from darwindeck.genome.compiler import effects, layout, scoring
from darwindeck.genome.compiler.assembler import Place, Reg, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.facts import card_play
from darwindeck.genome.simulation_generated import Op, Sight


def led(t: Layout) -> Reg:
    return t.counter("led")


def gone(t: Layout) -> Reg:
    """The cards played to earlier tricks."""
    return t.counter("gone")


def preferred(t: Layout) -> Reg:
    """The cards from which the next play must come, if the hand has a playable one."""
    return t.counter("preferred")


def waiting(t: Layout) -> Reg:
    """The seats that have not finished their turn in this round."""
    return t.counter("waiting")


def still_to_take(t: Layout) -> Reg:
    """The value that a capture by sum has yet to collect."""
    return t.counter("still_to_take")


def _last_captor(t: Layout) -> Reg:
    return t.counter("last_captor")


def strength_table(t: Layout, resolution: s.Trick | s.Battle) -> list[int]:
    if isinstance(resolution, s.Trick) and resolution.lowest_wins:
        return [len(t.setup.ranks) + 1 - rank if rank else 0 for rank in t.rank_table]
    return t.rank_table


def winning_cards(t: Layout, resolution: s.Trick | s.Battle, cards: Reg) -> Reg:
    """Those of the played cards that beat the rest: one in a trick, one rank in a battle."""
    asm, strength = t.asm, strength_table(t, resolution)
    if isinstance(resolution, s.Battle):
        return asm.through(Op.LOOKUP, layout.SAME_RANK, asm.through(Op.BEST, strength, cards))
    rivals = cards & asm.through(Op.LOOKUP, layout.SAME_SUIT, led(t))
    if t.setup.trump:
        with asm.when(cards.meets(t.trump)):
            rivals.set(cards & t.trump)
    return asm.through(Op.BEST, strength, rivals).bit()


def _round(t: Layout, seats: Value, turn: Callable[[], None]) -> None:
    waiting(t).set(seats)
    top = t.asm.mark()
    turn()
    t.asm.emit(Op.EACH, waiting(t), t.seat, d=t.reversed, j=top)
    effects.lapse(t)


def _credit(t: Layout, phase: s.PlayPhase, cards: Reg) -> None:
    t.tricks.add(t.seat, 1)
    scoring.score_cards(t, s.ScoringTrigger.TRICK_WIN, cards)
    effects.trigger(t, phase, s.Event.TRICK_WON, cards)


def hold_back(t: Layout, rules: s.Trick, leading: bool) -> None:
    """Works out the cards that are not held back, for the lead or for the rest of the trick."""
    preferred(t).set(t.facts.deck)
    for bar in rules.hold_back:
        if bar.when is s.Occasion.FIRST_TRICK:
            applies = gone(t).eq(0)
        elif leading:
            applies = ~gone(t).meets(t.cards(*bar.cards, *bar.also_broken_by))
        else:
            continue
        with t.asm.when(applies):
            preferred(t).set(preferred(t).without(t.cards(*bar.cards)))


def trick(t: Layout, phase: s.PlayPhase, rules: s.Trick, turn: Callable[[], None]) -> None:
    """Plays a trick from SEAT, and leaves its winner there."""
    asm, play = t.asm, card_play(phase)
    leader = asm.temp(t.seat)
    led(t).set(NO_CARD)
    if play and play.match:
        t.to_follow.set(NO_CARD)
    _round(t, t.active, turn)
    t.seat.set(leader)
    cards = t.played.union()
    with asm.when(cards.ne(0)):
        t.seat.set(asm.next_seat(leader, t.played.holders(winning_cards(t, rules, cards))))
        asm.between(Op.GATHER, t.played, (t.won, t.seat))
        if rules.hold_back:
            gone(t).set(gone(t) | cards)
            hold_back(t, rules, leading=True)
        _credit(t, phase, cards)


def battle(t: Layout, phase: s.PlayPhase, rules: s.Battle, turn: Callable[[], None]) -> None:
    """Fights a battle from SEAT, and leaves its winner there."""
    asm = t.asm
    spoils = t.zone("spoils", Sight.NOBODY, ordered=True)
    leader, fighters = asm.temp(t.seat), asm.temp(t.active)

    def seat_first_of(seats: Reg) -> None:
        t.seat.set(leader)
        with asm.when(~leader.bit().meets(seats)):
            t.seat.set(asm.next_seat(leader, seats, t.reversed))

    with asm.loop() as decided:
        _round(t, fighters, turn)
        tied = t.played.holders(winning_cards(t, rules, t.played.union()))
        asm.between(Op.GATHER, t.played, spoils)
        seat_first_of(tied)
        asm.jump(decided, tied.count().lt(2))
        fighters.set(tied)
        with asm.each_seat(tied), asm.when(t.hand[t.seat].count().lt(rules.stake + 1)):
            fighters.set(fighters.without(t.seat.bit()))
            asm.move(t.my_hand, spoils)
        seat_first_of(tied)
        asm.jump(decided, fighters.eq(0))
        seat_first_of(fighters)
        asm.jump(decided, fighters.count().eq(1))
        if rules.stake:
            with asm.each_seat(fighters, t.reversed):
                _stake(t, rules.stake, spoils)
            seat_first_of(fighters)

    cards = asm.temp(spoils)
    with asm.when(cards.ne(0)):
        asm.show(spoils)
        if not rules.back_to_hand:
            asm.move(spoils, (t.won, t.seat))
        elif t.setup.face_down:
            asm.emit(Op.SHUFFLE, spoils)
            asm.between(Op.TUCK, spoils, t.my_hand, cards.count())
        else:
            # Through a face-up zone, so that everyone knows what the hand gained.
            asm.move(spoils, (t.played, t.seat))
            asm.move((t.played, t.seat), t.my_hand)
        _credit(t, phase, cards)


def _stake(t: Layout, count: int, spoils: Reg) -> None:
    if t.setup.face_down:
        t.asm.take(t.my_hand, spoils, count)
        return
    with t.asm.repeat(count):
        t.asm.ask(layout.STAKE, t.hand[t.seat], same_turn=True)
        t.asm.move(t.my_hand, spoils, t.asm.pick)


def _collect(t: Layout, source: Place, cards: Reg) -> None:
    scoring.score_cards(t, s.ScoringTrigger.CAPTURE, cards)
    t.asm.move(source, (t.won, t.seat), cards)


def capture(t: Layout, phase: s.PlayPhase, rules: s.Capture, card: Reg) -> None:
    """The card that SEAT has just played takes table cards, one move each, or joins them."""
    asm, mine = t.asm, (t.played, t.seat)
    values = t.value_table(t.genome.card_values)
    index = asm.through(Op.BEST, t.rank_table, card)
    takes = t.table & asm.through(Op.LOOKUP, layout.SAME_RANK, index)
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
        asm.ask(layout.TAKE, takes, same_turn=True)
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
