"""A search on appeal alone, whose best games are written out to be read. A silly one shows a measure to mend."""

import argparse
import time
from collections.abc import Mapping
from pathlib import Path

from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.measures import MEASURES
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import changes
from darwindeck.evolution.search import Search
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variation.pruning import prune
from darwindeck.genome.serialization import genome_to_yaml
from darwindeck.rulebook import to_markdown
from darwindeck.simulation.totals import default_workers
from darwindeck.workers.pool import Pool


class AppealAlone(Aim):
    def fitness(self, metrics: Mapping[str, Estimate], appeal: Estimate) -> Estimate:
        return appeal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path("output/benchmarks/attack"))
    asked, workers = parser.parse_args(), Pool(default_workers())
    brief, end = Brief(AppealAlone(STYLES["balanced"]), asked.players, asked.seed), time.time() + 60 * asked.minutes
    search = Search(brief, 200, workers, SearchState())
    while time.time() < end:
        search.advance()
    workers.shutdown()
    print(f"{search.state.completed} generations, {search.state.evaluated} candidates")
    asked.output.mkdir(parents=True, exist_ok=True)
    heading("rank", "appeal", *MEASURES, "nearest", "differences")
    for rank, one in enumerate(search.state.archive.members[:20], 1):
        one.genome = prune(one.genome)[0]  # as a run would
        (asked.output / f"{rank:02}.yaml").write_text(genome_to_yaml(one.genome))
        (asked.output / f"{rank:02}.md").write_text(to_markdown(one.genome, one.results[-1].minutes))
        kin, values = brief.nearest(one.genome)[0], one.results[-1].measures.values()
        row(
            rank,
            f"{one.fitness:.2f}",
            *(f"{value:.2f}" for value in values),
            kin,
            changes(brief.starts[kin], one.genome),
        )


if __name__ == "__main__":
    from benchmarks import attack  # by its own name, so that workers can find `AppealAlone`

    attack.main()
