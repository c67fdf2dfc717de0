"""From a run's archive to the games that it publishes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean
from typing import Any

from darwindeck.analysis.effort import TRAINING, Depth, Effort
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.styles import METRICS
from darwindeck.analysis.twists import MOVES as TWIST_MOVES
from darwindeck.analysis.twists import Twist, twists
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.distance import RuleSet, differences, live_rules, nearest
from darwindeck.evolution.graph import Failed, run_all
from darwindeck.evolution.measurements import measure_bred
from darwindeck.evolution.names import name_for
from darwindeck.evolution.search import Search
from darwindeck.evolution.selection.bracket import Bout, play_bracket, standings
from darwindeck.evolution.selection.picking import pick_varied
from darwindeck.evolution.variation.pruning import prune
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import StoredGenome

_FINALISTS_PER_PLACE, _MOST_EXTRA_BROODS = 1.5, 15
_LEG = Effort(15_000_000, Depth.SEARCH, training=TRAINING, least_games=100)
# Later matches are fewer and closer, so the last rounds get more. The final is first here.
_LAST_LEGS = tuple(replace(_LEG, moves=n * _LEG.moves, fits=fits) for n, fits in ((8, 3), (4, 2), (2, 1)))
_PUBLISH = Effort(70_000_000, Depth.WHOLE, fits=4, training=TRAINING, least_games=300)
_PUBLISH_FIRST = replace(_PUBLISH, moves=300_000_000, fits=6)
_CLASSIC = replace(_PUBLISH, moves=_LEG.moves, fits=3, least_games=_LEG.least_games)
_LEAST_GAMES = 48
_TRAINED_LEGS_FROM = 0.25  # in smaller finals, training would cost more than the bracket's games
LEAST_SCALE = 0.04


def finals_moves(places: int, scale: float, with_skill: bool) -> float:
    """Roughly what they cost. Pruning, and the least games of a measurement, do not scale."""
    each, once = _PUBLISH.moves + 8 * _LEG.moves, _PUBLISH_FIRST.moves + 5 * _LAST_LEGS[0].moves
    return (scale * (once + places * each) + places * _PUBLISH.moves) / (1 if with_skill else 4)


@dataclass(frozen=True)
class RankedGame:
    genome: StoredGenome
    fitness: FitnessMetrics
    nearest_seed: str
    differences: tuple[str, ...]
    twists: tuple[Twist, ...] = ()
    """None are measured for a provisional game."""


@dataclass
class Finals:
    """A game that fails a gate at any stage gives its place to the next."""

    search: Search
    places: int
    scale: float
    """Of the usual effort."""
    with_bracket: bool = True
    may_breed: bool = True
    games: dict[Candidate, RankedGame] = field(default_factory=dict)
    """Best first."""
    names: dict[Candidate, str] = field(default_factory=dict)
    """Of every finalist."""
    rounds: list[list[Bout]] = field(default_factory=list)
    classics: dict[str, FitnessMetrics] = field(default_factory=dict)
    """Those nearest to the published games."""
    _pruned: dict[Candidate, Candidate | None] = field(default_factory=dict)
    _extra_broods: int = 0

    def hold(self) -> None:
        """The published figures come from deals that played no part in choosing or ranking the games."""
        finalists = self._finalists(math.ceil(_FINALISTS_PER_PLACE * self.places))
        self._name(finalists)
        if self.with_bracket and len(finalists) > 1:
            self.rounds = play_bracket(finalists, partial(self._legs, math.ceil(math.log2(len(finalists)))))
            ranked = standings(self.rounds)
        else:
            results = dict(zip(finalists, self._legs(len(_LAST_LEGS), finalists, (0, 0)), strict=True))
            ranked = sorted(
                (c for c in finalists if results[c].valid), key=lambda c: (-results[c].total_fitness, c.size)
            )

        published: dict[Candidate, FitnessMetrics] = {}
        ranked = self._publish(ranked, published)
        while reserves := self._reserves(ranked):
            self._name(reserves)
            ranked = self._publish(ranked + reserves, published)
        winners = self._varied(ranked, self.places)
        tasks = [self._twisting(winner, published[winner]) for winner in winners]
        for winner, found in zip(winners, self._run(tasks), strict=True):
            if isinstance(found, Failed):
                self.search.listener.set_aside(winner.genome, "measuring its twists", found.error)
            self._place(winner, published[winner], () if isinstance(found, Failed) else tuple(found))

    def _twisting(self, winner: Candidate, result: FitnessMetrics) -> Callable[[], list[Twist]]:
        uses, seed = result.findings.uses if result.findings else (), self.search.brief.seed_for("twists", winner.key)
        return partial(twists, winner.genome, uses, seed, moves=round(self.scale * TWIST_MOVES))

    def _publish(self, ranked: list[Candidate], published: dict[Candidate, FitnessMetrics]) -> list[Candidate]:
        """Adds the figures of each game that has a place, and gives back those that failed no gate."""
        brief, known = self.search.brief, self.search.brief.starts
        kin, brisk = {c: nearest(c.genome, known) for c in ranked}, self._scaled(_CLASSIC)
        while due := [c for c in self._varied(ranked, self.places) if c not in published]:
            efforts = {c: self._scaled(_PUBLISH_FIRST if c is ranked[0] else _PUBLISH) for c in due}
            tasks = [partial(measure, c.genome, brief.aim, efforts[c], brief.seed_for("publish", c.key)) for c in due]
            names = [name for name in dict.fromkeys(kin[c] for c in due) if name not in self.classics]
            tasks += [partial(measure, known[name], brief.aim, brisk, brief.seed_for("classic")) for name in names]
            figures = self._measure([*(c.genome for c in due), *(known[name] for name in names)], tasks)
            published.update(zip(due, figures[: len(due)], strict=True))
            self.classics |= zip(names, figures[len(due) :], strict=True)
            ranked = [c for c in ranked if c not in published or published[c].valid]
        return ranked

    def _reserves(self, ranked: list[Candidate]) -> list[Candidate]:
        """For the places that the finalists left empty."""
        if not self.may_breed or len(self._varied(ranked, self.places)) >= min(self.places, self.search.size):
            return []
        fallen = [c for c in self.names if c not in ranked]
        return [c for c in self._finalists(self.places + 1, fallen) if c not in self.names]

    def skip(self) -> None:
        """Takes the archive's best as they stand, with the search's own figures, which flatter them."""
        best = self._varied(self.search.state.archive.members, self.places)
        self._name(best)
        for candidate in best:
            self._place(candidate, _mean(candidate))

    def _name(self, finalists: Sequence[Candidate]) -> None:
        for finalist in finalists:
            self.names[finalist] = name_for(finalist.genome, self.names.values())

    def _place(self, winner: Candidate, result: FitnessMetrics, twisted: tuple[Twist, ...] = ()) -> None:
        genome, known = replace(winner.genome, name=self.names[winner]), self.search.brief.starts
        kin = nearest(genome, known)
        self.games[winner] = RankedGame(genome, result, kin, tuple(differences(genome, known[kin])), twisted)

    def _finalists(self, wanted: int, fallen: Sequence[Candidate] = ()) -> list[Candidate]:
        """The best and most varied, less their dead rules. A run that is short of them breeds on."""
        search, pruned, most_broods = self.search, self._pruned, _MOST_EXTRA_BROODS * self.may_breed
        while True:
            standing = [pruned.get(c, c) for c in search.state.archive.members]
            chosen = self._varied([c for c in standing if c and c not in fallen], wanted)
            if due := [c for c in chosen if c not in pruned.values()]:
                results = self._run([partial(_prune, search.brief, c.genome) for c in due])
                for c, lean in zip(due, results, strict=True):
                    if isinstance(lean, Failed):
                        search.listener.set_aside(c.genome, "pruning it", lean.error)
                    pruned[c] = replace(c, genome=lean[0], live=lean[1]) if isinstance(lean, tuple) else None
            elif len(chosen) >= min(self.places, search.size) + 1 or self._extra_broods >= most_broods:
                return chosen
            else:
                self._extra_broods += 1
                search.advance(widely=True)

    def _varied(self, ranked: Sequence[Candidate], count: int) -> list[Candidate]:
        brief = self.search.brief
        return pick_varied(
            ranked, count, brief.aim.style.needs_tricks or brief.aim.style.needs_bluffs or bool(brief.origin)
        )

    def _legs(self, rounds: int, sides: list[Candidate], leg: tuple[int, int]) -> list[FitnessMetrics]:
        later = rounds - 1 - leg[0]
        effort = self._scaled(_LAST_LEGS[later] if later < len(_LAST_LEGS) else _LEG)
        effort = effort if self.scale >= _TRAINED_LEGS_FROM else replace(effort, training=0)
        genomes, brief = [side.genome for side in sides], self.search.brief
        return self._measure(genomes, [partial(measure_bred, brief, one, effort, "bracket", leg) for one in genomes])

    def _scaled(self, effort: Effort) -> Effort:
        """Only the number of games changes, and never the players."""
        games = max(_LEAST_GAMES, round(effort.least_games * self.scale))
        moves = effort.moves * self.scale / (1 if self.search.brief.aim.with_skill else 4)
        return replace(effort, moves=round(moves), least_games=games)

    def _run(self, tasks: Sequence[Callable[[], Any]]) -> list[Any]:
        return run_all(self.search.executor, tasks, self.search.listener.tick)

    def _measure(self, genomes: Sequence[GameGenome], tasks: Sequence[Callable[[], Any]]) -> list[FitnessMetrics]:
        return list(map(self.search.measured, genomes, self._run(tasks)))


def _mean(candidate: Candidate) -> FitnessMetrics:
    results, fitness, margin = candidate.results, candidate.fitness, candidate.margin
    means: dict[str, Any] = {name: fmean(getattr(r, name) for r in results) for name in (*METRICS, "minutes", "appeal")}
    low, high = (fmean(r.appeal_interval[end] for r in results) for end in (0, 1))
    means |= {"appeal_interval": (low, high), "measures": results[-1].measures}
    return FitnessMetrics(True, (), fitness, (max(0, fitness - margin), min(1, fitness + margin)), **means)


def _prune(brief: Brief, genome: GameGenome) -> tuple[GameGenome, RuleSet] | None:
    """None if what is left is not new."""
    lean, uses = prune(genome, brief.seed_for("prune"))
    live = live_rules(lean, uses)
    return (lean, live) if brief.is_new(live) and brief.admits(lean) else None
