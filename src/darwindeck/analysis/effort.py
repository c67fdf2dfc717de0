"""How much play a measurement may use. Budgets are in moves, so results do not depend on the machine."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, play_batch

MOVE_CAP = 3000
"""A deal longer than this counts as one that does not end."""
_LEAST_GAMES, _FULL_FIT_FROM = 100, 0.25  # in a scaled effort, a full fit could cost more than all the rest


@dataclass(frozen=True)
class Effort:
    """Budgets for whole games, for probed deals, for each rung without search and for each with it."""

    games: int
    probes: int
    ladder: int
    search: int = 0
    least_games: int = 40
    full_fit: bool = False
    whole_ladder: bool = False

    def scaled(self, factor: float) -> "Effort":
        budgets: dict[str, Any] = {
            name: round(getattr(self, name) * factor) for name in ("games", "probes", "ladder", "search")
        }
        games = min(self.least_games, max(_LEAST_GAMES, round(self.least_games * factor)))
        return replace(self, least_games=games, full_fit=self.full_fit and factor >= _FULL_FIT_FROM, **budgets)


SCREEN = Effort(games=100_000, probes=250_000, ladder=30_000)
SEARCH = Effort(games=200_000, probes=600_000, ladder=80_000, search=5_000_000)
SELECT = Effort(games=600_000, probes=1_500_000, ladder=200_000, search=10_000_000, least_games=200, full_fit=True)
PUBLISH = Effort(
    games=2_000_000,
    probes=3_000_000,
    ladder=400_000,
    search=18_000_000,
    least_games=800,
    full_fit=True,
    whole_ladder=True,
)


class Sampler:
    """Plays one game's batches, each on deals of its own."""

    def __init__(self, game: Game, effort: Effort, seed: int) -> None:
        self.game, self.effort = game, effort
        self.seats = game.genome.player_count
        self.sides = game.genome.setup.teams or self.seats
        self._seeds = np.random.SeedSequence(seed % (1 << 64))

    def play(self, players: str, budget: int, least: int, most: int = 4000, **options: Any) -> Batch:
        """Plays `least` games and then as many more as the budget is likely to pay for, in whole rotations."""
        seed = int(self._seeds.spawn(1)[0].generate_state(1, np.uint64)[0])
        options |= {"move_cap": MOVE_CAP, "quick_fit": not self.effort.full_fit}
        least += -least % self.seats
        first = play_batch(self.game, players, least, seed, **options)
        more = min(most, budget * least // max(1, int(first.work.sum()))) - least
        more -= more % self.seats
        if more <= 0:
            return first
        rest = play_batch(self.game, players, more, seed, first_game=least, **options)
        columns = [field.name for field in fields(Batch) if field.name != "log"]
        joined: dict[str, Any] = {c: np.concatenate([getattr(first, c), getattr(rest, c)]) for c in columns}
        return replace(first, **joined)
