"""The routine that describes a position to the greedy player, as numbers that SEAT may know.

Only the first, progress, says what is good: the engine fits the weights of all of them to each game.
The evaluator is linear, so where one thing's worth depends on another, their product is a feature.
"""

from darwindeck.genome.compiler.features.position import Features

__all__ = ["Features"]
