import json
import os
import signal
import subprocess
import time

import pytest

from darwindeck.analysis.styles import METRICS
from darwindeck.evolution.founders import founders
from darwindeck.evolution.kinship import novelty
from darwindeck.genome.seeds import load_game
from darwindeck.rulebook import to_markdown
from tests.cli import COMMAND, darwindeck

SMALL = ("--generations", 2, "--population-size", 6, "--save-top-n", 1, "--player-count", 3, "--seed", 5)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folders = [tmp_path_factory.mktemp("run") for _ in range(2)]
    done = [darwindeck("evolve", *SMALL, "--workers", n + 1, "--output-dir", folders[n]) for n in range(2)]
    assert [run.returncode for run in done] == [0, 0], done
    return folders, done[0].stdout


def test_one_and_two_workers_write_the_same_bytes(runs):
    one, two = ({path.name: path.read_bytes() for path in folder.glob("rank*")} for folder in runs[0])
    assert len(one) == 2
    assert one == two


def test_a_run_leaves_ranked_new_games_with_rulebooks(runs):
    (folder, _), table = runs
    summary = json.loads((folder / "summary.json").read_text())
    assert (summary["termination_reason"], summary["generations_completed"]) == ("generations", 2)
    assert summary["candidates_evaluated"] > 6
    for rank, entry in enumerate(summary["games"], 1):
        genome = load_game(folder / entry["file"])
        assert (entry["rank"], genome.player_count, tuple(entry["metrics"])) == (rank, 3, METRICS)
        assert entry["file"].startswith(f"rank0{rank}_")
        assert (folder / entry["file"]).with_suffix(".md").read_text() == to_markdown(genome, entry["minutes"])
        assert novelty(genome, founders(3)) >= 2
        assert entry["differences"]
        assert max(entry["win_share"]) < 1 / 3 + 0.15
        assert genome.name in table
    assert all(heading in table for heading in ("Fitness", "Greedy", "MCTS", "Skill"))


def test_a_run_too_small_to_find_its_games_breeds_on_and_says_that_it_skipped_skill(tmp_path):
    options = "--style Trick_Taking --generations 1 --population-size 3 --save-top-n 3 --seed 1 --skip-skill-eval"
    done = darwindeck("evolve", *options.split(), "--workers", 1, cwd=tmp_path)
    (path,) = tmp_path.glob("output/*/summary.json")
    summary = json.loads(path.read_text())
    assert (len(summary["games"]), summary["generations_completed"], summary["skip_skill_eval"]) == (3, 1, True)
    assert summary["candidates_evaluated"] > 3
    assert summary["games"][0]["fitness"] >= summary["games"][1]["fitness"] > 0
    assert "weights were rescaled" in done.stdout
    assert all("wins the trick" in rulebook.read_text() for rulebook in path.parent.glob("*.md"))


def test_ctrl_c_leaves_no_process_behind(tmp_path):
    command = [*COMMAND, "evolve", "--population-size", "3", "--workers", "2", "--seed", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        assert "Generation 1" in process.stderr.readline()
        time.sleep(0.3)
        os.killpg(process.pid, signal.SIGINT)
        # The pipe closes only when every process that inherited it has ended.
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
