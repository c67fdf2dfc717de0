"""Trumps: fixed, turned up, named by a player or changed by a card; and the cards that top them."""

from collections.abc import Iterable, Iterator, Mapping
from enum import auto
from typing import Literal

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, each, offer, watch, when
from darwindeck.language.cards import Rank, Word
from darwindeck.language.declarations import Counter, Verb
from darwindeck.language.fault import PHASES, Fault, Mend, Need
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import seats
from darwindeck.mechanisms.actions.card_play import Match, PlayCard
from darwindeck.mechanisms.base import Earlier, Effect, Implied, Mechanism, Phase, added, repeats
from darwindeck.mechanisms.conditions import NO_TRUMPS, Suits, not_in_deck
from darwindeck.mechanisms.effects.special_effects import Event, SpecialEffect
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.seats import LOOKING_BACK, Who
from darwindeck.mechanisms.setup.deal import TurnUp

_IDLE = "trumps do nothing; add tricks or remove this"


class Trump(Word):
    TURN_UP = auto()
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class TrumpSuit(Word):
    """A suit, by name or by how it stands to trumps."""

    TRUMP = auto()
    SAME_COLOUR = auto()
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


class Trumps(Implied):
    path = ("setup", "trump")

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "trumps by a turned-up card" if f.setup.trump is Trump.TURN_UP else "fixed trumps"}

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return {cls.path: random.rng.choice(list(Trump))} if need is Need.TRUMP else None

    def tidied(self, path: Path, f: Facts) -> Mend:
        """Without tricks, fixed trumps are only another name for a suit."""
        if f.setup.trump in (None, Trump.TURN_UP) or f.gives(Gift.SUIT_TRICKS, Gift.MAKER, Gift.CHANGES_TRUMPS):
            return {}
        naming = [at for at, suit in f.find(Suits) if suit is Suits.TRUMP]
        return {path: None, **dict.fromkeys(naming, str(f.setup.trump))}

    @classmethod
    def is_in(cls, f: Facts) -> bool:
        """Any game may get trumps from another mechanism."""
        return True

    def gives(self, f: Facts) -> Iterable[Gift]:
        if f.setup.trump:
            yield Gift.TRUMPS
        if f.setup.trump is Trump.TURN_UP:
            yield Gift.USES_TURN_UP

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        setup = f.setup
        if setup.trump not in (None, Trump.TURN_UP) and str(setup.trump) not in setup.suits:
            yield Fault(path, f"the deck has no suit {setup.trump}; use one of setup.suits")
        if setup.trump is Trump.TURN_UP and setup.turn_up is None:
            where = TurnUp.ASIDE if f.stock_size else TurnUp.DEALER
            yield Fault(path, "no card is turned up; add setup.turn_up", {("setup", "turn_up"): where})
        yield from repeats(("setup", "top_trumps"), setup.top_trumps)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.setup.trump and not f.gives(Gift.USES_TRUMPS):
            yield Fault(path, _IDLE)

    def setup_rules(self, f: Facts) -> Iterable[str]:
        if f.setup.trump and f.setup.trump is not Trump.TURN_UP:
            yield words.sentence(f"{words.suit(f.setup.trump)} are trumps{until_changed(f)}")
        elif not f.setup.trump and f.gives(Gift.CHANGES_TRUMPS) and not f.has(TrumpPhase):
            yield "Each deal starts with no trumps."
        if f.has_trumps and f.gives(Gift.SUIT_TRICKS):
            yield "A trump is a card of the suit that is trumps; in a trick it beats the other suits."
        if f.setup.top_trumps:
            yield _top_trumps(f)

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        if not f.has_trumps:
            return
        tops = {name: top.card for name, top in zip(top_trumps(f), f.setup.top_trumps, strict=True)}
        e.declare(Counter("trump", "suit", label="Trumps"), Counter("trumps", "cards", hidden=True))
        e.declare(*(Counter(name, "cards", hidden=True) for name in tops), Verb("name"))
        each_top = (f"{name} = {card}" for name, card in tops.items())
        e.routine("make_trumps(named)", "trump = named", each_top, f"trumps = {' | '.join(['named', *tops])}")
        if tops:
            e.term("suit_in_a_trick(card)", "trumps if card in trumps else suit(card) - trumps")
        if f.setup.trump is Trump.TURN_UP:
            turned = "dealer_shows" if f.setup.turn_up is TurnUp.DEALER else "turn_up"
            e.add(At.DEALT, f"if {turned}: make_trumps(suit(first({turned})))")
        elif f.setup.trump:
            e.add(At.DEALT, f"make_trumps({f.setup.trump.name.lower()})")
        e.add(At.WATCH, 'watch(kept & trumps, about="leaves you [more|fewer] trumps")')


