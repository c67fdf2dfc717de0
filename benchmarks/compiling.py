"""The time to check a genome and compile it to bytes: `.venv/bin/python -m benchmarks.compiling`.

Genomes are bred in another process, so that this one meets each for the first time, as a run's worker does.
"""

import gc
import statistics
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor

from benchmarks.timing import Watch, heading, row
from darwindeck.genome.coherence import compile_genome
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.workers.process import GC_THRESHOLD
from tests.breeding import breed, breed_written

BRED = 80


def milliseconds(genomes: Iterable[GameGenome]) -> list[float]:
    times = []
    for genome in dict.fromkeys(genomes):
        watch = Watch()
        with watch.running():
            assert compile_genome(genome).bytecode
        times.append(1000 * watch.seconds)
    return times


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    with ProcessPoolExecutor(1) as pool:
        groups = {
            "the library, with nothing yet read": list(classics().values()),
            "bred from any of them": list(pool.map(breed, range(1000, 1000 + BRED))),
            "bred, with written rules": list(pool.map(breed_written, range(1000, 1000 + BRED))),
        }
    heading("genomes", "median ms", "95th percentile")
    for name, genomes in groups.items():
        times = milliseconds(genomes)
        row(name, f"{statistics.median(times):.1f}", f"{statistics.quantiles(times, n=20)[-1]:.1f}")


if __name__ == "__main__":
    main()
