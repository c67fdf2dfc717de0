"""A play phase: who starts, and how its turn, its resolution, its refill and its end go together."""

import builtins
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, repeat, when
from darwindeck.language.cards import card_index
from darwindeck.language.declarations import Counter, Verb
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.fields import Expression, Hole
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark, Together
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import seats, terms
from darwindeck.mechanisms.actions.card_play import Group, IfNone, PlayCard
from darwindeck.mechanisms.actions.draw import DrawCard, Source
from darwindeck.mechanisms.base import Action, Clause, Earlier, Phase, Pitch, Resolution
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Card, Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.options import EMPTYING, Refill, Until
from darwindeck.mechanisms.play.refill import refill_in_core, refill_incoherences, refill_rule
from darwindeck.mechanisms.play.steps import Pass, Step, offered_turn_up, turn_in_core, turn_rules
from darwindeck.mechanisms.play.until import end_incoherences, end_rules, end_tests
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.seats import LOOKING_BACK, Who
from darwindeck.mechanisms.setup.deal import TurnUp

T = TypeVar("T")

_FROM_STOCK, _FROM_DISCARD = DrawCard(Source.STOCK), DrawCard(Source.DISCARD)
_FROM_TABLE, _FROM_NEIGHBOUR = DrawCard(Source.TABLE), DrawCard(Source.NEIGHBOUR)


