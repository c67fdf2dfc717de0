"""Versions of a game, measured on the same deals by players whose training had the same luck.

A round measures every version once, with a seed of its own. Rounds are independent, so the spread of their differences
gives intervals that allow for everything: the deals, the training, and the pairing.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from darwindeck.analysis import gates
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import appeal
from darwindeck.analysis.effort import TRAINING, Depth, Effort
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.measures import MEASURES, measures
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.sampling import Sampler
from darwindeck.analysis.scheduler import Scheduler
from darwindeck.analysis.styles import METRICS, TITLES
from darwindeck.genome.root import GameGenome
from darwindeck.simulation import Game

DEFAULT_MOVES, MOST_GAMES = 400_000_000, 12
ROUND = Effort(16_000_000, Depth.SEARCH, training=TRAINING, least_games=48, past_gates=True)
_LEAST_ROUNDS, _MOST_ROUNDS, _LEAST_TO_STOP = 4, 400, 6
# To stop at the first look that seems clear would spoil the intervals, so it must be clear by this many margins.
_TO_STOP, _SURE = 1.8, 1.35


class Figure(NamedTuple):
    title: str
    slight: float
    """A change within this is none to speak of."""
    more: str
    less: str


FIGURES = {
    "fitness": Figure("Fitness", 0.02, "it is a better game of its style", "it is a worse game of its style"),
    "appeal": Figure("Appeal", 0.02, "it is more like well-rated games", "it is less like well-rated games"),
    **{
        name: Figure(TITLES[name], 0.03, more, less)
        for name, (more, less) in zip(
            METRICS,
            (
                ("skill counts for more", "luck counts for more"),
                ("more turns have a choice that matters", "fewer turns have a choice that matters"),
                ("comebacks are nearer the right share", "comebacks are further from the right share"),
                ("the result stays open for longer", "the result is settled sooner, or by the very end alone"),
                ("players affect each other more", "players affect each other less"),
                ("the rules are simpler", "the rules are harder to learn"),
                ("it is nearer the length wanted", "it is further from the length wanted"),
            ),
            strict=True,
        )
    },
    "depth": Figure("Depth", 0.04, "there is more to learn", "there is less to learn"),
    "minutes": Figure("Minutes", 1.0, "it takes longer", "it is quicker"),
    "first_seat": Figure(
        "First seat's edge", 0.03, "to be left of the dealer is better", "to be left of the dealer is worse"
    ),
}
_DECIDING = ("fitness", "appeal")
_COLUMNS = (*METRICS, *MEASURES, "minutes", "first_seat")


class Round(NamedTuple):
    """One version's."""

    values: tuple[float, ...]
    """Empty if its games do not end."""
    faults: tuple[str, ...]
    moves: int


def measure_round(genomes: Sequence[GameGenome], aim: Aim, effort: Effort, seed: int, number: int) -> list[Round]:
    """The first version decides how many deals each sample has, so that the others play just those."""
    own_seed, sizes = (
        int(np.random.SeedSequence((seed % (1 << 64), number)).generate_state(1, np.uint64)[0]),
        dict[str, int](),
    )
    rounds: dict[GameGenome, Round] = {}
    for genome in dict.fromkeys(genomes):
        sampler = Sampler(Game(genome), effort, own_seed, plan=dict(sizes))
        rounds[genome], sizes = _round(sampler, aim), sizes or sampler.sizes
    return [rounds[genome] for genome in genomes]


def _round(sampler: Sampler, aim: Aim) -> Round:
    genome = sampler.game.genome
    if faults := tuple(gates.first_look(sampler, aim)):
        return Round((), faults, sampler.spent)
    found = Scheduler(sampler, aim).run()
    seats = found.deals.seats
    read = metrics(genome, found, aim) | measures(found)
    read |= {"minutes": found.minutes, "first_seat": seats[1] - Estimate(1 / len(seats))}
    faults = (*gates.paper_faults(genome, aim), *gates.play_faults(genome, found, aim))
    return Round(tuple(read[name].value for name in _COLUMNS), faults, sampler.spent)


