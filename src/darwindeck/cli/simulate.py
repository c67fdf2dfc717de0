"""`darwindeck simulate`."""

import json
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from darwindeck.cli.shell import GameArgument, PlayerCountOption, WorkersOption, open_output, reading_input


def simulate(
    game: GameArgument,
    player_count: PlayerCountOption = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000_000, help="Games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    workers: WorkersOption = None,
    ai: Annotated[str, typer.Option(help="random, greedy, mcts, expert or mcts:N; or a list, by seat.")] = "random",
    log: Annotated[Path | None, typer.Option(help="Write every deal and move here, a JSON line per game.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Play a game many times, and report who wins."""
    from dataclasses import asdict

    from rich.console import Console
    from rich.progress import Progress

    from darwindeck.analysis.estimate import Estimate
    from darwindeck.genome.coherence import for_players
    from darwindeck.genome.seeds import load_game
    from darwindeck.simulation import Game
    from darwindeck.simulation.caps import why_capped
    from darwindeck.simulation.players import line_up
    from darwindeck.simulation.totals import play_many

    with reading_input():
        genome = for_players(load_game(game), player_count)
        line_up(ai, genome.player_count)
    console = Console(stderr=True)
    with (
        open_output(log, game) if log else nullcontext() as log_file,
        Progress(console=console, transient=True) if console.is_terminal else nullcontext() as bar,
    ):
        task = bar.add_task("Playing", total=games) if bar else None
        for totals in play_many(Game(genome), ai, games, seed, workers, log_file):
            if bar and task is not None:
                bar.update(task, completed=totals.games)

    if as_json:
        print(json.dumps(asdict(totals)))
        return
    print(f"{genome.name}: {totals.games:,} games, {totals.deals:,} deals, {totals.moves:,} moves")
    players = [name.strip().lower() for name in ai.split(",")]
    players *= genome.player_count // len(players)
    sides = genome.setup.teams or genome.player_count
    for side in range(sides):
        share, seats = min(1, sum(totals.win_share[side::sides])), range(side, genome.player_count, sides)
        margin = Estimate.proportion(share, games).margin
        who = f"{' and '.join(map(str, seats))} ({', '.join(players[side::sides])})"
        print(f"  {f'seats {who} win' if genome.setup.teams else f'seat {who} wins'} {share:.1%} ± {100 * margin:.1f}")
    print(f"{totals.draws:,} drawn, {totals.capped:,} capped; {totals.mean_branching:.2f} legal moves on average")
    for reason, count in totals.capped_by.items():
        print(f"  {count:,} capped because {why_capped(reason)}")
    print(f"{totals.cpu_seconds:.2f} CPU seconds")
