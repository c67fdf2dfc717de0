"""From a run's archive to the games that it publishes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean
from typing import Any

from darwindeck.analysis.effort import TRAINING, Depth, Effort
from darwindeck.analysis.estimate import Z95
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.styles import METRICS
from darwindeck.analysis.tips import tips_for_a_page
from darwindeck.analysis.twists import Twist
from darwindeck.analysis.wishes import Miss, missed_wishes, shortfall
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.distance import differences
from darwindeck.evolution.dullness import TOO_DULL
from darwindeck.evolution.finals_work import FinalsWork, results
from darwindeck.evolution.measurements import UNMEASURED, measure_leader, own_twists
from darwindeck.evolution.names import introduced, name_for
from darwindeck.evolution.polishing import Polished, polish
from darwindeck.evolution.search import Search
from darwindeck.evolution.selection.bracket import Bout, play_bracket, standings
from darwindeck.evolution.selection.picking import pick_varied
from darwindeck.evolution.tables import table_misses, with_range
from darwindeck.evolution.variants import Variation, variation
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import StoredGenome

_FINALISTS_PER_PLACE, _MOST_POLISHED_PER_PLACE = 1.2, 1.8
_MOST_EXTRA_BROODS, _MOST_EXTRA_CHILDREN = 15, 200
_LEG = Effort(5_000_000, Depth.SEARCH, training=TRAINING, least_games=48)
_PUBLISH = Effort(16_000_000, Depth.WHOLE, fits=3, training=TRAINING, least_games=96)
_PUBLISH_FIRST = replace(_PUBLISH, moves=60_000_000, fits=4)
_PARENT = Effort(8_000_000, Depth.SEARCH, fits=2, training=TRAINING, least_games=48)
_LEGS = 3  # about so many are played for each place
_TWIST_MOVES, _POLISH_MOVES = 3_000_000, 25_000_000
_MOST_CAREFUL = 3  # games that get the first's measurement: the champion, the search's best, and any that seems better
_LEAST_OF_THE_FIRST = 0.67  # of its fitness; a poor parent is no excuse for a poor game
_LEAST_GAMES = 48
_NEARLY_AS_LIVELY = 0.1  # as the liveliest; where all are dull, such a game is a finalist all the same
_OUTSHONE, _MOST_OUTSHONE = "it is likely to be duller than a game that it would stand above", 3
_FOR_A_PLACE = 0.01  # what the first game must gain for each that is passed over
LEAST_SCALE = 0.04


def finals_moves(places: int, scale: float, with_skill: bool) -> float:
    """Roughly what they cost. Polishing, training and the least games of a measurement do not scale."""
    each, once = _PUBLISH.moves + _PARENT.moves + _LEGS * _LEG.moves, 2 * _PUBLISH_FIRST.moves
    fixed = _POLISH_MOVES + TRAINING * (_PUBLISH.fits + _PARENT.fits + _LEGS)
    return scale * (once + places * each) / (1 if with_skill else 4) + places * fixed


@dataclass(frozen=True)
class RankedGame:
    genome: StoredGenome
    fitness: FitnessMetrics
    nearest_seed: str
    differences: tuple[str, ...]
    twists: tuple[Twist, ...] = ()
    """None are measured for a provisional game."""
    missed_wishes: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()
    variation: Variation | None = None
    """For a variant of a user's game."""


class _TooFewError(Exception):
    """The archive cannot fill the places, and there is room to breed on."""


