"""What whole hands are worth."""

from darwindeck.language import card_tables as tables
from darwindeck.language.cards import Rank
from darwindeck.language.code import Operand, Reg
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.spoken import Spoken
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.primitives.cards import one_pile
from darwindeck.language.primitives.signature import Cards, Fixed, List, Number, Table, Truth, Zone, primitive
from darwindeck.language.scope import Scope
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import Value

PATTERNS = {"sets": (1, 2), "run": (1,), "flush": (1,), "run flush": (1,)}
"""Each with how many numbers it takes."""
COMBINATIONS: dict[str, tuple[int, ...]] = {
    "sum": (2,),
    "pairs": (1,),
    "runs": (2,),
    "flush": (1,),
    "shared suit": (2,),
}
PATTERN_SIZE, PATTERN_STEP = 5, 1 << 20
_MOST_ENTRIES, _MOST_COUNTINGS = 16, 4


def _entries(listed: Value, known: dict[str, tuple[int, ...]]) -> tuple[tuple[object, ...], ...]:
    entries = []
    for entry in listed.extra:
        word, *rest = (entry.extra if entry.kind is Kind.LIST else None) or [entry]
        numbers = [one.extra if one.kind is Kind.TEXT else one.x for one in rest]
        if (
            word.kind is not Kind.TEXT
            or len(numbers) not in known.get(word.extra, ())
            or any(type(number) is Reg or number is None for number in numbers)
        ):
            raise RuleError(f"each entry is a list of a word and its fixed numbers; the words are {', '.join(known)}")
        entries.append((word.extra, *numbers))
    if len(entries) > _MOST_ENTRIES:
        raise RuleError(f"this list has over {_MOST_ENTRIES} entries; shorten it")
    return tuple(entries)


def _say_pattern(word: str, *sizes: str) -> str:
    if word == "sets":
        return " with ".join(f"{size} of one rank" for size in sizes)
    return {"run": "a run of {}", "flush": "{} of one suit"}.get(word, "a run of {} in one suit").format(*sizes)


def _say_hand_rank(c: Spoken) -> str:
    patterns = [*(_say_pattern(*entry) for entry in c.entries("patterns")), "high cards"]
    c.v.note(
        "The strength of some cards as a hand is that of their best five or fewer."
        f" From best to worst: {'; '.join(patterns)}."
        " Like hands go by their highest cards, those of the pattern first."
        + " The highest rank may also start a run, below the lowest."
        * ("top_rank_turns" in c.given)
    )
    return "the strength of {cards:cards} as a hand"


@primitive(Kind.NUMBER, _say_hand_rank, patterns="[]", top_rank_turns="False")
def hand_rank(s: Scope, cards: Cards, patterns: List, top_rank_turns: Fixed) -> Operand:
    """A number that is greater for a better hand of up to five of the cards: by pattern, then by high cards.

    Patterns are listed best first, such as `[["run flush", 5], ["sets", 3, 2], ["flush", 5], ["run", 5], ["sets", 2]]`.
    Each step up the list adds 1,048,576. With `top_rank_turns`, the highest rank may also start a run.
    """
    ranking = (_entries(patterns, PATTERNS), bool(top_rank_turns))
    for _, *sizes in ranking[0]:
        if not all(isinstance(n, int) and n > 0 for n in sizes) or sum(sizes) > PATTERN_SIZE:  # type: ignore[arg-type]
            raise RuleError(f"a pattern has 1 to {PATTERN_SIZE} cards; mend its numbers")
    if s.patterns not in (None, ranking):
        raise RuleError("a game ranks hands in one way; name this as a term, and use that everywhere")
    s.patterns = ranking
    return s.code.through("EVALUATE", s.heights, s.bits(cards))


_DEADWOOD = (
    "Deadwood is the least total value that is left over when cards are put into melds: three or more of one rank, or a"
    " run of three or more in one suit."
)


@primitive(
    Kind.NUMBER,
    "the deadwood (by {by:by}) of {cards:cards}[ after laying off on the melds of {rival:cards}]",
    fine_print=_DEADWOOD,
    rival="None",
    by="value",
)
def deadwood(s: Scope, cards: Cards, rival: Cards, by: Table) -> Operand:
    """The least value left over by melds of three or more, after laying off on the melds of a rival hand."""
    return s.code.through("DEADWOOD", tables.with_heights(by.extra, s.order), s.bits(cards), s.bits(rival))


