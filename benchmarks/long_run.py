"""A population of 100 over 100 generations: what it costs, and whether memory and checkpoints stay flat."""

import shutil
from statistics import median

import psutil

from benchmarks.kept import FOLDER
from benchmarks.timing import heading, row
from darwindeck.runs import EvolutionConfig, EvolutionController
from darwindeck.runs.journal import Event

EVERY = 10


def main() -> None:
    folder, process, saves = FOLDER / "long", psutil.Process(), []
    shutil.rmtree(folder, ignore_errors=True)

    def watch(event: Event) -> None:
        if event["event"] != "generation":
            return
        saves.append(1000 * event["checkpoint_seconds"])
        if event["number"] % EVERY == 0:
            workers = max(child.memory_info().rss for child in process.children())
            sizes = process.memory_info().rss >> 20, workers >> 20, (folder / "checkpoint.json").stat().st_size >> 10
            row(event["number"], f"{event['top_mean']:.2f}", event["niches"], *sizes, f"{median(saves[-EVERY:]):.0f}")

    heading("generation", "best five", "niches", "run, MiB", "largest worker, MiB", "checkpoint, KiB", "to save, ms")
    controller = EvolutionController(EvolutionConfig(generations=100, population_size=100, seed=1, output_dir=folder))
    controller._observer = watch
    result = controller.run()
    print(
        f"\n{result.candidates_evaluated:,} games tried in {result.cpu_seconds:,.0f} CPU seconds and"
        f" {result.elapsed_seconds / 60:.0f} minutes; the first has fitness {result.best_fitness:.2f}."
    )


if __name__ == "__main__":
    main()
