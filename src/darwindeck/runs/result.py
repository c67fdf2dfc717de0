"""What a run comes to."""

from dataclasses import dataclass
from pathlib import Path

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.finals import RankedGame
from darwindeck.genome.schema import GameGenome
from darwindeck.runs.config import EvolutionConfig


@dataclass(frozen=True)
class EvolutionResult:
    """Times, counts and cost cover every start of a resumed run."""

    run_id: str
    output_dir: Path
    config: EvolutionConfig
    """As it was run, with its seed and player count."""
    termination_reason: str
    provisional: bool
    """Whether the games are the search's favourites, which no final ranking has checked."""
    generations_completed: int
    candidates_evaluated: int
    elapsed_seconds: float
    cpu_seconds: float
    total_cost_usd: float
    games: tuple[RankedGame, ...]
    """Best first. Fewer than were asked for if too few new games passed the gates."""
    _original: tuple[GameGenome, FitnessMetrics] | None = None

    @property
    def best_genome(self) -> GameGenome | None:
        return self.games[0].genome if self.games else None

    @property
    def best_fitness(self) -> float:
        return self.games[0].fitness.total_fitness if self.games else 0.0
