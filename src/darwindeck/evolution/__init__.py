"""The search: operators, evaluation and selection."""

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.evaluator import ParallelFitnessEvaluator

__all__ = ["FitnessMetrics", "ParallelFitnessEvaluator"]
