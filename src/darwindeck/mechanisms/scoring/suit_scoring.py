"""Points for won cards, suit by suit."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import each, watch
from darwindeck.language.cards import Suit
from darwindeck.language.declarations import Display
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase, figure
from darwindeck.language.syntax import names_in
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Implied, Mechanism, Pitch, added, repeats
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.scoring.breakdown import award_in_parts

_LADDERS = ((1, 3, 6, 10, 15, 21), (1, 4, 9, 16), (0, 5, 5, 10), (0, 0, 10), (1, 4, 8, 7, 6, 5), (3, 0))
_Rung = Annotated[Whole, Field(ge=-1000, le=1000)]


class SuitScoring(Implied):
    path = ("suit_scoring",)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return repeats(path, [rule.suit for rule in f.genome.suit_scoring])

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        apart = " Partners do this separately, and add their points together." * bool(f.setup.teams)
        yield f"When {'play' if f.one_deal else 'a deal'} ends, sort your won cards by suit.{apart}"

    def declare(self, path: Path, e: Expansion) -> None:
        f, rules = e.f, e.f.find(SuitScore)
        parts: dict[str, str] = {}
        for at, rule in rules:
            parts |= {suit: f"{parts.get(suit, 0)} + {suit}_{at[-1]}" for suit in rule.suits(f)}
        reckoned = (rule.reckoned(at, f, "my.won") for at, rule in rules)
        e.add(At.SCORING, each("me", "active", reckoned, award_in_parts(parts)), rank=1)
        if not f.tricks:
            e.restyle("won", spent=False, display=Display.SUITS)
        e.restyle("hand", display=Display.SUITS)


@part
class SuitScore(Mechanism):
    """What a player's won cards of the `suit` score or, with none given, those of each suit apart.

    That is a point a card, or the `ladder`'s points for one card, two, and so on, or what the `cards` are `worth`.
    Whoever has the most of a suit, even in a tie, scores `majority` for each instead. With `best`, only that many
    suits count for the player, and the others against.
    """

    suit: Suit | None = None
    ladder: Annotated[tuple[_Rung, ...], Field(max_length=13), Among(*_LADDERS), Mark.SETTING] = ()
    worth: Annotated[Expression | None, Hole(Kind.NUMBER, (("cards", Kind.CARDS),))] = None
    majority: Annotated[Whole | None, Field(ge=-1000, le=1000), Among(-1, 0, 1, 2, 3)] = None
    best: Annotated[Whole | None, Field(ge=1, le=3), Among(1, 2, 3)] = None

    gifts = (Gift.POINTS, Gift.SCORES_AT_END, Gift.USES_WON_CARDS, Gift.USES_WON_FACES, Gift.SCORES_TAKINGS)
    learning_cost = 1.5
    only_scores = True
    is_seldom_blank = True

    def gives(self, f: Facts) -> Iterable[Gift]:
        return (*self.gifts, Gift.USES_SUITS, *[Gift.JUDGES_CARDS] * (self != SuitScore()))

    def rescaled(self, path: Path, f: Facts, factor: int) -> None:
        return None

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        """These are said with numbers alone, but each is a rule."""
        given = (name for name in ("ladder", "majority", "best") if getattr(self, name) not in (None, ()))
        return [((*path, name), f"suit_scoring.{name}") for name in given]

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the score for {words.suit(self.suit) if self.suit else 'each suit'}"}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.suit and self.suit not in f.setup.suits:
            yield Fault((*path, "suit"), f"the deck has no {words.suit(self.suit)}; name another suit")
        if self.ladder and self.worth:
            yield Fault((*path, "ladder"), "this and 'worth' each say what the cards score; keep one")
        if self.best and self.best >= len(self.suits(f)):
            yield Fault((*path, "best"), "no suit would be left to count against; lower this, or remove it or 'suit'")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.wins_cards:
            yield Fault(path, "no cards are won; use a trick, a capture, a draft or the like")
        if self.majority == 1 and not (self.ladder or self.worth):
            yield Fault((*path, "majority"), "each card scores 1 point anyway; remove this")

    def suits(self, f: Facts) -> list[str]:
        return [words.suit(suit) for suit in Suit if suit in f.setup.suits and self.suit in (None, suit)]

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 95, ", and collect the right suits")
        suit, is_low = words.suit(self.suit) if self.suit else "a suit", f.gives(Gift.LOW_SCORE_WINS)
        if self.best:
            best, fate = words.count(self.best, "suit").removeprefix("one "), ("for", "against")[:: -1 if is_low else 1]
            idea = f"your biggest {best} will count {fate[0]} you, and the rest {fate[1]} you"
            yield Pitch(Clause.IDEA, 20, idea, "Choosy Picky")
        elif self.majority is not None and is_low:
            yield Pitch(
                Clause.IDEA, 20, f"dodge {suit}, or win the most of it to cut its cost", "All-or-Nothing Cornered"
            )
        elif self.majority is not None:
            yield Pitch(Clause.IDEA, 20, f"collect {suit}, but beware of having the most", "Modest Runner-Up")
        elif self.ladder:
            yield Pitch(
                Clause.IDEA, 60, f"what a card scores depends on how many you have of {suit}", "Growing Stepped"
            )

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        cards = f"your {words.suit(self.suit)}" if self.suit else "your cards of that suit"
        if self.worth:
            worth = f.voice.given(cards=Phrase(cards, Kind.CARDS, plural=True, sure=True)).noun(self.worth)
            points = f"if you have any, score {worth.text}"
        elif self.ladder:
            counts = [*map(str, range(1, len(self.ladder))), f"{len(self.ladder)} or more"]
            points = f"score {words.listed(map(figure, self.ladder), 'or')} points for having {', '.join(counts)} cards"
        else:
            points = "score 1 point for each card"
        yield words.paragraph(
            words.sentence(f"{words.suit(self.suit) if self.suit else 'for each suit'}: {points}"),
            f"But if you have most of the suit, or tie for most, {words.scores(self.majority or 0)} a card instead."
            * (self.majority is not None),
            f"Only your {words.count(self.best or 0, 'highest-scoring suit').removeprefix('one ')}"
            f" count{'s' * (self.best == 1)} for you: the points for the others are taken away." * bool(self.best),
        )

    def declare(self, path: Path, e: Expansion) -> None:
        f, suits, worth, points = e.f, self.suits(e.f), f"suit_worth_{path[-1]}", f"suit_points_{path[-1]}"
        by_count = f"{[0, *self.ladder]}[min(len(cards), {len(self.ladder)})]" if self.ladder else "len(cards)"
        e.term(f"{worth}(cards)", quoted(self.worth, (*path, "worth")) if self.worth else by_count)
        body = f"{worth}(own & one) if own & one else 0"
        if self.majority is not None:
            most = "len(own & one) >= max(len(other.won & one) for other in active - me)"
            body = f"{self.majority} * len(own & one) if {most} else ({body})"
        e.term(f"{points}(own, one)", body)
        counts = [f"len(gathered & {suit})" for suit in suits]
        leads = (
            f"max(-2, min(2, {n} - max(len(one.won & {s}) for one in active - me)))"
            for n, s in zip(counts, suits, strict=True)
        )
        e.routine(
            f"watch_suits_{path[-1]}(gathered)",
            self.reckoned(path, f, "gathered"),
            watch(" + ".join(f"{suit}_{path[-1]}" for suit in suits), about="what your suits score"),
            watch(" + ".join(counts), " + ".join(f"{n} * {n}" for n in counts), about="what your suits score"),
            self.majority is not None and watch(" + ".join(leads), about="having the most of a suit"),
        )
        e.add(At.WATCH, f"watch_suits_{path[-1]}({e.winnings})")

    def reckoned(self, path: Path, f: Facts, cards: str) -> Iterator[str]:
        """Leaves each suit's points in a local: `clubs_0`. Of suits that score alike, the earlier is the better."""
        suits, n = self.suits(f), path[-1]
        yield from (f"plain_{suit} = suit_points_{n}({cards}, {suit})" for suit in suits)
        for i, suit in enumerate(suits):
            better = (f"(plain_{one} >{'=' * (j < i)} plain_{suit})" for j, one in enumerate(suits) if j != i)
            against = f" if {' + '.join(better)} < {self.best} else -plain_{suit}" * bool(self.best)
            yield f"{suit}_{n} = plain_{suit}{against}"


def needs_scoring(path: Path, f: Facts) -> Iterator[Fault]:
    """For a rule whose only point is the cards that it wins."""
    if not (f.gives(Gift.USES_WON_CARDS) or "won" in names_in(tree for _, tree in f.trees)):
        mend = added(f, SuitScoring.path, SuitScore(ladder=_LADDERS[0]))
        yield Fault(path, "nothing counts the cards that are won here; add suit_scoring or another score", mend)
