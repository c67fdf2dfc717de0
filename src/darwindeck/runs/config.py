"""What a run is asked to do."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic.dataclasses import dataclass
from pydantic_core import ArgsKwargs

from darwindeck.analysis.aim import Aim, read_complexity, read_minutes, read_skill
from darwindeck.analysis.styles import find_style
from darwindeck.genome.schema import MAX_PLAYERS, MIN_PLAYERS
from darwindeck.runs.config_file import ConfigError, explain, read_config_file
from darwindeck.runs.wishes import implied_options
from darwindeck.workers.process import PATIENCE_SECONDS

# A resumed run keeps these, since its archive was bred and measured by them.
_FIXED = ["style", "minutes", "complexity", "skill", "from_game", "player_count", "player_range"]
_FIXED += ["games_per_evaluation", "skip_skill_eval", "seed", "taste", "keep"]
# These say where and how one start of a run works, and are not carried to the next.
_OF_ONE_START = ("output_dir", "resume", "workers", "scheduler", "verbose")
_BETWEEN = re.compile(r"-|–|\.\.|to")


def _unless_none(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: None if value is None else read(value)


def _read_price(given: object) -> tuple[float, float]:
    parts = given if isinstance(given, list | tuple) else str(given).split(",")
    with suppress(TypeError, ValueError):
        prices = [float(str(part).strip().lstrip("$")) for part in parts]
        if prices == [0] or (len(prices) == 2 and all(0 <= price < math.inf for price in prices)):
            return prices[0], prices[-1]
    raise ValueError(f"should be IN,OUT in dollars a million tokens, such as 0.4,1.6, or 0; not {given!r:.40}")


def _read_range(given: object) -> tuple[int, int]:
    parts = given if isinstance(given, list | tuple) else _BETWEEN.split(str(given).lower())
    with suppress(TypeError, ValueError):
        least, most = (int(str(part)) for part in parts)
        if MIN_PLAYERS <= least <= most <= MAX_PLAYERS:
            return least, most
    raise ValueError(
        f"should be a number or MIN-MAX from {MIN_PLAYERS} to {MAX_PLAYERS}, such as 3-5, not {given!r:.40}"
    )


def _with_range_apart(values: dict[str, Any]) -> dict[str, Any]:
    """`player_count` may be given as a range. Games are then bred for the middle of it."""
    count = values.get("player_count")
    if not (isinstance(count, list | tuple) or (isinstance(count, str) and _BETWEEN.search(count.strip().lower()[1:]))):
        return values
    try:
        least, most = _read_range(count)
    except ValueError as error:
        raise ValueError(f"player_count {error}") from None
    return values | {"player_count": (least + most + 1) // 2, "player_range": (least, most) if least < most else None}


_Price = Annotated[tuple[float, float] | None, BeforeValidator(_unless_none(_read_price))]
_Path = Annotated[Path | None, AfterValidator(_unless_none(Path.expanduser))]


@dataclass(frozen=True, kw_only=True, config=ConfigDict(extra="forbid", allow_inf_nan=False))
class EvolutionConfig:
    """A field for each key of a config file. A bad value raises a ValueError."""

    style: Annotated[str, AfterValidator(lambda name: find_style(name).name)] = "balanced"
    minutes: Annotated[tuple[float, float] | None, BeforeValidator(_unless_none(read_minutes))] = None
    complexity: Annotated[str | None, AfterValidator(_unless_none(read_complexity))] = None
    skill: Annotated[float | None, AfterValidator(_unless_none(read_skill))] = None
    from_game: Annotated[str | None, BeforeValidator(lambda v: str(v) if isinstance(v, Path) else v)] = None
    keep: Annotated[tuple[str, ...] | None, BeforeValidator(lambda v: (v,) if isinstance(v, str) else v)] = None
    player_count: Annotated[int | None, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = None
    player_range: Annotated[tuple[int, int] | None, BeforeValidator(_unless_none(_read_range))] = None
    generations: Annotated[int, Field(ge=1, le=100_000)] = 21
    population_size: Annotated[int, Field(ge=2, le=10_000)] = 240
    max_children_per_generation: Annotated[int | None, Field(ge=1, le=10_000)] = None
    games_per_evaluation: Annotated[int | None, Field(ge=10, le=10_000)] = None
    max_time_minutes: Annotated[float | None, Field(gt=0, le=1_000_000)] = None
    save_top_n: Annotated[int, Field(ge=1, le=99)] = 10
    skip_skill_eval: bool = False
    no_bracket: bool = False
    lane_history: _Path = None
    taste: Annotated[_Path, AfterValidator(_unless_none(Path.absolute))] = None
    seed: int | None = None
    output_dir: _Path = None
    resume: _Path = None
    workers: Annotated[int | None, Field(ge=1, le=1024)] = None
    scheduler: str | None = None
    worker_timeout_seconds: Annotated[float, Field(ge=1, le=1_000_000)] = PATIENCE_SECONDS
    verbose: bool = False
    brief: Annotated[str | None, Field(max_length=2000)] = None
    root_model: str | None = None
    child_model: str | None = None
    max_cost_usd: Annotated[float | None, Field(ge=0)] = None
    root_price: _Price = None
    child_price: _Price = None
    root_temperature: Annotated[float, Field(ge=0, le=2)] = 0.3
    child_temperature: Annotated[float, Field(ge=0, le=2)] = 0.9
    model_max_tokens: Annotated[int, Field(ge=16, le=200_000)] = 4096
    model_timeout_seconds: Annotated[float, Field(gt=0, le=86_400)] = 120.0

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
        given = _with_range_apart(dict(getattr(arguments, "kwargs", arguments) or {}))
        config = build(ArgsKwargs(arguments.args, given) if isinstance(arguments, ArgsKwargs) else given)
        object.__setattr__(config, "_given", frozenset(given))
        return config

    def __post_init__(self) -> None:
        if self.keep and not (self.from_game or self.resume):
            raise ValueError("keep names rules of the game to breed from; give that with --from")
        if self.skill is not None and self.skip_skill_eval:
            raise ValueError("skill cannot be aimed at with skip_skill_eval; leave one of them out")
        if (
            self.player_range
            and self.player_count
            and not self.player_range[0] <= self.player_count <= self.player_range[1]
        ):
            raise ValueError("player_count should lie within player_range; leave one of them out")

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
        values["taste"] = self.taste and str(self.taste)
        return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}

    def _over(self, saved: dict[str, Any]) -> "EvolutionConfig":
        """A saved run's config, with the values that were given for this one."""
        before = EvolutionConfig._checked(saved, lambda key: f"the checkpoint's {key}")
        given = {key: getattr(self, key) for key in vars(self)["_given"] if getattr(self, key) is not None}
        for key in _FIXED:
            if key in given and given[key] != (was := getattr(before, key)):
                raise ConfigError(f"{flag(key)}: this run has {was}, which cannot change; leave the option out")
        # A price was for the model that it was given with.
        changed = [
            role for role in ("root", "child") if given.get(f"{role}_model") not in (None, saved.get(f"{role}_model"))
        ]
        return EvolutionConfig._checked(saved | {f"{role}_price": None for role in changed} | given, flag)

    def _with_brief_read(self) -> "EvolutionConfig":
        implied = implied_options(self.brief or "")
        return replace(self, **{key: value for key, value in implied.items() if key not in vars(self)["_given"]})


def flag(key: str) -> str:
    return "--" + key.removesuffix("_game").replace("_", "-")
