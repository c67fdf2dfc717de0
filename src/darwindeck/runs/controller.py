"""Starts a run, or takes one up again."""

import secrets
import shlex
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path

from darwindeck.designer import ModelError
from darwindeck.evolution.first_parents import adapt
from darwindeck.evolution.selection.lane_history import HistoryError, read_history
from darwindeck.evolution.state import SearchState
from darwindeck.genome.places import find_place
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import load_game
from darwindeck.language.fault import GenomeError
from darwindeck.runs import checkpoint
from darwindeck.runs.checkpoint import Checkpoint
from darwindeck.runs.config import EvolutionConfig
from darwindeck.runs.config_file import ConfigError
from darwindeck.runs.folder import FolderError, lock, new_folder
from darwindeck.runs.journal import Event, Journal
from darwindeck.runs.limits import Limits
from darwindeck.runs.model_setup import load_models
from darwindeck.runs.result import EvolutionResult
from darwindeck.runs.run import Run
from darwindeck.runs.taste import read_taste
from darwindeck.simulation.totals import default_workers
from darwindeck.workers.cluster import Cluster, ClusterError
from darwindeck.workers.pool import Pool, Workers

INPUT_ERRORS = (ClusterError, ConfigError, FolderError, GenomeError, HistoryError, ModelError)


class EvolutionController:
    """Bad input raises a ValueError before any work. A full disk or a lost cluster raises an OSError.

    Ctrl-C and SIGTERM take their usual course, once the run is saved and its best games so far are written.
    """

    def __init__(self, config: EvolutionConfig | None = None) -> None:
        self.config = config or EvolutionConfig()
        self._observer: Callable[[Event], None] = lambda event: None

    def run(self) -> EvolutionResult:
        if self.config.resume:
            return self.resume(self.config.resume)
        limits, config = Limits(self.config.max_time_minutes), self.config._with_brief_read()
        origin, players = _table(config)
        kept = _kept(origin, config.keep) if origin else []
        seed = secrets.randbelow(1_000_000) if config.seed is None else config.seed
        config = replace(config, player_count=players, seed=seed)
        session, state = load_models(config), SearchState(read_history(config.lane_history))
        if config.taste:
            read_taste(config.taste)
        with _workers(config) as workers:
            folder, held = new_folder(config.output_dir)
            with held, limits, self._resumable(folder):
                saved = Checkpoint(secrets.token_hex(6), config._lasting(), origin, state, kept=kept)
                return Run(config, folder, saved, workers, Journal(folder, self._observer), limits, session).go()

    def resume(self, directory: str | PathLike[str]) -> EvolutionResult:
        """Goes on from the folder's checkpoint. Values that this controller's config was given replace the run's."""
        folder, wanted = Path(directory), self.config.output_dir
        if wanted and wanted.resolve() != folder.resolve():
            raise ConfigError("--output-dir: a resumed run stays in its folder; leave it out, or copy the folder first")
        checkpoint.require_checkpoint(folder)
        with lock(folder):
            saved, warning = checkpoint.load(folder)
            journal = Journal(folder, self._observer)
            if warning:
                journal.note("warning", message=warning)
            config = self.config._over(saved.config)
            read_history(config.lane_history)
            limits, session = Limits(config.max_time_minutes), load_models(config)
            with _workers(config) as workers, limits, self._resumable(folder):
                return Run(config, folder, saved, workers, journal, limits, session).go()

    @contextmanager
    def _resumable(self, folder: Path) -> Iterator[None]:
        try:
            yield
        except (OSError, BrokenExecutor) as error:
            cause, path = getattr(error, "strerror", None), getattr(error, "filename", None)
            fault = f"{path or folder}: cannot be written ({cause})" if cause else str(error)
            if any(folder.glob("checkpoint*.json")):
                fault += f"\nthe last checkpoint is safe; to go on: {resume_command(folder, self.config)}"
            raise OSError(fault) from error


def resume_command(folder: Path, config: EvolutionConfig) -> str:
    where = [("--resume", folder), ("--workers", config.workers), ("--scheduler", config.scheduler)]
    return shlex.join(["darwindeck", "evolve", *(str(word) for pair in where if pair[1] for word in pair)])


def _table(config: EvolutionConfig) -> tuple[GameGenome | None, int]:
    origin = None if config.from_game is None else load_game(config.from_game)
    middle = config.player_range and (sum(config.player_range) + 1) // 2
    players = config.player_count or middle or (origin.player_count if origin else config._aim.style.players)
    if origin is None:
        return None, players
    if (adapted := adapt(origin, players)) is None:
        raise GenomeError([f"it cannot be played by {players}; leave out --player-count"], config.from_game or "")
    return replace(adapted, description=origin.description), players


def _kept(origin: GameGenome, places: tuple[str, ...] | None) -> list[str] | None:
    for place in places or ():
        try:
            value = find_place(origin, place).value
        except ValueError as error:
            raise ConfigError(f"--keep: {error}") from None
        if value is None:
            raise ConfigError(f"--keep: {origin.name} has no rule at {place}; name one that it has")
    return list(places) if places else None


def _workers(config: EvolutionConfig) -> Workers:
    if config.scheduler:
        return Cluster(config.scheduler, config.worker_timeout_seconds)
    return Pool(config.workers or default_workers(), config.worker_timeout_seconds)
