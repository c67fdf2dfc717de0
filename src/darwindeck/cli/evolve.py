"""`darwindeck evolve`."""

from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.shell import BAD_INPUT, WorkersOption, fail, launch_one
from darwindeck.cli.wishes import STYLE_HELP, ComplexityOption, MinutesOption, SkillOption


def evolve(
    style: Annotated[str, typer.Option(help=STYLE_HELP)] = "balanced",
    minutes: MinutesOption = None,
    complexity: ComplexityOption = None,
    skill: SkillOption = None,
    from_game: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Breed variants of this game.")
    ] = None,
    generations: Annotated[int | None, typer.Option(help="Generations to breed.  [default: 12]")] = None,
    population_size: Annotated[int | None, typer.Option(help="Games in each generation.  [default: 48]")] = None,
    player_count: Annotated[int | None, typer.Option(help="2 to 6.  [default: 2 if strategic, else 4]")] = None,
    output_dir: Annotated[Path | None, typer.Option(help="Folder for the games.  [default: output/<time>]")] = None,
    save_top_n: Annotated[int | None, typer.Option(help="Games to keep.  [default: 10]")] = None,
    skip_skill_eval: Annotated[
        bool, typer.Option("--skip-skill-eval", help="Leave out search and the skill metric; much faster.")
    ] = False,
    no_bracket: Annotated[
        bool, typer.Option("--no-bracket", help="Rank the finalists by one measurement each.")
    ] = False,
    lane_history: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry what each way of breeding earned from run to run.")
    ] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Tell why games were gated out.")] = False,
    seed: Annotated[int | None, typer.Option(help="Repeats a run exactly.  [default: random]")] = None,
    workers: WorkersOption = None,
) -> None:
    """Breed new games, and write the best with their rulebooks."""
    options = {name: value for name, value in locals().items() if value is not None and name != "verbose"}

    from pydantic import ValidationError

    from darwindeck.cli.evolve_display import RunDisplay, print_results
    from darwindeck.evolution.history import HistoryError
    from darwindeck.genome.fault import GenomeError
    from darwindeck.runs import EvolutionConfig, EvolutionController
    from darwindeck.runs.folder import FolderError

    try:
        config = EvolutionConfig(**options)
    except ValidationError as error:
        problems = (
            "".join(f"--{str(key).replace('_', '-')}: " for key in e["loc"][:1])
            + e["msg"].removeprefix("Value error, ").removeprefix("Input ")
            for e in error.errors()
        )
        fail("\n".join(problems), BAD_INPUT)
    controller = EvolutionController(config)
    try:
        with RunDisplay(config, verbose) as display:
            controller._observer = display.update
            result = controller.run()
    except (FolderError, GenomeError, HistoryError) as error:
        fail(error, BAD_INPUT)
    if not result.games:
        fail("no new game passed the gates; try more --generations or a larger --population-size", 1)
    print_results(config, result)


if __name__ == "__main__":
    launch_one(evolve)
