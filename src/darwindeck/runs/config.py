"""What a run is asked to do."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field
from pydantic.dataclasses import dataclass

from darwindeck.analysis.aim import Aim, read_complexity, read_minutes, read_skill
from darwindeck.analysis.styles import find_style
from darwindeck.genome.schema import MAX_PLAYERS, MIN_PLAYERS


@dataclass(frozen=True, kw_only=True, config=ConfigDict(extra="forbid"))
class EvolutionConfig:
    """A field for each option of `darwindeck evolve`. A bad value raises a ValueError."""

    style: Annotated[str, AfterValidator(lambda name: find_style(name).name)] = "balanced"
    generations: Annotated[int, Field(ge=1, le=100_000)] = 12
    population_size: Annotated[int, Field(ge=2, le=10_000)] = 48
    player_count: Annotated[int | None, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = None
    output_dir: Path | None = None
    save_top_n: Annotated[int, Field(ge=1, le=99)] = 10
    skip_skill_eval: bool = False
    seed: int | None = None
    workers: Annotated[int | None, Field(ge=1, le=1024)] = None
    minutes: Annotated[tuple[float, float] | None, BeforeValidator(lambda v: v if v is None else read_minutes(v))] = (
        None
    )
    complexity: Annotated[str | None, AfterValidator(lambda v: v if v is None else read_complexity(v))] = None
    skill: Annotated[float | None, AfterValidator(lambda v: v if v is None else read_skill(v))] = None
    from_game: Annotated[str | None, BeforeValidator(lambda v: str(v) if isinstance(v, Path) else v)] = None
    no_bracket: bool = False
    lane_history: Path | None = None

    def __post_init__(self) -> None:
        if self.skill is not None and self.skip_skill_eval:
            raise ValueError("--skill cannot be aimed at with --skip-skill-eval; leave one of them out")

    @property
    def _aim(self) -> Aim:
        return Aim(find_style(self.style), self.minutes, self.complexity, self.skill, not self.skip_skill_eval)
