"""One player's turn: its steps, the cards that may be played, and what playing one sets off."""

import functools

from darwindeck.genome import schema as s
from darwindeck.genome.cards import NO_CARD, SUITS, Rank, card_mask
from darwindeck.genome.compiler import effects, layout, resolutions, scoring
from darwindeck.genome.compiler.assembler import Label, Offer, Place, Reg
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.facts import DRAWING, can_block, card_play, in_rounds
from darwindeck.genome.simulation_generated import Op

_COLOURS = {"C": "CS", "S": "CS", "D": "DH", "H": "DH"}


@functools.lru_cache(maxsize=256)
def fit_table(ranks: tuple[Rank, ...], match: tuple[s.Match, ...]) -> tuple[int, ...]:
    """The cards that may follow each card or named suit. Anything may follow no card."""

    def following(rank: Rank, suit: str) -> int:
        if rank not in ranks:
            return 0
        at, fits = ranks.index(rank), 0
        for way in match:
            fits |= {
                s.Match.SUIT: lambda: card_mask(ranks, suit),
                s.Match.COLOUR: lambda: card_mask(ranks, _COLOURS[suit]),
                s.Match.RANK: lambda: card_mask([rank]),
                s.Match.HIGHER: lambda: card_mask(ranks[at + 1 :]),
                s.Match.LOWER: lambda: card_mask(ranks[:at]),
                s.Match.ADJACENT: lambda: card_mask([ranks[at - 1], ranks[(at + 1) % len(ranks)]]),
            }[way]()
        return fits

    table = layout.by_card(following, otherwise=card_mask(ranks))
    for i, suit in enumerate(SUITS):
        table[16 * i + layout.NAMED_SUIT] = card_mask(ranks, suit)
    return tuple(table)


