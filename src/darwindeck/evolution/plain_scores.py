"""Whether a bred game's score asks anything of its players that a plainer one would not."""

from collections.abc import Iterator
from random import Random

import numpy as np

from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import added
from darwindeck.evolution.variation.scores import rescore, scored_by
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import DECLARATIONS
from darwindeck.language.fault import GOAL
from darwindeck.language.tree import is_within
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.simulation.batch import Numbers, play_batch
from darwindeck.simulation.game import RandomGame

_DEALS = 100
_HOARDS = ("1000 * len(my.won)", "100 * value(my.won)")  # they outweigh any points that a phase gives of itself
_MOST_ALIKE = 0.8  # a correlation; scores that turn some takings into losses come out well under it


def _leads(genome: GameGenome) -> Numbers:
    """Random players make the same moves whatever the score."""
    scores = play_batch(RandomGame(genome), "random", _DEALS, 0, first_deal_only=True, move_cap=MOVE_CAP).scores
    leads = (scores - scores.mean(axis=1, keepdims=True)).ravel()
    return np.asarray(leads * (-1 if facts_of(genome).gives(Gift.LOW_SCORE_WINS) else 1) / (np.linalg.norm(leads) or 1))


def likeness(genome: GameGenome, other: GameGenome | None) -> float:
    """How far two scores of the same play agree on who did well, from -1 to 1."""
    return float(_leads(genome) @ _leads(other)) if other else 0.0


def score_faults(brief: Brief, genome: GameGenome) -> Iterator[str]:
    """Only a new score is judged. A game whose play is new may well be played for the most cards."""
    facts, kin = facts_of(genome), brief.nearest(genome)[1]
    scores = [*(path for path, one in facts.mechanisms if one.only_scores), *DECLARATIONS, GOAL]
    are_scores = [any(is_within(path, at) for at in scores) for path in added(kin, genome)]
    if brief.origin or facts.bets or not any(are_scores):
        return
    if facts.wins_cards and any(likeness(genome, scored_by(genome, hoard)) > _MOST_ALIKE for hoard in _HOARDS):
        yield "taking never hurts: whoever wins the most cards, or the highest, nearly always does best"
    as_before = rescore(genome, kin, Random(0)) if all(are_scores) else genome
    if as_before is not genome and likeness(genome, as_before) > _MOST_ALIKE:
        yield "its new score is the old one in other words"
