"""`evolve --taste`: a ratings file is read, and its games are measured."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import Weights
from darwindeck.analysis.effort import RATED
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.styles import STYLES
from darwindeck.analysis.taste import learn_taste
from darwindeck.evolution.graph import run_all
from darwindeck.playtest.ratings import RatedGame, read_ratings
from darwindeck.runs.config_file import ConfigError

MOST_GAMES = 500  # each takes a few seconds to measure


def read_taste(path: Path) -> tuple[list[RatedGame], list[str]]:
    """The games, and any warnings."""
    try:
        games, skipped = read_ratings(path)
    except ValueError as error:
        raise ConfigError(f"--taste: {error}") from None
    if not games:
        raise ConfigError(f"--taste: {path}: holds no ratings; `darwindeck playtest` asks for one after each game")
    if len(games) > MOST_GAMES:
        raise ConfigError(f"--taste: {path}: rates {len(games)} games, and may rate {MOST_GAMES}; leave some out")
    if len({game.mean for game in games}) < 2:
        return [], [*skipped, f"{path}: rates no game above another, so the usual weights are kept"]
    return games, skipped


def measure_taste(games: Sequence[RatedGame], executor: Executor, tick: Callable[[], None]) -> Weights:
    """A game that cannot be played to its end says nothing."""
    tasks = [partial(measure, game.genome, Aim(STYLES["balanced"]), RATED, 0) for game in games]
    results = zip(games, run_all(executor, tasks, tick), strict=True)
    return learn_taste([(r.measures, g.ratings) for g, r in results if isinstance(r, FitnessMetrics) and r.measures])
