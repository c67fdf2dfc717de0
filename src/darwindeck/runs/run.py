"""One start of a run: generations from its checkpoint on, then the finals."""

import copy
import math
import time
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from darwindeck.analysis.appeal import scale as appeal_scale
from darwindeck.analysis.measures import WEIGHED
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.finals import LEAST_SCALE, Finals, RankedGame, finals_moves
from darwindeck.evolution.finals_work import FinalsWork
from darwindeck.evolution.graph import Failed, run_all
from darwindeck.evolution.search import Search, SearchListener
from darwindeck.evolution.selection.lane_history import Entry, add_to_history, tally
from darwindeck.evolution.state import Generation
from darwindeck.evolution.variants import strongest_twist
from darwindeck.genome.schema import GameGenome
from darwindeck.runs import checkpoint
from darwindeck.runs.checkpoint import Checkpoint
from darwindeck.runs.config import EvolutionConfig
from darwindeck.runs.config_file import config_text
from darwindeck.runs.folder import write_whole
from darwindeck.runs.journal import Journal
from darwindeck.runs.limits import INTERRUPTED, TIME_LIMIT, Limits, StopError
from darwindeck.runs.publication import publish
from darwindeck.runs.result import EvolutionResult
from darwindeck.runs.taste import measure_taste, read_taste
from darwindeck.workers.pool import Workers

if TYPE_CHECKING:
    from darwindeck.designer.session import ModelSession

GENERATIONS, COST_LIMIT, ROOT_MODEL = "generations", "cost_limit", "root_model"
_USUAL_CHILDREN, _MOST_SCALE = 5000, 8  # the finals grow with a run, and say so in their intervals
_TELL_EVERY = 5  # seconds; the finals' progress is told and saved so often
_MOST_FOR_FINALS, _CAUTION = 0.5, 1.5  # of a time limit; and how much longer than expected they may take
_FINALS_WORKERS = 2.5  # the finals are chains of long tasks, and can keep only about this many busy
_RANKING_KEYS = ("generations", "save_top_n", "no_bracket")


