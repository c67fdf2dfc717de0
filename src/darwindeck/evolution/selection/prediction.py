"""A guess at how a child would fare with learned players. It only orders the queue for them."""

import functools
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from statistics import fmean

import numpy as np

from darwindeck.evolution.trial import Traits, Trial

NAMES = (
    *("constant", "parent", "bred parent", "rules apart", "parent when near", "unlike parent", "paid"),
    *Traits._fields,
    *(f"more {name}" for name in Traits._fields),
    *("choices squared", "options squared"),
)
_PRIOR = 4.0  # how firmly the stored weights are held, in squared units of a clue
_KEPT = 0.95  # of what earlier generations taught, each generation


def clues(trial: Trial, parent_fitness: float, is_bred: bool, paid: Mapping[str, float]) -> list[float]:
    own, before = trial.sketch.traits, trial.parent
    gaps = [now - was for now, was in zip(own, before, strict=True)]
    unlike, luck = min(2, sum(map(abs, gaps))), fmean([math.log(paid.get(one, 1)) for one in trial.child.marks] or [0])
    kin = [parent_fitness, is_bred, min(trial.rules_apart, 6) / 3, parent_fitness * math.exp(-2 * unlike), unlike]
    return [1, *kin, luck, *own, *gaps, own.choices**2, own.options**2]


@functools.cache
def _stored() -> list[float]:
    """`python -m benchmarks.prediction --write` fits them."""
    weights = json.loads(files(__package__).joinpath("prediction.json").read_bytes())
    return [weights.get(name, 0) for name in NAMES]


@dataclass
class Predictor:
    """A regression of screened fitness on the clues. It starts from stored weights, and learns as a run goes on."""

    crossed: list[list[float]] = field(default_factory=list)
    """The sums of products of the clues, with the error of the stored weights as one more column."""

    def predict(self, rows: Sequence[Sequence[float]]) -> list[float]:
        weights, count = np.array(_stored()), len(NAMES)
        if len(self.crossed) == count:
            sums = np.array(self.crossed)
            weights = weights + np.linalg.solve(sums[:, :count] + _PRIOR * np.eye(count), sums[:, count])
        return list((np.reshape(rows, (-1, count)) @ weights).round(5).tolist())

    def learn(self, rows: Sequence[Sequence[float]], fitnesses: Sequence[float]) -> None:
        seen = np.reshape(rows, (-1, len(NAMES)))
        sums = seen.T @ np.column_stack([seen, np.array(fitnesses) - seen @ _stored()])
        earlier = np.array(self.crossed) if len(self.crossed) == len(NAMES) else 0
        self.crossed = (_KEPT * earlier + sums).round(5).tolist()
