import json
import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from darwindeck.analysis.styles import METRICS
from darwindeck.analysis.tips import tips_for_a_page
from darwindeck.evolution.distance import distance, novelty, rule_set
from darwindeck.evolution.first_parents import adapted_classics, nearest_classic
from darwindeck.genome.seeds import load_game
from darwindeck.genome.serialization import genome_to_json
from darwindeck.rulebook import to_markdown
from tests.cli import darwindeck

SMALL = ("--generations", 2, "--population-size", 6, "--save-top-n", 2, "--player-count", 3, "--seed", 1)
SMALL += ("--style", "trick-taking")  # the cheapest to measure


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    done = darwindeck("evolve", *SMALL, "--workers", 2, "--output-dir", folder)
    assert done.returncode == 0, done
    return folder, done.stdout


@pytest.mark.slow
def test_one_and_two_workers_write_the_same_bytes(run, tmp_path):
    assert darwindeck("evolve", *SMALL, "--workers", 1, "--output-dir", tmp_path).returncode == 0
    one, two = (
        {path.name: path.read_bytes() for path in [*folder.glob("rank*"), folder / "contests.jsonl"]}
        for folder in (tmp_path, run[0])
    )
    assert len(one) == 5
    assert one == two


def test_a_run_leaves_ranked_new_games_with_rulebooks(run):
    folder, table = run
    summary = json.loads((folder / "summary.json").read_text())
    assert (summary["termination_reason"], summary["generations_completed"]) == ("generations", 2)
    assert summary["candidates_evaluated"] > 6
    for rank, entry in enumerate(summary["games"], 1):
        genome = load_game(folder / entry["file"])
        assert (entry["rank"], genome.player_count, tuple(entry["metrics"])) == (rank, 3, METRICS)
        assert entry["file"].startswith(f"rank0{rank}_")
        sheet = to_markdown(genome, entry["minutes"], tips_for_a_page(genome))
        assert (folder / entry["file"]).with_suffix(".md").read_text() == sheet
        assert novelty(rule_set(genome), map(rule_set, adapted_classics(3).values())) >= 1
        assert entry["differences"] and "trick" in entry["mechanisms"] and entry["missed_wishes"] == []
        assert (entry["nearest_seed"], entry["player_counts"]) == (nearest_classic(genome), list(genome.player_counts))
        assert (
            "draw." not in to_markdown(genome, entry["minutes"]).partition("## End of the game")[2].partition("##")[0]
        )
        assert max(entry["win_share"]) < 1 / 3 + 0.15
        assert genome.name in table
    assert all(heading in table for heading in ("Fitness", "Greedy", "MCTS", "Skill"))


def test_the_games_are_in_order_of_fitness_and_the_first_won_the_last_match(run):
    summary = json.loads((run[0] / "summary.json").read_text())
    (final,), fitnesses = summary["bracket"][-1], [game["fitness"] for game in summary["games"]]
    assert final["winner"] == summary["games"][0]["name"] and fitnesses == sorted(fitnesses, reverse=True)


def test_a_missed_wish_is_told_everywhere_and_a_range_of_players_is_kept(tmp_path):
    options = "--generations 1 --population-size 6 --save-top-n 1 --seed 1 --skip-skill-eval --style trick-taking"
    done = darwindeck("evolve", *options.split(), "--minutes", "1-1", "--player-count", "3-4", "--output-dir", tmp_path)
    summary = json.loads((tmp_path / "summary.json").read_text())
    (game,), report = summary["games"], (tmp_path / "report.html").read_text()
    assert re.fullmatch(r"It takes [\d.]+ minutes, [\d.]+ over the .*wanted.", game["missed_wishes"][0])
    assert all(miss in done.stdout and miss in report for miss in game["missed_wishes"])
    assert (summary["player_count"], summary["player_range"]) == (4, [3, 4])
    assert (3 in load_game(tmp_path / game["file"]).player_counts) == (len(game["missed_wishes"]) == 1)
    assert "Finals: polishing finalists" in done.stderr and "best fitness 0.000" not in done.stderr


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_the_report_opens_in_a_browser(run, tmp_path):
    report = run[0] / "report.html"
    command = ["chromium", "--headless", "--dump-dom", "--no-first-run"]
    command += [f"--disable-{part}" for part in ("gpu", "quic", "background-networking", "component-update", "sync")]
    command += ["--no-sandbox"] * (os.geteuid() == 0)  # it will not start as root otherwise
    done = subprocess.run([*command, f"--user-data-dir={tmp_path}", report.as_uri()], capture_output=True, text=True)
    assert all(f'id="{part}"' in done.stdout for part in ("shelf", "lanes", "archive", "bracket", "game2"))
    assert "Progress by generation" in done.stdout and "Ancestry" in done.stdout
    assert not re.search(r"""(src|href)=["'](?!#|play\.html#)|<script|<link""", report.read_text())
    assert done.stdout.index('href="play.html#1"') < done.stdout.index("Progress by generation")
    assert 'href="#2"' in (run[0] / "play.html").read_text()


