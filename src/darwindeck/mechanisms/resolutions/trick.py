"""Tricks: what must be played to one, which card wins it, and who leads next."""

import functools
from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language.blocks import Piece, block, formula, text, when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display
from darwindeck.language.fault import PHASES, Fault, Mend, Need
from darwindeck.language.fields import Effects, Expression, Expressions, Hole, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.spoken import CARD_ORDER
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.phrases.wording import Form, Phrase, headed, rule
from darwindeck.language.syntax import Conditional, Constant, names_in
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions, terms
from darwindeck.mechanisms.actions.card_play import Match, PlayCard
from darwindeck.mechanisms.base import Clause, Cue, Pitch, Resolution, added
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import Step
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.resolutions import rounds
from darwindeck.mechanisms.resolutions.hold_back import HoldBack, Occasion, held_back
from darwindeck.mechanisms.setup.trumps import top_trumps

_LOSER = Phrase("the trick's loser", Kind.SEAT, sure=True)
_SO_FAR = (("trick", Kind.CARDS), ("lead", Kind.CARD))


class OffSuit(Word):
    """What a card does that is neither of the suit led nor a trump."""

    LOSES = auto()
    COUNTS = auto()
    WINS = auto()


class Ties(Word):
    """Which of the best cards wins if they are of one rank, or that none does."""

    FIRST = auto()
    LAST = auto()
    SPOIL = auto()


