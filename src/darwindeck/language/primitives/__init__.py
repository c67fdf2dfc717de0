"""The functions and effects of the core. Each is written once, with its signature, phrase and lowering."""

from darwindeck.language.primitives import cards, hands, moves, numbers, seats, sight
from darwindeck.language.primitives.signature import PRIMITIVES, Parameter, Primitive

__all__ = ["ACTS", "PRIMITIVES", "Parameter", "Primitive", "cards", "hands", "moves", "numbers", "seats", "sight"]

ACTS = frozenset(name for name, found in PRIMITIVES.items() if found.acts)
