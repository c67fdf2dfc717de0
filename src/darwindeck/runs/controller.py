"""Runs the search from a config to a folder of games."""

import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from darwindeck.evolution.brief import Brief
from darwindeck.evolution.finals import Finals, RankedGame
from darwindeck.evolution.founders import adapt
from darwindeck.evolution.history import add_to_history, read_history
from darwindeck.evolution.search import Search
from darwindeck.evolution.workers import start_workers
from darwindeck.genome.fault import GenomeError
from darwindeck.genome.seeds import load_game
from darwindeck.runs.config import EvolutionConfig
from darwindeck.runs.folder import claim_folder, write_run

_FULL_FINALS_FROM, _LEAST_FINALS = 500, 0.04


@dataclass(frozen=True)
class EvolutionResult:
    output_dir: Path
    seed: int
    player_count: int
    termination_reason: str
    generations_completed: int
    candidates_evaluated: int
    cpu_seconds: float
    games: tuple[RankedGame, ...]
    """Best first. Fewer than were asked for if too few new games passed the gates."""


class EvolutionController:
    def __init__(self, config: EvolutionConfig) -> None:
        self.config = config
        self._observer: Callable[[Search], None] = lambda search: None

    def run(self) -> EvolutionResult:
        """Raises a ValueError, before any work, for a game, history or folder that will not do."""
        config, started = self.config, _cpu_seconds()
        brief, history = self._brief(), read_history(config.lane_history)
        folder = claim_folder(config.output_dir)
        with start_workers(config.workers) as executor:
            search = Search(brief, config.population_size, executor, history)
            search.on_result = lambda: self._observer(search)
            for _ in range(config.generations):
                search.advance()
                self._observer(search)
            # A small run gets small finals, and says so in its intervals.
            scale = max(_LEAST_FINALS, min(1, config.generations * config.population_size / _FULL_FINALS_FROM))
            finals = Finals(search, config.save_top_n, scale, not config.no_bracket)
            finals.hold()

        spent, games = _cpu_seconds() - started, tuple(finals.games.values())
        facts = {
            "style": config.style,
            "player_count": brief.players,
            "population_size": config.population_size,
            "seed": brief.seed,
            **{name: getattr(config, name) for name in ("skip_skill_eval", "minutes", "complexity", "skill")},
            "from": brief.origin and brief.origin.name,
            "termination_reason": "generations",
            "generations_completed": config.generations,
            "candidates_evaluated": search.evaluated,
            "search_moves": sum(generation.moves for generation in search.generations),
            "cpu_seconds": round(spent, 2),
            "total_cost_usd": 0.0,
        }
        write_run(folder, finals, facts)
        if config.lane_history:
            add_to_history(config.lane_history, config.style, search.entries)
        return EvolutionResult(
            folder, brief.seed, brief.players, "generations", config.generations, search.evaluated, spent, games
        )

    def _brief(self) -> Brief:
        config, aim = self.config, self.config._aim
        origin = None if config.from_game is None else load_game(config.from_game)
        players = config.player_count or (origin.player_count if origin else aim.style.players)
        if origin and origin.player_count != players and (origin := adapt(origin, players)) is None:
            raise GenomeError([f"it cannot be played by {players}; leave out --player-count"], config.from_game or "")
        return Brief(aim, players, secrets.randbelow(1_000_000) if config.seed is None else config.seed, origin)


def _cpu_seconds() -> float:
    """Of this process, and of the workers that have ended."""
    return sum(os.times()[:4])
