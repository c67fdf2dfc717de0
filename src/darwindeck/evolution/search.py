"""The genetic algorithm, a generation at a time."""

from collections import Counter
from collections.abc import Awaitable, Hashable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, Protocol

from darwindeck.analysis.effort import SCREEN
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.wishes import missed_wishes, shortfall
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Ancestry, Birth, Candidate, Forecast
from darwindeck.evolution.distance import NEW_RULES, changes
from darwindeck.evolution.graph import Failed, Graph, run_all
from darwindeck.evolution.measurements import UNMEASURED, Examined, Screened, examine, measure_bred, remeasure, screen
from darwindeck.evolution.polishing import Polished, polish
from darwindeck.evolution.selection.contests import Contest, draw_contests
from darwindeck.evolution.selection.lane_history import Entry, tally
from darwindeck.evolution.selection.prediction import clues
from darwindeck.evolution.selection.racing import forecast, in_doubt, most_promising, quotas, to_screen
from darwindeck.evolution.state import Generation, SearchState, remember
from darwindeck.evolution.tables import table_misses, with_range
from darwindeck.evolution.trial import Trial, bred_and_tried, try_out
from darwindeck.evolution.variation.lanes import LANES, MODEL, Child, NoChildError, Order
from darwindeck.genome.canonical import canonical
from darwindeck.genome.root import GameGenome

# How much of its make's bar is held against a child. Generations take turns to widen the shelf and to raise its top.
_FOR_BREADTH = (0.9, 0.3)
_FOR_A_COPY = 0.03  # a near copy of its parent can only take its place, and is the safest of bets
_SEEN_BEFORE = "it plays just as an earlier child did"


class SearchListener:
    """Told how a search goes."""

    def tick(self) -> None:
        """Called often while tasks run. If it raises, the generation in hand is dropped and leaves no trace."""

    def generation_done(self, generation: Generation, entries: Sequence[Entry]) -> None:
        pass

    def task_done(self, doing: str, done: int, of: int) -> None:
        """In the finals."""

    def set_aside(self, genome: GameGenome, doing: str, error: BaseException) -> None:
        """A task failed, or killed its workers. That is a bug in DarwinDeck, whatever the game."""


class Proposer(Protocol):
    """A source of children outside the workers."""

    executor: Executor

    def propose(self, order: Order, parent: Candidate | str, generation: int) -> Awaitable[GameGenome]:
        """For its executor to run. Raises NoChildError if it has none."""


@dataclass(eq=False)
class Entrant:
    """One order of a generation, and how far its child has come."""

    number: int
    """Of its contest."""
    contest: Contest
    order: Order
    trial: Trial | None = None
    clues: Sequence[float] = ()
    bar: float = 0.0
    breadth: float = 0.0
    predicted: float = 0.0
    screened: Screened | None = None
    forecast: Forecast | None = None
    loss: str = ""
    wasted: Sequence[str] = ()
    """The changes that were tried, if they made no child."""

    @property
    def handicap(self) -> float:
        assert self.trial
        is_a_copy = self.contest.bred_parent is not None and self.trial.rules_apart < NEW_RULES
        return self.breadth * self.bar + self.trial.handicap + _FOR_A_COPY * is_a_copy

    @property
    def worth(self) -> float:
        return self.screened.worth if self.screened else 0.0

    @property
    def unforeseen(self) -> float:
        """What the prediction is of: its worth, but for the dullness that was known beforehand."""
        return self.worth + self.trial.dullness if self.trial and self.worth else 0.0