@part
class Trick(Resolution):
    """Everyone has a turn, and the best trump or else the best card of the suit led takes the cards.

    `wins` picks the winning card from the `trick`, given its `lead`; where it picks none, the usual rule holds.
    `then` is effects for the winner, who has just taken the trick. The `loser` played its lowest card.

    A card `off_suit` may count as if it followed suit, or beat those that do; `ties` then settles equal ranks.
    `must` lists cards to play after the lead, if able and while `must_if` holds; each entry narrows those before.
    A player who loses the trick with one of the cards in `leads` starts the next.
    """

    lowest_wins: Annotated[bool, Core()] = False
    hold_back: Annotated[tuple[HoldBack, ...], Field(max_length=3), Mark.UNORDERED] = ()
    type: Literal["trick"] = "trick"
    wins: Annotated[Expression | None, Hole(Kind.CARDS, (("trick", Kind.CARDS), ("lead", Kind.CARD)))] = None
    then: Annotated[Effects, Hole(None, (("trick", Kind.CARDS), ("lead", Kind.CARD), ("loser", Kind.SEAT)))] = ()
    off_suit: Annotated[OffSuit, Core()] = OffSuit.LOSES
    ties: Annotated[Ties, Mark.SETTING] = Ties.FIRST
    must: Annotated[Expressions, Hole(Kind.CARDS, _SO_FAR)] = ()
    must_if: Annotated[Expression | None, Hole(Kind.TRUTH, _SO_FAR)] = None
    leads: Annotated[Expression | None, Hole(Kind.CARDS, _SO_FAR)] = None

    in_rounds = True
    follows_lead = True
    shows_last = True
    destination = "my.played"
    upshot = "the best card takes the trick"
    nouns = "Court Crown Gambit Herald Ladder Parade Regent Steeple Tithe Tribute"

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need in (Need.PLAY, Need.REFILL) and not f.plays:
            return added(f, PHASES, PlayPhase((Step((PlayCard(),)),), cls()), 0)
        return None

    @property
    def holds_back(self) -> bool:
        return bool(self.hold_back)

    @property
    def narrows(self) -> bool:
        return bool(self.must)

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.TRICKS, Gift.SUIT_TRICKS, Gift.WON_CARDS, Gift.USES_TRUMPS, Gift.USES_RANK_ORDER)
        if self.lowest_wins:
            yield Gift.LOW_CARDS_WIN
        if self.must:
            yield Gift.PICKS_CARDS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        phase = f.play_at(path)
        if self.ties is not Ties.FIRST and self.off_suit is OffSuit.LOSES:
            message = "cards of one suit never tie; give off_suit, or remove this"
            yield Fault((*path, "ties"), message, {(*path, "ties"): Ties.FIRST})
        if self.ties is Ties.SPOIL and phase.prize:
            yield Fault((*path, "ties"), "nobody would win the prize of a spoilt trick; use first or last")
        if self.must_if and not self.must:
            yield Fault((*path, "must_if"), "this says when 'must' holds; add that, or remove this")
        if self.must and (phase.at_once or f.blind):
            yield Fault((*path, "must"), "cards that are chosen at once or unseen cannot answer a lead; remove this")
        if self.leads and phase.refill:
            yield Fault((*path, "leads"), "the winner of a trick draws first and then leads; remove this or the refill")

    def may_stall(self, f: Facts, phase: PlayPhase) -> bool:
        return not _must_lead(f, phase) and phase.can_block

    def may_go_unwon(self, f: Facts, phase: PlayPhase) -> bool:
        return self.ties is Ties.SPOIL or _may_be_empty(f, phase)

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "play for tricks that the lowest card wins" if self.lowest_wins else "play for tricks"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        if self.lowest_wins and f.plays[-1].resolution is self:
            yield Pitch(Clause.MEANS, 29, self.means(f, f.plays[-1]), "Humble Upside-Down", "lowest_wins")
        if self.off_suit is OffSuit.WINS:
            yield Pitch(Clause.IDEA, 40, "a card that breaks suit beats any that follows", "Rebel Renegade", "off_suit")
        if self.ties is Ties.SPOIL:
            yield Pitch(Clause.IDEA, 50, "match the best card, and nobody wins the trick", "Spoiler's Sour", "ties")

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        return play.ways_to_fit(f, "The first card played is the lead, and may be any card. Compared with the lead")

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        if self.hold_back:
            suit_first = phase.card_play == PlayCard((Match.SUIT,))
            yield held_back(*self.hold_back) + " If only such cards fit, play one of them." * (
                phase.must_fit and not suit_first
            )
        yield self._duties(f)
        yield f"{self._winner(f, phase)} The winner keeps its cards in a pile{terms.apart(f)}{phase.then_next}."
        has_rivals = self.off_suit is OffSuit.COUNTS or f.players > 2 or self.wins or phase.turn[0].times > 1
        if self.off_suit is not OffSuit.LOSES and (has_rivals or len(phase.turn) > 1):
            yield _TIES[self.ties]
        if self.leads:
            several = " If several did, the nearest to the winner's left does." * (not f.is_for_two)
            card = _in_a_trick(f).quality(self.leads)
            yield f"But a player who lost the trick with a card that is {card} starts the next instead.{several}"
        if then := self.then and _in_a_trick(f).given(loser=_LOSER).steps(*self.then):
            yield rule(headed("when you have won a trick", then))
        if "loser" in names_in(block(self.then)):
            f.voice.note(CARD_ORDER)
            yield "The trick's loser is whoever played its lowest card, by rank alone."
        if is_added_to := phase.may_add_to_played(f):
            unled = " If none is, and none wins, whoever started the trick takes it." * (self.off_suit is OffSuit.LOSES)
            yield f"Only a card that is played can be the lead.{unled}"
        if _may_be_empty(f, phase):
            empty = "the trick has no card" if is_added_to else "nobody plays a card"
            yield f"If {empty}, nobody wins the trick, and the same player starts the next."

    def _duties(self, f: Facts) -> str:
        if not self.must:
            return ""
        v = _in_a_trick(f)
        kinds = [v.quality(cards) for cards in self.must]
        due = f"After the lead, if {v.clause(self.must_if).yes}," if self.must_if else "After the lead,"
        if len(kinds) == 1:
            return f"{due} your card must be {kinds[0]}, if you may play such a card."
        listed = "; ".join(f"({i}) {kind}" for i, kind in enumerate(kinds, 1))
        return f"{due} your card must be each of these in order, missing out any that would leave you none: {listed}."

    def _winner(self, f: Facts, phase: PlayPhase) -> str:
        best = "lowest" if self.lowest_wins else "highest"
        play = phase.card_play
        led = "the suit led" if play and play.follows else "the first card's suit"
        plain = {
            OffSuit.LOSES: f"{best} card of {led}",
            OffSuit.COUNTS: f"{best} card of any suit",
            OffSuit.WINS: f"{best} card that is not of {led}",
        }[self.off_suit]
        winner = f"The {plain} wins the trick."
        if f.has_trumps:
            trump = f"{best} trump"
            if f.setup.top_trumps:
                trump = "best trump" + (" (after those in the set-up, the lowest)" if self.lowest_wins else "")
            winner = f"The {trump} wins the trick or, with no trump in it, the {plain}."
        if self.off_suit is OffSuit.WINS:
            winner += f" If all are of that suit, the {best} wins."
        if not self.wins:
            return winner
        v = _in_a_trick(f)
        if self.off_suit is OffSuit.LOSES:
            v.note(CARD_ORDER)
        match formula(self.wins):
            case Conditional(cards, condition, Constant(None)):
                card = f"the {best} card played that is {v.quality(cards)}"
                return f"If {v.clause(condition).yes}, {card} wins. Failing that, t{winner[1:]}"
        card = f"its {best} card that is {v.quality(self.wins)}"
        if v.kind(formula(self.wins)) is Kind.CARD:
            card = v.noun(self.wins).text
        return f"The trick is won by {card}. If it has no such card, t{winner[1:]}"

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"trick_won": Cue(f"you win {{}} in a {terms.round_name(f)}", Kind.CARDS)}

    def declare(self, path: Path, e: Expansion) -> None:
        f, phase = e.f, e.f.play_at(path)
        e.declare(Counter("led", "card", hidden=True), Counter("gone", "cards", hidden=True))
        e.restyle("hand", display=Display.SUITS)
        rounds.keep_winnings(e)
        self._declare_winner(path, e, phase)
        self._declare_duties(path, e, phase)
        if self.leads:
            e.term(f"{e.own('takes_the_lead', phase)}(trick, lead)", quoted(self.leads, (*path, "leads")))
        e.routine(f"{e.own('after_trick', phase)}(trick, lead, loser)", sourced(self.then, (*path, "then")))
        of_suit = "suit_in_a_trick" if f.setup.top_trumps else "suit"
        beaten_by = (
            _BEATERS[self.off_suit].format(suit=of_suit),
            [f"beaters = None if card in {top} else beaters | {top}" for top in reversed(top_trumps(f))],
            f.matches and f"following &= {of_suit}(led)",
        )
        rounds.watch_rounds(e, phase, self.lowest_wins, beaten_by)

    def _declare_winner(self, path: Path, e: Expansion, phase: PlayPhase) -> None:
        f, rivals = e.f, _RIVALS[self.off_suit]
        if f.has_trumps:
            best_trumps = functools.reduce("prefer({}, {})".format, top_trumps(f), "cards & trumps")
            rivals = f"{best_trumps} or {rivals}"
        if self.wins:
            own = e.own("trick_winner", phase)
            e.term(f"{own}(trick, lead)", quoted(self.wins, (*path, "wins")))
            rivals = f"cards & {own}(cards, led) or {rivals}"
        best, winning = "weakest" if self.lowest_wins else "strongest", e.own("winning", phase)
        if self.off_suit is OffSuit.LOSES:
            e.term(f"{winning}(cards)", f"{best}({rivals})")
            return
        level = e.own("best_of", phase)
        e.term(f"{level}(cards)", f"cards & rank({best}(cards))")
        tied, leader = f"holders(played, {level}({rivals}))", "first(holders(played, led))"
        if self.ties is Ties.LAST:
            seat = f"before({leader}, {tied}, backward)"
        else:
            seat = f"after(before({leader}, everyone, backward), {tied}, backward)"
        e.term(f"{winning}(cards)", f"{level}({rivals})" if self.ties is Ties.SPOIL else f"first({seat}.played)")

    def _declare_duties(self, path: Path, e: Expansion, phase: PlayPhase) -> None:
        for i, cards in enumerate(self.must):
            due = quoted(cards, (*path, "must", i))
            if self.must_if:
                due = Conditional(due, quoted(self.must_if, (*path, "must_if")), formula("deck"))
            e.term(f"{e.own(f'duty_{i}', phase)}(trick, lead)", Conditional(due, formula("lead"), formula("deck")))

    def narrowed(self, e: Expansion, phase: PlayPhase, cards: str) -> str:
        for i, _ in enumerate(self.must):
            cards = f"prefer({cards}, {e.own(f'duty_{i}', phase)}(played, led))"
        return cards

    def _held_back(self, leading: bool) -> Piece:
        """Works out the cards that are not held back, for the lead or for the rest of the trick."""
        bars = (bar for bar in self.hold_back if leading or bar.when is Occasion.FIRST_TRICK)
        return "preferred = deck", [f"if {bar.stands()}: preferred -= {conditions.in_core(*bar.cards)}" for bar in bars]

    def begin(self, e: Expansion, phase: PlayPhase) -> Piece:
        return self.holds_back and ("gone = None", self._held_back(leading=True))

    def explain(self, e: Expansion, phase: PlayPhase) -> Iterable[Piece]:
        for bar in self.hold_back:
            stands = bar.stands() + " and not led" * (bar.when is Occasion.LEAD)
            yield f'if {stands}: explain({conditions.in_core(*bar.cards)}, {text(held_back(bar))}, "play")'
        if self.must:
            yield f'explain(my.hand - {self.narrowed(e, phase, "my.hand")}, {text(self._duties(e.f))}, "play")'

    def followed(self, e: Expansion, phase: PlayPhase, follow: Piece) -> Piece:
        return when("not led", "led = card", follow, phase.restricted and self._held_back(leading=False))

    def around(self, e: Expansion, phase: PlayPhase, turn: Piece) -> Piece:
        play = phase.card_play
        won = (
            f"cards = played; me = holders(played, {e.own('winning', phase)}(cards))",
            bool(self.then) and "lowest_player = first(holders(played, lowest(cards)))",
            self.leads and f"next_to_lead = after(me, holders(played, {e.own('takes_the_lead', phase)}(cards, led)))",
            "move(played, my.won)",
            self.holds_back and "gone |= cards",
            rounds.credit(phase),
            bool(self.then) and f"{e.own('after_trick', phase)}(cards, led, lowest_player)",
            self.holds_back and self._held_back(leading=True),
            self.leads and ('if next_to_lead != me: say("{next_to_lead} takes the lead")', "me = next_to_lead"),
        )
        decided: Piece = won
        if self.ties is Ties.SPOIL:
            spoilt = (
                self.holds_back and ("gone |= played", self._held_back(leading=True)),
                'move(played, out_of_play); say("the trick is spoilt", tag="round")',
            )
            decided = when(f"len({e.own('winning', phase)}(played)) > 1", spoilt, otherwise=won)
        fresh = "led = None", play is not None and play.follows and "follow(None)"
        return fresh, rounds.one_turn_each(e, phase, "active", turn), when("played", decided)


