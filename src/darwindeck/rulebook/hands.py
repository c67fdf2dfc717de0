"""What a hand is worth, and the combinations that score."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, Method
from darwindeck.rulebook import terms, words

_SETS = {(2,): "a pair", (3,): "three of a kind", (4,): "four of a kind", (2, 2): "two pairs"}
SET = "cards of one rank"
RUN = "cards of consecutive ranks in one suit"


def worth(f: Facts, evaluation: s.HandEvaluation, shown: s.ShowdownPhase) -> Iterator[str]:
    best = "lowest" if f.low_hand_wins else "highest"
    compared = shown.scores is not s.Payout.VALUE or f.has(s.Knock)
    total = f"The {best} total is best." if compared else ""
    turned = "The order is turned round: the hand that would lose by these rules is best." if f.low_hand_wins else ""
    match evaluation.method:
        case Method.NONE:
            yield "All hands are equal."
        case Method.HIGH_CARD:
            yield _high_card(f, shown)
        case Method.PATTERN_MATCH:
            yield from _patterns(f, evaluation)
            yield turned
        case Method.CARD_COUNT:
            yield words.paragraph("A hand's total is its number of cards.", total)
        case Method.POINT_TOTAL:
            yield words.paragraph(_point_total(f, evaluation), total)
        case Method.DEADWOOD:
            yield from _deadwood(f, evaluation)
        case Method.COMBINATIONS:
            scored = "; ".join(_combination(f, one, shown) for one in evaluation.combinations)
            yield words.paragraph(
                f"To find your total, count: {scored}. A card may count in any number of these.", total
            )
            told = f.has(s.Count) or any(capture.sums for capture in f.all(s.Capture))
            if any(isinstance(one, s.SumTo) for one in evaluation.combinations) and not told:
                yield card_values(f)
        case _:
            assert_never(evaluation.method)


def card_values(f: Facts) -> str:
    return f"Card values: {words.values(f.setup.ranks, f.genome.card_values)}."


def _high_card(f: Facts, shown: s.ShowdownPhase) -> str:
    better = f"{'Lower' if f.low_hand_wins else 'Higher'} is better; suits do not count."
    if f.hand_size == 1 and not (f.plays or shown.with_table):
        return f"Compare ranks. {better}"
    missing = "; a missing card counts as lowest of all" if f.plays or f.uneven_deal else ""
    return f"Compare the highest card, then the next highest, and so on for up to five cards{missing}. {better}"


def _point_total(f: Facts, evaluation: s.HandEvaluation) -> str:
    cards = "your most valuable card in each suit" if evaluation.one_per_suit else "your cards"
    text = f"To find your total, add up {cards}: {words.values(f.setup.ranks, f.hand_values, bool(evaluation.limit))}."
    if evaluation.limit is None:
        return text
    if any(value.alternate_value not in (None, value.value) for value in f.hand_values):
        text += f" A card with two values counts whichever gives the highest total within {evaluation.limit}."
    return f"{text} A total over {evaluation.limit} counts as 0."


def _deadwood(f: Facts, evaluation: s.HandEvaluation) -> Iterator[str]:
    yield (
        f"Arrange your hand in melds of three or more: sets ({SET}) and runs ({RUN}), with no card in two."
        " The cards left over are your deadwood; make its total as low as you can. The lowest total is best."
    )
    yield card_values(f)
    if evaluation.lay_off:
        yield (
            "If the knocker has any deadwood, the others may lay off theirs: add cards to the knocker's melds."
            " Each does so alone, arranging their own melds to suit, and may build on their own lay-offs. Of the"
            " knocker's best arrangements, each faces the one that leaves them the most deadwood."
        )


def pattern_name(pattern: s.HandPattern) -> str:
    if pattern.sets:
        return _SETS.get(pattern.sets, "three of a kind with a pair")
    if pattern.run:
        return f"a run of {words.number(pattern.run)}{' in one suit' if pattern.flush else ''}"
    return f"{words.number(pattern.flush or 0)} cards of one suit"


def _patterns(f: Facts, evaluation: s.HandEvaluation) -> Iterator[str]:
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
    many = f.plays or f.hand_size + terms.turned_up(f) > 5
    uneven = f.plays or f.uneven_deal or f.has_crib
    yield words.paragraph(
        f"Compare {'; '.join(ties)}.",
        "No more than five cards count." if many else "",
        "A missing card counts as lowest of all." if uneven else "",
        "Suits are equal.",
    )


def _combination(f: Facts, one: s.Combination, shown: s.ShowdownPhase) -> str:
    match one:
        case s.SumTo():
            return f"{one.points} for each group of cards whose values add up to {one.total}"
        case s.Pairs():
            return f"{one.points} for each pair of equal rank (three of a kind is three pairs)"
        case s.Runs():
            return (
                f"{one.points} a card for each run of {words.number(one.least)} or more consecutive ranks in any suits"
                " (taken at its full length, and once for every way of making it)"
            )
        case s.Flush() if shown.with_table:
            crib = " (in the crib, only if the table is all of that suit too)" if f.has_crib else ""
            return (
                f"{one.points} a card if all your own cards are of one suit, with {one.points} more for each table card"
                f" of that suit{crib}"
            )
        case s.Flush():
            return f"{one.points} a card if your whole hand is of one suit"
        case s.TableSuit():
            return f"{one.points} for each {words.rank(one.rank)} of your own that has the suit of a table card"
    assert_never(one)


def pegged(one: s.SumTo | s.Pairs | s.Runs) -> str:
    """A combination as it scores in a count."""
    match one:
        case s.SumTo():
            return f"{one.points} if it makes the total {one.total}"
        case s.Pairs():
            return (
                f"{one.points} if it has the rank of the card just before"
                f" ({3 * one.points} for the third such card in a row, {6 * one.points} for the fourth)"
            )
        case s.Runs():
            return (
                f"{one.points} a card for the longest run that it ends, if the last {words.number(one.least)}"
                " or more cards are of consecutive ranks, in any order and any suits"
            )
    assert_never(one)
