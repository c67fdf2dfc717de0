"""A run that is killed at 20 random moments, and resumed each time, against one that is left alone."""

import json
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

KILLS, GENERATIONS = 20, 10
EVOLVE = [sys.executable, "-m", "darwindeck", "evolve"]
OPTIONS = shlex.split(f"--generations {GENERATIONS} --population-size 9 --save-top-n 3 --player-count 2 --seed 8")


def files(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in [*folder.glob("rank*"), folder / "contests.jsonl"]}


def saved(folder: Path) -> int:
    """Generations. A kill may fall between a checkpoint and its line in the log, so the checkpoint is read."""
    try:
        return int(json.loads((folder / "checkpoint.json").read_text())["run"]["search"]["completed"])
    except FileNotFoundError:
        return 0


def main() -> None:
    rng, quiet = Random(1), subprocess.DEVNULL
    with tempfile.TemporaryDirectory() as scratch:
        calm, killed = Path(scratch, "calm"), Path(scratch, "killed")
        began = time.monotonic()
        subprocess.run([*EVOLVE, *OPTIONS, "--output-dir", calm], stdout=quiet, stderr=quiet, check=True)
        whole, reached = time.monotonic() - began, []
        # Each kill comes a random time after a random generation; after the last, that is in the finals.
        for generation in sorted(rng.choices(range(GENERATIONS + 1), k=KILLS)):
            started = any(killed.glob("checkpoint*.json"))
            arguments = ["--resume", str(killed)] if started else [*OPTIONS, "--output-dir", str(killed)]
            with subprocess.Popen([*EVOLVE, *arguments], stdout=quiet, stderr=quiet) as process:
                while saved(killed) < generation and process.poll() is None:
                    time.sleep(0.05)
                time.sleep(rng.uniform(0, whole / GENERATIONS))
                assert process.poll() is None, "the run ended before its last kill"
                process.kill()
            reached.append(saved(killed))
        subprocess.run([*EVOLVE, "--resume", killed], stdout=quiet, stderr=quiet, check=True)
        print(f"Generations saved at each kill: {reached}")
        assert files(killed) == files(calm), "the files differ"
        print(f"All {len(files(calm))} files are the same.")


if __name__ == "__main__":
    main()