@dataclass(frozen=True)
class Comparison:
    genomes: Sequence[GameGenome]
    aim: Aim
    rounds: Sequence[Sequence[Round]]
    """Each has one for each version."""

    @property
    def moves(self) -> int:
        return sum(one.moves for each in self.rounds for one in each)

    def is_measured(self, game: int) -> bool:
        return all(each[game].values for each in self.rounds)

    def faults(self, game: int) -> list[str]:
        """The gates that it failed in most rounds. A round is short, so one alone may fail by luck."""
        faults = [fault for each in self.rounds for fault in each[game].faults]
        kinds, told = (
            Counter(fault.partition(":")[0] for fault in faults),
            {fault.partition(":")[0]: fault for fault in faults},
        )
        return [
            told[kind] for kind, count in kinds.items() if 2 * count > len(self.rounds) or not self.is_measured(game)
        ]

    def figures(self, game: int) -> dict[str, Estimate]:
        return self._estimates(self._jackknives[game]) if self.is_measured(game) else {}

    def changes(self, game: int) -> dict[str, Estimate]:
        """From the first version."""
        both = self.is_measured(0) and self.is_measured(game)
        return self._estimates(self._jackknives[game] - self._jackknives[0]) if both else {}

    @property
    def is_clear(self) -> bool:
        """Whether each version is surely better or worse than the first, or else surely much the same."""
        changes = ((name, self.changes(i).get(name)) for i in range(1, len(self.genomes)) for name in _DECIDING)
        return all(
            one is None or abs(one.value) > _TO_STOP * one.margin or one.margin <= FIGURES[name].slight / 2
            for name, one in changes
        )

    @cached_property
    def _jackknives(self) -> dict[int, np.ndarray]:
        """For each version, its figures from all the rounds, and then from all but each one."""
        found = {}
        for game in filter(self.is_measured, range(len(self.genomes))):
            rows = np.array([each[game].values for each in self.rounds])
            means = [rows.mean(axis=0), *((rows.sum(axis=0) - rows) / max(1, len(rows) - 1))]
            found[game] = np.array([self._figures_from(mean) for mean in means])
        return found

    def _figures_from(self, values: np.ndarray) -> list[float]:
        """Fitness leaves the gates out, which are told apart."""
        read = {name: Estimate(float(value)) for name, value in zip(_COLUMNS, values, strict=True)}
        read["appeal"] = appeal(read, self.aim.taste)
        read["fitness"] = self.aim.fitness(read, read["appeal"])
        return [read[name].value for name in FIGURES]

    @staticmethod
    def _estimates(jackknife: np.ndarray) -> dict[str, Estimate]:
        whole, rest = jackknife[0], jackknife[1:]
        noises = (Estimate.mean((len(rest) - 1) * column).noise for column in rest.T)
        return {
            name: Estimate(round(float(value), 9), round(noise, 9))
            for name, value, noise in zip(FIGURES, whole, noises, strict=True)
        }


def compare(
    genomes: Sequence[GameGenome],
    aim: Aim,
    moves: int,
    seed: int,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
) -> Comparison:
    """`moves` is the most for each version. The result does not depend on the number of workers."""
    most = max(_LEAST_ROUNDS, min(_MOST_ROUNDS, moves // ROUND.moves))
    effort, rounds = ROUND.scaled(min(1, moves / most / ROUND.moves)), list[list[Round]]()
    with ThreadPoolExecutor(workers) as threads:
        for first in range(0, most, workers):
            numbers = range(first, min(most, first + workers))
            for done in threads.map(lambda number: measure_round(genomes, aim, effort, seed, number), numbers):
                rounds.append(done)
                if progress:
                    progress(round(moves * len(rounds) / most))
                if len(rounds) >= _LEAST_TO_STOP and (found := Comparison(genomes, aim, rounds)).is_clear:
                    return found
    return Comparison(genomes, aim, rounds)


class Told(NamedTuple):
    """What a change did, in words."""

    changed: list[str]
    """A sentence for each figure that moved."""
    same: list[str]
    unsettled: list[str]
    """Both of these are titles."""


def in_words(changes: dict[str, Estimate]) -> Told:
    told = Told([], [], [])
    for name, change in changes.items():
        figure, size = FIGURES[name], abs(change.value)
        if size + change.margin <= figure.slight:
            told.same.append(figure.title.lower())
        elif size > change.margin:
            digits = 1 if name == "minutes" else 2
            amount = f"{change.value:+.{digits}f}" + f" ± {max(10**-digits, change.margin):.{digits}f}" * bool(
                change.margin
            )
            what = "probably, " * (size < _SURE * change.margin) + (figure.more if change.value > 0 else figure.less)
            told.changed.append(f"{what[0].upper()}{what[1:]} ({figure.title.lower()} {amount}).")
        else:
            told.unsettled.append(figure.title.lower())
    return told


def differences(changes: dict[str, Estimate]) -> Iterator[dict[str, object]]:
    """As plain data."""
    return ({"figure": name, "change": one.value, "interval": (one.low, one.high)} for name, one in changes.items())
