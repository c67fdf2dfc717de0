"""Which games are worth the cost of the next stage."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from darwindeck.analysis.estimate import Z95
from darwindeck.evolution.candidate import Candidate, Forecast
from darwindeck.evolution.distance import distance, family, mechanisms, rule_set
from darwindeck.evolution.first_parents import nearest_classic
from darwindeck.evolution.measurements import Screened

T = TypeVar("T")

# The standard errors that an interval leaves out: what screening's players miss, and the luck of one full training.
_SCREEN_LUCK, _FIT_LUCK = 0.06, 0.02
_UNSEEN_KIN = 1  # a kin's gain on its screenings is averaged with so many games that gained nothing
# How far a child takes after its parent: at most, for each rule between them, and in another family.
_MOST_KEPT, _KEPT_PER_RULE, _KEPT_ELSEWHERE = 0.55, 0.8, 0.5
_CROWDED = 0.03  # what a child loses for each of its make that is ahead of it
_MOST_MEASUREMENTS = 4
# Of a generation's children. Each stage costs about six times the one before, and gets a like part of the time.
_SCREENED, _SEARCHED, _MEASURED_AGAIN, _POLISHED = 0.058, 0.0167, 0.0015, 0.004
_FEW_SCREENED, _FEW_SEARCHED, _FEW_CHILDREN = 8, 4, 500
_BY_LOT = 0.1


class Quotas(NamedTuple):
    screened: int
    searched: int
    measured_again: int
    polished: int


def quotas(size: int, completed: int) -> Quotas:
    """For a generation. A small run would find nothing by the usual shares, so its first children get more."""

    def share(rate: float) -> int:  # the fractions carry over from one generation to the next
        return math.floor(rate * size * (completed + 1)) - math.floor(rate * size * completed)

    few = size * (size * completed < _FEW_CHILDREN)
    searched = max(share(_SEARCHED), min(_FEW_SEARCHED, math.ceil(few / 2)))
    return Quotas(max(share(_SCREENED), min(few, _FEW_SCREENED)), searched, share(_MEASURED_AGAIN), share(_POLISHED))


def to_screen(hopes: Mapping[T, tuple[Hashable, float]], count: int, rng: Random) -> list[T]:
    """Given each child's make and predicted worth. A few go by lot, so that a wrong prediction can be unlearned."""
    ahead, worth = Counter[Hashable](), {}
    for name in sorted(hopes, key=lambda name: -hopes[name][1]):
        kind, hope = hopes[name]
        worth[name] = hope - _CROWDED * ahead[kind]
        ahead[kind] += 1
    ranked, sure = sorted(worth, key=lambda name: -worth[name]), count - int(_BY_LOT * count)
    return ranked[:sure] + rng.sample(ranked[sure:], min(count - sure, len(ranked[sure:])))


def forecast(entrant: Screened, parent: Candidate | None, members: Sequence[Candidate]) -> Forecast:
    """Screening underrates a whole kin that is hard to learn, and a child is most often about as good as its parent."""
    genome, result = entrant.child.genome, entrant.result
    gains = [c.fitness - c.screened.total_fitness for c in members if c.kin == nearest_classic(genome)]
    fitness = result.total_fitness + sum(gains) / (len(gains) + _UNSEEN_KIN)
    error = math.hypot(_SCREEN_LUCK, result.margin / Z95)
    if parent:
        kept = _MOST_KEPT * _KEPT_PER_RULE ** distance(rule_set(genome), rule_set(parent.genome))
        kept *= 1 if family(genome) == family(parent.genome) else _KEPT_ELSEWHERE
        fitness, error = fitness + kept * (parent.belief.value - fitness), error * math.sqrt(1 - kept)
    return Forecast(fitness, error, _FIT_LUCK)


def most_promising(entrants: Mapping[T, tuple[Screened, Forecast, float]], count: int) -> list[T]:
    """By what each may turn out to be worth, so that a bold change goes before a slight one, less its shortfall."""
    hope = {name: expected.fitness + expected.error - short for name, (_, expected, short) in entrants.items()}
    ahead = Counter[Hashable]()
    for name in sorted(hope, key=lambda name: -hope[name]):
        kind = mechanisms(entrants[name][0].child.genome)
        hope[name] -= _CROWDED * ahead[kind]
        ahead[kind] += 1
    return sorted(hope, key=lambda name: -hope[name])[:count]


def in_doubt(members: Sequence[Candidate], count: int) -> list[Candidate]:
    """Those that are likeliest to be the best, and have not been measured often."""
    unsettled = (c for c in members if len(c.results) < _MOST_MEASUREMENTS)
    return sorted(unsettled, key=lambda c: -c.merit - 2 * c.belief.error)[:count]
