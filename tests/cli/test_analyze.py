import json
import re
from dataclasses import replace

import pytest

from darwindeck.analysis.styles import METRICS
from darwindeck.genome.serialization import genome_to_json
from darwindeck.playtest.ratings import append_rating
from tests.cli import darwindeck, in_process
from tests.games import GAMES, variant

NAME = "[bold]<script>"


def test_analyze_gives_a_verdict_json_and_a_page_for_any_number_of_workers(tmp_path):
    (tmp_path / "duel.json").write_text(genome_to_json(replace(variant("switch", player_count="2"), name=NAME)))
    options = ("analyze", "duel.json", "--effort", "5M", "--minutes", "1-5", "--seed", 3)
    told = in_process(*options, "--workers", 1, "--html", "page.html", cwd=tmp_path).stdout
    data = json.loads(darwindeck(*options, "--workers", 2, "--json", cwd=tmp_path).stdout)
    assert f"{NAME}, as a balanced game for 2: fitness {data['fitness']:.2f}" in told
    assert f"{data['moves']:,} moves" in told
    assert "The ace's reverse never matters." in told and re.search(r"Seat \d wins \d+% ± \d", told)
    assert (data["valid"], data["violations"], data["dead_rules"]) == (True, [], ["the ace's reverse"])
    assert tuple(data["metrics"]) == METRICS and data["metrics"]["session_length"] == 1
    assert data["fitness_interval"][0] < data["fitness"] < data["fitness_interval"][1]
    assert sum(data["win_share"]) == pytest.approx(1) and 150 < data["rulebook_words"] < 450
    rungs = {(rung["stronger"], rung["weaker"]) for rung in data["ladder"]}
    assert {("greedy", "random"), *(("mcts:200", weaker) for weaker in ("random", "greedy", "mcts:25"))} <= rungs
    assert all(rung["interval"][0] <= rung["win_share"] <= rung["interval"][1] for rung in data["ladder"])
    page = (tmp_path / "page.html").read_text()
    assert page.count("<svg") == 4 and "&lt;script&gt;" in page
    assert not re.search(r"""(src|href)=["'](?!#)|<script|<link""", page)


def test_a_game_that_never_ends_still_gets_its_verdict(tmp_path):
    turn = "[{one_of: [{type: play, match: [higher], if_none: pass}]}]"
    stuck = variant("crazy_eights", phases__0__turn=turn, special_effects=None, setup__restock=None)
    (tmp_path / "stuck.json").write_text(genome_to_json(stuck))
    done = in_process("analyze", "stuck.json", "--effort", "1M", "--json", "--html", "page.html", cwd=tmp_path)
    data = json.loads(done.stdout)
    assert (done.returncode, data["valid"], data["fitness"]) == (0, False, 0)
    assert "does not end" in data["violations"][0] and "does not end" in (tmp_path / "page.html").read_text()
    assert "play stalled" in data["violations"][0]


@pytest.mark.parametrize(
    "option",
    ["--minutes=30-10", "--complexity=hard", "--skill=nan", "--effort=lots", "--style=x", "--html=no/page.html"],
)
def test_a_bad_option_is_refused_before_any_work(tmp_path, option):
    done = in_process("analyze", "hearts", option, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert any(part in done.stderr for part in option.split("="))


def test_ratings_wait_for_enough_games_and_then_are_set_against_the_metrics(tmp_path):
    path = tmp_path / "ratings.jsonl"
    assert "no ratings" in in_process("ratings", cwd=tmp_path).stdout
    for rating in (5, 2):
        append_rating(path, replace(GAMES["war"], name=NAME), rating, "dull\x1b[2J", {})
    told = in_process("ratings", "--effort", "1M", cwd=tmp_path).stdout
    assert re.search(re.escape(NAME) + r" +2 +2 +3\.5", told) and "Too few" in told and "\x1b" not in told

    path.unlink()
    for size in range(3, 11):  # the longer the deal, the better it is liked
        append_rating(path, variant("crazy_eights", setup__hand_size=str(size)), size // 2, "", {})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n{oops\r\n")
    done = in_process("ratings", "--effort", "1M", "--json", cwd=tmp_path)
    agreement = json.loads(done.stdout)["correlations"]
    assert agreement["session_length"]["correlation"] > 0.9 and agreement["rules_complexity"] is None
    assert "line 10 is skipped" in done.stderr

    path.write_text('{"format_version": 2}\n')
    done = in_process("ratings", cwd=tmp_path)
    assert done.returncode == 2 and "format 2" in done.stderr
