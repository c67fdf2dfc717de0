"""Playing cards: which fit, which go together, and what a player does who has none that fits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import auto
from typing import TYPE_CHECKING, Annotated, Literal, assert_never

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, choice, formula, joined, offer, text, watch, when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display, Verb
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Phrase, a
from darwindeck.language.syntax import Conditional
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.actions import groups
from darwindeck.mechanisms.base import Action, Cue, repeats
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.setup.stock import no_stock

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase
    from darwindeck.mechanisms.play.steps import Step


class Match(Word):
    SUIT = auto()
    RANK = auto()
    COLOUR = auto()
    HIGHER = auto()
    LOWER = auto()
    ADJACENT = auto()


class IfNone(Word):
    """What a player does when no card fits."""

    ANY_CARD = auto()
    PASS = auto()
    DRAW = auto()
    DRAW_AND_PLAY = auto()


class Group(Word):
    """Cards that go together: of one rank, rising in one suit, or any at all."""

    SET = auto()
    RUN = auto()
    ANY = auto()


DRAWING = (IfNone.DRAW, IfNone.DRAW_AND_PLAY)
_KINDS = {Group.SET: "of its rank", Group.RUN: "running upward from it in its suit", Group.ANY: "of any kind"}


@part
class PlayCard(Action):
    """Play a card that fits in any of the `match` ways, and with a `group` perhaps more, up to `most` in all.

    `fits` is one more way: the cards that may follow the card `last`.
    """

    match: Annotated[tuple[Match, ...], Field(max_length=3), Mark.UNORDERED, Core(odds=3)] = ()
    if_none: IfNone = IfNone.ANY_CARD
    group: Group | None = None
    most: Annotated[Whole | None, Field(ge=2, le=13), Among(2, 3, 4)] = None
    type: Literal["play"] = "play"
    fits: Annotated[Expression | None, Hole(Kind.CARDS, (("last", Kind.CARD),))] = None

    sheds = True
    needs_only_cards = True
    learning_cost = 0.5

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        told = {way: f"matching by {a(way)} rank" for way in (Match.HIGHER, Match.LOWER, Match.ADJACENT)}
        told |= {Match.SUIT: "following suit"} if f.tricks else {}
        ways = {(*path, "match", i): told.get(way, f"matching by {way}") for i, way in enumerate(self.match)}
        return {
            **super().rule_names(path, f),
            **ways,
            (*path, "group"): "playing several cards at once",
            (*path, "most"): "the limit on cards played at once",
            (*path, "if_none"): "the rule for a player with no card that fits",
        }

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        """To fit by being higher, or by being lower, is one rule."""
        either = [i for i, way in enumerate(self.match) if way in (Match.HIGHER, Match.LOWER)]
        return [((*path, "match", i), "matching by another rank") for i in either if len(either) > 1]

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is Need.MATCH and (free := [path for path, play in f.find(cls) if not play.match]):
            return {(*free[0], "match"): (random.rng.choice(list(Match)),)}
        return None

    @property
    def moves(self) -> set[object]:
        """The plays of a step are one choice, in which the cards added to the first tell the group."""
        return {(self.type, self.group)}

    @property
    def always_moves(self) -> bool:
        return self.if_none is IfNone.ANY_CARD

    @property
    def draws(self) -> bool:
        return self.if_none in DRAWING

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.CARD_PLAYS, Gift.USES_SUITS)
        if self.follows:
            yield Gift.MATCHES
        if Match.HIGHER in self.match or Match.LOWER in self.match:
            yield from (Gift.HIGHER_OR_LOWER, Gift.USES_RANK_ORDER)
        if Match.ADJACENT in self.match:
            yield Gift.USES_RANK_ORDER
        if self.group:
            yield from (Gift.GROUPS, Gift.PICKS_CARDS)
        if self.group is Group.RUN:
            yield from (Gift.USES_RUNS, Gift.USES_RANK_ORDER)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        step: Step = f.at(path[:-2])
        resolution = f.play_at(path).resolution
        kind = resolution.type
        yield from repeats((*path, "match"), self.match)
        yield from self._beside_others(path, f)
        if self.group and not resolution.takes_groups:
            yield Fault((*path, "group"), f"cards go to a {kind} one at a time; remove this")
        if self.if_none in DRAWING and step.is_optional:
            yield Fault((*path, "if_none"), "a player who may pass is never made to draw; use 'if_none: pass'")
        if self.most and not self.group:
            yield Fault((*path, "most"), "this is the size of a group; add one", {(*path, "group"): Group.SET})
        if self.group is Group.ANY and not self.most:
            yield Fault((*path, "group"), "a whole hand could go at once; give 'most'", {(*path, "most"): 3})
        if step.times > 1 and (not resolution.takes_repeats or self.if_none in DRAWING):
            message = "only a play to a pile, a build or a capture, with no draw, can be repeated; remove this"
            yield Fault((*path[:-2], "times"), message)
        if self.follows and not resolution.takes_match:
            yield Fault(
                (*path, "match" if self.match else "fits"), f"a {kind} has its own rule of what fits; remove this"
            )
        if resolution.needs_match and not self.follows:
            higher = {(*path, "match"): (Match.HIGHER,)}
            yield Fault(path[:3], "nothing says what beats a play; give the play action a match", higher)
        if resolution.fitting_only and self.if_none is IfNone.ANY_CARD:
            passing = {(*path, "if_none"): IfNone.PASS}
            yield Fault(path[:3], f"only a fitting card goes to a {kind}; give the play 'if_none: pass'", passing)

    def _beside_others(self, path: Path, f: Facts) -> Iterator[Fault]:
        at, first = next((at, play) for at, play in f.find(PlayCard) if at[:3] == path[:3])
        if at[:-1] != path[:-1]:
            yield Fault(path, "cards are played in only one step of a turn; remove this")
        elif set(self.match) != set(first.match) or self.if_none is not first.if_none:
            message = f"the plays of a step must agree in match and if_none; give this those of entry {at[-1]}"
            yield Fault(path, message, {(*path, "match"): first.match, (*path, "if_none"): first.if_none})

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.if_none is not IfNone.ANY_CARD and not f.play_at(path).must_fit:
            yield Fault((*path, "if_none"), "every card fits; add a match or remove this", Need.MATCH)
        if self.draws:
            yield from no_stock((*path, "if_none"), f)

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        card = "the top card of your pack" if f.blind else "a card" if phase.resolution.narrows else "any card"
        if phase.must_fit:
            card = "a card" if self._follows_suit(f, phase) else "a fitting card"
        where = "face down" if phase.at_once else phase.resolution.placed
        groups = [play for play in phase.card_plays if play.group]
        if not groups:
            return f"play {card} {where}"
        if len(groups) > 1:
            return f"play {card} {where}, alone, or {', or '.join(play._company() for play in groups)}"
        if groups[0].group is Group.ANY and groups[0].most and card == "any card":
            return f"play one to {words.number(groups[0].most)} cards {where}"
        return f"play {card} {where}, alone or {groups[0]._company()}"

    def _company(self) -> str:
        """The cards that may follow the first."""
        more = "others"
        if self.most:
            more = "one other" if self.most == 2 else f"up to {words.number(self.most - 1)} others"
        return f"with {more} {_KINDS[self.group or Group.ANY]}"

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"play": Cue("you play {}", Kind.CARDS if f.gives(Gift.GROUPS) else Kind.CARD)}

    def fitting(self, f: Facts, phase: PlayPhase) -> Iterator[str]:
        """Which cards may be played, and what a player does who has none of them."""
        if self._follows_suit(f, phase) and not self._only_choice(phase):
            yield "The first card played is the lead. If you play, you must follow suit (play its suit) if you can."
        elif self._follows_suit(f, phase):
            yield (
                "The first card played is the lead. You must follow suit (play its suit) if you can; if not, play any."
            )
        elif phase.resolution.follows_lead and not self.follows:
            but = ", except as the next rule says. The first card is the lead" * phase.resolution.narrows
            yield f"You need not follow suit (play the suit of the first card){but}."
        elif phase.must_fit:
            yield words.paragraph(phase.resolution.fits(f, phase, self), self._if_none(f, phase))

    def ways_to_fit(self, f: Facts, compared_with: str) -> str:
        ways = [words.listed((_way(f, way) for way in self.match), "or")] if self.match else []
        if self.fits:
            v = f.voice.given(last=Phrase("that card", Kind.CARD, sure=True))
            ways.append(v.quality(self.fits))
        return f"{compared_with}, a card fits if it is {'; or if it is '.join(ways)}."

    def _follows_suit(self, f: Facts, phase: PlayPhase) -> bool:
        return phase.resolution.follows_lead and self == PlayCard((Match.SUIT,)) and not f.gives(Gift.WILD_CARDS)

    def _only_choice(self, phase: PlayPhase) -> bool:
        return any([one for one in step.choices if not one.keeps_hands_level] == [self] for step in phase.turn)

    def _if_none(self, f: Facts, phase: PlayPhase) -> str:
        if phase.resolution.always_fits:
            return ""
        others = (one for step in phase.turn if self in step.one_of for one in step.one_of)
        if self.if_none is not IfNone.ANY_CARD and any(one.is_always_open for one in others):
            return ""
        none = "none fits, not even a wild card" if f.gives(Gift.WILD_CARDS) and self.follows else "none fits"
        stuck = f"If you hold cards but {none}" + ("" if self._only_choice(phase) else " and you have no other choice")
        if phase.resolution.sized_by_lead and phase.groups:
            stuck = stuck.replace(none, "cannot make such a play")
        stuck += ", and only then" if self._only_choice(phase) else ""
        match self.if_none:
            case IfNone.ANY_CARD:
                wild = ", not even a wild card" if f.gives(Gift.WILD_CARDS) else ""
                return f"If you have none that fits{wild}, you may play any card."
            case IfNone.PASS:
                return f"{stuck}, {'pass' if len(phase.turn) == 1 else 'play nothing'}."
            case IfNone.DRAW:
                return f"{stuck}, draw a card from the stock instead of playing."
            case IfNone.DRAW_AND_PLAY:
                return f"{stuck}, draw a card from the stock; if it fits, you must play it."
        assert_never(self.if_none)

    # The expansion

    @property
    def follows(self) -> bool:
        """Whether a card must fit the one before it."""
        return bool(self.match or self.fits)

    def declare(self, path: Path, e: Expansion) -> None:
        f, phase = e.f, e.f.play_at(path)
        if self != phase.card_play:
            return
        resolution, fitting = phase.resolution, e.own("fitting", phase)
        e.declare(
            Counter("to_follow", "card", hidden=not resolution.shows_last), Counter("preferred", "cards", hidden=True)
        )
        if Match.SUIT in self.match or Group.RUN in f.all(Group):
            e.restyle("hand", display=Display.SUITS)
        e.declare(Verb("flip", "turns up {}", tags=("play",)))
        e.routine("follow(card)", "to_follow = card", f.gives(Gift.NAMED_SUITS) and "named_suit = None")
        e.term(fitting, resolution.fitting(e) or self._fitting(e, phase, path))
        if phase.must_fit and not phase.in_rounds:
            own = watch(f"kept & {fitting}", about="leaves you [more|fewer] cards that you can play")
            others = watch(f"deck & {fitting} - kept", about="leaves the others [more|fewer] cards that they can play")
            e.add(At.WATCH, (own, not resolution.is_plain_pile and others))

    def _fitting(self, e: Expansion, phase: PlayPhase, path: Path) -> str:
        f = e.f
        if not self.follows:
            return "deck"
        bends = bool(f.setup.top_trumps) and phase.resolution.follows_lead and Match.SUIT in self.match

        def after_a_card(name: str, ways: dict[Match, str]) -> str:
            own = self.fits and quoted(self.fits, (*path, "fits"))
            found = joined(
                "|", "deck & None", *(ways[way] for way in self.match if not (bends and way is Match.SUIT)), own
            )
            assert found is not None
            e.term(f"{e.own(name, phase)}(last)", Conditional(found, formula("last"), formula("deck")))
            return f"{e.own(name, phase)}(to_follow)"

        fits = after_a_card("may_follow", _WAYS)
        if f.gives(Gift.FLIPS_RANKING) and {Match.HIGHER, Match.LOWER} & set(self.match):
            flipped = _WAYS | {Match.HIGHER: _WAYS[Match.LOWER], Match.LOWER: _WAYS[Match.HIGHER]}
            fits = f"({after_a_card('may_follow_flipped', flipped)} if flipped else {fits})"
        if f.gives(Gift.NAMED_SUITS):
            fits = f"(named_suit or {fits})"
        return fits + " | suit_in_a_trick(to_follow)" * bends + " | wild_cards" * f.gives(Gift.WILD_CARDS)

    def _playable(self, e: Expansion, phase: PlayPhase) -> str:
        cards, fitting = "my.hand", e.own("fitting", phase)
        if phase.must_fit:
            cards = f"prefer(my.hand, {fitting})" if self.if_none is IfNone.ANY_CARD else f"my.hand & {fitting}"
        if groups.is_sized(phase):
            cards += f" & ({groups.starters(phase)} if to_beat > 1 else deck)"
        cards = phase.resolution.narrowed(e, phase, cards)
        return f"prefer({cards}, preferred)" if phase.restricted else cards

    def before_choosing(self, e: Expansion, phase: PlayPhase) -> Iterable[Piece]:
        """The most pressing reason comes first."""
        f, fitting = e.f, e.own("fitting", phase)
        if f.blind or self != phase.card_play:
            return
        if phase.opening_card and not phase.opens_freely:
            reason = f"Whoever holds {words.card(phase.opening_card)} starts by playing it."
            yield f'if preferred == "{phase.opening_card}": explain(deck, {text(reason)}, "play")'
        if phase.must_fit:
            barred = f'explain(deck - {fitting}, {text(" ".join(self.fitting(f, phase)))}, "play")'
            yield when(f"my.hand & {fitting}" if self.if_none is IfNone.ANY_CARD else None, barred)
        yield phase.resolution.explain(e, phase)
        yield groups.is_sized(phase) and groups.WRONG_SIZE

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        if self != phase.card_play:
            return []
        if e.f.blind:
            return [
                Option(
                    "flip",
                    (f"card = draw(my.hand, {phase.resolution.destination})", self.follow_up(e, phase)),
                    if_="my.hand",
                )
            ]
        return [
            Option("play", self._played(e, phase), self._playable(e, phase), secret=not phase.resolution.plays_openly)
        ]

    def _played(self, e: Expansion, phase: PlayPhase) -> Piece:
        moved = f"move(card, {phase.resolution.destination})"
        return moved, groups.completed(phase) if self.group else None, self.follow_up(e, phase, bool(self.group))

    def follow_up(self, e: Expansion, phase: PlayPhase, grouped: bool = False) -> Piece:
        """What `card` sets off once it has been played; or with `grouped`, `cards`."""
        resolution = phase.resolution
        if not resolution.plays_openly:
            return phase.restricted and "preferred = deck", resolution.resolved(e, phase)
        return (
            resolution.followed(e, phase, self.follows and "follow(card)"),
            not grouped and "cards = card",
            resolution.played(e, phase),
            'fire("play", cards)',
            resolution.resolved(e, phase),
            self.follows and e.at(At.CARDS_PLAYED, phase),
        )

    def if_unable(self, e: Expansion, phase: PlayPhase, same_turn: bool) -> Piece:
        """The move that says so tells everyone that no card fits."""
        if self.if_none is IfNone.ANY_CARD or self != phase.card_play:
            return None
        none_fits = f"show(my.hand & {e.own('fitting', phase)}, guesses=1)"
        # A hand that cannot match a group's size may still hold single cards that fit.
        none_fits = f"if to_beat < 2: {none_fits}" if groups.is_sized(phase) else none_fits
        passes = f'choose("pass", same_turn={same_turn})', none_fits
        if not self.draws:
            return when("my.hand", passes)
        drawn: list[Piece] = [
            f'choose("draw stock", same_turn={same_turn})',
            none_fits,
            phase.moved,
            "restock(); drawn = draw(stock, my.hand)",
        ]
        if self.if_none is IfNone.DRAW_AND_PLAY:
            fitted = offer("play", self._played(e, phase), of=f"drawn & {self._playable(e, phase)}")
            drawn.append(choice(fitted, otherwise=none_fits, same_turn=True))
        return when("my.hand", when("can_draw", drawn, otherwise=passes))


def _way(f: Facts, way: Match) -> str:
    match way:
        case Match.SUIT | Match.RANK | Match.COLOUR:
            return f"of the same {way}"
        case Match.HIGHER | Match.LOWER:
            return f"{way} in rank"
        case Match.ADJACENT:
            top, bottom = words.rank(f.setup.ranks[-1]), words.rank(f.setup.ranks[0])
            return f"one rank above or below it ({top} and {bottom} are neighbours)"
    assert_never(way)


_WAYS = {
    Match.SUIT: "suit(last)",
    Match.RANK: "rank(last)",
    Match.COLOUR: "colour(last)",
    Match.HIGHER: "higher(last)",
    Match.LOWER: "lower(last)",
    Match.ADJACENT: "next_rank(last) | next_rank(last, -1)",
}
