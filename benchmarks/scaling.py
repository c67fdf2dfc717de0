"""How cost varies with the game, the number of workers and the number of games. Keep the machine idle."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping

from benchmarks.kept import FOLDER
from benchmarks.timing import Side, Watch, heading, rates, ratio, row
from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import classics, load_game
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

MOVES, GAMES = 600_000, 100_000
COMMAND = [sys.executable, "-m", "darwindeck"]
EVOLVE = "evolve --style strategic --seed 1"


def random_moves(genome: GameGenome) -> Side:
    game = Game(genome)
    games = max(1, round(MOVES / play_batch(game, "random", 20, 0, move_cap=MOVE_CAP).moves.mean()))

    def play(round_: int, watch: Watch) -> float:
        with watch.running():
            return int(play_batch(game, "random", games, round_, move_cap=MOVE_CAP).moves.sum())

    return play


def move_costs(title: str, genomes: Mapping[str, GameGenome]) -> None:
    hearts, costs = random_moves(load_game("hearts")), {}
    for name, genome in genomes.items():
        usual, own = rates(hearts, random_moves(genome), rounds=3)
        costs[name] = statistics.median(a / b for a, b in zip(usual, own, strict=True))
    cuts, slowest = statistics.quantiles(costs.values(), n=20, method="inclusive"), sorted(costs, key=costs.__getitem__)
    told = ", ".join(f"{name} {costs[name]:.1f}" for name in slowest[:-5:-1])
    row(f"{len(costs)} {title}", f"{cuts[9]:.1f}", f"{cuts[18]:.1f}", told)


def speed_up(work: Callable[[int], object], rounds: int) -> str:
    seconds: dict[int, list[float]] = {1: [], 2: []}
    for workers in [1, 2] * rounds:
        started = time.monotonic()
        work(workers)
        seconds[workers].append(time.monotonic() - started)
    return ratio(seconds[1], seconds[2], 2)


def evolve(workers: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [*COMMAND, *EVOLVE.split(), "--workers", str(workers), "--output-dir", folder]
        subprocess.run(command, check=True, capture_output=True)


def simulate(games: int) -> tuple[float, float]:
    """CPU seconds of play, and the process's peak memory in MiB."""
    command = [*COMMAND, "simulate", "hearts", "--games", str(games), "--workers", "1", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        return json.load(process.stdout)["cpu_seconds"], os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def main() -> None:
    heading("measure", "ratio")
    small, large = zip(*((simulate(GAMES), simulate(10 * GAMES)) for _ in range(2)), strict=True)
    for i, what in enumerate(("CPU time", f"peak memory ({large[0][1]:.0f} MiB)")):
        row(f"ten times the games, {what}", ratio([one[i] for one in large], [one[i] for one in small], 2))
    hearts = Game(load_game("hearts"))
    row("two workers, a batch", speed_up(lambda n: play_batch(hearts, "random", GAMES // 2, 0, workers=n), 7))
    row("two workers, `evolve`", speed_up(evolve, 1))

    heading("cost of a random move, Hearts = 1", "median", "95th percentile", "slowest")
    move_costs("library games", classics())
    if evolved := sorted(FOLDER.glob("*/rank*.json")):  # from benchmarks.default_runs
        move_costs("evolved games", {f"{path.parent.name}/{path.stem}": load_game(path) for path in evolved})


if __name__ == "__main__":
    main()
