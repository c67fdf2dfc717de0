"""What a hand is worth at a showdown."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from enum import auto
from typing import TYPE_CHECKING, Annotated, assert_never

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, watch, when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Display
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.marks import Core, Mark
from darwindeck.language.primitives.hands import PATTERN_STEP
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.actions.meld import RUN, SET, watch_spare_card
from darwindeck.mechanisms.base import Mechanism, repeats
from darwindeck.mechanisms.card_values import CardValue, by_rank, listed_values, rank_values, values_rule
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.scoring.combinations import Combination, Flush, Pairs, Runs, SumTo, listed_in_core

if TYPE_CHECKING:
    from darwindeck.mechanisms.phases.showdown import ShowdownPhase


HAND_LIMIT = 5
MOST_ARRANGED = 13


class HandEvaluationMethod(Word):
    NONE = auto()
    HIGH_CARD = auto()
    POINT_TOTAL = auto()
    PATTERN_MATCH = auto()
    CARD_COUNT = auto()
    DEADWOOD = auto()
    COMBINATIONS = auto()


Method = HandEvaluationMethod
COUNTED = (Method.POINT_TOTAL, Method.CARD_COUNT, Method.DEADWOOD, Method.COMBINATIONS)
"""The methods that give a hand a number that people can score."""
_FIELDS = {
    "values": Method.POINT_TOTAL,
    "one_per_suit": Method.POINT_TOTAL,
    "limit": Method.POINT_TOTAL,
    "lay_off": Method.DEADWOOD,
}
_LISTS = {
    "patterns": (Method.PATTERN_MATCH, Need.PATTERNS),
    "combinations": (Method.COMBINATIONS, Need.COMBINATIONS),
}
_SETS = {(2,): "a pair", (3,): "three of a kind", (4,): "four of a kind", (2, 2): "two pairs"}


@part
class HandPattern(Mechanism):
    """Sets of equal rank; or a run, a flush, or both in the same cards."""

    sets: Annotated[tuple[Annotated[Whole, Field(ge=2, le=4)], ...], Field(max_length=2)] = ()
    run: Annotated[Whole | None, Field(ge=2, le=5)] = None
    flush: Annotated[Whole | None, Field(ge=2, le=5)] = None

    learning_cost = 0.3

    def in_core(self) -> list[object]:
        if self.sets:
            return ["sets", *self.sets]
        return [" ".join(["run"] * bool(self.run) + ["flush"] * bool(self.flush)), self.run or self.flush]


_P = HandPattern
PATTERN_LADDERS = (
    (_P((4,)), _P((3,)), _P((2, 2)), _P((2,))),
    (_P((3,)), _P(run=3, flush=3), _P(run=3), _P(flush=3), _P((2,))),
    (_P((4,)), _P(run=4, flush=4), _P((3,)), _P(flush=4), _P(run=4), _P((2, 2)), _P((2,))),
    (_P(run=5, flush=5), _P((4,)), _P((3, 2)), _P(flush=5), _P(run=5), _P((3,)), _P((2, 2)), _P((2,))),
    (_P(run=5), _P(run=4), _P(run=3), _P(run=2)),
    (_P(flush=5), _P(flush=4), _P(flush=3), _P(flush=2)),
)


@part
class HandEvaluation(Mechanism):
    """How hands are compared in a showdown."""

    method: HandEvaluationMethod
    lowest_wins: Annotated[bool, Core()] = False
    patterns: Annotated[tuple[HandPattern, ...], Field(max_length=16), Among(*PATTERN_LADDERS), Mark.SETTING] = ()
    top_rank_turns: Annotated[bool, Mark.SETTING] = False
    values: Annotated[tuple[CardValue, ...], Field(max_length=13), Mark.SETTING, Mark.UNORDERED] = ()
    one_per_suit: bool = False
    limit: Annotated[Whole | None, Field(ge=2, le=63), Among(15, 21, 27, 31)] = None
    lay_off: bool = False
    combinations: Annotated[tuple[Combination, ...], Field(max_length=6), Mark.ADDS_UP] = ()

    is_one_rule = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "the way that hands are ranked"}

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        rng = random.rng
        if need is Need.EVALUATION:
            methods = COUNTED if f.showdown and f.showdown.scores else [m for m in Method if m is not Method.NONE]
            return {("hand_evaluation",): cls(rng.choice(methods))}
        if need is Need.PATTERNS:
            return {at: rng.choice(PATTERN_LADDERS) if f.method is Method.PATTERN_MATCH else ()}
        if need is Need.COMBINATIONS:
            usual = (SumTo(rng.choice((10, 15)), 2), Pairs(2), Runs(), Flush())
            return {at: tuple(rng.sample(usual, rng.randint(1, 3))) if f.method is Method.COMBINATIONS else ()}
        return None

    def rescaled(self, path: Path, f: Facts, factor: int) -> Mend | None:
        return None if self.method is Method.COMBINATIONS else {}

    @property
    def low_is_best(self) -> bool:
        return self.lowest_wins or self.method is Method.DEADWOOD

    def gives(self, f: Facts) -> Iterable[Gift]:
        if self.limit:
            yield from (Gift.PICKS_CARDS, Gift.BUSTS)
        if self.method in (Method.HIGH_CARD, Method.PATTERN_MATCH, Method.DEADWOOD):
            yield Gift.USES_RANK_ORDER
        if self.method is Method.DEADWOOD:
            yield from (Gift.USES_RUNS, Gift.USES_CARD_VALUES)
        if self.method is Method.POINT_TOTAL and not self.values:
            yield Gift.USES_CARD_VALUES

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from repeats((*path, "values"), [value.rank for value in self.values])
        yield from repeats((*path, "combinations"), [one.subject for one in self.combinations])
        for name, (method, need) in _LISTS.items():
            if (self.method is method) != bool(getattr(self, name)):
                yield Fault((*path, name), f"{name} and the method {method} go together; give both or neither", need)
        for name, method in _FIELDS.items():
            if getattr(self, name) and self.method is not method:
                yield Fault((*path, name), f"this is for {method} only; remove it")
        if self.limit and (self.lowest_wins or self.one_per_suit):
            yield Fault((*path, "limit"), "a limit is for the highest total of a whole hand; remove it")
        if self.lowest_wins and self.method in (Method.NONE, Method.DEADWOOD):
            yield Fault((*path, "lowest_wins"), f"this changes nothing for {self.method}; remove it")
        if self.top_rank_turns and not any(pattern.run for pattern in self.patterns):
            yield Fault((*path, "top_rank_turns"), "no pattern is a run; remove this")
        for i, pattern in enumerate(self.patterns):
            lengths = {pattern.run, pattern.flush} - {None}
            if bool(pattern.sets) + len(lengths) != 1 or sum(pattern.sets) > HAND_LIMIT:
                message = f"give sets of up to {HAND_LIMIT} cards in all, or a run, a flush or both of one length"
                yield Fault((*path, "patterns", i), message)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.showdown:
            yield Fault(path, "hands are never compared; add a showdown phase", Need.SHOWDOWN)
        if self.lay_off and (not f.gives(Gift.KNOCKS) or (f.showdown and f.showdown.with_table)):
            yield Fault((*path, "lay_off"), "cards are laid off on a knocker's own melds; add a knock or remove this")

    def rules(self, f: Facts, shown: ShowdownPhase, compared: bool) -> Iterator[str]:
        best = "lowest" if f.low_hand_wins else "highest"
        total = f"The {best} total is best." if compared else ""
        turned = (
            "The order is turned round: the hand that would lose by these rules is best." if f.low_hand_wins else ""
        )
        match self.method:
            case Method.NONE:
                yield "All hands are equal."
            case Method.HIGH_CARD:
                yield _high_card(f, shown)
            case Method.PATTERN_MATCH:
                yield from _patterns(f, self, shown)
                yield turned
            case Method.CARD_COUNT:
                yield words.paragraph("A hand's total is its number of cards.", total)
            case Method.POINT_TOTAL:
                yield words.paragraph(_point_total(f, self), total)
            case Method.DEADWOOD:
                yield from _deadwood(f, self)
            case Method.COMBINATIONS:
                scored = "; ".join(one.in_hand(f, shown.with_table) for one in self.combinations)
                yield words.paragraph(
                    f"To find your total, count: {scored}. A card may count in any number of these.", total
                )
                told = f.gives(Gift.SUMS_IN_PLAY)
                if any(isinstance(one, SumTo) for one in self.combinations) and not told:
                    yield values_rule(f)
            case _:
                assert_never(self.method)

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        if self.method is Method.DEADWOOD:
            e.restyle("hand", display=Display.SUITS)
        usual = rank_values(f.hand_values)
        other = usual | {one.rank: one.alternate_value for one in f.hand_values if one.alternate_value is not None}
        e.declare(by_rank("hand_value", tuple(usual.items())))
        if usual == other:
            e.term("hand_total(cards)", "hand_value(cards)")
        else:  # the best total within the limit, or the least if there is none
            e.declare(by_rank("least_value", tuple((rank, min(usual[rank], other[rank])) for rank in usual)))
            e.declare(by_rank("more_value", tuple((rank, abs(usual[rank] - other[rank])) for rank in usual)))
            e.term(
                "hand_total(cards)",
                f"least_value(cards) + best_total(cards, {self.limit} - least_value(cards), more_value)",
            )
        e.term("hand_worth(cards)", self._worth(f, strict=False))
        e.term("strict_worth(cards)", self._worth(f, strict=True))
        laid_off = "deadwood(with_shared(cards), laid_off_on if me != knocker else None)"
        e.term("shown_worth(cards)", laid_off if self.lay_off else "hand_worth(cards)")
        if self.method is Method.DEADWOOD:
            watch_spare_card(e)
        measures = ["worth_now"] if self.method in COUNTED else list(_PATTERN_MEASURES)
        e.add(At.WATCH, watch(*measures, about=worth_in_words(self.method)))
        if f.gives(Gift.KNOCKS):
            knocked = (f"(knocker == me) * ({measure})" for measure in ("1", "len(stock)", *measures))
            e.add(At.WATCH, watch(*knocked, about="[knocks with a hand that should win|waits for a better hand]"))
        if f.decider is Decider.SHOWDOWN:
            e.strengths.append((0, measures))
        if self.limit:
            e.term("within_limit(number)", f"number if number <= {self.limit} else 0")
            e.term("may_draw", f"hand_total(with_shared(my.hand)) < {self.limit}")
            bust = f"bust = 100 * len(deck - up_to({self.limit} - hand_value(kept), hand_value)) // len(deck)"
            risks = "risking", "risking * bust", "risking * bust * bust", "risking * worth_now"
            e.add(At.WATCH, (bust, watch(*risks, about="[takes a card worth the risk|does not risk going bust]")))

    def _worth(self, f: Facts, strict: bool) -> str:
        match self.method:
            case Method.NONE:
                return "0"
            case Method.HIGH_CARD | Method.PATTERN_MATCH:
                patterns = json.dumps([pattern.in_core() for pattern in self.patterns])
                return f"hand_rank(with_shared(cards), {patterns}, {self.top_rank_turns})"
            case Method.CARD_COUNT:
                return "len(with_shared(cards))"
            case Method.DEADWOOD:
                return "deadwood(with_shared(cards))"
            case Method.COMBINATIONS:
                return f"combinations(cards, {listed_in_core(self.combinations)}, shared_cards, {strict})"
            case Method.POINT_TOTAL if self.one_per_suit:
                return "sum(hand_value(highest(with_shared(cards) & one, hand_value)) for one in all_suits)"
            case Method.POINT_TOTAL:
                return (
                    "within_limit(hand_total(with_shared(cards)))" if self.limit else "hand_total(with_shared(cards))"
                )
        assert_never(self.method)

    def announced(self, f: Facts) -> Piece:
        """What onlookers hear of `my.worth`, once the hand is shown."""
        if self.patterns:
            names = "|".join(["", *map(pattern_name, reversed(self.patterns))])
            return f'if my.worth >= {PATTERN_STEP}: say("{{my.worth // {PATTERN_STEP}:{names}}}", tag="aside")'
        if self.method not in COUNTED:
            return None
        what = (
            "deadwood {my.worth}" + ", after any lay-offs" * self.lay_off
            if self.method is Method.DEADWOOD
            else "total {my.worth}"
        )
        over = f'say("over {self.limit}", tag="aside")' if self.limit else None
        return when(over and "my.worth", f'say("{what}", tag="aside")', otherwise=over)


def _high_card(f: Facts, shown: ShowdownPhase) -> str:
    better = f"{'Lower' if f.low_hand_wins else 'Higher'} is better; suits do not count."
    most, is_level = _cards_compared(f, shown)
    if most == 1:
        return f"Compare ranks{'; an empty hand counts as lowest of all' * (not is_level)}. {better}"
    further = ", and so on" * (most > 2) + " for up to five cards" * (most > HAND_LIMIT)
    missing = "; a missing card counts as lowest of all" * (not is_level)
    return f"Compare the highest card, then the next highest{further}{missing}. {better}"


def _cards_compared(f: Facts, shown: ShowdownPhase) -> tuple[int, bool]:
    """The most that a hand can have at the showdown, and whether all have as many."""
    each = None if shown.of_won_cards else forecast.cards_each(f, forecast.before(f, shown))
    most = None if shown.of_won_cards else forecast.most_cards(f) if each is None or f.setup.shrinks else each
    if most is None or (shown.with_table and f.gives(Gift.CAPTURES)):
        return f.deck.bit_count(), each is not None
    return most + terms.turned_up(f) * shown.with_table, each is not None


def _point_total(f: Facts, evaluation: HandEvaluation) -> str:
    cards = "your most valuable card in each suit" if evaluation.one_per_suit else "your cards"
    text = f"To find your total, add up {cards}: {listed_values(f.setup.ranks, f.hand_values, bool(evaluation.limit))}."
    if evaluation.limit is None:
        return text
    if any(value.alternate_value not in (None, value.value) for value in f.hand_values):
        text += f" A card with two values counts whichever gives the highest total within {evaluation.limit}."
    return f"{text} A total over {evaluation.limit} counts as 0."


def _deadwood(f: Facts, evaluation: HandEvaluation) -> Iterator[str]:
    yield (
        f"Arrange your hand in melds of three or more: sets ({SET}) and runs ({RUN}), with no card in two."
        " The cards left over are your deadwood; make its total as low as you can. The lowest total is best."
    )
    yield values_rule(f)
    if evaluation.lay_off:
        yield (
            "If the knocker has any deadwood, the others may lay off theirs: add cards to the knocker's melds."
            " Each does so alone, arranging their own melds to suit, and may build on their own lay-offs. Of the"
            " knocker's best arrangements, each faces the one that leaves them the most deadwood."
        )


def pattern_name(pattern: HandPattern) -> str:
    if pattern.sets:
        return _SETS.get(pattern.sets, "three of a kind with a pair")
    if pattern.run:
        return f"a run of {words.number(pattern.run)}{' in one suit' if pattern.flush else ''}"
    return f"{words.number(pattern.flush or 0)} cards of one suit"


def _patterns(f: Facts, evaluation: HandEvaluation, shown: ShowdownPhase) -> Iterator[str]:
    order = "high to low" if evaluation.lowest_wins else "best to worst"
    ladder = "; ".join(dict.fromkeys(map(pattern_name, evaluation.patterns)))
    yield f"A hand counts as the first of these that is in it, from {order}: {ladder}; anything else."
    ties = []
    if any(pattern.run for pattern in evaluation.patterns):
        top, bottom = words.rank(f.setup.ranks[-1]), words.rank(f.setup.ranks[0])
        turning = (
            f"; the {top} may instead start one, below the {bottom}"
            if evaluation.top_rank_turns
            else ", not going round from the highest to the lowest"
        )
        yield f"A run is cards of consecutive ranks{turning}."
        ties.append("two runs of the same sort by their top card alone")
    if any(pattern.flush and not pattern.run for pattern in evaluation.patterns):
        ties.append("two hands of one suit by the cards that make them so, from the highest down")
    if any(pattern.sets for pattern in evaluation.patterns):
        yield "A pair, and three or four of a kind, are sets: that many cards of one rank."
        first = ", the larger or higher set first," if any(len(p.sets) > 1 for p in evaluation.patterns) else ""
        ties.append(f"two sets of the same sort by rank{first} and then by the best cards of other ranks")
    ties.append("anything else from the highest card down")
    most, is_level = _cards_compared(f, shown)
    yield words.paragraph(
        f"Compare {'; '.join(ties)}.",
        "No more than five cards count." if most > HAND_LIMIT else "",
        "A missing card counts as lowest of all." if f.has_crib or not is_level else "",
        "Suits are equal.",
    )


# Each rises with the hand's worth, by pattern and then by its top rank, so that none can favour breaking a good hand.
_PATTERN_MEASURES = (
    f"min(worth_now // {PATTERN_STEP}, 1)",
    *(f"min(worth_now // {PATTERN_STEP // 16}, {16 * patterns})" for patterns in (2, 4, 9)),
)


def worth_in_words(method: Method | None) -> str:
    """For hints. What is counted may be cards won, and not a hand."""
    if method is Method.DEADWOOD:
        return "your deadwood count"
    return "what your cards count at the end" if method in COUNTED else "your hand at the showdown"
