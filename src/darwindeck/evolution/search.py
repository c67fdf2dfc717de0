"""The genetic algorithm, a generation at a time."""

from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from statistics import fmean
from typing import Any

from darwindeck.analysis.complexity import rule_cost
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.archive import Archive
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Birth, Candidate
from darwindeck.evolution.evaluation import searched
from darwindeck.evolution.examination import Examined, Screened, examine, remeasure, screen
from darwindeck.evolution.graph import Failed, Graph
from darwindeck.evolution.history import Entry, LaneHistory
from darwindeck.evolution.kinship import family, nearest
from darwindeck.evolution.lanes import INVENTIVE, LANES, BarrenError, Child, Order, breed
from darwindeck.evolution.selection import tournament
from darwindeck.genome.canonical import canonical
from darwindeck.genome.schema import GameGenome

_LANES_IN_A_CONTEST, _SEARCHED_FOR_A_LEADER, _MOST_MEASUREMENTS = 3, 3, 5
_FROM_A_CLASSIC, _CLASSIC_DONOR = 0.12, 0.5  # so that a mechanic that died out can come back
_FULL_ARCHIVE, _FIRST_PICKS = 12, 5
_CROWDED = 0.02  # what a child loses, in the race to be searched, for each of its family that is ahead of it
_CACHED = 20_000
LANE_FAILED = "the lane failed"


@dataclass(frozen=True)
class Generation:
    children: int
    passed: int
    best: float
    top_mean: float
    """Of the archive's best five."""
    niches: int
    moves: int
    losses: Counter[str]
    """Why children were turned away."""


@dataclass(frozen=True)
class _Contest:
    parent: Candidate | str
    donor: str
    orders: tuple[Order, ...]


def _standing(entrant: Screened) -> tuple[float, float] | None:
    """Validity is the gate, then fitness, then the shorter rules."""
    return (entrant.result.total_fitness, -rule_cost(entrant.child.genome)) if entrant.result.valid else None


