"""What a mechanism is written from: the hooks that all have, and a base class for each slot in a game."""

from darwindeck.mechanisms.base.action import Action
from darwindeck.mechanisms.base.effect import Effect
from darwindeck.mechanisms.base.lists import added, repeats
from darwindeck.mechanisms.base.mechanism import CARDS_WON, Clause, Cue, Family, Implied, Mechanism, Pitch
from darwindeck.mechanisms.base.phase import Earlier, Phase
from darwindeck.mechanisms.base.resolution import Resolution

__all__ = [
    "CARDS_WON",
    "Action",
    "Clause",
    "Cue",
    "Earlier",
    "Effect",
    "Family",
    "Implied",
    "Mechanism",
    "Phase",
    "Pitch",
    "Resolution",
    "added",
    "repeats",
]
