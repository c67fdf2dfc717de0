"""The genetic algorithm, a generation at a time."""

from collections import Counter
from collections.abc import Awaitable, Hashable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, Protocol

from darwindeck.analysis.complexity import rule_cost
from darwindeck.analysis.effort import SCREEN
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Ancestry, Birth, Candidate, Forecast
from darwindeck.evolution.distance import changes
from darwindeck.evolution.evaluator import search_quota
from darwindeck.evolution.graph import Failed, Graph, run_all
from darwindeck.evolution.measurements import Examined, Screened, examine, measure_bred, remeasure, screen
from darwindeck.evolution.selection.contests import Contest, draw_contests
from darwindeck.evolution.selection.lane_history import Entry, tally
from darwindeck.evolution.selection.racing import forecast, in_doubt, most_promising
from darwindeck.evolution.state import Generation, SearchState, remember
from darwindeck.evolution.variation.lanes import MODEL, Child, NoChildError, Order, breed, finish
from darwindeck.genome.canonical import canonical
from darwindeck.genome.root import GameGenome

_SEARCHED_FOR_A_LEADER = 3
Results = dict[Hashable, Any]
Racer = tuple[int, Screened, Forecast]
"""A contest's number, and its winner."""


class SearchListener:
    """Told how a search goes."""

    def tick(self) -> None:
        """Called often while tasks run. If it raises, the generation in hand is dropped and leaves no trace."""

    def generation_done(self, generation: Generation, entries: Sequence[Entry]) -> None:
        pass

    def set_aside(self, genome: GameGenome, doing: str, error: BaseException) -> None:
        """A task failed, or killed its workers. That is a bug in DarwinDeck, whatever the game."""


class Proposer(Protocol):
    """A source of children outside the workers."""

    executor: Executor

    def propose(self, order: Order, parent: Candidate | str, generation: int) -> Awaitable[GameGenome]:
        """For its executor to run. Raises BarrenError if it has none."""


def _standing(entrant: Screened) -> tuple[float, float] | None:
    """Validity is the gate, then fitness, then the shorter rules."""
    return (entrant.result.total_fitness, -rule_cost(entrant.child.genome)) if entrant.result.valid else None


