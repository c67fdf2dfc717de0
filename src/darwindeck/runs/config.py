"""What a run is asked to do."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field
from pydantic.dataclasses import dataclass

from darwindeck.analysis.styles import find_style
from darwindeck.genome.schema import MAX_PLAYERS, MIN_PLAYERS


@dataclass(frozen=True, kw_only=True, config=ConfigDict(extra="forbid"))
class EvolutionConfig:
    """A field for each option of `darwindeck evolve`. A bad value raises a ValueError."""

    style: Annotated[str, AfterValidator(lambda name: find_style(name).name)] = "balanced"
    generations: Annotated[int, Field(ge=1, le=100_000)] = 16
    population_size: Annotated[int, Field(ge=2, le=10_000)] = 48
    player_count: Annotated[int | None, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = None
    output_dir: Path | None = None
    save_top_n: Annotated[int, Field(ge=1, le=99)] = 10
    skip_skill_eval: bool = False
    seed: int | None = None
    workers: Annotated[int | None, Field(ge=1, le=1024)] = None

    @property
    def players(self) -> int:
        """The player count, or the style's own if none was given."""
        return self.player_count or find_style(self.style).players
