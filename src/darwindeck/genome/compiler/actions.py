"""The actions other than playing a card: what each offers, and what it does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import effects, hands, house, melds, piles, tables, verbs
from darwindeck.genome.compiler.assembler import Reg, Value, Verb
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Bar, Happening
from darwindeck.mechanisms.scoring.hand_values import Method


class Option(NamedTuple):
    """Moves with one verb. `carry_out` emits what follows one, and finds its argument in ARG and PICK."""

    verb: Verb
    arguments: Value
    carry_out: Callable[[], None]
    secret: bool = False


class Actions:
    def __init__(self, t: Layout, phase: s.PlayPhase, pile_changed: Callable[[], None]) -> None:
        self.t, self.asm, self.phase, self._pile_changed = t, t.asm, phase, pile_changed
        bars = any(isinstance(one, s.DiscardCard) and one.not_just_taken for one in phase.actions)
        self._just_taken = t.counter("just_taken") if bars else None
        self._spare = melds.spare(t) if melds.draws_then_discards(t, phase) else None

    def begin_turn(self) -> None:
        if self._just_taken:
            self._just_taken.set(0)
        self._note_spare(0)

    def _note_spare(self, count: int) -> None:
        if self._spare:
            self._spare.set(count)

    def options(self, one: s.Action) -> list[Option]:
        t, hand = self.t, self.t.hand[self.t.seat]
        match one:
            case s.DrawCard():
                return self._draws(one.source, hand)
            case s.DiscardCard():
                cards = hand.without(self._just_taken) if one.not_just_taken and self._just_taken else hand
                if one.not_just_taken and self._just_taken:
                    self.asm.note(Happening.BARRED, self._just_taken, about=Bar.JUST_TAKEN)
                return [Option(verbs.DISCARD, cards, partial(self._discard, one), one.face_down)]
            case s.Swap(source=s.Counterparty.TABLE):
                return [Option(verbs.SWAP, t.table * hand.any(), self._swap_with_table)]
            case s.Swap():
                return [Option(verbs.SWAP, hand * t.others_holding().any(), self._swap_with_neighbour)]
            case s.Ask():
                return self._asks(one, hand)
            case s.Meld() | s.LayOff():
                return [Option(*option) for option in melds.options(t, one, hand)]
            case s.Knock():
                verb = verbs.KNOCK_CARD if one.discards else verbs.KNOCK
                return [Option(verb, self.knocks(one, hand), partial(self._knock, one))]
            case _:
                raise NotImplementedError(one)

    # Drawing, discarding and swapping

    def _draws(self, source: s.Source, hand: Reg) -> list[Option]:
        t = self.t
        ways: dict[s.Source, tuple[Verb, Callable[[], Reg], Callable[[], None]]] = {
            s.Source.STOCK: (verbs.DRAW_STOCK, lambda: piles.can_draw(t), self._draw_stock),
            s.Source.DISCARD: (verbs.DRAW_DISCARD, lambda: t.discard.any(), self.take_discard),
            s.Source.TABLE: (verbs.TAKE, lambda: t.table, self._take_from_table),
            s.Source.NEIGHBOUR: (verbs.DRAW_NEIGHBOUR, lambda: t.others_holding().any(), self._draw_neighbour),
        }
        verb, offered, carry_out = ways[source]
        arguments = offered()
        if limit := t.facts.hand_limit:
            arguments = arguments * self.asm.flag(hands.total(t, hands.held(t, hand)).lt(limit))
        if source is not s.Source.STOCK or not house.sells_cards(t):
            return [Option(verb, arguments, carry_out)]
        return [
            Option(verb, arguments * house.may_draw(t), partial(self._draw_stock, house.note_free_draw)),
            Option(verbs.RAISE, arguments * house.may_raise(t), partial(self._draw_stock, house.raise_stake)),
        ]

    def _draw_stock(self, first: Callable[[Layout], None] | None = None) -> None:
        t = self.t
        if first:
            first(t)
        if t.facts.hand_limit:
            t.risking.set(1)
        piles.draw(t, t.my_hand)
        self._note_spare(1)
        if t.facts.hand_limit:
            t.risking.set(0)

    def _draw_neighbour(self) -> None:
        piles.draw_blind(self.t, self.t.before(self.t.others_holding()))

    def _taken_openly(self) -> None:
        self._note_spare(1)
        if self._just_taken:
            self._just_taken |= self.asm.pick

    def take_discard(self) -> None:
        self.asm.take(self.t.discard, self.t.my_hand)
        self._taken_openly()
        self._pile_changed()

    def _take_from_table(self) -> None:
        self.asm.move(self.t.table, self.t.my_hand, self.asm.pick)
        self._taken_openly()
        piles.fill_table(self.t)

    def _discard(self, discard: s.DiscardCard) -> None:
        t = self.t
        self.asm.move(t.my_hand, t.out_of_play if discard.face_down else t.discard, self.asm.pick)
        self._note_spare(0)
        if not discard.face_down:
            self._pile_changed()

    def _swap_with_table(self) -> None:
        t, asm = self.t, self.asm
        others = t.hand[t.seat]
        asm.move(t.table, t.my_hand, asm.pick)
        self._taken_openly()
        asm.ask(verbs.GIVE, others, same_turn=True)
        asm.move(t.my_hand, t.table, asm.pick)

    def _swap_with_neighbour(self) -> None:
        t = self.t
        neighbour, given = t.before(t.others_holding()), t.in_transit
        self.asm.move(t.my_hand, given, self.asm.pick)
        piles.draw_blind(t, neighbour)
        self.asm.move(given, (t.hand, neighbour))

    # Asking

    def _asks(self, ask: s.Ask, hand: Reg) -> list[Option]:
        t = self.t
        ranks = self.asm.through(Op.SPREAD, tables.RANK_BIT, hand)
        others = self.asm.reg(t.active).without(t.seat.bit()).prefer(t.holding_cards())
        return [
            Option(verbs.ask(seat), ranks * others.count(1 << seat), partial(self._ask, ask, seat))
            for seat in range(t.genome.player_count)
        ]

    def _ask(self, ask: s.Ask, seat: int) -> None:
        """A look-ahead goes on past the answer, since what the asker knows of it is in the guessed hands."""
        t, asm = self.t, self.asm
        asked, wanted = asm.temp(seat), asm.through(Op.LOOKUP, tables.SAME_RANK, asm.arg)
        asm.emit(Op.HINT, t.hand, x=wanted, d=t.seat)
        got = t.hand[asked] & wanted
        piles.move_openly(t, (t.hand, asked), t.my_hand, got)
        asm.show((t.hand, asked), wanted)
        with asm.when(got.eq(0)):
            piles.draw(t, t.my_hand)
            if ask.again:
                got.set(asm.pick & wanted)
                asm.show(t.my_hand, got)
        if ask.again:
            with asm.when(got.ne(0)):
                effects.again(t).set(1)

    # Knocking

    def knocks(self, knock: s.Knock, hand: Reg) -> Reg:
        """The arguments with which this hand may knock."""
        t, asm, limit = self.t, self.asm, knock.limit
        result = asm.temp(0)

        def allow(kept: Reg, arguments: Value) -> None:
            with asm.block() as refused:
                if limit is not None:
                    worth = hands.worth(t, kept)
                    asm.jump(refused, worth.ge(limit + 1) if t.facts.low_hand_wins else worth.lt(limit))
                result.set(result | arguments)

        with asm.block() as end:
            asm.jump(end, t.knocker.ne(0))
            if limit is None or not knock.discards:
                allow(hand, hand if knock.discards else 1)
                return result
            if t.facts.method is Method.DEADWOOD:  # one card fewer saves at most its own value
                asm.jump(end, hands.worth(t, hand).ge(limit + max(tables.values(t.facts.hand_values)) + 1))
            with asm.each_card(hand) as card:
                allow(hand.without(card), card)
        return result

    def _knock(self, knock: s.Knock) -> None:
        t = self.t
        if knock.discards:
            self.asm.move(t.my_hand, t.out_of_play, self.asm.pick)
        self._note_spare(0)
        t.knocker.set(t.seat.bit())
        if effects.gives_extra_turns(t):
            effects.again(t).set(0)