class Turn:
    def __init__(self, t: Layout, phase: s.PlayPhase) -> None:
        self.t, self.asm, self.phase = t, t.asm, phase
        self.play = card_play(phase)
        self.follows = self.play is not None and bool(self.play.match)
        self.on_pile = isinstance(phase.resolution, s.Pile)
        self.restricted = bool(phase.opening_card or getattr(phase.resolution, "hold_back", ()))
        # Turns in a row in which no card moved.
        self.idle = t.counter("idle") if can_block(phase) else None

    def lower(self) -> None:
        with self.asm.block() as end:
            if self.play:
                self._serve_penalties(end)
            if self.idle:
                self.idle += 1
            for i, step in enumerate(self.phase.turn):
                self._step(step, same_turn=i > 0)

    def follow_the_pile(self) -> None:
        if self.follows and self.on_pile:
            self.t.to_follow.set(self.asm.value(Op.TOP, self.t.discard))

    def _moved(self) -> None:
        if self.idle:
            self.idle.set(0)

    def _serve_penalties(self, end: Label) -> None:
        t, asm = self.t, self.asm
        if t.facts.has(s.Skip):
            with asm.when(effects.skipping(t).ne(0)):
                effects.skipping(t).set(0)
                asm.jump(end)
        if not t.facts.has(s.ForceDraw):
            return
        owed = effects.owed(t)
        with asm.when(owed.ne(0)):
            with asm.block() as pay:
                offers, answer = [Offer(layout.DRAW_STOCK, 1, pay)], Label()
                if any(draw.stacks for draw in t.facts.all(s.ForceDraw)):
                    offers.append(Offer(layout.PLAY, t.hand[t.seat] & effects.answers(t), answer))
                asm.choose(offers)
                if len(offers) > 1:
                    asm.mark(answer)
                    self._play_picked()
                    asm.jump(end)
            with asm.repeat(owed):
                t.draw(t.my_hand)
            owed.set(0)
            asm.jump(end)

    def _step(self, step: s.Step, same_turn: bool) -> None:
        t, asm = self.t, self.asm
        hand = t.hand[t.seat]
        offers = []
        for action in step.one_of:
            if isinstance(action, s.PlayCard) and t.setup.face_down:
                offers.append(Offer(layout.FLIP, hand.count().at_most(1), Label()))
            elif isinstance(action, s.PlayCard):
                offers.append(Offer(layout.PLAY, self._playable(action, hand), Label()))
            else:
                offers.append(self._offer(action, hand))
        asm.choose(offers, same_turn=same_turn)

        with asm.block() as done:
            if self.play and self.play in step.one_of and self.play.if_none is not s.IfNone.ANY_CARD:
                asm.jump(done, hand.eq(0))
                self._cannot_play(self.play, offers[step.one_of.index(self.play)].then, same_turn, done)
            for action, offer in zip(step.one_of, offers, strict=True):
                asm.jump(done)
                asm.mark(offer.then)
                if isinstance(action, s.PlayCard):
                    self._play_picked(action)
                else:
                    self._carry_out(action)

    def _offer(self, action: s.DrawCard | s.DiscardCard, hand: Reg) -> Offer:
        t = self.t
        if isinstance(action, s.DiscardCard):
            return Offer(layout.DISCARD, hand, Label())
        if action.source is s.Source.STOCK:
            return Offer(layout.DRAW_STOCK, t.can_draw(), Label())
        if action.source is s.Source.DISCARD:
            return Offer(layout.DRAW_DISCARD, t.discard.count().at_most(1), Label())
        return Offer(layout.TAKE, t.table, Label())

    def _carry_out(self, action: s.DrawCard | s.DiscardCard) -> None:
        t, asm = self.t, self.asm
        self._moved()
        if isinstance(action, s.DiscardCard):
            asm.move(t.my_hand, t.discard, asm.pick)
            self.follow_the_pile()
        elif action.source is s.Source.STOCK:
            t.draw(t.my_hand)
        elif action.source is s.Source.DISCARD:
            asm.take(t.discard, t.my_hand)
            self.follow_the_pile()
        else:
            asm.move(t.table, t.my_hand, asm.pick)
            t.fill(t.table, t.table, t.facts.table_size)

    def fitting(self, play: s.PlayCard) -> Reg:
        t = self.t
        fits = self.asm.through(Op.LOOKUP, fit_table(t.setup.ranks, play.match), t.to_follow)
        wild = [rule.cards for rule, _ in t.facts.effects(s.Wild)]
        return fits | t.cards(*wild) if wild else fits

    def _playable(self, play: s.PlayCard, hand: Reg) -> Reg:
        if play.match:
            fits = self.fitting(play)
            hand = hand.prefer(fits) if play.if_none is s.IfNone.ANY_CARD else hand & fits
        return hand.prefer(resolutions.preferred(self.t)) if self.restricted else hand

    def _infer_from_play(self, play: s.PlayCard) -> None:
        """A card that does not fit, or was to be held back, shows that the hand had no other kind."""
        t, asm = self.t, self.asm
        with asm.inferences():
            fits = self.fitting(play) if play.match else asm.temp(t.facts.deck)
            with asm.when(~asm.pick.meets(fits)):
                asm.show(t.my_hand, fits)
                fits.set(t.facts.deck)
            if self.restricted:
                with asm.when(~asm.pick.meets(resolutions.preferred(t))):
                    asm.show(t.my_hand, fits & resolutions.preferred(t))

    def _cannot_play(self, play: s.PlayCard, played: Label, same_turn: bool, done: Label) -> None:
        """Nothing in the step is possible. The move that says so tells everyone that no card fits."""
        t, asm = self.t, self.asm
        if play.if_none in DRAWING:
            with asm.when(t.can_draw().ne(0)):
                asm.ask(layout.DRAW_STOCK, same_turn=same_turn)
                asm.show(t.my_hand, self.fitting(play))
                self._moved()
                t.draw(t.my_hand)
                if play.if_none is s.IfNone.DRAW_AND_PLAY:
                    fits = self.fitting(play)
                    asm.choose([Offer(layout.PLAY, fits & asm.pick, played)], same_turn=True)
                    asm.show(t.my_hand, fits)
                asm.jump(done)
        asm.ask(layout.PASS, same_turn=same_turn)
        asm.show(t.my_hand, self.fitting(play))

    def _play_picked(self, action: s.PlayCard | None = None) -> None:
        """Plays the chosen card; `action` is what allowed it, unless it answers a forced draw."""
        t, asm, resolution = self.t, self.asm, self.phase.resolution
        destination: Place = t.discard if self.on_pile else (t.played, t.seat)
        if t.setup.face_down:
            asm.emit(Op.HORIZON)
            asm.take(t.my_hand, destination)
            asm.arg.set(asm.through(Op.BEST, t.rank_table, asm.pick))
        else:
            asm.move(t.my_hand, destination, asm.pick)
        if action and (self.follows or self.restricted):
            self._infer_from_play(action)
        self._moved()

        if isinstance(resolution, s.Trick):
            with asm.when(resolutions.led(t).eq(NO_CARD)):
                resolutions.led(t).set(asm.arg)
                if self.follows:
                    t.to_follow.set(asm.arg)
                if self.restricted:
                    resolutions.hold_back(t, resolution, leading=False)
        else:
            if self.follows:
                t.to_follow.set(asm.arg)
            if self.restricted:
                resolutions.preferred(t).set(t.facts.deck)

        # Naming a suit is a move of its own, and overwrites PICK.
        card = asm.temp(asm.pick) if t.facts.has(s.Wild, s.Capture) else asm.pick
        scoring.score_cards(t, s.ScoringTrigger.PLAY, card)
        effects.trigger(t, self.phase, s.Event.PLAY, card)
        if isinstance(resolution, s.Capture):
            resolutions.capture(t, self.phase, resolution, card)
        if self.follows:
            self._name_suit(card)

    def _name_suit(self, card: Reg) -> None:
        t, asm = self.t, self.asm
        naming = [rule.cards for rule, wild in t.facts.effects(s.Wild) if wild.names_suit]
        if not naming:
            return
        with asm.block() as end:
            asm.jump(end, ~card.meets(t.cards(*naming)))
            if in_rounds(self.phase):
                asm.jump(end, resolutions.waiting(t).count().eq(1))
            elif self.phase.until is s.Until.FIRST_OUT and self.phase.refill is None and len(self.phase.turn) == 1:
                asm.jump(end, t.hand[t.seat].eq(0))
            asm.ask(layout.NAME, (1 << len(SUITS)) - 1, same_turn=True)
            t.to_follow.set(asm.arg * 16 + layout.NAMED_SUIT)