@part
class TopTrump(Mechanism):
    """A card that counts as a trump, not as its own suit, and beats the ordinary trumps."""

    rank: Rank
    suit: TrumpSuit = TrumpSuit.TRUMP

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        suit = words.suit(self.suit) if self.suit in words.SUIT_NOUNS else "the same colour"
        card = f"the {words.rank(self.rank)} of {suit}"
        return {path: f"{card} as a top trump", (*path, "suit"): f"the suit of the top trump, {card}"}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return not_in_deck(path, f, self.rank, self.suit)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.SUIT_TRICKS) or f.gives(Gift.NAMED_SUITS):
            yield Fault(path, "top trumps are for tricks, with no wild card that names a suit; remove this")
        if not f.has_trumps:
            yield Fault(path, NO_TRUMPS, Need.TRUMP)

    @property
    def card(self) -> str:
        """In the core, once a suit has been `named`."""
        suits = {TrumpSuit.TRUMP: "named", TrumpSuit.SAME_COLOUR: "(colour(named) - named)"}
        return f'"{self.rank}" & {suits.get(self.suit) or self.suit.name.lower()}'


@part
class TrumpPhase(Phase):
    """Trumps are named `by` one seat, or else by the first player in turn who does not pass."""

    by: Who | None = None
    turn_up_first: bool = False
    dealer_must: bool = False
    alone: bool = False
    type: Literal["trump"] = "trump"

    most_in_a_deal = 1
    names_maker = True
    may_pass = True

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return {Trumps.path: None, **added(f, PHASES, cls(dealer_must=True), 0)} if need is Need.TRUMP_PHASE else None

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.TRUMPS, Gift.MAKER)
        if self.turn_up_first:
            yield from (Gift.USES_TURN_UP, Gift.PICKS_CARDS)
        if self.alone:
            yield from (Gift.ALONE, Gift.SITS_OUT, Gift.USES_MAKER)
        if self.by in LOOKING_BACK and f.setup.turn_up is TurnUp.ASIDE:
            yield Gift.TURNS_UP_ONCE

    def absence(self, f: Facts) -> str:
        return "is sitting out" * self.alone

    def may_lack_maker(self, f: Facts, earlier: Earlier) -> bool:
        return bool(self.by and seats.when_absent(f, self.by, earlier))

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.by is Who.MAKER:
            yield Fault((*path, "by"), "the maker is whoever names trumps; name another seat")
        for name in ("turn_up_first", "dealer_must"):
            if self.by and getattr(self, name):
                yield Fault((*path, name), "this is for naming in turn; remove it or 'by'", {(*path, "by"): None})
        if self.turn_up_first and f.setup.turn_up is not TurnUp.ASIDE:
            aside: Mend = {("setup", "turn_up"): TurnUp.ASIDE}
            yield Fault((*path, "turn_up_first"), "no card is turned up aside; add setup.turn_up", aside)
        if f.gives(Gift.KNOCKS_OUT) and not (self.by or self.dealer_must):
            must: Mend = {(*path, "dealer_must"): True}
            yield Fault(path, "a deal that all pass could knock someone out; add 'dealer_must: true'", must)
        if len(f.setup.suits) == 1:
            yield Fault(path, "there is only one suit to name; remove this")
        if self.alone and not f.setup.teams:
            yield Fault((*path, "alone"), "there are no partners; add setup.teams", {("setup", "teams"): 2})

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.USES_TRUMPS):
            yield Fault(path, _IDLE)
        played = any(at < path for at, _ in f.givers(Gift.PLAY))
        if f.setup.trump and not played and self.by not in LOOKING_BACK:
            yield Fault(path, "this overrules setup.trump at once; remove one of them", {Trumps.path: None})

    def title(self, f: Facts) -> str:
        return "Naming trumps"

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        maker = f.gives(Gift.USES_MAKER)
        if self.by:
            absent = seats.when_absent(f, self.by, earlier)
            standing = (
                "trumps stay as they are" if f.setup.trump or f.gives(Gift.CHANGES_TRUMPS) else "there are no trumps"
            )
            yield words.paragraph(
                words.sentence(
                    f"{seats.seat(self.by)} names any suit as trumps{', and is the maker' if maker else ''}"
                ),
                words.sentence(f"{absent}, nobody does, and {standing}") if absent else "",
            )
        else:
            yield from self._in_turn(f, bool(seats.dropped_out(f, earlier)))
            if maker:
                yield "Whoever chooses trumps is the maker."
        if self.alone:
            partners = (
                "partner puts down their cards and sits"
                if f.players == 2 * f.sides
                else "partners put down their cards and sit"
            )
            yield f"The maker may then choose to play alone: their {partners} out the rest of the deal."

    def _in_turn(self, f: Facts, folds: bool) -> Iterator[str]:
        if self.turn_up_first:
            yield (
                "Starting left of the dealer, each player may accept the turned-up card's suit as trumps, or pass."
                f" As soon as one accepts, the dealer{', unless they have folded,' if folds else ''} takes that card"
                " and puts another face down, out of play."
            )
            text = (
                "If all pass, go round again: each player may name any other suit as trumps, or pass, until one names."
            )
        else:
            text = "Starting left of the dealer, each player may name a suit as trumps, or pass, until one names."
        this = " this time" if self.turn_up_first else ""
        if self.dealer_must:
            yield f"{text} {'The last player still in' if folds else 'The dealer, who is last,'} may not pass{this}."
        else:
            counts = ", but counts as a deal" if f.deal_limit or f.setup.shrinks else ""
            yield f"{text} If all pass{this}, the deal ends there with nothing more scored{counts}."

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("maker", "seat", label="Named by"), Counter("alone", "truth", label="Going alone"))
        e.declare(Verb("alone", "goes alone"))
        if self.by:
            e.term("names_trumps", seats.in_core(self.by))
        about = "[names trumps that suit your hand|leaves trumps to another player]"
        making = watch("making", "making * (dealer in side(me))", "making * expected", about=about)
        about = "[goes alone with a hand that can manage it|keeps your partner's help]"
        lone = self.alone and watch("making * alone", "making * alone * expected", about=about)
        e.add(At.WATCH, e.f.tricks and ("making = maker == me", making, lone), rank=1)

    def expand(self, e: Expansion) -> Block:
        if self.by:
            naming: Piece = each(
                "me", "names_trumps", 'named = choose("name", all_suits)', "make_trumps(named); maker = me"
            )
        else:
            offered = "all_suits - suit(first(turn_up))" if self.turn_up_first else "all_suits"
            naming = (
                self.turn_up_first and (_go_round("suit(first(turn_up))", False), _PICK_UP),
                when("not maker", _go_round(offered, self.dealer_must)),
                'if not maker: leave("deal")',
            )
        lone = offer("alone", "alone = True", "active = active - side(me) | me")
        return block(naming, self.alone and each("me", "maker", choice(lone, offer("pass"), same_turn=True)))


