"""What breeding adds: each default run's first game beside the best random mutant of equal budget, on fresh deals.

The mutants are children of library games alone, drawn with fixed odds. As many as in a run are screened, by lot, and
they are raced and ranked as a run's are. `--tenfold N` also sets the Nth run beside one with ten times its generations.
"""

import argparse
from collections.abc import Sequence
from functools import partial
from random import Random

from benchmarks.default_runs import RUNS, Run
from benchmarks.kept import FOLDER, kept
from benchmarks.timing import heading, row
from darwindeck.analysis import comparison
from darwindeck.analysis.estimate import signed
from darwindeck.evolution.dullness import dullness
from darwindeck.evolution.finals import Finals
from darwindeck.evolution.search import Entrant, Search
from darwindeck.evolution.selection.contests import Contest, draw_contests
from darwindeck.evolution.state import SearchState
from darwindeck.genome.schema import GameGenome
from darwindeck.runs import EvolutionConfig, EvolutionController
from darwindeck.simulation.totals import default_workers
from darwindeck.workers.pool import Pool

FRESH, MOVES, PLACES = 777, 320_000_000, 3
IN_THE_LOT = 3  # one in so many children is bred, which is plenty to draw a run's screenings from
LEADS = "lead in fitness", "beyond the interval", "lead in liveliness", "in both together"


class Unselected(Search):
    def _contests(self, size: int, with_model: bool, widely: bool) -> list[Contest]:
        unlearned = SearchState(completed=self.state.completed, screened=self.state.screened)
        return draw_contests(self.brief, unlearned, size // IN_THE_LOT, [], with_model)

    def _queue(self, sound: list[Entrant], count: int) -> list[Entrant]:
        lot: Sequence[Entrant] = Random(self.state.completed).sample(sound, min(count, len(sound)))
        return super()._queue(list(lot), count)


def best_mutant(run: Run) -> GameGenome:
    with Pool(default_workers()) as workers:
        search = Unselected(run.brief, run.summary["population_size"], workers, SearchState())
        for _ in range(run.summary["generations_completed"]):
            search.advance()
        finals = Finals(search, PLACES, 1)
        finals.hold()
    return next(iter(finals.games.values())).genome


def tenfold(run: Run) -> GameGenome:
    folder, generations = FOLDER / f"tenfold-{run.folder.name}", 10 * run.summary["generations_completed"]
    config = EvolutionConfig(style=run.style, player_count=run.players, seed=run.seed, generations=generations)
    if (folder / "checkpoint.json").exists():
        return EvolutionController().resume(folder).games[0].genome
    return EvolutionController(EvolutionConfig(**config._lasting(), output_dir=folder)).run().games[0].genome


def compare(run: Run, ours: GameGenome, theirs: GameGenome) -> None:
    found = comparison.compare([theirs, ours], run.brief.aim, MOVES, FRESH, default_workers())
    other, one = (f"{found.figures(i)['fitness'].value:.2f}{', gated' * bool(found.faults(i))}" for i in range(2))
    lead = found.changes(1)["fitness"]
    duller = dullness(run.brief, theirs, FRESH) - dullness(run.brief, ours, FRESH)
    row(run, one, other, signed(lead), "yes" if lead.low > 0 else "no", f"{duller:+.2f}", f"{lead.value + duller:+.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, nargs="*", default=range(len(RUNS)), help="by number, from 0")
    parser.add_argument("--tenfold", type=int, nargs="*", default=[])
    asked = parser.parse_args()
    heading("style, players", "first game", "best mutant", *LEADS)
    for run in (RUNS[i] for i in asked.runs):
        run.make()
        compare(run, run.games[0], kept(partial(best_mutant, run), run.games[0], "mutants"))
    if asked.tenfold:
        heading("style, players", "with ten times the budget", "first game", *LEADS)
    for run in (RUNS[i] for i in asked.tenfold):
        run.make()
        compare(run, tenfold(run), run.games[0])


if __name__ == "__main__":
    main()
