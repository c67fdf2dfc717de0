"""The options that say what a game is wanted for, which `analyze` and `evolve` share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from darwindeck.cli.shell import BAD_INPUT, fail

if TYPE_CHECKING:
    from darwindeck.analysis.aim import Aim

STYLE_HELP = "balanced, strategic, bluffing, party or trick-taking."
MinutesOption = Annotated[str | None, typer.Option(metavar="MIN-MAX", help="The length wanted.  [default: 10-30]")]
ComplexityOption = Annotated[
    str | None, typer.Option(help="light, medium or heavy rules.  [default: the simpler the better]")
]
SkillOption = Annotated[
    float | None, typer.Option(help="The skill wanted, from 0 (luck) to 1.  [default: the more the better]")
]


def read_option(name: str, read: Callable[[Any], Any], value: object) -> Any:
    try:
        return None if value is None else read(value)
    except ValueError as error:
        fail(f"--{name}: {error}", BAD_INPUT)


def read_aim(style: str, minutes: str | None, complexity: str | None, skill: float | None) -> "Aim":
    from darwindeck.analysis.aim import Aim, read_complexity, read_minutes, read_skill
    from darwindeck.analysis.styles import find_style

    return Aim(
        read_option("style", find_style, style),
        read_option("minutes", read_minutes, minutes),
        read_option("complexity", read_complexity, complexity),
        read_option("skill", read_skill, skill),
    )
