"""Why a move is better than the others, by the rules of thumb that speak for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from darwindeck.compiler.text import Text
from darwindeck.language.scope import BETTER_FOR
from darwindeck.language.words import listed
from darwindeck.rulebook.commentary.voice import printable
from darwindeck.simulation.game import Advice
from darwindeck.simulation.history import Move

_MOST_REASONS = 3
_LEAST_GAIN = 0.01  # in standard deviations of a deal's result; less is within the noise of training
_LEAST_SHARE = 0.3  # of the first reason's gain, or a later one is only clutter
_STEMS = (BETTER_FOR, "leaves you ")
_OF_A_VERB = "is usually the better kind of move here"


class Reason(NamedTuple):
    gain: float
    words: str


def reasons_for(text: Text, moves: Sequence[Move], advice: Advice, most: int = _MOST_REASONS) -> str:
    """To follow `it`. Empty if greedy has none, or likes the other moves better."""
    found = _reasons(text, moves, advice)[:most]
    return _joined(found) if found and sum(advice.gains) >= 0 else ""


def _reasons(text: Text, moves: Sequence[Move], advice: Advice) -> list[str]:
    """The weightiest first, but for the kind of move, which says least."""
    found = list(_of_quantities(text, moves, advice))
    if len({move.verb.name for move in moves}) > 1:  # a verb gains over the others on offer, so theirs are part of it
        found.append(Reason(sum(advice.gains[len(text.quantities) :]), _OF_A_VERB))
    found = sorted(found, reverse=True)[:_MOST_REASONS]
    weighty = [one.words for one in found if one.gain >= max(_LEAST_GAIN, _LEAST_SHARE * found[0].gain)]
    return sorted(weighty, key=lambda words: words == _OF_A_VERB)


def _of_quantities(text: Text, moves: Sequence[Move], advice: Advice) -> Iterator[Reason]:
    """Those with the same words are near twins, whose weights mean something only together."""
    picks = {move.verb.argument for move in moves}
    twins: dict[frozenset[str], list[Reason]] = {}
    for one, change, gain in zip(text.quantities, advice.changes, advice.gains, strict=False):
        if gain and (one.picked is None or picks == {one.picked}):
            either_way = frozenset((one.said(True), one.said(False)))
            twins.setdefault(either_way, []).append(Reason(gain, one.said(change > 0)))
    for alike in twins.values():
        if words := printable(max(alike).words):
            yield Reason(sum(one.gain for one in alike), words)


def _joined(reasons: Sequence[str]) -> str:
    """`is better for A` and `is better for B` share their first words, and so do two that start `leaves you`."""
    clauses: list[list[str]] = []
    for words in reasons:
        stem = next((stem for stem in _STEMS if words.startswith(stem)), None)
        if stem and (same := next((clause for clause in clauses if clause[0].startswith(stem)), None)):
            same.append(words.removeprefix(stem))
        else:
            clauses.append([words])
    *first, last = map(listed, clauses)
    return ", ".join([*first, f"and {last}"]) if first else last
