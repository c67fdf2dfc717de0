"""`darwindeck evolve`."""

from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, WorkersOption, fail, launch_one
from darwindeck.cli.wishes import STYLE_HELP, ComplexityOption, MinutesOption, SkillOption

_PriceOption = Annotated[
    str | None, typer.Option(metavar="IN,OUT", help="Dollars a million tokens, or 0.  [default: the list price]")
]


def evolve(
    style: Annotated[str | None, typer.Option(help=f"{STYLE_HELP}  [default: balanced]")] = None,
    minutes: MinutesOption = None,
    complexity: ComplexityOption = None,
    skill: SkillOption = None,
    taste: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Weigh appeal by these ratings, as playtest wrote them.")
    ] = None,
    from_game: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Breed variants of this game.")
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PLACE", help="A rule that variants leave alone; repeatable.  [default: the strongest twist]"
        ),
    ] = None,
    generations: Annotated[int | None, typer.Option(help="Generations to breed.  [default: 21]")] = None,
    population_size: Annotated[int | None, typer.Option(help="Games in each generation.  [default: 240]")] = None,
    player_count: Annotated[
        str | None, typer.Option(metavar="N|MIN-MAX", help="2 to 6.  [default: 2 if strategic, else 4]")
    ] = None,
    output_dir: Annotated[Path | None, typer.Option(help="Folder for the games.  [default: output/<time>]")] = None,
    save_top_n: Annotated[int | None, typer.Option(help="Games to keep.  [default: 10]")] = None,
    skip_skill_eval: Annotated[
        bool, typer.Option("--skip-skill-eval", help="Leave out search and the skill metric; much faster.")
    ] = False,
    no_bracket: Annotated[
        bool, typer.Option("--no-bracket", help="Give out the places by the search's own figures.")
    ] = False,
    lane_history: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry what each way of breeding earned from run to run.")
    ] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Tell why games were gated out.")] = False,
    seed: Annotated[int | None, typer.Option(help="Repeats a run exactly.  [default: random]")] = None,
    workers: WorkersOption = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Options in YAML. Flags override the file.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Go on with the run in this folder, or extend it.")
    ] = None,
    max_time_minutes: Annotated[
        float | None, typer.Option(help="End within this time, the final ranking included.")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    child_model: Annotated[
        str | None, typer.Option(metavar="PROVIDER:MODEL", help="A language model that proposes games.")
    ] = None,
    root_model: Annotated[
        str | None, typer.Option(metavar="PROVIDER:MODEL", help="A language model that directs the run.")
    ] = None,
    brief: Annotated[str | None, typer.Option(help="The game you want, in words, for the models.")] = None,
    max_cost_usd: Annotated[float | None, typer.Option(help="The most that the models may cost.")] = None,
    child_price: _PriceOption = None,
    root_price: _PriceOption = None,
) -> None:
    """Breed new games, and write the best with their rulebooks."""
    # No option has a default here, since it would override the config file, the brief or the resumed run.
    flags = {name: value for name, value in locals().items() if value is not None and value is not False}

    from darwindeck.cli.evolve_display import RunDisplay, print_results
    from darwindeck.runs import EvolutionConfig, EvolutionController
    from darwindeck.runs.config import flag
    from darwindeck.runs.controller import INPUT_ERRORS

    try:
        file = flags.pop("config", None)
        options = EvolutionConfig.from_yaml(file, **flags) if file else EvolutionConfig._checked(flags, flag)
        controller = EvolutionController(options)
        with RunDisplay(options) as display:
            controller._observer = display.hear
            result = controller.run()
    except INPUT_ERRORS as error:
        fail(error, BAD_INPUT)
    if not result.games:
        fail("no new game passed the gates; allow more time or --generations, or a larger --population-size", 1)
    print_results(result)


if __name__ == "__main__":
    launch_one(evolve)
