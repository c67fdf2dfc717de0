"""The functions and effects of the core. Each is written once, with its signature, phrase and lowering."""

from darwindeck.language.primitives import cards, hands, moves, numbers, seats, sight
from darwindeck.language.primitives.signature import PRIMITIVES, Parameter, Primitive

__all__ = ["PRIMITIVES", "Parameter", "Primitive", "cards", "hands", "moves", "numbers", "seats", "sight"]