def test_variants_of_a_users_game_stay_near_it_and_its_name_stays_text(tmp_path):
    mine = replace(load_game("oh_hell"), name="[bold]<script>", player_count=3)
    (tmp_path / "mine.json").write_text(genome_to_json(mine))
    options = "--from mine.json --generations 1 --population-size 6 --save-top-n 1 --seed 2 --skip-skill-eval"
    done = darwindeck(
        "evolve", *options.split(), "--keep", "contract", "--workers", 1, "--output-dir", "run", cwd=tmp_path
    )
    (game,) = json.loads((tmp_path / "run/summary.json").read_text())["games"]
    child = load_game(tmp_path / "run" / game["file"])
    assert (game["nearest_seed"], child.player_count) == (mine.name, 3)
    assert distance(rule_set(child), rule_set(mine)) <= 6 and child.contract == mine.contract
    report = (tmp_path / "run/report.html").read_text()
    assert "<script>" not in report and "The original: [bold]&lt;script&gt;" in report and mine.description in report
    assert "[bold]" in done.stdout and "(the original)" in done.stdout and "- Now: " in done.stdout
    assert "fitness" in {change["figure"] for change in game["changes"]}


@pytest.mark.slow
def test_variants_of_a_written_game_keep_none_of_its_description(tmp_path):
    options = "--from pay_or_take --generations 1 --population-size 6 --save-top-n 1 --seed 1 --skip-skill-eval"
    done = darwindeck("evolve", *options.split(), "--workers", 1, "--output-dir", tmp_path)
    assert done.returncode == 0, done.stderr
    (game,) = json.loads((tmp_path / "summary.json").read_text())["games"]
    child = load_game(tmp_path / game["file"])
    assert game["nearest_seed"] == "Pay or Take" and "No Thanks" not in child.description
    assert distance(rule_set(child), rule_set(load_game("pay_or_take"))) <= 6
    assert "Variants keep its strongest twist" in done.stderr


@pytest.mark.slow
def test_a_run_too_small_to_find_its_games_breeds_on_and_says_that_it_skipped_skill(tmp_path):
    options = "--style Trick_Taking --generations 1 --population-size 3 --save-top-n 2 --seed 1 --skip-skill-eval"
    done = darwindeck(
        "evolve",
        *options.split(),
        *["--workers", "1", "--no-bracket", "--minutes", "4-8", "--lane-history", "lanes.json"],
        cwd=tmp_path,
    )
    (path,) = tmp_path.glob("output/*/summary.json")
    summary = json.loads(path.read_text())
    assert (len(summary["games"]), summary["generations_completed"], summary["skip_skill_eval"]) == (2, 1, True)
    assert summary["candidates_evaluated"] > 3
    assert (summary["bracket"], summary["minutes"]) == ([], [4, 8])
    assert all(game["fitness"] > 0 for game in summary["games"])
    assert json.loads((tmp_path / "lanes.json").read_text())["styles"]["trick-taking"]["mutation"]["cost"] > 0
    assert "weights were rescaled" in done.stdout
    assert all("wins the trick" in rulebook.read_text() for rulebook in path.parent.glob("*.md"))
