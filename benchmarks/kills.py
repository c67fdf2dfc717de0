"""A run that is killed at 20 random moments, and resumed each time, against one that is left alone."""

import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from darwindeck.runs import checkpoint

KILLS = 20
EVOLVE = [sys.executable, "-m", "darwindeck", "evolve"]
OPTIONS = shlex.split("--generations 10 --population-size 9 --save-top-n 3 --player-count 2 --seed 8")


def files(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in [*folder.glob("rank*"), folder / "contests.jsonl"]}


def main() -> None:
    rng, quiet = Random(1), subprocess.DEVNULL
    with tempfile.TemporaryDirectory() as scratch:
        calm, killed = Path(scratch, "calm"), Path(scratch, "killed")
        began = time.monotonic()
        subprocess.run([*EVOLVE, *OPTIONS, "--output-dir", calm], stdout=quiet, stderr=quiet, check=True)
        whole, reached = time.monotonic() - began, []
        for _ in range(KILLS):
            started = any(killed.glob("checkpoint*.json"))
            arguments = ["--resume", str(killed)] if started else [*OPTIONS, "--output-dir", str(killed)]
            with subprocess.Popen([*EVOLVE, *arguments], stdout=quiet, stderr=quiet) as process:
                time.sleep(rng.uniform(0, whole / 4))
                assert process.poll() is None, "the run ended before its last kill"
                process.kill()
            reached.append(checkpoint.load(killed)[0].search.completed if any(killed.glob("checkpoint*.json")) else 0)
        subprocess.run([*EVOLVE, "--resume", killed], stdout=quiet, stderr=quiet, check=True)
        print(f"Generations saved at each kill: {reached}")
        assert files(killed) == files(calm), "the files differ"
        print(f"All {len(files(calm))} files are the same.")


if __name__ == "__main__":
    main()
