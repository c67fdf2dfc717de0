"""The deal: how many cards each player gets, and who sees them."""

from __future__ import annotations

from collections.abc import Iterable
from enum import auto
from typing import TYPE_CHECKING, Annotated, assert_never

from pydantic import BeforeValidator, Field

from darwindeck.language import words
from darwindeck.language.blocks import when
from darwindeck.language.cards import MOST_HELD, Word
from darwindeck.language.declarations import Counter, Per, SeenBy, Zone
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.syntax import names_in
from darwindeck.language.tree import Among, Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.random_parts import RandomParts

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts


MOST_DEALT = 26


class Share(Word):
    """A hand that is not a number of cards: the whole deck dealt round, a suit each, or a rank each."""

    ALL = auto()
    SUIT = auto()
    RANK = auto()


def _hand_size(value: object) -> int | Share | None:
    """Gives one message for a bad size, where the union would give one for each of its members."""
    if value is None:
        return None
    text = str(value).strip().lower().removesuffix(".0")
    if text in tuple(Share):
        return Share(text)
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MOST_DEALT:
        return int(text)
    raise ValueError(f"should be a number from 1 to {MOST_DEALT}, 'all', 'suit' or 'rank', not {value!r:.40}")


HandSize = Annotated[
    Annotated[int, Field(ge=1, le=MOST_DEALT)] | Share | None,
    BeforeValidator(_hand_size),
    Among(*range(1, 14), 17, Share.ALL, Share.SUIT, Share.RANK),
]


class Hands(Word):
    """Who sees a hand: its owner, everyone, or nobody (a pack, played from the top)."""

    PRIVATE = auto()
    FACE_UP = auto()
    FACE_DOWN = auto()


class TurnUp(Word):
    """Where the card turned up after the deal goes; or it is the dealer's own last card."""

    ASIDE = auto()
    DISCARD = auto()
    TABLE = auto()
    DEALER = auto()


_HANDS = ("setup", "hands")
_USUAL_HAND = 7


def _ignores_hands(f: Facts) -> bool:
    used = any(phase.needs_cards for phase in f.phases) or "hand" in names_in(tree for _, tree in f.trees)
    return bool(f.trees) and not (used or f.showdown)


