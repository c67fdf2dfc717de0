"""How each player fares against the one below it, in every library game that has choices.

A figure is an edge, as the skill ladder has it: 0 is even and 1 wins every deal. It comes from duplicate deals drawn
from the whole game, with its 95% interval and, in brackets, the number of deals. With `--fits` over 1, players are
trained that many times, and the intervals take in the luck of that.
"""

import argparse
import json
import statistics
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cached_property, partial
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np

from benchmarks import bluffs
from benchmarks.small_samples import widened
from benchmarks.timing import Watch, heading, row
from darwindeck.analysis.choices import PROBES
from darwindeck.analysis.effort import Depth, Effort, read_moves
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.habits import careless, habits
from darwindeck.analysis.ladder import GREEDY, RANDOM, Edges, Match, Player, edges
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.genome.seeds import classics, seed_names
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.players import parse_player
from tests.withheld import withheld

GAMES_FOR_HABITS = 64
FULL_TRAINING = 30_000_000  # as gosim/table has it for a table of people; `expert` has twice as much
BUDGETS = (100_000, 300_000, 1_000_000, 3_000_000, 10_000_000)


class Cell(NamedTuple):
    figure: Estimate
    deals: int
    against: str = ""

    def __str__(self) -> str:
        return f"{self.figure.value:.3f} ± {self.figure.margin:.3f} ({self.deals}) {self.against}".strip()


class Budget(NamedTuple):
    milliseconds: float
    over_random: float
    over_greedy: float | None


class Bench:
    """One game's matches. They share a seed for training, so the engine trains each player once."""

    def __init__(self, name: str, asked: argparse.Namespace) -> None:
        self.name, self.asked, self.game = name, asked, Game(classics()[name])
        self.effort = Effort(asked.moves, Depth.WHOLE, asked.fits, training=0 if asked.quick else FULL_TRAINING)
        self.sampler = Sampler(self.game, self.effort, asked.seed)
        self.mcts, self.expert = (Player(n, parse_player(n)) for n in (f"mcts:{asked.mcts}", f"expert:{asked.expert}"))
        self.expert.wire.training = 2 * self.effort.training

    def cell(self, of: Edges, against: str = "") -> Cell:
        deals = int(of.contested.sum())
        return Cell(widened(of.mean(np.arange(len(of.values)) % self.asked.fits), deals), deals, against)

    def match(self, stronger: Player, weaker: Player, sampler: Sampler | None = None) -> Edges:
        moves = self.asked.search_moves if stronger.wire.iterations else self.asked.moves
        return edges(self.sampler.facts, Match(sampler or self.sampler, stronger, weaker).grow_to(moves).batch)

    @cached_property
    def over_random(self) -> Edges:
        return self.match(GREEDY, RANDOM)

    @cached_property
    def habits(self) -> list[Player]:
        games = Sample(self.sampler, "games", "greedy", GAMES_FOR_HABITS, probes=PROBES).batch
        suited = (*habits(self.game, games), careless(self.game, games))
        return [habit for habit in suited if habit.name != RANDOM.name]

    def over_the_best_habit(self) -> Cell | None:
        """Greedy alone at a table that has the habit."""
        cells = (self.cell(self.match(GREEDY, habit), habit.name) for habit in self.habits)
        return min(cells, key=lambda one: one.figure.value, default=None)

    def the_best_lone_habit(self) -> Cell | None:
        """What a table of greedy players gains on one side that has the habit. With two sides it is the same match."""
        if self.sampler.facts.sides == 2:
            return None
        lone = ((self.match(habit, GREEDY), habit.name) for habit in self.habits)
        cells = (self.cell(one._replace(values=-one.values), name) for one, name in lone)
        return min(cells, key=lambda one: one.figure.value, default=None)

    def kept_without_quantities(self) -> Cell | None:
        """On the same deals. It is no figure unless the full greedy is surely ahead."""
        bare = self.match(GREEDY, RANDOM, Sampler(Game(withheld(self.game.genome)), self.effort, self.asked.seed))
        deals = min(len(bare.values), len(self.over_random.values))
        if self.cell(self.over_random).figure.low <= 0:
            return None
        return Cell(widened(Estimate.ratio(bare.values[:deals], self.over_random.values[:deals]), deals), deals)

    def trained_for(self, moves: int) -> Budget:
        """With 0 for the usual budget. It times the training, so nothing may have needed that player yet."""
        player = Player(f"greedy after {moves}", PlayerT(Strategy.GREEDY, training=moves)) if moves else GREEDY
        watch, seats = Watch(), self.sampler.facts.players
        with watch.running():
            self.sampler.play("training", [player.wire, *[RANDOM.wire] * (seats - 1)], 1, first_deal_only=True)
        over_random = self.match(player, RANDOM) if moves else self.over_random
        over_greedy = self.match(player, GREEDY).mean().value if moves else None
        return Budget(1000 * watch.seconds, over_random.mean().value, over_greedy)

    def bluffing(self) -> tuple[list[bluffs.Rate], list[Cell]]:
        experts = [self.expert.wire] * self.sampler.facts.players
        games = Sample(self.sampler, "experts", experts, 1, any_deal=True, log=True).grow_to(self.asked.search_moves)
        deals = [json.loads(line)["deals"][0] for line in games.batch.log.splitlines()]
        fixed = {habit.name: habit for habit in (RANDOM, *bluffs.habits(self.name, self.game), *self.habits)}
        cells = [self.cell(self.match(self.expert, habit), habit.name) for habit in fixed.values()]
        return bluffs.rates(self.name, deals), cells


