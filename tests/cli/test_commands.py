import json
import os
import re
import resource
import signal
import subprocess
import sys
import time
import tomllib

import pytest

from darwindeck.genome.coherence import compile_genome
from darwindeck.genome.seeds import seed_path
from darwindeck.genome.serialization import genome_to_yaml
from darwindeck.simulation.library import list_program
from tests.cli import COMMAND, darwindeck, in_process
from tests.games import CLASSICS, ROOT, variant


def test_simulate_reports_what_its_log_holds(tmp_path):
    def simulate(workers):
        log = tmp_path / f"{workers}.jsonl"
        done = in_process(
            "simulate", "Oh-Hell", "--games", 50, "--seed", 3, "--workers", workers, "--json", "--log", log
        )
        return {**json.loads(done.stdout), "cpu_seconds": None}, log.read_text()

    report, log = simulate(1)
    assert (report, log) == simulate(2)
    games = [json.loads(line) for line in log.splitlines()]
    moves = [move for game in games for deal in game["deals"] for move in deal["moves"]]
    assert [game["game"] for game in games] == list(range(50))
    assert report == {
        "games": 50,
        "deals": 200,
        "moves": len(moves),
        "capped": 0,
        "capped_by": {},
        "draws": sum(game["ended"] == "draw" for game in games),
        "win_share": [
            pytest.approx(sum(g["winners"].count(s) / len(g["winners"]) for g in games) / 50) for s in range(4)
        ],
        "mean_branching": pytest.approx(sum(len(move["legal"]) for move in moves) / len(moves)),
        "cpu_seconds": None,
    }


def test_simulate_says_why_games_were_capped(tmp_path):
    path, log = tmp_path / "stalls.yaml", tmp_path / "log.jsonl"
    path.write_text(genome_to_yaml(variant("fan_tan", setup__hand_size="1")))
    report = json.loads(in_process("simulate", path, "--games", 20, "--json", "--log", log).stdout)
    reasons = [json.loads(line).get("capped_by") for line in log.read_text().splitlines()]
    assert report["capped_by"] == {"stalled": report["capped"]} == {"stalled": reasons.count("stalled")}
    assert f"{report['capped']} capped because play stalled" in in_process("simulate", path, "--games", 20).stdout


def test_simulate_seats_players_in_order():
    done = in_process("simulate", "german_whist", "--games", 100, "--ai", "random, Greedy", "--json")
    assert json.loads(done.stdout)["win_share"][1] > 0.75


def test_the_player_count_sets_the_table():
    report = json.loads(in_process("simulate", "pay_or_take", "--games", 5, "--player-count", 6, "--json").stdout)
    assert len(report["win_share"]) == 6
    checked = json.loads(in_process("validate", "golf", "--player-count", 2, "--json").stdout)
    assert checked == {"name": "Golf", "valid": True, "player_count": 2, "player_range": [2, 4]}
    assert "North's grid" in in_process("playtest", "golf", "--player-count", 4, input="").stdout


@pytest.mark.parametrize("game", [["hearts"], ["sixth_card", "--player-count", 3]], ids=str)
def test_the_core_is_a_genome_that_plays_the_same(tmp_path, game):
    def log_of(*game):
        assert in_process("simulate", *game, "--games", 5, "--log", tmp_path / "log.jsonl").returncode == 0
        return (tmp_path / "log.jsonl").read_text()

    done = in_process("validate", *game, "--core")
    (tmp_path / "core.yaml").write_text(done.stdout)
    assert (done.stderr, set(re.findall(r"type: (\w+)", done.stdout))) == ("", {"do"})
    assert log_of(tmp_path / "core.yaml") == log_of(*game)


def test_the_library_is_listed_by_family_players_and_minutes():
    line = next(line for line in in_process("seeds").stdout.splitlines() if line.startswith("golf "))
    assert re.fullmatch(rf"golf +[a-z ]+ 2-4 players +\d+ min  {CLASSICS['golf'].description}", line)
    wishes = "--family", "Tricks", "--player-count", "2", "--minutes", "1-10"
    games = json.loads(in_process("seeds", *wishes, "--json").stdout)["games"]
    assert "german_whist" in [game["name"] for game in games]
    assert all(game["family"] == "tricks" and 2 in game["players"] and game["minutes"] <= 10 for game in games)