class Search:
    def __init__(
        self, brief: Brief, size: int, executor: Executor, state: SearchState, listener: SearchListener | None = None
    ) -> None:
        self.brief, self.size, self.executor, self.state = brief, size, executor, state
        self.listener = listener or SearchListener()
        self.cache: dict[str, FitnessMetrics] = {}

    def advance(self, proposer: Proposer | None = None, given: Sequence[Contest] = (), widely: bool = False) -> None:
        """Lanes compete for each place, the best winners are measured with search, and the leaders once more.

        The `given` contests take places from the rest.
        """
        state, brief, graph = self.state, self.brief, Graph()
        contests = [*given, *self._contests(self.size - len(given), proposer is not None, widely)]
        leaders = in_doubt(state.archive.members, round(search_quota(self.size) / _SEARCHED_FOR_A_LEADER))
        for leader in leaders:  # first, since they are long
            graph.task(leader, partial(remeasure, brief, leader.genome, leader.key, len(leader.results)))
        for i, contest in enumerate(contests):
            bred = [self._breeding(graph, (i, n), contest, proposer) for n in range(len(contest.orders))]
            graph.compete(("winner", i), [self._screening(graph, (i, n), one) for n, one in enumerate(bred)], _standing)
            if isinstance(contest.parent, str):
                genome = brief.starts[contest.parent]
                self._screening(graph, i, graph.step(("start", i), partial(Child, genome, *canonical(genome))))
        winners = graph.parallel("winners", [("winner", i) for i in range(len(contests))])
        graph.step("racers", partial(self._racers, contests), winners)
        for place in range(search_quota(self.size)):
            racer = graph.step(("racer", place), partial(_child_at, place), "racers")
            graph.task(("examined", place), partial(examine, brief), racer, known=lambda child: None if child else ())
        results = graph.run(self.executor, self.listener.tick)

        for leader in leaders:
            leader.results.append(self.measured(leader.genome, results[leader]))
        newcomers = [c for place in range(len(results["racers"])) if (c := self._newcomer(contests, results, place))]
        state.archive.update(newcomers)
        self._record(contests, results, sum(c.results[-1].moves for c in (*leaders, *newcomers)))

    def measure_afresh(self, members: Sequence[Candidate]) -> None:
        """All that was known of these members of the archive is replaced."""
        screens = [partial(measure_bred, self.brief, c.genome, SCREEN, "screen", c.key) for c in members]
        searches = [partial(remeasure, self.brief, c.genome, c.key, 0) for c in members]
        results = run_all(self.executor, screens + searches, self.listener.tick)
        for c, screened, searched in zip(members, results, results[len(members) :], strict=False):
            c.screened, c.results = self.measured(c.genome, screened), [self.measured(c.genome, searched)]
            c.forecast = None
        self.state.archive.update(())

    def measured(self, genome: GameGenome, result: FitnessMetrics | Failed) -> FitnessMetrics:
        """A game whose measurement failed is set aside, and counts as gated."""
        if not isinstance(result, Failed):
            return result
        self.listener.set_aside(genome, "measuring it", result.error)
        return FitnessMetrics(violations=("it could not be measured",))

    def _contests(self, size: int, with_model: bool, widely: bool) -> list[Contest]:
        return draw_contests(self.brief, self.state, size, self.state.archive.members, with_model, widely)

    def _breeding(self, graph: Graph, place: tuple[int, int], contest: Contest, proposer: Proposer | None) -> Hashable:
        order = contest.orders[place[1]]
        if contest.child:
            return graph.step(("bred", place), lambda: contest.child)
        if proposer is None or order.lane != MODEL:
            return graph.task(("bred", place), partial(breed, order))
        ask = partial(proposer.propose, order, contest.parent, self.state.completed + 1)
        proposed = graph.task(("proposed", place), ask, on=proposer.executor)
        return graph.task(("bred", place), partial(finish, order), proposed)

    def _screening(self, graph: Graph, name: Hashable, child: Hashable) -> Hashable:
        def cached(child: Child) -> Screened | None:
            return Screened(child, self.cache[child.key]) if child.key in self.cache else None

        return graph.task(("screened", name), partial(screen, self.brief), child, known=cached)

    def _racers(self, contests: list[Contest], winners: list[Screened | None]) -> list[Racer]:
        """The winners to measure with search."""
        fresh = {w.child.key: (i, w) for i, w in enumerate(winners) if w and w.child.key not in self.state.examined}
        entrants = {i: (w, forecast(self.brief.aim, w, contests[i].bred_parent)) for i, w in fresh.values()}
        return [(i, *entrants[i]) for i in most_promising(entrants, search_quota(self.size))]

    def _newcomer(self, contests: list[Contest], results: Results, place: int) -> Candidate | None:
        (i, winner, expected), found = results["racers"][place], results["examined", place]
        contest, child = contests[i], winner.child
        remember(self.state.examined, child.key, None)
        if isinstance(found, Failed):
            self.measured(child.genome, found)
        if not isinstance(found, Examined) or not found.result:
            return None
        order = next(order for n, order in enumerate(contest.orders) if results["screened", (i, n)] is winner)
        donor, change = contest.donor * (order.lane == "crossover"), changes(order.parent, child.genome)
        birth = Birth(order.lane, self.state.completed + 1, donor, change, found.result.total_fitness)
        ancestry = Ancestry(contest.parent) if isinstance(contest.parent, str) else contest.parent.ancestry
        measured = [found.result]
        return Candidate(
            child.genome, child.key, ancestry.then(birth), winner.result, measured, found.live, found.idle, expected
        )

    def _record(self, contests: list[Contest], results: Results, moves: int) -> None:
        state, style, entries, losses, passed = self.state, self.brief.aim.style.name, [], Counter[str](), 0
        for i, contest in enumerate(contests):
            before = contest.bred_parent.screened if contest.bred_parent else None
            if isinstance(start := results.get(("screened", i)), Screened):
                before = start.result
                remember(self.cache, start.child.key, start.result)
            for n, order in enumerate(contest.orders):
                entrant = results["screened", (i, n)]
                entry = Entry(style, state.completed + 1, i, order.lane, entrant is results["winner", i], 0.0, 0)
                if isinstance(entrant, Failed):
                    losses[self._failure(order, results["bred", (i, n)], entrant.error)] += 1
                else:
                    result, key = entrant.result, entrant.child.key
                    state.evaluated += key not in state.screened
                    remember(state.screened, key, None)
                    remember(self.cache, key, result)
                    passed += result.valid
                    losses.update(fault.partition(":")[0] for fault in result.violations[:1])
                    gain = result.total_fitness - before.total_fitness if entry.won and before and before.valid else 0
                    entry = replace(entry, gain=max(0.0, gain), cost=result.moves)
                entries.append(entry)
        state.history.add(style, entries)
        tally(entries, state.lanes)
        top = sorted((c.fitness for c in state.archive.members[:5]), reverse=True) or [0.0]
        moves += sum(entry.cost for entry in entries)
        niches = len(state.archive.niches)
        state.add(Generation(state.completed + 1, len(entries), passed, top[0], fmean(top), niches, moves, losses))
        self.listener.generation_done(state.progress[-1], entries)

    def _failure(self, order: Order, bred: Child | Failed, error: BaseException) -> str:
        if isinstance(error, NoChildError):
            return str(error) or "no child suited the brief"
        if isinstance(bred, Child):
            self.listener.set_aside(bred.genome, "screening it", error)
        else:
            self.listener.set_aside(order.parent, f"breeding from it by {order.lane}", error)
        return "it was set aside"


def _child_at(place: int, racers: list[Racer]) -> Child | None:
    return racers[place][1].child if place < len(racers) else None