class Column(NamedTuple):
    title: str
    measure: Callable[[Bench], Cell | None]
    must_lead: bool
    """Otherwise it need only be no worse."""


COLUMNS = {
    "random": Column("greedy v random", lambda b: b.cell(b.over_random), True),
    "habit": Column("greedy v the best habit", Bench.over_the_best_habit, True),
    "lone": Column("greedy's table v a lone habit", Bench.the_best_lone_habit, True),
    "mcts": Column("mcts v greedy", lambda b: b.cell(b.match(b.mcts, GREEDY)), False),
    "expert": Column("expert v mcts", lambda b: b.cell(b.match(b.expert, b.mcts)), False),
    "withheld": Column("share kept without quantities", Bench.kept_without_quantities, True),
}
SECTIONS = ("budget", "bluffs")


class Result(NamedTuple):
    cells: dict[str, Cell | None]
    budgets: dict[int, Budget]
    bluffing: tuple[list[bluffs.Rate], list[Cell]] | None


def measure(asked: argparse.Namespace, name: str) -> Result:
    bench = Bench(name, asked)
    budgets = {moves: bench.trained_for(moves) for moves in (0, *asked.budgets)} if "budget" in asked.only else {}
    cells = {key: column.measure(bench) for key, column in COLUMNS.items() if key in asked.only}
    return Result(cells, budgets, bench.bluffing() if "bluffs" in asked.only and name in bluffs.GAMES else None)


def summary(column: Column, cells: dict[str, Cell]) -> Iterator[str]:
    def listed(what: str, names: list[str]) -> str:
        return f"  - {what}: {'; '.join(f'{name} {cells[name]}' for name in names) or 'none'}"

    median = statistics.median(one.figure.value for one in cells.values())
    mean = Estimate.weighted_sum((1 / len(cells), Estimate(c.figure.value, c.figure.error)) for c in cells.values())
    yield f"- {column.title}: median {median:.3f}, mean {mean.value:.3f} ± {mean.margin:.3f}, over {len(cells)} games"
    yield f"  - surely above 0: {sum(one.figure.low > 0 for one in cells.values())}"
    if column.must_lead:
        yield listed("not surely above 0", [name for name, one in cells.items() if one.figure.low <= 0])
    yield listed("surely below 0", [name for name, one in cells.items() if one.figure.high < 0])


def show_budgets(results: list[dict[int, Budget]]) -> None:
    print("\n## Strength against budget\n\nMedians over the games.")
    heading("moves of training", "CPU ms", "v random", "v the fully trained greedy")
    for moves in sorted(results[0], key=lambda moves: (not moves, moves)):
        milliseconds, *columns = zip(*(budgets[moves] for budgets in results), strict=True)
        medians = ("-" if None in column else f"{statistics.median(column):.3f}" for column in columns)
        row(f"{moves:,}" if moves else "the usual", f"{statistics.median(milliseconds):,.0f}", *medians)


def show_bluffing(name: str, rates: list[bluffs.Rate], cells: list[Cell]) -> None:
    print(f"\n## Bluffing in {name}")
    heading("at a table of experts", "share", "out of")
    for rate in rates:
        row(rate.what, f"{rate.share.value:.1%} ± {rate.share.margin:.1%}", rate.chances)
    heading("expert v", "edge")
    for one in cells:
        row(one.against, one._replace(against=""))


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parts = [*COLUMNS, *SECTIONS]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="columns and sections")
    parser.add_argument("--games", nargs="+", choices=seed_names(), default=seed_names(), metavar="GAME")
    parser.add_argument("--moves", type=read_moves, default="10M", help="for each match of greedy's (default: 10M)")
    parser.add_argument("--search-moves", type=read_moves, default="200M", help="and of a search's (default: 200M)")
    parser.add_argument("--mcts", type=int, default=parse_player("mcts").iterations, metavar="N")
    parser.add_argument("--expert", type=int, default=parse_player("expert").iterations, metavar="N")
    parser.add_argument("--budgets", nargs="+", type=read_moves, default=BUDGETS, help="of training, in moves")
    parser.add_argument("--fits", type=int, default=1, help="how often the players are trained")
    parser.add_argument("--quick", action="store_true", help="make the short training the usual one")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2027)
    return parser.parse_args()


def main() -> None:
    asked, results = arguments(), {}
    names = [name for name in asked.games if name in bluffs.GAMES or set(asked.only) != {"bluffs"}]
    names = [name for name in names if play_batch(Game(classics()[name]), "random", 20, 1).choices.any()]
    columns = {key: column for key, column in COLUMNS.items() if key in asked.only}
    if columns:
        heading("game", *(column.title for column in columns.values()))
    with ProcessPoolExecutor(asked.processes, get_context("spawn")) as pool:
        for name, result in zip(names, pool.map(partial(measure, asked), names), strict=True):
            results[name] = result
            if columns:
                row(name, *(one or "-" for one in result.cells.values()))
    print()
    for key, column in columns.items():
        if cells := {name: one for name, result in results.items() if (one := result.cells[key])}:
            print(*summary(column, cells), sep="\n")
    if budgets := [result.budgets for result in results.values() if result.budgets]:
        show_budgets(budgets)
    for name, result in results.items():
        if result.bluffing:
            show_bluffing(name, *result.bluffing)


if __name__ == "__main__":
    main()
