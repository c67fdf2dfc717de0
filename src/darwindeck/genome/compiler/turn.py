"""One player's turn: penalties to serve, then its steps."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import effects, piles, rounds, series, verbs
from darwindeck.genome.compiler.actions import Actions, Option
from darwindeck.genome.compiler.assembler import Label, Offer, Reg, Value
from darwindeck.genome.compiler.card_play import CardPlay
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Bar, Happening
from darwindeck.mechanisms.actions.card_play import DRAWING


class Turn:
    def __init__(self, t: Layout, phase: s.PlayPhase) -> None:
        self.t, self.asm, self.phase = t, t.asm, phase
        play = phase.card_play
        self.cards = CardPlay(t, phase, play) if play else None
        self.follows = bool(self.cards and self.cards.follows)
        self.restricted = bool(self.cards and self.cards.restricted)
        self.actions = Actions(t, phase, self.follow_the_pile)
        # Turns in a row in which no card moved.
        self.idle = t.counter("idle") if phase.can_block else None
        self._second_step = Label()

    def lower(self) -> None:
        t, asm = self.t, self.asm
        with asm.block() as end:
            if self.cards and self.phase.at_once:
                if self.idle:
                    self.idle += 1
                with asm.when(rounds.chosen(t)[t.seat].ne(0)):
                    self._moved()
                    asm.pick.set(rounds.chosen(t)[t.seat])
                    asm.arg.set(t.index(asm.pick))
                    self.cards.play_picked((rounds.chosen(t), t.seat))
                return
            if self.phase.in_series:
                series.begin_turn(t)
            if self.cards and self.phase.plays_openly:
                self._serve_penalties(self.cards, end)
            if self.idle:
                self.idle += 1
            if self.phase.refill is s.Refill.WHEN_EMPTY:
                with asm.when(t.hand[t.seat].eq(0), piles.can_draw(t).ne(0)):
                    piles.draw(t, t.my_hand)
                    self._moved()
            self.actions.begin_turn()
            for i, step in enumerate(self.phase.turn):
                if i == 1:
                    asm.mark(self._second_step)
                self._step(step, i > 0, end)

    def offer_turn_up(self) -> None:
        """Leads into the second step of the first turn."""
        t, asm = self.t, self.asm
        starter = asm.temp(t.seat)
        with asm.block() as taken:
            with asm.each_seat(t.active), asm.block() as passed:
                asm.choose([Offer(verbs.DRAW_DISCARD, t.discard.any(), taken), Offer(verbs.PASS, 1, passed)])
            t.seat.set(starter)
            with asm.picking(verbs.DRAW_STOCK, piles.can_draw(t), same_turn=False):
                piles.draw(t, t.my_hand)
            asm.jump(self._second_step)
        self.actions.take_discard()
        asm.jump(self._second_step)

    def follow_the_pile(self) -> None:
        if self.follows and isinstance(self.phase.resolution, s.Pile):
            self.t.to_follow.set(self.asm.value(Op.TOP, self.t.discard))

    def _moved(self) -> None:
        if self.idle:
            self.idle.set(0)

    def _serve_penalties(self, cards: CardPlay, end: Label) -> None:
        t, asm = self.t, self.asm
        blocks = t.cards(*(rule.cards for rule, _ in t.facts.effects(s.Block)))
        stacks, answer = any(draw.stacks for draw in t.facts.all(s.ForceDraw)), Label()
        if t.facts.has(s.ForceDraw):
            with asm.when(effects.owed(t).ne(0)):
                with asm.block() as pay:
                    offers = [Offer(verbs.DRAW_STOCK, 1, pay)]
                    if stacks or t.facts.has(s.Block):
                        offers.append(Offer(verbs.PLAY, t.hand[t.seat] & (effects.answers(t) | blocks), answer))
                    asm.note(Happening.BARRED, t.facts.deck, about=Bar.PENALTY)
                    asm.choose(offers)
                with asm.repeat(effects.owed(t)):
                    piles.draw(t, t.my_hand)
                effects.lapse(t)
                asm.jump(end)
        if t.facts.has(s.Skip):
            with asm.when(effects.skipping(t).ne(0)):
                effects.skipping(t).set(0)
                asm.note(Happening.SKIPPED)
                if t.facts.has(s.Block):
                    with asm.when(t.hand[t.seat].ne(0)):
                        asm.note(Happening.BARRED, t.facts.deck, about=Bar.PENALTY)
                        asm.choose([Offer(verbs.PASS, 1, end), Offer(verbs.PLAY, t.hand[t.seat] & blocks, answer)])
                asm.jump(end)
        if stacks or t.facts.has(s.Block):
            with asm.block() as unhindered:
                asm.jump(unhindered)
                asm.mark(answer)
                with asm.when(asm.pick.meets(blocks)):
                    asm.note(Happening.BLOCKED)
                    effects.lapse(t)
                self._moved()
                cards.play_picked(t.my_hand)
                asm.jump(end)

    def _step(self, step: s.Step, later: bool, turn_end: Label) -> None:
        asm = self.asm
        cards = self.cards if self.cards and self.cards.play in step.one_of else None
        same_turn = later or step.times > 1 or any(isinstance(one, s.Meld | s.LayOff) for one in step.one_of)
        left = asm.temp(step.times) if step.times > 1 else None
        with asm.block() as done:
            top, used, played = asm.mark(), Label(), Label()
            branches: list[tuple[Option, Label, Label]] = []
            for one in step.one_of:
                if cards and one == cards.play:
                    branches.append((cards.option(), played, used))
                elif not isinstance(one, s.PlayCard | s.Pass):
                    after = (
                        top if isinstance(one, s.Meld | s.LayOff) else turn_end if isinstance(one, s.Knock) else used
                    )
                    branches += [(option, Label(), after) for option in self.actions.options(one)]
            offers = [Offer(option.verb, option.arguments, label) for option, label, _ in branches]
            if s.Pass() in step.one_of:
                offers.append(Offer(verbs.PASS, self._may_pass(offers, cards), done))
            asm.choose(offers, same_turn=same_turn, secret=any(option.secret for option, _, _ in branches))

            if cards and cards.play.if_none is not s.IfNone.ANY_CARD:
                self._cannot_play(cards, played, same_turn, done)
            asm.jump(done)
            for option, label, after in branches:
                asm.mark(label)
                self._moved()
                option.carry_out()
                asm.jump(after)
            asm.mark(used)
            if left:
                left -= 1
                asm.jump(top, left.ge(1))

    def _may_pass(self, others: list[Offer], cards: CardPlay | None) -> Value:
        """A player with nothing else to do need not say so, unless it hides whether they could play."""
        t = self.t
        if cards and isinstance(self.phase.resolution, s.Climb):
            return t.hand[t.seat].any() * series.to_beat(t).at_most(1)
        something: Reg = t.hand[t.seat] if cards else self.asm.zero
        for offer in others:
            something = something | offer.arguments
        return something.any()

    def _cannot_play(self, cards: CardPlay, played: Label, same_turn: bool, done: Label) -> None:
        """Nothing in the step is possible. The move that says so tells everyone that no card fits."""
        t, asm = self.t, self.asm
        asm.jump(done, t.hand[t.seat].eq(0))
        if cards.play.if_none in DRAWING:
            with asm.when(piles.can_draw(t).ne(0)):
                asm.ask(verbs.DRAW_STOCK, same_turn=same_turn)
                cards.show_none_fits()
                self._moved()
                piles.draw(t, t.my_hand)
                if cards.play.if_none is s.IfNone.DRAW_AND_PLAY:
                    cards.note_bars()
                    asm.choose([Offer(verbs.PLAY, cards.playable() & asm.pick, played)], same_turn=True)
                    cards.show_none_fits()
                asm.jump(done)
        asm.ask(verbs.PASS, same_turn=same_turn)
        cards.show_none_fits()