_RIVALS = {OffSuit.LOSES: "cards & suit(led)", OffSuit.COUNTS: "cards", OffSuit.WINS: "cards - suit(led) or cards"}
_BEATERS = {
    OffSuit.LOSES: "beaters = beaters & {suit}(card) | trumps - {suit}(card)",
    OffSuit.COUNTS: "beaters = beaters & trumps if card in trumps else beaters | trumps",
    OffSuit.WINS: "beaters = beaters | deck - suit(led) if card in suit(led) else beaters - suit(led)",
}
_TIES = {
    Ties.FIRST: "If cards tie to win the trick, the first played wins.",
    Ties.LAST: "If cards tie to win the trick, the last played wins.",
    Ties.SPOIL: "If cards tie for that, the trick is spoilt: nobody wins it, and the same player starts the next.",
}


def _may_be_empty(f: Facts, phase: PlayPhase) -> bool:
    held = forecast.always_has_cards(f, phase) or phase.until in (Until.ALL_OUT, Until.ONE_LEFT)
    return not (held and _must_lead(f, phase))


def _in_a_trick(f: Facts) -> Voice:
    trick = Phrase("the trick", Kind.CARDS, form=Form.HOLDER, sure=True)
    return f.voice.given(trick=trick, lead=Phrase("the lead", Kind.CARD, sure=True))


def _must_lead(f: Facts, phase: PlayPhase) -> bool:
    """Whether the first player with cards in a trick has to play one. Any card fits a trick not yet led to."""
    opens = [one for one in phase.turn[0].one_of if not one.keeps_hands_level] == [phase.card_play]
    return opens and not (f.gives(Gift.FORCED_DISCARDS) and forecast.effects_change_hands(f))
