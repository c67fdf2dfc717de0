"""Playing cards: which may be played, groups of them, and what a play sets off."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import captures, claims, effects, rounds, scoring, series, tables, trumps, verbs
from darwindeck.genome.compiler.actions import Option
from darwindeck.genome.compiler.assembler import Offer, Place, Reg
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Bar, Happening
from darwindeck.language.cards import NO_CARD, card_index, card_mask


def rows(t: Layout) -> Reg:
    """The cards that have been built on the table."""
    return t.zone("rows")


class CardPlay:
    def __init__(self, t: Layout, phase: s.PlayPhase, play: s.PlayCard) -> None:
        self.t, self.asm, self.phase, self.play, self.resolution = t, t.asm, phase, play, phase.resolution
        self.follows = bool(play.match)
        opens = phase.opening_card and not phase.opens_freely
        self.restricted = bool(opens or getattr(self.resolution, "hold_back", ()))
        self._sized = isinstance(self.resolution, s.Climb) and play.group is not None

    def option(self) -> Option:
        t = self.t
        if t.facts.blind:
            return Option(verbs.FLIP, t.hand[t.seat].any(), self._flip)
        secret = isinstance(self.resolution, s.Claim)
        self.note_bars()
        return Option(verbs.PLAY, self.playable(), lambda: self.play_picked(t.my_hand, freely=True), secret)

    def fitting(self) -> Reg:
        t, asm, match = self.t, self.asm, self.play.match
        if isinstance(self.resolution, s.Build):
            beside = asm.through(Op.SPREAD, tables.in_suit(t.setup.ranks, -1, 1), rows(t))
            return beside | card_mask([self.resolution.opens])
        if isinstance(self.resolution, s.Count):
            return series.within_limit(t, self.resolution)
        bends = bool(t.setup.top_trumps) and isinstance(self.resolution, s.Trick) and s.Match.SUIT in match
        ways = tuple(way for way in match if not (bends and way is s.Match.SUIT))
        fits = t.by_ranking(Op.LOOKUP, lambda order: tables.fits(order, ways), t.to_follow)
        if bends:
            fits |= trumps.following(t, t.to_follow)
        wild = [rule.cards for rule, _ in t.facts.effects(s.Wild)]
        return fits | t.cards(*wild) if wild else fits

    def playable(self) -> Reg:
        t, asm = self.t, self.asm
        cards = hand = t.hand[t.seat]
        if self.phase.must_fit:
            cards = hand.prefer(self.fitting()) if self.play.if_none is s.IfNone.ANY_CARD else hand & self.fitting()
        if self._sized:
            size = series.to_beat(t)
            with asm.when(size.ge(2)):
                if self.play.group is s.Group.RUN:
                    cards.set(cards & t.run_starts(hand, size))
                else:
                    kin = tables.SAME_RANK if self.play.group is s.Group.SET else tables.by_card(lambda *_: -1)
                    cards.set(cards & asm.through(Op.HAVING, kin, hand, size))
        return cards.prefer(rounds.preferred(t)) if self.restricted else cards

    def note_bars(self) -> None:
        """The rules that may keep a card from being played now, the most pressing first."""
        t, asm, deck = self.t, self.asm, self.t.facts.deck
        with asm.inferences():
            if self.restricted and self.phase.opening_card:
                with asm.when(rounds.preferred(t).eq(1 << card_index(self.phase.opening_card))):
                    asm.note(Happening.BARRED, deck, about=Bar.OPENING)
            if self.phase.must_fit:
                fits = self.fitting()
                # With no card that fits, a player who may then play any is not held by this rule.
                held = [t.hand[t.seat].meets(fits)] if self.play.if_none is s.IfNone.ANY_CARD else []
                with asm.when(*held):
                    asm.note(Happening.BARRED, asm.temp(deck).without(fits), about=Bar.FIT)
            if isinstance(self.resolution, s.Trick):
                rounds.note_hold_backs(t, self.resolution)
            if self._sized:
                asm.note(Happening.BARRED, deck, about=Bar.SIZE)

    def show_none_fits(self) -> None:
        """A hand that cannot match a group's size may still hold single cards that fit."""
        with self.asm.inferences(), self.asm.block() as end:
            if self._sized:
                self.asm.jump(end, series.to_beat(self.t).ge(2))
            self.asm.show(self.t.my_hand, self.fitting())

    def _infer_from_play(self) -> None:
        """A card that does not fit, or was to be held back, shows that the hand had no other kind."""
        t, asm = self.t, self.asm
        with asm.inferences():
            fits = self.fitting() if self.follows else asm.temp(t.facts.deck)
            with asm.when(~asm.pick.meets(fits)):
                asm.show(t.my_hand, fits)
                fits.set(t.facts.deck)
            if self.restricted:
                with asm.when(~asm.pick.meets(rounds.preferred(t))):
                    asm.show(t.my_hand, fits & rounds.preferred(t))

    def _destination(self) -> Place:
        t = self.t
        match self.resolution:
            case s.Pile() | s.Climb():
                return t.discard
            case s.Trick() | s.Battle() | s.Capture():
                return (t.played, t.seat)
            case s.Build():
                return rows(t)
            case s.Count():
                return series.counted(t)
            case s.Claim():
                return (claims.face_down(t), t.seat)
            case _:
                raise NotImplementedError(self.resolution)

    def _flip(self) -> None:
        asm = self.asm
        asm.emit(Op.HORIZON)
        asm.take(self.t.my_hand, self._destination())
        asm.arg.set(self.t.index(asm.pick))
        self._follow_up()

    def play_picked(self, source: Place, freely: bool = False) -> None:
        """Plays the chosen card; `freely` is by the turn's own action, not in answer to a penalty."""
        self.asm.move(source, self._destination(), self.asm.pick)
        if freely and (self.follows or self.restricted) and not isinstance(self.resolution, s.Claim):
            self._infer_from_play()
        if freely and self.play.group:
            self._complete_group()
        self._follow_up()

    def _complete_group(self) -> None:
        """Leaves the whole group in PICK, and in ARG the card that the next play must match."""
        t, asm, play = self.t, self.asm, self.play
        group, first, last = asm.temp(asm.pick), asm.temp(asm.arg), asm.temp(asm.arg)
        with asm.loop() as end:
            more, may_stop = t.hand[t.seat], asm.temp(1)
            if play.group is not s.Group.ANY:
                following = tables.SAME_RANK if play.group is s.Group.SET else tables.in_suit(t.setup.ranks, 1)
                more = more & asm.through(Op.LOOKUP, following, last)
            if play.most:
                asm.jump(end, group.count().ge(play.most))
            if self._sized:
                with asm.when(series.to_beat(t).ne(0)):
                    asm.jump(end, group.count().ge(series.to_beat(t)))
                    may_stop.set(0)
            asm.jump(end, more.eq(0))
            asm.note(Happening.BARRED, t.facts.deck, about=Bar.GROUP)
            with asm.block() as added:
                offers = [Offer(verbs.PLAY, more, added), Offer(verbs.DONE, may_stop, end)]
                asm.choose(offers, same_turn=True, secret=isinstance(self.resolution, s.Claim))
            asm.move(t.my_hand, self._destination(), asm.pick)
            group |= asm.pick
            last.set(asm.arg)
        if not isinstance(self.resolution, s.Claim):
            asm.pick.set(group)
            asm.arg.set(first if self._sized else last)

    def _follow_up(self) -> None:
        t, asm, resolution = self.t, self.asm, self.resolution
        if isinstance(resolution, s.Trick):
            with asm.when(rounds.led(t).eq(NO_CARD)):
                rounds.led(t).set(asm.arg)
                if self.follows:
                    t.to_follow.set(asm.arg)
                if self.restricted:
                    rounds.hold_back(t, resolution, leading=False)
        else:
            if self.follows:
                t.to_follow.set(asm.arg)
            if self.restricted:
                rounds.preferred(t).set(t.facts.deck)
        if isinstance(resolution, s.Claim):
            claims.claim(t, resolution)
            return

        # An effect or a capture may take moves of its own, which overwrite PICK.
        plain = all(isinstance(rule.effect, s.Score) for rule in t.genome.special_effects)
        cards = asm.pick if plain and not isinstance(resolution, s.Capture) else asm.temp(asm.pick)
        if isinstance(resolution, s.Climb | s.Count):
            series.played(t, resolution, cards)
        scoring.score_cards(t, s.ScoringTrigger.PLAY, cards)
        effects.trigger(t, self.phase, s.Event.PLAY, cards)
        if isinstance(resolution, s.Capture):
            captures.capture(t, self.phase, resolution, cards)
        if self.follows:
            self._name_suit(cards)

    def _name_suit(self, cards: Reg) -> None:
        t, asm = self.t, self.asm
        naming = [rule.cards for rule, wild in t.facts.effects(s.Wild) if wild.names_suit]
        if not naming:
            return
        with asm.block() as end:
            asm.jump(end, ~cards.meets(t.cards(*naming)))
            if self.phase.in_rounds:
                asm.jump(end, rounds.waiting(t).count().eq(1))
            elif self.phase.until is s.Until.FIRST_OUT and self.phase.refill is None and len(self.phase.turn) == 1:
                asm.jump(end, t.hand[t.seat].eq(0))
            asm.ask(verbs.NAME, t.nameable_suits, same_turn=True)
            t.to_follow.set(asm.arg * 16 + tables.NAMED_SUIT)
