"""A run from start to end: its config, its controller, its checkpoint and its folder."""

from darwindeck.runs.config import EvolutionConfig
from darwindeck.runs.controller import EvolutionController
from darwindeck.runs.result import EvolutionResult

__all__ = ["EvolutionConfig", "EvolutionController", "EvolutionResult"]
