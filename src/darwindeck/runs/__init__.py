"""A run from start to end: its config, its controller and its output folder."""

from darwindeck.runs.config import EvolutionConfig
from darwindeck.runs.controller import EvolutionController, EvolutionResult

__all__ = ["EvolutionConfig", "EvolutionController", "EvolutionResult"]