@part
class PlayPhase(Phase):
    """Turns are taken `until` the phase ends, or until `ends_when` holds as a turn or round is due."""

    turn: Annotated[tuple[Step, ...], Field(min_length=1, max_length=3), Together("turn")]
    resolution: Annotated[Resolution, Core(), Together("turn")]
    until: Annotated[Until, Together("end")] = Until.ALL_OUT
    rounds: Annotated[Whole | None, Field(ge=1, le=52), Among(1, 2, 3, 4, 5, 6, 8), Mark.SETTING, Together("end")] = (
        None
    )
    wall: Annotated[Whole | None, Field(ge=0, le=26), Among(0, 2, 4), Together("end")] = None
    refill: Annotated[Refill | None, Core(), Together("refill")] = None
    starts: Annotated[Who, Mark.DETAIL] = Who.LEFT_OF_DEALER
    opening_card: Annotated[Card | None, Among("2C", "3C", "7D", "9H", "AS"), Mark.DETAIL] = None
    opens_freely: Annotated[bool, Mark.DETAIL] = False
    offer_turn_up: Annotated[bool, Mark.DETAIL] = False
    at_once: Annotated[bool, Mark.SETTING, Core(), Together("sealed")] = False
    prize: Annotated[bool, Core(), Together("sealed")] = False
    type: Literal["play"] = "play"
    ends_when: Annotated[Expression | None, Hole(Kind.TRUTH), Mark.NO_ACTOR] = None

    most_in_a_deal = 2
    changes_hands = True
    takes_turns = True
    fits_anywhere = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {
            **super().rule_names(path, f),
            (*path, "refill"): "the refilling of hands",
            (*path, "wall"): "the end of play when the stock runs low",
            (*path, "opens_freely"): "the freedom to open with any card",
            (*path, "prize"): "the prize that is played for",
        }

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        """Changes the play phase at fault, or else the last."""
        plays = dict(f.find(cls))
        if not plays:
            return None
        path = at[:3] if at[:3] in plays else max(plays)
        if need is Need.PLAY:
            return {(*path, "turn"): (Step((PlayCard(),)),)}
        if need is Need.REFILL:
            return {(*path, "refill"): Refill.DRAFT if f.table_size else Refill.DRAW_UP}
        if need is Need.ROUNDS:
            return {(*path, "until"): Until.ROUNDS, (*path, "rounds"): plays[path].rounds or random.rng.randint(1, 5)}
        if need is Need.SHORTER_PHASE and (path := max((one for one in plays if one < at), default=())):
            return {(*path, "until"): Until.ROUNDS, (*path, "rounds"): random.rng.randint(1, 3)}
        return None

    @property
    def actions(self) -> list[Action]:
        return [action for step in self.turn for action in step.one_of]

    @property
    def choices(self) -> list[Action]:
        return [action for step in self.turn for action in step.choices]

    def action(self, kind: builtins.type[T]) -> T | None:
        return next((one for one in self.actions if isinstance(one, kind)), None)

    @property
    def card_play(self) -> PlayCard | None:
        """The first, whose `match` and `if_none` any others share."""
        return self.action(PlayCard)

    @property
    def card_plays(self) -> list[PlayCard]:
        return [one for one in self.actions if isinstance(one, PlayCard)]

    @property
    def groups(self) -> list[Group]:
        """The kinds of group that may be played."""
        return [play.group for play in self.card_plays if play.group]

    @property
    def only_plays(self) -> bool:
        return [one for one in self.choices if not one.keeps_hands_level] == [self.card_play]

    @property
    def plays_openly(self) -> bool:
        """Whether cards are played face up, so that they can score and have effects."""
        return self.resolution.plays_openly and self.card_play is not None

    @property
    def must_fit(self) -> bool:
        """Whether only some cards may be played."""
        play = self.card_play
        return play is not None and (play.follows or self.resolution.has_own_fit)

    @property
    def may_pass(self) -> bool:
        play = self.card_play
        return Pass() in self.actions or (play is not None and play.if_none is not IfNone.ANY_CARD)

    @property
    def sheds(self) -> bool:
        return any(one.sheds for one in self.actions)

    @property
    def in_rounds(self) -> bool:
        return self.resolution.in_rounds

    @property
    def in_series(self) -> bool:
        return self.resolution.in_series

    @property
    def drops_out(self) -> bool:
        """Whether a player with no cards has finished, while the others play on."""
        return self.until is Until.ONE_LEFT and not self.in_rounds

    @property
    def takes_table_cards(self) -> bool:
        """Whether table cards are taken and then made up from the stock."""
        return self.prize or self.refill is Refill.DRAFT or _FROM_TABLE in self.actions

    @property
    def can_block(self) -> bool:
        """Whether everyone in turn may move no card before the phase is due to end."""
        forced = [one for step in self.turn if not step.is_optional for one in step.one_of]
        if self.rounds == 1 or any(one.is_always_open for one in forced):
            return False
        if self.until is Until.ONE_LEFT and _FROM_NEIGHBOUR in forced:
            return False
        if self.wall is not None and _FROM_STOCK in forced:
            return False
        if self.until is Until.STOCK_EMPTY:
            hands_refill = self.refill in (Refill.DRAW_UP, Refill.DRAFT, Refill.WHEN_EMPTY)
            return not (hands_refill and any(one.always_moves for one in forced)) and _FROM_STOCK not in forced
        if self.until is Until.KNOCK:
            return True
        return not self.resolution.always_led and not any(one.always_moves for one in forced)

    @property
    def plays_out(self) -> bool:
        """Whether, left to itself, it ends only with every hand empty."""
        return self.until is Until.ALL_OUT and self.wall is None and not (self.can_block or self.ends_when)

    @property
    def empties_hands(self) -> bool:
        return self.until in (*EMPTYING, Until.KNOCK)

    @property
    def resizes_hands(self) -> bool:
        return True

    def cards_spent(self, f: Facts) -> int | None:
        if not forecast.hands_stay_level(f, self) or self.ends_when or self.wall is not None:
            return None
        if self.refill is Refill.DRAW_UP and self.rounds and self.most_drawn(f) <= f.stock_size:
            return 0
        return None if self.refill else self.rounds or (f.hand_size if self.until is Until.ALL_OUT else None)

    @property
    def grows_hands(self) -> bool:
        """Whether a hand may come to hold more than was dealt."""
        adds = any(not (one.needs_only_cards or one.keeps_hands_level or one == Pass()) for one in self.actions)
        return adds or self.refill is Refill.DRAFT or not self.resolution.keeps_cards or bool(self.resolution.aftermath)

    @property
    def takes_from_others(self) -> bool:
        return _FROM_NEIGHBOUR in self.actions

    @property
    def refills_after_turns(self) -> bool:
        return self.refill not in (None, Refill.WHEN_EMPTY)

    @property
    def upshot(self) -> str:
        refills = self.refill in (Refill.DRAW_UP, Refill.DRAFT)
        return "; ".join(filter(None, [self.resolution.upshot, "hands are refilled" * refills]))

    @property
    def _draws_of_itself(self) -> bool:
        return self.refill is not None or self.takes_table_cards or any(one.draws for one in self.actions)

    def draws(self, f: Facts) -> bool:
        """Whether cards can leave the stock during the phase."""
        return self._draws_of_itself or (self.plays_openly and f.gives(Gift.FORCED_DRAWS))

    def most_drawn(self, f: Facts) -> float:
        if not (replace(self, refill=None) if self.refill is Refill.NEW_HANDS else self).draws(f):
            return 0
        if (
            self.rounds is None
            or f.gives(Gift.FORCED_DRAWS, Gift.EXTRA_TURNS, Gift.ASKS)
            or self.refill is Refill.NEW_HANDS
        ):
            return math.inf
        by_choice = sum(step.times for step in self.turn if step.one_of != (PlayCard(),))
        refilled = f.hand_size if self.refill is Refill.DRAW_UP else self.refill is not None
        return self.rounds * (f.players * (by_choice + refilled) + f.table_size)

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield Gift.PLAY
        if self.plays_openly:
            yield Gift.OPEN_PLAYS
        if self._draws_of_itself:
            yield Gift.DRAWS
        if self.takes_table_cards:
            yield Gift.USES_TABLE
        if self.must_fit or self.opening_card or self.at_once:
            yield Gift.PICKS_CARDS
        if self.resolution.discards_plays and self.card_play:
            yield Gift.DISCARDS
        if self == f.plays[-1] and self.drops_out:
            yield Gift.PLACES
        if self == f.plays[-1] and self.until is Until.FIRST_OUT:
            yield Gift.FIRST_OUT

    # Checks

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.opening_card and not f.deck >> card_index(self.opening_card) & 1:
            yield Fault((*path, "opening_card"), f"the deck has no {self.opening_card}; name another card")
        if self.card_play is None and not self.resolution.is_plain_pile:
            yield Fault((*path, "turn"), f"a {self.resolution.type} needs played cards; add a play action", Need.PLAY)
        if (self.until is Until.ROUNDS) != (self.rounds is not None):
            message = "'rounds' and 'until: rounds' go together; give both or neither"
            yield Fault((*path, "rounds"), message, Need.ROUNDS)
        yield from self._option_faults(path, f)

    def _option_faults(self, path: Path, f: Facts) -> Iterator[Fault]:
        resolution, first = self.resolution, self.turn[0]
        if self.opens_freely and not self.opening_card:
            yield Fault((*path, "opens_freely"), "there is no opening_card; add one or remove this")
        forced = self.opening_card and not self.opens_freely
        if forced and (first.choices != [self.card_play] or resolution.has_own_fit):
            message = "the turn must start with a free play of a card; add 'opens_freely: true' or remove this"
            yield Fault((*path, "opening_card"), message, {(*path, "opens_freely"): True})
        if self.at_once and (
            not self.in_rounds
            or self.actions != [PlayCard()]
            or forced
            or resolution.holds_back
            or f.gives(Gift.LOST_TURNS)
        ):
            message = "cards are chosen at once only in tricks or battles where everyone plays any card; remove this"
            yield Fault((*path, "at_once"), message, Need.PLAY)
        if self.prize and (not self.in_rounds or self.refill is Refill.DRAFT or not resolution.keeps_cards):
            yield Fault((*path, "prize"), "a prize goes to the won cards of a trick or battle, undrafted; remove this")
        if self.offer_turn_up and not (
            f.setup.turn_up is TurnUp.DISCARD
            and path == f.find(PlayPhase)[0][0]
            and resolution.is_plain_pile
            and (set(first.one_of), first.times, len(self.turn) > 1) == ({_FROM_STOCK, _FROM_DISCARD}, 1, True)
        ):
            message = "this needs a first discard, and a turn that starts with a draw from stock or discard; remove it"
            yield Fault((*path, "offer_turn_up"), message)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from refill_incoherences(path, f, self)
        yield from end_incoherences(path, f, self)
        by_drawing = self.wall is not None or self.until in (Until.STOCK_EMPTY, Until.ONE_LEFT)
        if f.hand_limit and self.action(DrawCard) and by_drawing:
            message = "hands at the limit may not draw, so this may never come; use rounds"
            yield Fault((*path, "until"), message, Need.ROUNDS)

    # The rulebook

    @property
    def unit(self) -> str:
        """What play goes on by."""
        return self.resolution.type if self.in_rounds else "turn"

    @property
    def then_next(self) -> str:
        """What else the winner of a round does."""
        return "" if self.rounds == 1 else " and starts the next"

    def after(self, which: str) -> str:
        draws = " and its draws" if self.refills_after_turns else ""
        return f"after {which} {self.unit}{draws}"

    def may_add_to_played(self, f: Facts) -> bool:
        """Whether a written rule may put a card among those played."""
        return any({"played"} < tree.names and tree.names & {"move", "draw"} for _, tree in f.trees)

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        if self == f.plays[-1]:
            yield Pitch(Clause.MEANS, 30, self.resolution.means(f, self))

    def title(self, f: Facts) -> str:
        return "Play" if len(f.plays) == 1 else self.resolution.title()

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        first = not any(other.takes_turns for other in earlier)
        yield self._start(f, earlier)
        if self.offer_turn_up:
            yield (
                "First the face-up card is offered to each player in turn, from the starter."
                " Whoever takes it has the first"
                " turn, with that as their draw. If all decline, the starter begins by drawing from the stock."
            )
        yield from turn_rules(f, self)
        if self.at_once:
            yield "Everyone chooses at once, in secret. Then turn the cards up in turn, as if played in that order."
        yield self.resolution.opening(f, self)
        if play := self.card_play:
            yield from play.fitting(f, self)
        if "played" in f.mentioned:
            yield self.resolution.played_cards()
        yield from self.resolution.rules(f, self)
        if self.in_rounds and forecast.round_may_be_short(f, self):
            yield words.paragraph(
                "" if forecast.always_has_cards(f, self) else "Hands may run out at different times.",
                f"A {self.unit} goes on without anyone who plays no card to it, and even a lone card wins it.",
            )
        if self.prize and self.in_rounds:
            cards = "card" if f.table_size == 1 else "cards"
            yield (
                f"The table {cards} {'is' if f.table_size == 1 else 'are'} the prize: the winner takes"
                f" {'it' if f.table_size == 1 else 'them'} too, as part of the {self.resolution.type}."
                f" Then {terms.fill_table(f)}."
            )
        if self.refill:
            yield refill_rule(f, self, self.refill)
        for _, mechanism in f.mechanisms:
            yield from mechanism.play_rules(f, self, first)
        if self.drops_out and f.players > 2:
            yield "Once you have no cards you have gone out, and take no more turns."
        if forecast.order_of_going_out_matters(f, self) and forecast.may_go_out_together(f):
            yield "Players who go out together are placed in order from the one whose turn it is, to the left."
        yield from end_rules(f, self)

    def _start(self, f: Facts, earlier: Earlier) -> str:
        missing = seats.dropped_out(f, earlier)
        starter = ", even the starter" * (self.starts in (Who.LEFT_OF_DEALER, Who.LEFT_OF_DECLARER))
        order = "Turns go to the left" + (
            f", missing out anyone who {' or '.join(missing)}{starter}." if missing else "."
        )
        looks_back = self.starts in LOOKING_BACK
        absent, left = seats.when_absent(f, self.starts, earlier), seats.seat(Who.LEFT_OF_DEALER)
        usual = f"{seats.seat(self.starts)} starts"
        if self.opening_card is None:
            return words.paragraph(words.sentence(usual + (f"; {absent}, {left} does" if absent else "")), order)
        holds = "now holds" if any(other.changes_hands for other in earlier) else "holds"
        held = forecast.all_cards_held(f) and not any(other.takes_turns for other in earlier)
        opener = f"whoever {holds} {words.card(self.opening_card)} starts"
        opener += ", and need not play it" if self.opens_freely else " by playing it"
        if not self.opens_freely and self.resolution.is_plain_pile and self.must_fit:
            opener += ", whether or not it fits"
        nobody = "nobody still in" if missing else "nobody"
        if not held and (looks_back or not absent):
            opener += f"; if {nobody} holds it, {left if looks_back else seats.seat(self.starts)} starts instead"
        elif not held:
            opener += f"; if {nobody} holds it, {usual} instead ({absent}, {left} does)"
        if looks_back:
            return words.paragraph(words.sentence(usual), words.sentence(f"{absent}, {opener}"), order)
        return words.paragraph(words.sentence(opener), order)

    # The expansion

    @property
    def restricted(self) -> bool:
        """Whether the counter `preferred` can hold a player to some of the cards that fit."""
        return bool(self.opening_card and not self.opens_freely) or self.resolution.holds_back

    @property
    def moved(self) -> Piece:
        """Follows any move of a card. `idle` counts the turns in a row without one."""
        return self.can_block and "idle = 0"

    def has_extra_turns(self, f: Facts) -> bool:
        return f.gives(Gift.EXTRA_TURNS) or any(one.earns_turns for one in self.actions)

    def follow_the_pile(self) -> Piece:
        play = self.card_play
        return play is not None and play.follows and self.resolution.is_plain_pile and "follow(top(discard))"

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("idle", hidden=True), Verb("take", words=("capture",)))

    def expand(self, e: Expansion) -> Block:
        play, resolution, extra = self.card_play, self.resolution, self.has_extra_turns(e.f)
        tidy, going_out = e.at(At.TIDY, self), e.at(At.GOING_OUT, self)
        may_end = self.rounds is not None and "if not rounds_left: break", end_tests(e, self)
        seats = "holding" if self.drops_out else "active"
        onward = f"me = after(me, {seats}, backward)"
        if extra:
            onward = f"me = after(me, prefer({seats}, me) if goes_again else {seats}, backward); goes_again = False"
        return block(
            play is not None and play.follows and (self.follow_the_pile() or "follow(None)"),
            self.moved,
            self.restricted and "preferred = deck",
            resolution.begin(e, self),
            e.f.sits_out and "me = after(dealer, active)",
            tidy,
            self._seat_the_starter(),
            going_out,
            self.drops_out and "if not my.hand: me = after(me, holding)",
            self.rounds is not None and f"rounds_left = {self.rounds}{'' if self.in_rounds else ' * len(active)'}",
            self.offer_turn_up and offered_turn_up(e, self),
            repeat(
                "True",
                when("not under_way" if self.offer_turn_up else None, may_end),
                resolution.around(e, self, turn_in_core(e, self)),
                self.rounds is not None and f"rounds_left -= {'not goes_again' if extra else 1}",
                refill_in_core(e, self),
                tidy,
                going_out,
                resolution.pass_turn(e, self) or (not self.in_rounds and onward),
            ),
            e.at(At.ROUND_OVER, self),
            e.at(At.PLAY_OVER, self),
            resolution.finish(e, self),
        )

    def _seat_the_starter(self) -> Piece:
        named = self.starts is not Who.LEFT_OF_DEALER and f"me = {seats.in_core(self.starts)}"
        if not self.opening_card:
            return named
        card, play = f'"{self.opening_card}"', self.card_play
        forced = not self.opens_freely and (f"preferred = {card}", play is not None and play.follows and "follow(None)")
        opens = (
            f"for one in active: show(one.hand & {card}, guesses=1)",
            f"opener = announce(holders(hand, {card}) & active)",
            when("opener", "me = opener", forced),
        )
        return named, when(f"not {seats.in_core(self.starts)}" if self.starts in LOOKING_BACK else None, opens)
