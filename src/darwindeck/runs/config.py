"""What a run is asked to do."""

from collections.abc import Callable
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic.dataclasses import dataclass

from darwindeck.analysis.aim import Aim, read_complexity, read_minutes, read_skill
from darwindeck.analysis.styles import find_style
from darwindeck.evolution.process import PATIENCE_SECONDS
from darwindeck.genome.schema import MAX_PLAYERS, MIN_PLAYERS
from darwindeck.runs.config_file import ConfigError, explain, read_config_file

# A resumed run keeps these, since its archive was bred and measured by them.
_FIXED = ["style", "minutes", "complexity", "skill", "from_game", "player_count"]
_FIXED += ["games_per_evaluation", "skip_skill_eval", "seed"]
# These say where and how one start of a run works, and are not carried to the next.
_OF_ONE_START = ("output_dir", "resume", "workers", "scheduler", "verbose")


def _unless_none(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: None if value is None else read(value)


_Path = Annotated[Path | None, AfterValidator(_unless_none(Path.expanduser))]


@dataclass(frozen=True, kw_only=True, config=ConfigDict(extra="forbid", allow_inf_nan=False))
class EvolutionConfig:
    """A field for each key of a config file. A bad value raises a ValueError."""

    style: Annotated[str, AfterValidator(lambda name: find_style(name).name)] = "balanced"
    minutes: Annotated[tuple[float, float] | None, BeforeValidator(_unless_none(read_minutes))] = None
    complexity: Annotated[str | None, AfterValidator(_unless_none(read_complexity))] = None
    skill: Annotated[float | None, AfterValidator(_unless_none(read_skill))] = None
    from_game: Annotated[str | None, BeforeValidator(lambda v: str(v) if isinstance(v, Path) else v)] = None
    player_count: Annotated[int | None, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = None
    generations: Annotated[int, Field(ge=1, le=100_000)] = 12
    population_size: Annotated[int, Field(ge=2, le=10_000)] = 48
    max_children_per_generation: Annotated[int | None, Field(ge=1, le=10_000)] = None
    games_per_evaluation: Annotated[int | None, Field(ge=10, le=10_000)] = None
    max_time_minutes: Annotated[float | None, Field(gt=0, le=1_000_000)] = None
    save_top_n: Annotated[int, Field(ge=1, le=99)] = 10
    skip_skill_eval: bool = False
    no_bracket: bool = False
    lane_history: _Path = None
    seed: int | None = None
    output_dir: _Path = None
    resume: _Path = None
    workers: Annotated[int | None, Field(ge=1, le=1024)] = None
    scheduler: str | None = None
    worker_timeout_seconds: Annotated[float, Field(ge=1, le=1_000_000)] = PATIENCE_SECONDS
    verbose: bool = False

    @classmethod
    def from_yaml(cls, path: str | PathLike[str], **overrides: Any) -> Self:
        """Raises a ValueError that names each wrong key, with its fix."""
        written = read_config_file(Path(path))
        return cls._checked(written | overrides, lambda key: f"{path}: {key}" if key not in overrides else flag(key))

    @classmethod
    def _checked(cls, values: dict[str, Any], place: Callable[[str], str]) -> Self:
        try:
            return cls(**values)
        except ValidationError as error:
            raise ConfigError(explain(error, [field.name for field in fields(cls)], place)) from None

    @model_validator(mode="wrap")
    @classmethod
    def _note_what_was_given(cls, arguments: Any, build: Callable[[Any], Any]) -> Any:
        config = build(arguments)
        object.__setattr__(config, "_given", frozenset(getattr(arguments, "kwargs", arguments) or ()))
        return config

    def __post_init__(self) -> None:
        if self.skill is not None and self.skip_skill_eval:
            raise ValueError("skill cannot be aimed at with skip_skill_eval; leave one of them out")

    @property
    def _aim(self) -> Aim:
        return Aim(find_style(self.style), self.minutes, self.complexity, self.skill, not self.skip_skill_eval)

    @property
    def _children(self) -> int:
        return min(self.population_size, self.max_children_per_generation or self.population_size)

    def _lasting(self) -> dict[str, Any]:
        """As plain data, what a run keeps from one start to the next."""
        values = {field.name: getattr(self, field.name) for field in fields(self) if field.name not in _OF_ONE_START}
        values["lane_history"] = self.lane_history and str(self.lane_history.absolute())
        return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}

    def _over(self, saved: dict[str, Any]) -> "EvolutionConfig":
        """A saved run's config, with the values that were given for this one."""
        before = EvolutionConfig._checked(saved, lambda key: f"the checkpoint's {key}")
        given = {key: getattr(self, key) for key in vars(self)["_given"] if getattr(self, key) is not None}
        for key in _FIXED:
            if key in given and given[key] != (was := getattr(before, key)):
                raise ConfigError(f"{flag(key)}: this run has {was}, which cannot change; leave the option out")
        return EvolutionConfig._checked(saved | given, flag)


def flag(key: str) -> str:
    return "--" + key.removesuffix("_game").replace("_", "-")