class Search:
    def __init__(
        self, brief: Brief, size: int, executor: Executor, state: SearchState, listener: SearchListener | None = None
    ) -> None:
        self.brief, self.size, self.executor, self.state = brief, size, executor, state
        self.listener = listener or SearchListener()

    def advance(self, proposer: Proposer | None = None, given: Sequence[Contest] = (), widely: bool = False) -> None:
        """All children are played at random, the likeliest by learned players, and the best of those with search.

        Leaders are polished as they arise, so that none holds a place by rules that would be cut.
        The `given` contests take places from the rest.
        """
        state, brief, quota = self.state, self.brief, quotas(self.size, self.state.completed)
        contests = [*given, *self._contests(self.size - len(given), proposer is not None, widely)]
        breadth = _FOR_BREADTH[0 if widely else state.completed % len(_FOR_BREADTH)]
        entrants = [Entrant(i, one, order, breadth=breadth) for i, one in enumerate(contests) for order in one.orders]
        self._screen(self._queue(self._try(entrants, proposer), quota.screened))
        rough = [c for c in state.archive.best_of_each_make if not c.is_polished][: quota.polished]
        leaders = in_doubt([c for c in state.archive.members if c not in rough], quota.measured_again)
        racers = self._racers(entrants, quota.searched)
        tasks: dict[Candidate | Entrant, Any] = {c: partial(polish, brief, c.genome) for c in rough}
        tasks |= {c: partial(remeasure, brief, c.genome, c.key, len(c.results)) for c in leaders}
        tasks |= {racer: partial(_examine, brief, racer.screened.child) for racer in racers if racer.screened}
        results = dict(zip(tasks, run_all(self.executor, list(tasks.values()), self.listener.tick), strict=True))

        for leader in leaders:
            leader.results.append(self.measured(leader.genome, results[leader]))
        newcomers = [c for racer in racers if (c := self._newcomer(racer, results[racer]))]
        state.archive.members = [c for c in state.archive.members if c not in rough]
        state.archive.update(
            [*newcomers, *filter(None, (self._polished(c, results[c]) for c in rough))], brief.least_apart
        )
        self._record(entrants, sum(c.results[-1].moves for c in (*leaders, *newcomers)))

    def measure_afresh(self, members: Sequence[Candidate]) -> None:
        """All that was known of these members of the archive is replaced."""
        screens = [partial(measure_bred, self.brief, c.genome, SCREEN, "screen", c.key) for c in members]
        searches = [partial(remeasure, self.brief, c.genome, c.key, 0) for c in members]
        results = run_all(self.executor, screens + searches, self.listener.tick)
        for c, screened, searched in zip(members, results, results[len(members) :], strict=False):
            c.screened, c.results = self.measured(c.genome, screened), [self.measured(c.genome, searched)]
            c.forecast = None
        self.state.archive.update((), self.brief.least_apart)

    def measured(self, genome: GameGenome, result: FitnessMetrics | Failed) -> FitnessMetrics:
        """A game whose measurement failed is set aside, and counts as gated."""
        if not isinstance(result, Failed):
            return result
        self.listener.set_aside(genome, "measuring it", result.error)
        return UNMEASURED

    def _contests(self, size: int, with_model: bool, widely: bool) -> list[Contest]:
        return draw_contests(self.brief, self.state, size, self.state.archive.members, with_model, widely)

    def _try(self, entrants: list[Entrant], proposer: Proposer | None) -> list[Entrant]:
        """Gives those that are new to this run, and sound as far as random play shows."""
        graph, seen = Graph(), set[str]()
        for one in entrants:
            proposed: list[Hashable] = []
            if proposer and one.order.lane == MODEL:
                ask = partial(proposer.propose, one.order, one.contest.parent, self.state.completed + 1)
                proposed.append(graph.task(("proposed", one), ask, on=proposer.executor))
            made = one.contest.child
            graph.task(
                one, partial(try_out, one.order, made) if made else partial(bred_and_tried, one.order), *proposed
            )
        results = graph.run(self.executor, self.listener.tick)
        for one in entrants:
            if isinstance(trial := results[one], Failed):
                one.loss = self._failure(one.order.parent, f"breeding from it by {one.order.lane}", trial.error)
                one.wasted = getattr(trial.error, "changes", ())
                continue
            keys = trial.child.key, trial.sketch.digest
            is_old = any(key in seen or key in self.state.screened for key in keys)
            one.trial, one.loss = trial, trial.fault or _SEEN_BEFORE * is_old
            seen.update(keys)
        return [one for one in entrants if not one.loss]

    def _queue(self, sound: list[Entrant], count: int) -> list[Entrant]:
        """A model's children cost too much to pass over."""
        trials = {one: one.trial for one in sound if one.trial}
        bars, paid = self.state.archive.bars(), self.state.payoffs.odds()
        for one, trial in trials.items():
            one.bar = bars[trial.make]
            one.clues = clues(trial, one.contest.expected, one.contest.bred_parent is not None, paid)
        for one, predicted in zip(sound, self.state.predictor.predict([one.clues for one in sound]), strict=True):
            one.predicted = predicted
        hopes = {
            one: (trial.make, one.predicted - trial.dullness - trial.shortfall - one.handicap)
            for one, trial in trials.items()
            if one.order.lane in LANES
        }
        rng = Random(self.brief.seed_for("queue", self.state.completed))
        return [one for one in sound if one not in hopes] + to_screen(hopes, count, rng)

    def _screen(self, queue: list[Entrant]) -> None:
        children = [one.trial.child for one in queue if one.trial]
        results = run_all(self.executor, [partial(screen, self.brief, child) for child in children], self.listener.tick)
        for one, child, result in zip(queue, children, results, strict=True):
            if isinstance(result, Failed):
                one.loss = self._failure(child.genome, "screening it", result.error)
            else:
                one.screened, one.loss = result, "".join(result.result.violations[:1]).partition(":")[0]
                if any(result.child.key == member.key for member in self.state.archive.members):
                    one.loss = _SEEN_BEFORE  # it differed only in its length, which has now been set

    def _racers(self, entrants: list[Entrant], count: int) -> list[Entrant]:
        """Those to measure with search."""
        aim, hopes = self.brief.aim, {}
        for one in entrants:
            if one.screened and not one.loss:
                one.forecast = forecast(one.screened, one.contest.bred_parent, self.state.archive.members)
                short = shortfall(missed_wishes(aim, one.screened.result))
                hopes[one] = one.screened, one.forecast, short + one.handicap + one.screened.dullness
        return most_promising(hopes, count)

    def _newcomer(self, racer: Entrant, outcome: tuple[Examined, float] | Failed) -> Candidate | None:
        assert racer.screened
        child, contest, order = racer.screened.child, racer.contest, racer.order
        if isinstance(outcome, Failed):
            racer.loss = self._failure(child.genome, "measuring it", outcome.error)
            return None
        found, short = outcome
        if not found.result.valid:
            racer.loss = found.result.violations[0].partition(":")[0]
            return None
        donor, change = contest.donor * (order.lane == "crossover"), changes(order.parent, found.genome)
        birth = Birth(order.lane, self.state.completed + 1, donor, change, found.result.total_fitness)
        ancestry = Ancestry(contest.parent) if isinstance(contest.parent, str) else contest.parent.ancestry
        return Candidate(
            found.genome,
            canonical(found.genome)[0],
            ancestry.then(birth),
            racer.screened.result,
            [found.result],
            found.live,
            found.idle,
            racer.forecast,
            short,
            self.brief.is_original(found.live),
            dullness=racer.screened.dullness,
        )

    def _polished(self, rough: Candidate, outcome: Polished | Failed) -> Candidate | None:
        if isinstance(outcome, Failed):
            self.listener.set_aside(rough.genome, "polishing it", outcome.error)
        return None if isinstance(outcome, Failed) or outcome.fault else outcome.of(rough, self.brief)

    def _record(self, entrants: list[Entrant], moves: int) -> None:
        state, style, entries, paid = self.state, self.brief.aim.style.name, [], []
        screened = [one for one in entrants if one.screened]
        winners = {one.number: one for one in sorted(screened, key=lambda one: one.worth) if not one.loss}
        for one in entrants:
            gain = 0.0 if one.loss else max(0, one.worth - one.bar)
            cost = (one.trial.sketch.moves if one.trial else 0) + (one.screened.result.moves if one.screened else 0)
            won = winners.get(one.number) is one
            entries.append(Entry(style, state.completed + 1, one.number, one.order.lane, won, gain, cost))
            if trial := one.trial:
                state.evaluated += trial.child.key not in state.screened
                remember(state.screened, trial.sketch.digest, None)
                remember(state.screened, trial.child.key, None)
            founder = [one.contest.parent] if isinstance(one.contest.parent, str) else []
            paid.append(((*founder, *(trial.child.marks if trial else one.wasted)), gain))
        state.predictor.learn([one.clues for one in screened], [one.unforeseen for one in screened])
        state.payoffs.add(paid)
        state.fertility.add(([e.contest.parent], bool(e.trial)) for e in entrants if isinstance(e.contest.parent, str))
        state.history.add(style, entries)
        tally(entries, state.lanes)
        top = sorted((c.fitness for c in state.archive.members[:5]), reverse=True) or [0.0]
        state.add(
            Generation(
                number=state.completed + 1,
                children=len(entries),
                passed=sum(not one.loss for one in screened),
                best=top[0],
                top_mean=fmean(top),
                niches=len(state.archive.niches),
                moves=moves + sum(entry.cost for entry in entries),
                losses=Counter(one.loss for one in entrants if one.loss),
                screened=len(screened),
                sound=sum(bool(one.clues) for one in entrants),
            )
        )
        self.listener.generation_done(state.progress[-1], entries)

    def _failure(self, genome: GameGenome, doing: str, error: BaseException) -> str:
        if isinstance(error, NoChildError):
            return str(error) or "no child suited the brief"
        self.listener.set_aside(genome, doing, error)
        return "it was set aside"


def _examine(brief: Brief, child: Child) -> tuple[Examined, float]:
    """With what its missed wishes cost it."""
    found = examine(brief, child)
    if not found.result.valid:
        return found, 0
    wider = with_range(brief, found.genome, only_wanted=True) if brief.span else found.genome
    return found, shortfall(missed_wishes(brief.aim, found.result) + table_misses(brief, wider))