def test_a_printed_seed_is_a_game_to_start_from(tmp_path):
    assert sorted(line.split()[0] for line in in_process("seeds").stdout.splitlines()) == list(CLASSICS)
    mine = tmp_path / "mine.yaml"
    mine.write_text(in_process("seeds", "switch").stdout)
    assert in_process("validate", mine).stdout == "Switch is a valid game for 2 to 6 players.\n"
    assert (
        in_process("validate", mine, "--bytecode").stdout
        == list_program(compile_genome(CLASSICS["switch"]).bytecode).rstrip() + "\n"
    )
    assert in_process("rulebook", mine, "--output", tmp_path / "rules.md").returncode == 0
    module = subprocess.check_output([sys.executable, "-m", "darwindeck.cli.rulebook", "switch"], text=True)
    assert (tmp_path / "rules.md").read_text() == module


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("validate broken.json", "broken.json: not valid JSON"),
        ("rulebook binary.yaml", "binary.yaml: not valid YAML"),
        ("simulate greedy.yaml --log log.jsonl", "greedy.yaml: setup.hand_size: the deal needs 80 cards"),
        ("simulate harts", "did you mean 'hearts'?"),
        ("simulate hearts --ai clever", "unknown player 'clever'"),
        ("simulate hearts --ai greedy,random", "2 players are named for 4 seats"),
        ("simulate hearts --log missing/log.jsonl", "cannot be written"),
        ("simulate fine.yaml --log fine.yaml", "the genome itself"),
        *(
            (f"{command} golf --player-count 5", "Golf is for 2 to 4 players, not 5")
            for command in ("validate", "simulate", "rulebook", "playtest", "describe", "analyze")
        ),
        ("simulate whist --player-count 3", "exactly 4 players, not 3"),
        ("validate hearts --core --bytecode", "not both"),
        ("seeds ../README", "no such file or classic"),
        ("rulebook hearts --output rules.pdf", "ends in .md or .html"),
        ("rulebook old", "holds no ranked games"),
        ("evolve --style chess", "--style: unknown style 'chess'; use one of balanced,"),
        ("evolve --player-count 7", "--player-count: should be at most 6, not 7"),
        ("evolve --output-dir fine.yaml/run", "cannot write to this folder"),
        ("evolve --output-dir old", "holds another run"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2_and_changes_nothing(tmp_path, arguments, message):
    hearts = seed_path("hearts").read_bytes()
    (tmp_path / "old").mkdir()
    files = {
        "broken.json": b'{"name": ',
        "binary.yaml": bytes(range(256)),
        "greedy.yaml": hearts.replace(b"hand_size: 13", b"hand_size: 20"),
        "fine.yaml": hearts,
        "old/summary.json": b"{}",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    done = in_process(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
    assert {str(p.relative_to(tmp_path)): p.read_bytes() for p in tmp_path.rglob("*") if p != tmp_path / "old"} == files


def test_a_real_process_refuses_bad_input_in_one_line():
    done = darwindeck("simulate", "hearts", "--ai", "clever")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith("error: unknown player 'clever'")


def test_the_version_is_the_projects():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    done = darwindeck("--version")
    assert (done.returncode, done.stdout) == (0, f"darwindeck {version}\n")


def test_a_missing_game_is_named():
    done = darwindeck("simulate")
    assert (done.returncode, done.stderr.splitlines()[-1]) == (2, "Error: Missing argument 'GAME'.")


@pytest.mark.parametrize(
    ("arguments", "file"),
    [
        ("simulate hearts --games 5 --log log.jsonl", "log.jsonl"),
        ("rulebook war --output war.html", "war.html"),
        ("seeds hearts", "standard output"),
        ("schema", "standard output"),
    ],
)
def test_a_write_that_fails_names_its_file(tmp_path, arguments, file):
    with (tmp_path / "out").open("wb") as out:
        done = subprocess.run(
            [sys.executable, "-B", *COMMAND[1:], *arguments.split()],
            stdout=out,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            env={name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
    assert (done.returncode, done.stderr.decode()) == (1, f"error: {file}: cannot be written (File too large)\n")


def test_help_loads_neither_numpy_nor_the_engine():
    done = subprocess.run([sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True)
    assert "evolve" in done.stdout
    assert not any(name in done.stderr for name in ("numpy", "cffi", "matplotlib", "darwindeck.simulation"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_long_search(tmp_path, number):
    log = tmp_path / "log.jsonl"
    command = [*COMMAND, "simulate", "hearts", "--ai", "mcts:20000", "--log", log]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while not log.exists() and process.poll() is None:
            time.sleep(0.05)
        time.sleep(0.5)
        process.send_signal(number)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 128 + number)


def test_a_signal_that_lands_on_another_thread_still_ends_a_search():
    """The system may hand a process's signal to any of its threads, and only the main one can act on it."""
    script = (
        "import signal, threading; from darwindeck.cli.app import main;"
        "threading.Timer(3, lambda: signal.pthread_kill(threading.get_ident(), signal.SIGTERM)).start(); main()"
    )
    command = [sys.executable, "-c", script, "simulate", "hearts", "--ai", "mcts:100000", "--workers", "1"]
    assert subprocess.run(command, timeout=40).returncode == 128 + signal.SIGTERM
