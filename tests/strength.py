"""One side of thinking players against random ones."""

import numpy as np

from darwindeck.analysis.estimate import Z95
from darwindeck.mechanisms.facts import Facts
from darwindeck.simulation.batch import play_batch


def leads(game, player, rotations, seed, **options):
    """The side's score less the mean of those still in, in deals that it plays from every seat; and the moves spent."""
    facts = Facts(game.genome)
    seats, deals = facts.players, rotations * facts.players
    line_up = ",".join("random" if seat % facts.sides else player for seat in range(seats))
    batch = play_batch(game, line_up, deals, seed, duplicate=True, any_deal=True, **options)
    scores = -batch.scores if facts.goal == "low_score" else batch.scores
    scores = scores if scores.any() else batch.shares  # a game that is won outright has no points
    ahead = batch.seated * (scores - scores.mean(axis=1, where=batch.seated, keepdims=True))
    return ahead[np.arange(deals), np.arange(deals) % seats], int(batch.work.sum())


def interval(values):
    """The mean and its 95% margin. One more value, the mirror of the mean, keeps a short run of wins honest."""
    values = np.append(values, -values.mean())
    return values.mean(), Z95 * values.std(ddof=1) / len(values) ** 0.5