@part
class ChangeTrump(Effect):
    """The card's suit becomes trumps, or one that the player names."""

    names_suit: bool = False
    type: Literal["change_trump"] = "change_trump"

    gifts = (Gift.TRUMPS, Gift.CHANGES_TRUMPS)
    twist = (30, "change trumps")
    learning_cost = 1.5

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not self.names_suit and (f.rule_at(path).when is not Event.PLAY or f.gives(Gift.GROUPS)):
            naming = {(*path, "names_suit"): True}
            yield Fault(path[:-1], "several cards have no one suit; add 'names_suit: true'", naming)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.USES_TRUMPS):
            yield Fault(path[:-1], _IDLE)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        suit = "name a suit, which" if self.names_suit else "that card's suit"
        at_once = ", in this trick too" if rule.when is Event.PLAY and f.gives(Gift.SUIT_TRICKS) else ""
        return f"{suit} is trumps from now on{at_once}"

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        if self.names_suit:
            return rule.tell("changes trumps"), 'named = choose("name", all_suits, same_turn=True); make_trumps(named)'
        return "make_trumps(suit(highest(cards)))", rule.tell("changes trumps to {trump}")


def no_trump_aside(path: Path, f: Facts) -> Iterator[Fault]:
    """For a rule that takes the turned-up trump."""
    if f.setup.turn_up is not TurnUp.ASIDE or f.setup.trump is not Trump.TURN_UP:
        turned: Mend = {("setup", "turn_up"): TurnUp.ASIDE, Trumps.path: Trump.TURN_UP}
        yield Fault(path, "no trump is turned up; give setup 'turn_up: aside' and 'trump: turn_up'", turned)