@dataclass
class Finals:
    """A game that falls at any stage gives its place to the next. All follows from the archive and the work kept."""

    search: Search
    places: int
    scale: float
    """Of the usual effort."""
    with_bracket: bool = True
    breeds_until: int = 0
    """The generation after which no extra one is bred."""
    work: FinalsWork = field(default_factory=FinalsWork)
    games: dict[Candidate, RankedGame] = field(default_factory=dict)
    """Best first."""
    names: dict[Candidate, str] = field(default_factory=dict)
    """Of every finalist."""
    rounds: list[list[Bout]] = field(default_factory=list)
    classics: dict[str, FitnessMetrics] = field(default_factory=dict)
    """Those nearest to the published games."""
    fallen: dict[Candidate, str] = field(default_factory=dict)
    """The games that were passed over, and why."""
    _polished: dict[Candidate, Candidate] = field(default_factory=dict)
    _figures: dict[Candidate, FitnessMetrics] = field(default_factory=dict)

    @staticmethod
    def extra_broods(size: int) -> int:
        """Only a small run is short of games for want of children."""
        return min(_MOST_EXTRA_BROODS, _MOST_EXTRA_CHILDREN // size)

    def hold(self) -> None:
        while True:
            self.names, self.rounds, self.fallen, self._polished, self._figures = {}, [], {}, {}, {}
            try:
                shelf = self._shelf()
                break
            except _TooFewError:
                self.search.advance(widely=True)
        brief, moves = self.search.brief, round(_TWIST_MOVES * max(self.scale, 0.5))
        found = {c: self._figures[c].findings for c in shelf}
        tasks = {
            f"{c.key} {moves}": (c.genome, partial(own_twists, brief, c.genome, one.uses if one else (), moves))
            for c, one in found.items()
        }
        twists = results(self.search, "measuring twists", self.work.twists, tasks, lambda _: [])
        for winner, genome, twisted, tips in zip(shelf, self._ranged(shelf), twists, self._tips(shelf), strict=True):
            self._place(winner, genome, self._figures[winner], twisted, tips)
        if brief.origin:
            self._compare_with(brief.origin)
        wanted = {game.nearest_seed for game in self.games.values()}
        self.classics = {name: result for name, result in self.classics.items() if name in wanted}

    def _compare_with(self, origin: GameGenome) -> None:
        brief, scale = self.search.brief, self.scale
        compared = partial(variation, aim=brief.aim, seed=brief.seed_for("variation"), scale=scale)
        tasks = {f"{c.key} {scale}": (c.genome, partial(compared, origin, c.genome)) for c in self.games}
        found = results(self.search, "comparing with the original", self.work.variations, tasks, lambda _: Variation())
        self.games = {c: replace(game, variation=one) for (c, game), one in zip(self.games.items(), found, strict=True)}

    def skip(self) -> None:
        """Takes the archive's best as they stand, with the search's own figures, which flatter them."""
        best = self._varied(self.search.state.archive.members, self.places)
        self._name(best)
        for candidate in best:
            self._place(candidate, candidate.genome, _mean(candidate))

    def _shelf(self) -> list[Candidate]:
        """The bracket gives out the places, and figures from fresh deals set their order."""
        ranked = self._finalists(math.ceil(_FINALISTS_PER_PLACE * self.places))
        favourite = ranked[:1]
        if self.with_bracket and len(ranked) > 1:
            self.rounds = play_bracket(ranked, self._legs)
            ranked = standings(self.rounds)
            self.fallen |= {c: "it failed a gate in the bracket" for c in self.names if c not in ranked}
        careful = [c for c in ranked if c is ranked[0] or c in favourite]
        while True:
            shelf = self._varied([c for c in ranked if c not in self.fallen], self.places)
            self._publish(shelf, careful)
            if any(c in self.fallen for c in shelf):
                continue
            if len(shelf) < self.places and (reserves := [c for c in self._finalists(self.places) if c not in ranked]):
                ranked += reserves
                continue
            shelf.sort(key=self._standing)
            if outshone := self._outshone(shelf):
                self.fallen |= dict.fromkeys(outshone, _OUTSHONE)
                continue
            if shelf and shelf[0] not in careful and len(careful) < _MOST_CAREFUL:
                careful.append(shelf[0])
                continue
            if self._without_padding(shelf) == shelf:
                return self._with_play_off(shelf)

    def _outshone(self, shelf: list[Candidate]) -> list[Candidate]:
        """The shelf is in order of fitness, so a livelier game can come first only if those above it go."""
        room = _MOST_OUTSHONE - list(self.fallen.values()).count(_OUTSHONE)
        rivals = [c for c in shelf[: room + 1] if self._standing(c)[0] == self._standing(shelf[0])[0]]
        promise = [self._figures[c].total_fitness - c.dullness - _FOR_A_PLACE * i for i, c in enumerate(rivals)]
        return rivals[: promise.index(max(promise))] if rivals else []

    def _with_play_off(self, shelf: list[Candidate]) -> list[Candidate]:
        """A champion whose figures another has beaten loses its place to it in one more round."""
        if self.rounds and shelf and (champion := self.rounds[-1][0].winner) is not shelf[0]:
            lost = FitnessMetrics(violations=(self.fallen.get(champion, "it is like a better game"),))
            leg = (self._figures[shelf[0]], self._figures[champion] if champion in shelf else lost)
            self.rounds.append([Bout(shelf[0], champion, [leg], is_play_off=True)])
        return shelf

    def _standing(self, candidate: Candidate) -> tuple[float, float]:
        """Those that meet every wish come first, and then those that come nearest."""
        result = self._figures[candidate]
        ranged = self._ranged([candidate])[0] if len(self.search.brief.tables) > 1 else candidate.genome
        return round(shortfall(self._misses(ranged, result)), 2), -result.total_fitness

    def _misses(self, genome: GameGenome, result: FitnessMetrics) -> list[Miss]:
        return missed_wishes(self.search.brief.aim, result) + table_misses(self.search.brief, genome)

    def _publish(self, shelf: list[Candidate], careful: list[Candidate]) -> None:
        brief, tasks = self.search.brief, {}
        for c in sorted(shelf, key=lambda c: c not in careful):
            effort = self._scaled(_PUBLISH_FIRST if c in careful else _PUBLISH)
            seed = brief.seed_for("publish", c.key, c in careful)
            tasks[c] = f"publish {c.key} {effort.moves}", partial(measure, c.genome, brief.aim, effort, seed)
        named = {name: (c.genome, task) for c, (name, task) in tasks.items()}
        self._figures |= zip(tasks, self._measured("measuring the shelf", named), strict=True)
        for c, result in ((c, self._figures[c]) for c in shelf):
            if not result.valid:
                self.fallen[c] = result.violations[0]
        if len(brief.tables) > 1:
            self._ranged([c for c in shelf if c not in self.fallen])

    def _without_padding(self, shelf: list[Candidate]) -> list[Candidate]:
        """The first stays in any case, and so does a game that meets wishes which its parent misses."""
        brief, effort = self.search.brief, self._scaled(_PARENT)
        parents = dict(map(brief.nearest, (c.genome for c in shelf)))
        tasks = {
            f"parent {name} {effort.moves}": (one, partial(measure, one, brief.aim, effort, brief.seed_for("classic")))
            for name, one in parents.items()
        }
        self.classics = dict(zip(parents, self._measured("measuring their parents", tasks), strict=True))
        for c in shelf[1:]:
            own, parent = self._figures[c], self.classics[brief.nearest(c.genome)[0]]
            lead = own.total_fitness - parent.total_fitness + math.hypot(own.margin, parent.margin) / Z95
            if lead - shortfall(missed_wishes(brief.aim, own)) + shortfall(missed_wishes(brief.aim, parent)) < 0:
                self.fallen[c] = "it is worse than the game that it came from"
            elif own.total_fitness + own.margin / Z95 < _LEAST_OF_THE_FIRST * self._figures[shelf[0]].total_fitness:
                self.fallen[c] = "it is far behind the first"
        return [c for c in shelf if c not in self.fallen]

    def _finalists(self, wanted: int) -> list[Candidate]:
        """The best and most varied that are still standing, polished."""
        search, polished = self.search, self._polished
        while True:
            may_polish = len(polished) < _MOST_POLISHED_PER_PLACE * self.places or self.breeds_until
            standing = (
                polished.get(c, c) for c in search.state.archive.members if c in polished or c.is_polished or may_polish
            )
            left = [c for c in standing if c not in self.fallen]
            limit = max(TOO_DULL, min((c.dullness for c in left), default=0) + _NEARLY_AS_LIVELY)
            chosen = self._varied([c for c in left if c.dullness <= limit], wanted)
            if not (due := [c for c in chosen if not c.is_polished]):
                break
            tasks = {c.key: (c.genome, partial(polish, search.brief, c.genome)) for c in due}
            done = results(search, "polishing finalists", self.work.polished, tasks, _unpolished)
            for c, one in zip(due, done, strict=True):
                polished[c] = one.of(c, search.brief)
                self.fallen |= {polished[c]: one.fault} if one.fault else {}
        if len(chosen) < min(self.places, search.size) and search.state.completed < self.breeds_until:
            raise _TooFewError
        self._name([c for c in chosen if c not in self.names])
        return chosen

    def _varied(self, ranked: Sequence[Candidate], count: int) -> list[Candidate]:
        return pick_varied(ranked, count, are_variants=bool(self.search.brief.origin))

    def _legs(self, sides: list[Candidate], leg: tuple[int, int]) -> list[FitnessMetrics]:
        brief, effort = self.search.brief, self._scaled(_LEG)
        tasks = {
            f"leg {c.key} {leg} {effort.moves}": (
                c.genome,
                partial(measure_leader, brief, c.genome, effort, "leg", leg),
            )
            for c in sides
        }
        return self._measured(f"playing round {leg[0] + 1} of the bracket", tasks)

    def _ranged(self, shelf: list[Candidate]) -> list[GameGenome]:
        tasks = {c.key: (c.genome, partial(with_range, self.search.brief, c.genome)) for c in shelf}
        return results(self.search, "trying other numbers of players", self.work.ranged, tasks, lambda one: one)

    def _tips(self, shelf: list[Candidate]) -> list[tuple[str, ...]]:
        tasks = {c.key: (c.genome, partial(tips_for_a_page, c.genome)) for c in shelf}
        return results(self.search, "looking for tips", self.work.tips, tasks, lambda _: ())

    def _measured(self, doing: str, tasks: Mapping[str, tuple[GameGenome, Any]]) -> list[FitnessMetrics]:
        return results(self.search, doing, self.work.measured, tasks, lambda _: UNMEASURED)

    def _scaled(self, effort: Effort) -> Effort:
        """Only the number of games changes, and never the players."""
        games = max(_LEAST_GAMES, round(effort.least_games * min(1, self.scale)))
        moves = effort.moves * self.scale / (1 if self.search.brief.aim.with_skill else 4)
        return replace(effort, moves=round(moves), least_games=games)

    def _name(self, finalists: Sequence[Candidate]) -> None:
        for finalist in finalists:
            _, kin = self.search.brief.nearest(finalist.genome)
            self.names[finalist] = name_for(finalist.genome, kin, self.names.values())

    def _place(
        self,
        winner: Candidate,
        genome: GameGenome,
        result: FitnessMetrics,
        twists: Sequence[Twist] = (),
        tips: Sequence[str] = (),
    ) -> None:
        name, kin = self.search.brief.nearest(winner.genome)
        missed = tuple(miss.text for miss in self._misses(genome, result))
        named, changed = introduced(genome, kin, self.names[winner]), tuple(differences(winner.genome, kin))
        self.games[winner] = RankedGame(named, result, name, changed, tuple(twists), missed, tuple(tips))


def _unpolished(genome: GameGenome) -> Polished:
    return Polished(genome, fault="it could not be polished")


def _mean(candidate: Candidate) -> FitnessMetrics:
    own, fitness, margin = candidate.results, candidate.fitness, candidate.margin
    means: dict[str, Any] = {name: fmean(getattr(r, name) for r in own) for name in (*METRICS, "minutes", "appeal")}
    low, high = (fmean(r.appeal_interval[end] for r in own) for end in (0, 1))
    means |= {"appeal_interval": (low, high), "measures": own[-1].measures}
    return FitnessMetrics(True, (), fitness, (max(0, fitness - margin), min(1, fitness + margin)), **means)
