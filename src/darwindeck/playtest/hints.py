"""A search's move, with the rules of thumb that speak for it, and its odds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from darwindeck.compiler.text import Text
from darwindeck.language.scope import BETTER_FOR
from darwindeck.language.words import listed
from darwindeck.rulebook.commentary.templates import offer
from darwindeck.rulebook.commentary.voice import Voice, printable
from darwindeck.simulation.game import Advice
from darwindeck.simulation.history import Move

_MOST_REASONS, _MOVES_SHOWN = 3, 4
_LEAST_GAIN = 0.01  # in standard deviations of a deal's result; less is within the noise of training
_LEAST_SHARE = 0.3  # of the first reason's gain, or a later one is only clutter
_CLOSE = 0.03  # in the share of playouts won; about the error of a few hundred
_STEMS = (BETTER_FOR, "leaves you ")
_OF_A_VERB = "is usually the better kind of move here"


class Reason(NamedTuple):
    gain: float
    words: str
    """To follow `it`."""


def hint(voice: Voice, offers: Mapping[str, Move], advice: Advice) -> str:
    """`offers` are the legal moves, by name."""
    put = {name: offer(voice, move) for name, move in offers.items()}
    why = "It is your only move." if len(offers) == 1 else _why(voice.text, list(offers.values()), advice)
    goal = "the game" if voice.text.deals == 1 else "this deal"
    odds = [f"  {put[one.move]}: {one.wins:.0%} of {one.tries} playouts" for one in advice.odds[:_MOVES_SHOWN]]
    return "\n".join([f"Try: {put[advice.move]}. {why}", *[f"How often you then win {goal}:"] * bool(odds), *odds])


def _why(text: Text, moves: Sequence[Move], advice: Advice) -> str:
    is_favourite = sum(advice.gains) >= 0
    lead = advice.odds[0].wins - advice.odds[1].wins if len(advice.odds) > 1 else 0
    if is_favourite and (reasons := _reasons(text, moves, advice)):
        return f"It {_joined(reasons)}." + " It wins less often, but scores better." * (lead < -_CLOSE)
    if abs(lead) < _CLOSE:
        return "The best moves are close."
    favoured = "The playouts favour it" + " for the score" * (lead < 0)  # a search weighs the margin too
    return f"{favoured}." if is_favourite else f"{favoured}, though the rules of thumb do not."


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