def until_changed(f: Facts) -> str:
    if f.has(TrumpPhase) and not f.turns_up_once:
        return " unless another suit is named"
    return " until a special card changes them" if f.gives(Gift.CHANGES_TRUMPS) else ""


def when_turned(f: Facts) -> str:
    naming = f.first(TrumpPhase)
    if not (f.turns_up_once and naming and naming.by):
        return ""
    others = ", and any other with nobody to name trumps" if naming.by is Who.LOSER and f.sits_out else " only"
    return f"in the first deal{others}, "


def _top_trump(top: TopTrump) -> str:
    if top.suit is TrumpSuit.SAME_COLOUR:
        return f"the other {words.rank(top.rank)} of the same colour as trumps"
    return words.card(top.rank + top.suit) if len(top.suit) == 1 else f"the {words.rank(top.rank)} of trumps"


def _top_trumps(f: Facts) -> str:
    tops = f.setup.top_trumps
    many, names = len(tops) > 1, ", then ".join(map(_top_trump, tops))
    text = f"The best {'trumps are' if many else 'trump is'} {names}"
    if f.gives(Gift.LOW_CARDS_WIN):
        text += ", even when low cards win"
    strangers = [top for top in tops if top.suit is not TrumpSuit.TRUMP]
    joins = f"In tricks, {'each counts' if many else 'it counts'} as a trump and not as the suit printed on it."
    if any(Match.COLOUR in play.match for play in f.all(PlayCard)):
        joins += " Its colour stays as printed."
    if f.has(Suits):
        joins += " Any other rule that names trumps, or the printed suit, includes it."
    may_lack = not f.setup.trump and (not f.has(TrumpPhase) or any(phase.by for phase in f.all(TrumpPhase)))
    ordinary = f"While there are no trumps, {'they are ordinary cards' if many else 'it is an ordinary card'}."
    return words.paragraph(f"{text}.", joins if strangers else "", ordinary if strangers and may_lack else "")


def top_trumps(f: Facts) -> list[str]:
    """The counters that hold them, best first."""
    return [f"top_trump_{i}" for i, _ in enumerate(f.setup.top_trumps, 1)]


def _go_round(suits: str, last_must: bool) -> Piece:
    names = offer("name", "make_trumps(named); maker = me; break", of=suits, name="named")
    return each("me", "active", choice(names, offer("pass", if_="len(waiting) > 1" if last_must else None)))


_PICK_UP = """
if maker:
    for me in dealer & active:
        turned = move(turn_up, my.hand)
        thrown = choose("discard", my.hand - turned, secret=True, same_turn=True)
        move(thrown, out_of_play)
"""
