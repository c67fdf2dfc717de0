"""A search's move, with the rules of thumb that speak for it, and its odds."""

from collections.abc import Mapping, Sequence

from darwindeck.compiler.text import Text
from darwindeck.rulebook.commentary.reasons import reasons_for
from darwindeck.rulebook.commentary.templates import offer
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.simulation.game import Advice
from darwindeck.simulation.history import Move

_MOVES_SHOWN = 4
_CLOSE = 0.03  # in the share of playouts won; about the error of a few hundred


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
    if reasons := reasons_for(text, moves, advice):
        return f"It {reasons}." + " It wins less often, but scores better." * (lead < -_CLOSE)
    if abs(lead) < _CLOSE:
        return "The best moves are close."
    favoured = "The playouts favour it" + " for the score" * (lead < 0)  # a search weighs the margin too
    return f"{favoured}." if is_favourite else f"{favoured}, though the rules of thumb do not."