class Deal(Implied):
    path = ("setup", "hand_size")

    @classmethod
    def is_in(cls, f: Facts) -> bool:
        return True

    def gives(self, f: Facts) -> Iterable[Gift]:
        return [Gift.USES_SUIT_ORDER] * (f.setup.hand_size is Share.SUIT)

    def gate_faults(self, path: Path, f: Facts) -> Iterable[str]:
        if f.hand_size > MOST_HELD and not f.blind:
            yield f"it deals more than a hand can hold: {f.hand_size} cards"

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        """As large as will fit or, if the game draws, leaving about half the deck to draw from."""
        if need is not Need.SMALLER_HANDS:
            return None
        most = min(MOST_DEALT, f.hand_size + f.stock_size // (f.players + (f.setup.house is not None)))
        return {cls.path: max(1, min(f.hand_size, most // 2 if f.draws else most))}

    def for_players(self, f: Facts, players: int) -> Mend:
        """A game that dealt out the whole deck still does, if a hand can hold that many."""
        size = f.setup.hand_size
        if size is Share.ALL and not f.blind and f.deck.bit_count() > players * MOST_HELD:
            return {self.path: f.hand_size}
        if f.stock_size == 0 and isinstance(size, int):
            share = size * f.players // players
            return {self.path: share if f.blind or share <= MOST_HELD else size}
        return {}

    def tidied(self, path: Path, f: Facts) -> Mend:
        """Hands that no rule uses are not dealt, and a phase that came from a game with hands gets some."""
        if not f.setup.hand_size and any(phase.needs_cards for phase in f.phases):
            return {path: min(_USUAL_HAND, max(1, f.stock_size // (2 * f.players)))}
        return {path: None, _HANDS: Hands.PRIVATE} if f.setup.hand_size and _ignores_hands(f) else {}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        setup, size = f.setup, f.deck.bit_count()
        if setup.hand_size is Share.SUIT and (len(setup.suits) < f.players or setup.without):
            yield Fault(path, "there is not a whole suit for each player; deal a number of cards", Need.SMALLER_HANDS)
        elif setup.hand_size is Share.RANK and (len(setup.ranks) < f.players or setup.without):
            yield Fault(path, "there is not a whole rank for each player; deal a number of cards", Need.SMALLER_HANDS)
        elif f.stock_size < 0:
            needed = size - f.stock_size
            yield Fault(path, f"the deal needs {needed} cards and the deck has {size}; deal fewer", Need.SMALLER_HANDS)
        if not isinstance(setup.hand_size, int) and (setup.shrinks or setup.house):
            yield Fault(path, "a house or a shrinking hand needs a number here; give one", Need.SMALLER_HANDS)
        if f.blind and f.gives(Gift.PICKS_CARDS):
            yield Fault(_HANDS, "players pick cards from hands that they cannot see; remove this")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.setup.hands is not Hands.PRIVATE and not f.setup.hand_size and _ignores_hands(f):
            yield Fault(_HANDS, "no hands are dealt, and no rule uses them; remove this")
        if f.setup.shrinks and (f.one_deal or f.hand_size == 1):
            yield Fault(("setup", "shrinks"), "no later deal is smaller; remove this", {("win_conditions", "deals"): 4})

    def setup_rules(self, f: Facts) -> Iterable[str]:
        floor = ", down to one" if f.genome.win_conditions.play_off_ties or (f.deal_limit or 53) > f.hand_size else ""
        shrinking = f"Each later deal is one card fewer each{floor}." if f.setup.shrinks else ""
        gains = (
            "Cards that you draw or take go on top of it."
            if f.blind and any(phase.draws(f) for phase in f.plays)
            else ""
        )
        yield words.paragraph(_share(f), _holding(f.setup.hands), gains, shrinking)

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        e.declare(Zone("hand", Per.SEAT, _SEEN_BY[f.setup.hands], ordered=f.blind))
        if f.setup.shrinks:
            e.declare(Counter("hand_size", starts=f"max({f.hand_size} - deals_done, 1)", hidden=True))
        else:
            e.term("hand_size", str(f.hand_size))
        if f.sits_out:
            e.declare(Counter("active", "seats", starts="in_the_game", hidden=True))
        else:
            e.term("holding", "holders(hand)")
        if hands_may_differ(f):
            e.add(At.FACE_UP, "deal(len(stock), active)", rank=1)
        elif has_fixed_hands(f):
            suits, ranks = [suit.name.lower() for suit in f.setup.suits], [f'"{rank}"' for rank in f.setup.ranks]
            for seat, cards in enumerate((suits if f.setup.hand_size is Share.SUIT else ranks)[: f.players]):
                taken = f"hand_over(stock & {cards}, seat({seat}).hand)"
                shuffled = f.blind and f"shuffle(seat({seat}).hand)"
                e.add(At.HANDS_DEALT, when(f"seat({seat}) in active", taken, shuffled))
        elif f.setup.turn_up is TurnUp.DEALER:
            e.add(At.HANDS_DEALT, _DEALER_SHOWS)
        elif f.setup.hand_size:
            e.add(At.HANDS_DEALT, "deal(hand_size, active)")


def has_fixed_hands(f: Facts) -> bool:
    """Whether everyone knows what each is dealt."""
    return f.setup.hand_size in (Share.SUIT, Share.RANK)


def hands_may_differ(f: Facts) -> bool:
    """In size, as they are dealt."""
    return f.uneven_deal or (f.setup.hand_size is Share.ALL and f.sits_out)


def _share(f: Facts) -> str:
    match f.setup.hand_size:
        case Share.ALL:
            kept = f.table_size + (f.setup.turn_up in (TurnUp.ASIDE, TurnUp.DISCARD))
            cards = f"all but {words.count(kept, 'card')}" if kept else "all the cards"
            level = "; some players get one more than others" if f.uneven_deal else ""
            return f"Choose a dealer, who shuffles and deals out {cards}, one at a time from their left{level}."
        case Share.SUIT:
            suits = words.listed(map(words.suit, f.setup.suits[: f.players]))
            keep = "" if f.one_deal else ", the same in every deal"
            rest = " Shuffle the other cards." if len(f.setup.suits) > f.players else ""
            rest += " Shuffle your own suit." if f.blind else ""
            order = "the dealer" if f.one_deal else "the first dealer"
            return f"Choose a dealer. Each player takes a whole suit{keep}: from {order} to the left, {suits}.{rest}"
        case Share.RANK:
            ranks = words.listed(
                f"{words.rank(rank)}s" for rank in f.setup.ranks[: max((f.players, *f.genome.player_range))]
            )
            whose = "the dealer" if f.one_deal else "the first dealer"
            order = f"from {whose} to the left, the {ranks}, as far as needed"
            return words.paragraph(
                "Choose a dealer. Each player takes all the cards of one"
                f" rank{'' if f.one_deal else ' in every deal'}: {order}.",
                "Shuffle the other cards." * f.draws,
                "Shuffle your own." * f.blind,
            )
        case None:
            return "Choose a dealer, who shuffles."
        case int():
            return f"Choose a dealer, who shuffles and deals {words.count(f.hand_size, 'card')} each."
    assert_never(f.setup.hand_size)


def _holding(hands: Hands) -> str:
    match hands:
        case Hands.PRIVATE:
            return ""
        case Hands.FACE_UP:
            return "All hands stay face up, for everyone to see."
        case Hands.FACE_DOWN:
            return "Keep yours in a face-down pack, without looking."
    assert_never(hands)


_SEEN_BY = {Hands.PRIVATE: SeenBy.OWNER, Hands.FACE_UP: SeenBy.EVERYONE, Hands.FACE_DOWN: SeenBy.NOBODY}
_DEALER_SHOWS = """
deal(hand_size - 1, active)
deal(1, active - dealer)
dealer_shows = draw(stock, shown)
move(shown, dealer.hand)
"""
