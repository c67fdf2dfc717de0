"""The smallest run that still breeds from its archive, and ways to watch it."""

import functools
import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from darwindeck.runs import EvolutionConfig, EvolutionController
from tests.cli import COMMAND

STORED_CHECKPOINT = Path(__file__).parents[1] / "fixtures/format1/run/checkpoint.json"
OPTIONS = {"generations": 3, "population_size": 5, "save_top_n": 1, "player_count": 2}
OPTIONS |= {"style": "trick-taking", "seed": 1}
FLAGS = [word for key, value in OPTIONS.items() for word in (f"--{key.replace('_', '-')}", str(value))]
FLAGS += ["--skip-skill-eval", "--no-bracket"]


def controller(folder, observer=None, **changes):
    options = OPTIONS | {"skip_skill_eval": True, "no_bracket": True, "workers": 1, "output_dir": folder} | changes
    made = EvolutionController(EvolutionConfig(**options))
    made._observer = observer or made._observer
    return made


def go_on(folder, observer=None, **changes):
    """From a stored run of two generations, whose archive would be most of the cost of a new one."""
    shutil.copy(STORED_CHECKPOINT, folder)
    made = EvolutionController(EvolutionConfig(workers=1, **changes))
    made._observer = observer or made._observer
    return made.resume(folder)


def start(*arguments):
    command = [*COMMAND, "evolve", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True)


def files(folder):
    """Those that the seed fixes."""
    return {path.name: path.read_bytes() for path in [*folder.glob("rank*"), folder / "contests.jsonl"]}


def summary(folder):
    return json.loads((folder / "summary.json").read_text())


def events(folder, kind):
    path = folder / "events.jsonl"
    records = map(json.loads, path.read_text().split("\n")[:-1] if path.exists() else [])
    return [record for record in records if record["event"] == kind]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@functools.cache
def undisturbed():
    with tempfile.TemporaryDirectory() as folder:
        assert controller(folder).run().games
        return files(Path(folder))