@primitive(
    Kind.NUMBER, "the greatest total {by:by}, up to {limit}, that can be made from some of {cards:cards}", by="value"
)
def best_total(s: Scope, cards: Cards, limit: Number, by: Table) -> Operand:
    """The greatest total that some of the cards make without going over the limit, which is at most 63; else 0."""
    tables.with_heights(by.extra, s.order)
    return s.code.through("REACH", by.extra, s.bits(cards), s.bits(limit))


def _counting(s: Scope, scored: Value) -> int:
    entries = []
    for word, *numbers in _entries(scored, COMBINATIONS):
        if word == "shared suit":
            named = (i for i, rank in enumerate(s.order, 1) if Rank._missing_(numbers[0]) is rank)
            numbers[0] = next(named, None)
        n, points = [0, *numbers][-2:]
        if not (isinstance(n, int) and isinstance(points, int) and 0 <= n < 64 and abs(points) <= 1000):
            raise RuleError("a combination has a rank or a number up to 63, and up to 1,000 points; mend this one")
        entries.append((word, n, points))
    if s.countings.setdefault(tuple(entries), len(s.countings)) >= _MOST_COUNTINGS:
        raise RuleError(f"a game counts combinations in at most {_MOST_COUNTINGS} ways; use fewer")
    return s.countings[tuple(entries)]


_IN_A_HAND = {
    "sum": "{1} for each group whose total {by} is {0}",
    "pairs": "{0} for each pair of one rank",
    "runs": "{1} for each card of each longest run of {0} or more, in any suits",
    "flush": "{0} for each card of the suit, if all are of one suit",
    "shared suit": "{1} for the {0} of a shared card's suit",
}
_ON_A_PILE = {
    "sum": "{1} if the pile's total {by} is {0}",
    "pairs": "{0} for each pair among the cards of one rank that lie together on top",
    "runs": "{1} for each card of the longest run of {0} or more that the top cards make, in any order",
}


def _say_scored(c: Spoken, ways: dict[str, str]) -> str:
    by = c.fill("{by:by}").text
    told = [ways[word].format(*numbers, by=by) for word, *numbers in c.entries("scored") if word in ways]
    return "; ".join(told) or "none"


def _say_combinations(c: Spoken) -> Phrase:
    cards = c.fill("the points in {cards:cards}[ with {shared:cards} shared]").text
    flush = ""
    if "shared" in c.given and any(entry[0] == "flush" for entry in c.entries("scored")):
        strict = c.v.clause(c.node("strict"))
        needs = "; for one suit, the shared cards must match too"
        flush = "; for one suit, the shared cards need not match" if "strict" not in c.given else needs
        flush += f" if {strict.yes}" * ("strict" in c.given and strict != c.v.clause("True"))
    return Phrase(f"{cards} ({_say_scored(c, _IN_A_HAND)}{flush})")


@primitive(Kind.NUMBER, _say_combinations, shared="None", strict="False", by="value")
def combinations(s: Scope, cards: Cards, scored: List, shared: Cards, strict: Truth, by: Table) -> Operand:
    """Points for every combination among the cards and the shared ones.

    They are listed as `["sum", total, points]`, `["pairs", points]`, `["runs", least, points]`, `["flush", points]` and
    `["shared suit", rank, points]`. If `strict`, a flush needs the shared cards too.
    """
    table, rule = tables.with_heights(by.extra, s.order), s.code.reg(s.bits(strict))
    return s.code.through("COMBINE", table, s.bits(cards), s.bits(shared), rule, _counting(s, scored))


@primitive(
    Kind.NUMBER,
    lambda c: Phrase(f"the points for the top card of {c['pile'].within()} ({_say_scored(c, _ON_A_PILE)})"),
    sets_sight=True,
    by="value",
)
def completed(s: Scope, pile: Zone, scored: List, by: Table) -> Value:
    """Points for the sum, pairs or run that the top card of a shared pile completes; listed as for `combinations`."""
    place = one_pile(pile)
    first, offset = s.address(place)
    if offset or place.needs:
        raise RuleError("this works only on a pile that is always the same one; name a shared pile")
    points = s.code.through("PEG", tables.with_heights(by.extra, s.order), first, e=_counting(s, scored))
    return Value(Kind.NUMBER, points, place.sight)