class Run(SearchListener):
    def __init__(
        self,
        config: EvolutionConfig,
        folder: Path,
        saved: Checkpoint,
        workers: Workers,
        journal: Journal,
        limits: Limits,
        session: "ModelSession | None",
    ) -> None:
        assert config.player_count is not None and config.seed is not None
        self.config, self.folder, self.saved = config, folder, saved
        self.workers, self.journal, self.limits, self.session = workers, journal, limits, session
        self.ledger = journal.ledger(config.max_cost_usd, saved.search.completed + 1)
        self.ledger.spent = max(self.ledger.spent, saved.cost_usd)  # the log may have been lost
        aim = replace(config._aim, taste=saved.taste)
        games, span = config.games_per_evaluation, config.player_range
        self.brief = Brief(aim, config.player_count, config.seed, saved.origin, games, span, tuple(saved.kept or ()))
        self._told = 0.0
        self.search = Search(self.brief, config._children, workers, saved.search, self)
        self._seconds_before, self._cpu_before = saved.seconds, saved.cpu_seconds - time.process_time()

    def go(self) -> EvolutionResult:
        config, saved = self.config, self.saved
        if self._is_finished():
            self.journal.note("warning", message="this run is finished; give more --generations to extend it")
            return self._result(GENERATIONS, saved.games)
        resumed = saved.seconds > 0
        if not self._ranks_as_before():
            saved.finals = FinalsWork()
        saved.config, saved.ended, saved.games = config._lasting(), None, []
        self._save()
        write_whole(self.folder / "config.yaml", config_text(saved.config))
        self.journal.rewind_contests(saved.contests_bytes)
        self._note_start(resumed)
        try:
            self._learn_taste()
            self._find_twist()
            self._update_archive()
            with self.session.open(self.ledger) if self.session else nullcontext():
                reason = self._breed()
            finals, hurried = self._finals(reason)
            self.journal.note("finals", places=finals.places, effort=round(finals.scale, 3))
            finals.hold()
            if not finals.games and (hurried or reason == TIME_LIMIT):  # there is no time to find others
                raise StopError(TIME_LIMIT)
            return self._end(TIME_LIMIT if hurried else reason, finals, provisional=False)
        except StopError as stop:
            self.workers.shutdown()
            self.search.state = saved.search
            finals = Finals(self.search, config.save_top_n, 0)
            finals.skip()
            return self._end(stop.reason, finals, provisional=True)

    def tick(self) -> None:
        while self.workers.news:
            self.journal.note("worker", message=self.workers.news.popleft())
        while self.session and self.session.news:
            self.journal.note("warning", message=self.session.news.popleft())
        self.limits.check()

    def generation_done(self, generation: Generation, entries: Sequence[Entry]) -> None:
        size = self.journal.add_contests(entries) if self.search.state is self.saved.search else None
        if size is not None:  # not one of the finals' extra generations
            self.saved.contests_bytes, self.saved.finals = size, FinalsWork()
            tally(entries, self.saved.unshared)
        else:
            self._save()
            self.journal.note("extra_generation", **vars(generation))

    def task_done(self, doing: str, done: int, of: int) -> None:
        if done in (0, of) or self.limits.elapsed - self._told > _TELL_EVERY:
            self._told = self.limits.elapsed
            if done:
                self._save()
            self.journal.note("progress", doing=doing, done=done, of=of)

    def set_aside(self, genome: GameGenome, doing: str, error: BaseException) -> None:
        self.journal.set_aside(genome, doing, error)

    def _ranks_as_before(self) -> bool:
        return all(self.saved.config[key] == getattr(self.config, key) for key in _RANKING_KEYS)

    def _is_finished(self) -> bool:
        return self.saved.ended == GENERATIONS and self._ranks_as_before() and (self.folder / "summary.json").exists()

    def _note_start(self, resumed: bool) -> None:
        facts = {"run_id": self.saved.run_id, "seed": self.brief.seed, "generations": self.config.generations}
        self.journal.note("resumed" if resumed else "started", **facts, completed=self.saved.search.completed)

    def _learn_taste(self) -> None:
        if self.config.taste is None or self.saved.taste is not None:
            return
        games, warnings = read_taste(self.config.taste)
        for warning in warnings:
            self.journal.note("warning", message=warning)
        self.journal.note("measuring", games=len(games), why="that you rated")
        self.saved.taste = taste = measure_taste(games, self.workers, self.tick)
        self.brief = self.search.brief = replace(self.brief, aim=replace(self.brief.aim, taste=taste))
        self._save()
        weights = {"usual": appeal_scale().weights, "weights": taste}
        self.journal.note("taste", **{key: dict(zip(WEIGHED, some, strict=True)) for key, some in weights.items()})

    def _find_twist(self) -> None:
        origin = self.saved.origin
        if origin is None or self.saved.kept is not None:
            return
        self.journal.note("measuring", games=1, why="to find its strongest twist")
        (found,) = run_all(self.workers, [partial(strongest_twist, origin, self.brief.seed_for("twist"))], self.tick)
        if isinstance(found, Failed):
            self.set_aside(origin, "finding its twist", found.error)
        self.saved.kept = [] if isinstance(found, Failed) else found
        self.brief = self.search.brief = replace(self.brief, kept=tuple(self.saved.kept))
        self._save()
        self.journal.note("kept", places=self.saved.kept)

    def _update_archive(self) -> None:
        """A run that began before fitness had appeal in it holds figures on another scale."""
        if stale := [member for member in self.saved.search.archive.members if not member.screened.measures]:
            self.journal.note("measuring", games=len(stale), why="that an earlier version bred")
            self.search.measure_afresh(stale)
            self._save()

    def _breed(self) -> str:
        """Until a limit is reached, which it names."""
        saved, limits, took = self.saved, self.limits, 0.0
        while saved.search.completed < self.config.generations:
            if saved.search.archive.members:  # until then there is nothing to rank
                wanted = _CAUTION * self._finals_seconds(self.config.save_top_n, self._usual_scale())
                limits.kept_back = min(_MOST_FOR_FINALS * limits.seconds, wanted)
                if limits.left < took:
                    return TIME_LIMIT
            began, cpu = limits.elapsed, self._cpu_seconds()
            try:
                if not self._advance():
                    return ROOT_MODEL
            except StopError as stop:
                if stop.reason == INTERRUPTED:
                    raise
                return stop.reason
            took = limits.elapsed - began
            saved.search_seconds += max(took, (self._cpu_seconds() - cpu) / _FINALS_WORKERS)
            saving = self._save()
            self.journal.note("generation", **vars(saved.search.progress[-1]), checkpoint_seconds=round(saving, 4))
            if self.ledger.exhausted and saved.search.completed < self.config.generations:
                return COST_LIMIT
        return GENERATIONS

    def _advance(self) -> bool:
        """By one generation, unless a root model ends the run."""
        saved, session = self.saved, self.session
        if session is None:
            self.search.advance()
            return True
        direction = session.direct(self.search, self._whats_left, saved.root_turns, saved.root_note)
        if not direction.ends_run:
            self.search.advance(session.designer if session.child else None, direction.contests)
        saved.root_turns, saved.root_note = saved.root_turns + 1, direction.note
        return not direction.ends_run

    def _whats_left(self) -> dict[str, Any]:
        left = {"minutes_left": self.limits.left / 60, "usd_left": self.ledger.limit - self.ledger.spent}
        return {
            "generations_left": self.config.generations - self.saved.search.completed,
            **{name: round(amount, 4) if math.isfinite(amount) else None for name, amount in left.items()},
        }

    def _usual_scale(self) -> float:
        return max(LEAST_SCALE, min(_MOST_SCALE, self.config.generations * self.config._children / _USUAL_CHILDREN))

    def _finals_seconds(self, places: int, scale: float) -> float:
        moves = finals_moves(places, scale, self.brief.aim.with_skill)
        return moves * self.saved.search_seconds / max(1, self.saved.search.moves)

    def _finals(self, reason: str) -> tuple[Finals, bool]:
        """And whether they were cut down to fit the time: first in effort, then in places."""
        self.limits.kept_back = 0
        self.limits.check()
        usual = places, scale = self.config.save_top_n, self._usual_scale()
        while _CAUTION * self._finals_seconds(places, scale) > self.limits.left and (places, scale) != (1, LEAST_SCALE):
            places, scale = places - (scale == LEAST_SCALE), max(LEAST_SCALE, 0.8 * scale)
        work, hurried = self.saved.finals, (places, scale) != usual
        self.search.state = work.search = work.search or copy.deepcopy(self.saved.search)
        extra = Finals.extra_broods(self.search.size) * (reason != TIME_LIMIT and not hurried)
        until = self.saved.search.completed + extra if extra else 0
        return Finals(self.search, places, scale, not self.config.no_bracket, until, work), hurried

    def _end(self, reason: str, finals: Finals, provisional: bool) -> EvolutionResult:
        config, saved, state = self.config, self.saved, self.search.state
        original = finals.classics.get(saved.origin.name) if saved.origin else None
        saved.original = original
        result = self._result(reason, list(finals.games.values()), provisional)
        saved.original = original and replace(original, findings=None)
        facts: dict[str, Any] = {
            "run_id": saved.run_id,
            **{key: saved.config[key] for key in ("style", "player_count", "population_size", "seed")},
            **{key: saved.config[key] for key in ("skip_skill_eval", "minutes", "complexity", "skill")},
            **{key: saved.config[key] for key in ("brief", "root_model", "child_model")},
            "player_range": config.player_range,
            "from": saved.origin and saved.origin.name,
            "kept": list(self.brief.kept),
            "taste": saved.taste and dict(zip(WEIGHED, saved.taste, strict=True)),
            "termination_reason": reason,
            "root_model_reason": saved.root_note if reason == ROOT_MODEL else None,
            "provisional": provisional,
            "generations_completed": result.generations_completed,
            "candidates_evaluated": state.evaluated,
            "search_moves": state.moves,
            "elapsed_seconds": round(result.elapsed_seconds, 2),
            "cpu_seconds": round(result.cpu_seconds, 2),
            "total_cost_usd": result.total_cost_usd,
        }
        publish(self.folder, finals, facts, lambda message: self.journal.note("warning", message=message))
        if not provisional:
            saved.ended, saved.finals = reason, FinalsWork()
            saved.games = [replace(game, fitness=replace(game.fitness, findings=None)) for game in result.games]
        if config.lane_history:
            add_to_history(config.lane_history, config.style, saved.unshared)
            saved.unshared = {}
        self._save()
        why = facts["root_model_reason"]
        self.journal.note(
            "ended", reason=reason, root_model_reason=why, provisional=provisional, games=len(result.games)
        )
        return result

    def _result(self, reason: str, games: Sequence[RankedGame], provisional: bool = False) -> EvolutionResult:
        return EvolutionResult(
            run_id=self.saved.run_id,
            output_dir=self.folder,
            config=self.config,
            termination_reason=reason,
            provisional=provisional,
            generations_completed=self.saved.search.completed,
            candidates_evaluated=self.search.state.evaluated,
            elapsed_seconds=self._seconds_before + self.limits.elapsed,
            cpu_seconds=self._cpu_seconds(),
            total_cost_usd=round(self.ledger.spent, 8),
            games=tuple(games),
            _original=(origin, self.saved.original) if (origin := self.saved.origin) and self.saved.original else None,
        )

    def _cpu_seconds(self) -> float:
        return self._cpu_before + time.process_time() + self.workers.cpu_seconds

    def _save(self) -> float:
        """Gives the seconds that it took."""
        began = self.limits.elapsed
        self.saved.seconds, self.saved.cpu_seconds = self._seconds_before + began, self._cpu_seconds()
        self.saved.cost_usd = self.ledger.spent
        checkpoint.save(self.folder, self.saved)
        return self.limits.elapsed - began