class Search:
    def __init__(self, brief: Brief, size: int, executor: Executor, history: LaneHistory) -> None:
        self.brief, self.size, self.executor, self.history = brief, size, executor, history
        self.archive = Archive()
        self.generations: list[Generation] = []
        self.entries: list[Entry] = []
        self.evaluated = 0
        self.on_result: Callable[[], None] = lambda: None
        self._cache: dict[str, FitnessMetrics] = {}
        self._examined: dict[str, None] = {}
        self._starts = {brief.origin.name: brief.origin} if brief.origin else brief.classics

    def advance(self) -> None:
        """Lanes compete for each place, the best winners are measured with search, and the leaders once more."""
        brief, graph, contests = self.brief, Graph(), self._contests()
        leaders = [c for c in self.archive.members if len(c.results) < _MOST_MEASUREMENTS]
        leaders = leaders[: round(searched(self.size) / _SEARCHED_FOR_A_LEADER)]
        for i, contest in enumerate(contests):
            bred = [graph.task(("bred", i, n), partial(breed, order)) for n, order in enumerate(contest.orders)]
            graph.compete(("winner", i), [self._screening(graph, (i, n), one) for n, one in enumerate(bred)], _standing)
            if isinstance(contest.parent, str):
                genome = self._starts[contest.parent]
                self._screening(graph, i, graph.step(("start", i), partial(Child, genome, *canonical(genome))))
        for leader in leaders:
            graph.task(leader, partial(remeasure, brief, leader.genome, leader.key, len(leader.results)))
        graph.step("racers", self._racers, graph.parallel("winners", [("winner", i) for i in range(len(contests))]))
        places = range(searched(self.size))
        for place in places:
            racer = graph.step(("racer", place), partial(_child_at, place), "racers")
            graph.task(("examined", place), partial(examine, brief), racer, known=lambda child: None if child else ())
        results = graph.run(self.executor, self.on_result)

        spent = [results[leader] for leader in leaders if not isinstance(results[leader], Failed)]
        for leader in leaders:
            leader.results += [] if isinstance(results[leader], Failed) else [results[leader]]
        newcomers = []
        for place, (i, winner) in enumerate(results["racers"]):
            found, contest = results["examined", place], contests[i]
            _remember(self._examined, winner.child.key, None)
            if isinstance(found, Examined) and found.result:
                lane = next(o.lane for n, o in enumerate(contest.orders) if results["screened", (i, n)] is winner)
                birth = Birth(lane, len(self.generations) + 1, contest.parent, contest.donor * (lane == "crossover"))
                child = winner.child
                newcomers.append(
                    Candidate(child.genome, child.key, birth, winner.result, [found.result], found.live, found.idle)
                )
                spent.append(found.result)
        self.archive.update(newcomers)
        self._record(contests, results, sum(result.moves for result in spent))

    def _contests(self) -> list[_Contest]:
        brief, generation, members = self.brief, len(self.generations), self.archive.members
        rng, contests = Random(brief.luck("generation", generation)), []
        for first in range(0, self.size, _LANES_IN_A_CONTEST):
            parent: Candidate | str
            if rng.random() < max(_FROM_A_CLASSIC, 1 - len(members) / _FULL_ARCHIVE):
                # One that already suits the brief is the likelier.
                picks = rng.choices(list(self._starts), k=_FIRST_PICKS)
                parent = next((name for name in picks if brief.admits(self._starts[name])), picks[0])
                genome, idle, lanes = self._starts[parent], (), INVENTIVE
            else:
                parent = tournament(members, rng)
                genome, idle, lanes = parent.genome, parent.idle, tuple(LANES)  # type: ignore[assignment]
            donor_name, donor = self._donor(rng, members)
            count = min(_LANES_IN_A_CONTEST, self.size - first)
            picked = rng.choices(lanes, self.history.shares(brief.aim.style.name, lanes), k=count)
            orders = tuple(Order(brief, lane, genome, donor, idle, rng.getrandbits(64)) for lane in picked)
            contests.append(_Contest(parent, donor_name, orders))
        return contests

    def _donor(self, rng: Random, members: list[Candidate]) -> tuple[str, GameGenome]:
        if members and rng.random() > _CLASSIC_DONOR:
            genome = tournament(members, rng).genome
            return f"a relative of {nearest(genome, self.brief.classics)}", genome
        return rng.choice(list(self.brief.classics.items()))

    def _screening(self, graph: Graph, name: Hashable, child: Hashable) -> Hashable:
        def cached(child: Child) -> Screened | None:
            return Screened(child, self._cache[child.key]) if child.key in self._cache else None

        return graph.task(("screened", name), partial(screen, self.brief), child, known=cached)

    def _racers(self, winners: list[Screened | None]) -> list[tuple[int, Screened]]:
        """The winners to measure with search, each with the number of its contest."""
        fresh = {w.child.key: (i, w) for i, w in enumerate(winners) if w and w.child.key not in self._examined}
        ahead, standing = Counter[Hashable](), {}
        for i, winner in sorted(fresh.values(), key=lambda entry: -entry[1].result.total_fitness):
            kind = family(winner.child.genome)
            standing[i], ahead[kind] = winner.result.total_fitness - _CROWDED * ahead[kind], ahead[kind] + 1
        return sorted(fresh.values(), key=lambda entry: -standing[entry[0]])[: searched(self.size)]

    def _record(self, contests: list[_Contest], results: dict[Hashable, Any], moves: int) -> None:
        style, entries, losses, passed = self.brief.aim.style.name, [], Counter[str](), 0
        for i, contest in enumerate(contests):
            start = results.get(("screened", i))
            before = start.result if isinstance(start, Screened) else getattr(contest.parent, "screened", None)
            if isinstance(start, Screened):
                _remember(self._cache, start.child.key, start.result)
            for n, order in enumerate(contest.orders):
                entrant = results["screened", (i, n)]
                entry = Entry(style, len(self.generations) + 1, i, order.lane, entrant is results["winner", i], 0.0, 0)
                if isinstance(entrant, Failed):
                    barren = isinstance(entrant.error, BarrenError)
                    losses["no child suited the brief" if barren else f"{LANE_FAILED}: {entrant.error!r}"] += 1
                else:
                    result = entrant.result
                    self.evaluated += entrant.child.key not in self._cache
                    _remember(self._cache, entrant.child.key, result)
                    passed += result.valid
                    losses.update(fault.partition(":")[0] for fault in result.violations[:1])
                    gain = result.total_fitness - before.total_fitness if entry.won and before and before.valid else 0
                    entry = replace(entry, gain=max(0.0, gain), cost=result.moves)
                entries.append(entry)
        self.history.add(style, entries)
        self.entries += entries
        top = sorted((c.fitness for c in self.archive.members[:5]), reverse=True) or [0.0]
        moves += sum(entry.cost for entry in entries)
        self.generations.append(
            Generation(len(entries), passed, top[0], fmean(top), len(self.archive.niches), moves, losses)
        )


def _child_at(place: int, racers: list[tuple[int, Screened]]) -> Child | None:
    return racers[place][1].child if place < len(racers) else None


def _remember(cache: dict[str, Any], key: str, value: object) -> None:
    cache[key] = value
    if len(cache) > _CACHED:
        del cache[next(iter(cache))]
