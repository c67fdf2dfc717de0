"""`darwindeck playtest`."""

import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, cast

import typer

from darwindeck.cli.shell import BAD_INPUT, PlayerCountOption, fail, launch_one, reading_input


def playtest(
    game: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="A genome file or a library game; with none, pick one.")
    ] = None,
    player_count: PlayerCountOption = None,
    difficulty: Annotated[str, typer.Option(help="The other players: random, greedy, mcts or expert.")] = "greedy",
    seed: Annotated[int | None, typer.Option(help="Repeats a game.  [default: random]")] = None,
    debug: Annotated[bool, typer.Option("--debug", help="Show every card.")] = False,
    latest: Annotated[bool, typer.Option("--latest", help="Play the best game of the newest run in output/.")] = False,
    humans: Annotated[int, typer.Option(min=1, help="People who share the keyboard.")] = 1,
    ratings: Annotated[Path, typer.Option(help="The file that ratings are added to.")] = Path("ratings.jsonl"),
) -> None:
    """Play a game in the terminal."""
    from darwindeck.genome.coherence import for_players
    from darwindeck.genome.seeds import load_game
    from darwindeck.playtest.picker import RUNS, pick_game, recent_winners
    from darwindeck.playtest.session import PlaytestSession, SessionConfig
    from darwindeck.simulation.players import parse_player

    if latest and game:
        fail("give a GAME or --latest, not both", BAD_INPUT)
    if latest and not recent_winners():
        fail(f"there is no run in {RUNS}/; make one with `darwindeck evolve`, or name a GAME", BAD_INPUT)
    if ratings.is_dir() or (ratings.exists() and ratings.suffix.lower() != ".jsonl"):
        fail(f"{ratings}: this is not a file of ratings; give a name that ends in .jsonl", BAD_INPUT)
    cast(TextIOWrapper, sys.stdin).reconfigure(encoding="utf-8-sig", errors="replace")
    with reading_input():
        parse_player(difficulty)
        genome = load_game(recent_winners()[0] if latest else game or "") if latest or game else pick_game()
        config = SessionConfig(difficulty, seed, debug, humans, ratings)
        session = genome and PlaytestSession(for_players(genome, player_count), config)
    if session:
        session.run()


if __name__ == "__main__":
    launch_one(playtest)
