"""Tricks and battles, in which everyone has a turn and then someone takes the cards."""

from collections.abc import Callable

from darwindeck.compiler.simulation_generated import Op, Sight
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import effects, piles, scoring, tables, trumps, verbs
from darwindeck.genome.compiler.assembler import Reg, Test, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.language.cards import NO_CARD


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


def chosen(t: Layout) -> Reg:
    """The card that each seat has put face down, to be played when all have."""
    return t.zone("chosen", Sight.OWNER, per_seat=True)


def strengths(resolution: s.Trick | s.Battle, order: tables.Order) -> tables.Table:
    return tables.heights(order[::-1] if isinstance(resolution, s.Trick) and resolution.lowest_wins else order)


def winning_cards(t: Layout, resolution: s.Trick | s.Battle, cards: Reg) -> Reg:
    """Those of the played cards that beat the rest: one in a trick, one rank in a battle."""
    asm = t.asm

    def best(among: Reg) -> Reg:
        return t.by_ranking(Op.BEST, lambda order: strengths(resolution, order), among)

    if isinstance(resolution, s.Battle):
        return asm.through(Op.LOOKUP, tables.SAME_RANK, best(cards))
    rivals = cards & asm.through(Op.LOOKUP, tables.SAME_SUIT, led(t))
    if t.facts.has_trumps:
        with asm.when(cards.meets(t.trump)):
            rivals.set(cards & t.trump)
            for top in trumps.top_trumps(t):
                rivals.set(rivals.prefer(top))
    return best(rivals).bit()


def _round(t: Layout, phase: s.PlayPhase, seats: Value, turn: Callable[[], None]) -> None:
    asm = t.asm
    if phase.at_once:
        with t.from_here(seats):
            if phase.refill is s.Refill.WHEN_EMPTY:
                piles.fill(t, t.my_hand, t.hand[t.seat], 1)
            with asm.picking(verbs.PLAY, t.hand[t.seat], same_turn=False, secret=True):
                asm.move(t.my_hand, (chosen(t), t.seat), asm.pick)
        asm.emit(Op.HORIZON)
    waiting(t).set(seats)
    top = asm.mark()
    turn()
    asm.emit(Op.EACH, waiting(t), t.seat, d=t.reversed, j=top)
    effects.lapse(t)


def _credit(t: Layout, phase: s.PlayPhase, cards: Reg) -> None:
    if phase.prize:
        cards = cards | t.table
        t.asm.move(t.table, (t.won, t.seat))
    t.tricks.add(t.seat, 1)
    t.asm.note(Happening.WON, cards, about=phase.resolution)
    scoring.score_cards(t, s.ScoringTrigger.TRICK_WIN, cards)
    effects.trigger(t, phase, s.Event.TRICK_WON, cards)


def hold_back(t: Layout, rules: s.Trick, leading: bool) -> None:
    """Works out the cards that are not held back, for the lead or for the rest of the trick."""
    preferred(t).set(t.facts.deck)
    for bar in rules.hold_back:
        if leading or bar.when is s.Occasion.FIRST_TRICK:
            with t.asm.when(_stands(t, bar)):
                preferred(t).set(preferred(t).without(t.cards(*bar.cards)))


def _stands(t: Layout, bar: s.HoldBack) -> Test:
    if bar.when is s.Occasion.FIRST_TRICK:
        return gone(t).eq(0)
    return ~gone(t).meets(t.cards(*bar.cards, *bar.also_broken_by))


def note_hold_backs(t: Layout, rules: s.Trick) -> None:
    for bar in rules.hold_back:
        with t.asm.when(_stands(t, bar), *([led(t).eq(NO_CARD)] if bar.when is s.Occasion.LEAD else [])):
            t.asm.note(Happening.BARRED, t.cards(*bar.cards), about=bar)


def trick(t: Layout, phase: s.PlayPhase, rules: s.Trick, turn: Callable[[], None]) -> None:
    """Plays a trick from SEAT, and leaves its winner there."""
    asm, play = t.asm, phase.card_play
    leader = asm.temp(t.seat)
    led(t).set(NO_CARD)
    if play and play.match:
        t.to_follow.set(NO_CARD)
    _round(t, phase, t.active, turn)
    t.seat.set(leader)
    cards = t.played.union()
    with asm.when(cards.ne(0)):
        t.seat.set(asm.next_seat(leader, t.played.holders(winning_cards(t, rules, cards))))
        asm.between(Op.GATHER, t.played, (t.won, t.seat))
        if rules.hold_back:
            gone(t).set(gone(t) | cards)
        _credit(t, phase, cards)
        if rules.hold_back:
            hold_back(t, rules, leading=True)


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
        _round(t, phase, fighters, turn)
        tied = t.played.holders(winning_cards(t, rules, t.played.union()))
        with asm.inferences(), asm.when(tied.count().ge(2)):
            asm.note(Happening.TIED, about=rules)
        if rules.ties_discard:
            with asm.when(tied.count().ge(2)):
                asm.between(Op.GATHER, t.played, t.out_of_play)
                if phase.prize:
                    asm.move(t.table, t.out_of_play)
                tied.set(0)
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
        elif t.facts.blind:
            asm.emit(Op.SHUFFLE, spoils)
            asm.between(Op.TUCK, spoils, t.my_hand, cards.count())
        else:
            piles.move_openly(t, spoils, t.my_hand)
        _credit(t, phase, cards)


def _stake(t: Layout, count: int, spoils: Reg) -> None:
    if t.facts.blind:
        t.asm.take(t.my_hand, spoils, count)
        return
    with t.asm.repeat(count), t.asm.picking(verbs.STAKE, t.hand[t.seat], secret=True):
        t.asm.move(t.my_hand, spoils, t.asm.pick)
