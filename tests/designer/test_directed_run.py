import functools
import json
import signal
import sys

import pytest

from darwindeck.analysis import analysis
from darwindeck.analysis.effort import Depth, Effort
from darwindeck.cli.describe import describe
from darwindeck.designer.description import _novelty
from darwindeck.genome.serialization import genome_to_dict
from darwindeck.runs import EvolutionConfig, EvolutionController
from darwindeck.runs.wishes import implied_options
from tests.designer.server import HANG, KEY, TWISTS, calls, refuses, says
from tests.games import variant
from tests.runs.tiny import FLAGS, controller, events, start, summary, wait_for

GAME = genome_to_dict(variant("oh_hell", special_effects=json.dumps(TWISTS)))
MODELS = {"root_model": "openai:root", "child_model": "openai:child", "root_price": "2,10", "child_price": "2,10"}
READERS = ("read_population", "read_history", "read_improvement_rate", "read_limits")


def answers(request):
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


def director(request):
    """It reads everything, spawns more children than are allowed, and ends the run once it has a game."""
    if request["model"] == "child":
        return calls("propose", genome=GAME)
    told, first = answers(request), "Generation 1 " in str(request["messages"])
    if not told:
        return says(None, *((name, {}) for name in READERS), ("open_a_shell", {}))
    if not first and json.loads(told[0])["games"]:
        return calls("end_run", reason="good enough \x1b[2J")
    if first and len(told) == 5:
        spawns = [("spawn_child", {"parent": "oh_hell", "instruction": text}) for text in ("twist it", *[""] * 5)]
        return says(None, *spawns)
    if len(told) == 11:
        child = {"game": json.loads(told[5])["id"]}
        return says(None, ("evaluate_game", child), ("read_game", child), ("end_run", {"reason": "too soon"}))
    return calls("advance_generation", note="remember the twist")


def test_a_whole_directed_run(server, tmp_path):
    server.script = director
    result = controller(tmp_path, **MODELS, save_top_n=1, generations=9).run()
    assert (result.termination_reason, len(result.games)) == ("root_model", 1)
    assert [event["number"] for event in events(tmp_path, "generation") if event["best"]] == [
        result.generations_completed
    ]
    assert result.total_cost_usd == summary(tmp_path)["total_cost_usd"] == pytest.approx(0.003 * len(server.requests))
    first, last = (
        [r for r in server.requests if r["model"] == "root" and f"Generation {n} " in str(r["messages"])][-1]
        for n in (1, result.generations_completed + 1)
    )
    told = " ".join(answers(first))
    assert all(words in told for words in ("open_a_shell", "at most 5 children", '"fitness"', "wins the trick"))
    assert "children still to be measured" in told and first["temperature"] == 0.3
    assert "remember the twist" in str(last) and json.loads(answers(last)[0])["games"]
    assert events(tmp_path, "generation")[0]["children"] == 5
    assert '"lane": "directed"' in (tmp_path / "contests.jsonl").read_text()
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.iterdir() if path.is_file())


@pytest.mark.slow
def test_a_root_that_never_advances_is_overruled_and_the_cost_limit_survives_a_resume(server, tmp_path):
    server.script = lambda request: calls("read_limits")
    options = {"root_model": "openai:root", "root_price": "2,10", "model_max_tokens": 100, "save_top_n": 1}
    result = controller(tmp_path, **options, generations=1).run()
    assert (result.termination_reason, len(server.requests), result.total_cost_usd) == ("generations", 12, 0.036)
    assert "did not end its turn" in events(tmp_path, "warning")[0]["message"]
    again = EvolutionController(EvolutionConfig(max_cost_usd=0.04, generations=9, workers=1)).resume(tmp_path)
    assert (again.termination_reason, again.generations_completed, len(again.games)) == ("cost_limit", 2, 1)
    assert (len(server.requests), again.total_cost_usd) == (12, 0.036)


@pytest.mark.slow
def test_a_run_stopped_in_a_call_pays_for_no_answered_call_again(server, tmp_path):
    server.play(calls("propose", genome=GAME), HANG, *[refuses(429)] * 3)
    models = ("--child-model", "openai:child", "--child-price", "2,10", "--generations", 1, "--save-top-n", 1)
    with start(*FLAGS, *models, "--output-dir", tmp_path, "--workers", 1) as process:
        wait_for(lambda: len(server.requests) == 2)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    owed = summary(tmp_path)["total_cost_usd"]
    result = EvolutionController(EvolutionConfig(workers=1)).resume(tmp_path)
    assert result.games and result.total_cost_usd == owed > 0.003
    assert server.requests[2:] == [server.requests[1]] * 3
    entries = [json.loads(line) for line in (tmp_path / "contests.jsonl").read_text().splitlines()]
    assert [entry["cost"] > 0 for entry in entries if entry["lane"] == "model"] == [True, False]


@pytest.mark.parametrize(
    "options, message",
    [
        ({"child_model": "openai:gpt-4o-mini"}, "openai:gpt-4o-mini: set OPENAI_API_KEY in the environment$"),
        ({"child_model": "gpt-4o-mini"}, "provider:model"),
        ({"child_model": "nobody:x"}, "Unknown model"),
        ({"root_model": "ollama:mine"}, "has no known price; give --root-price"),
        ({"brief": "a game"}, "add --child-model"),
    ],
)
def test_what_is_missing_is_told_in_a_line_before_any_work(tmp_path, monkeypatch, options, message):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("OLLAMA_BASE_URL", "http://127.0.0.1:9/v1")
    with pytest.raises(ValueError, match=message) as raised:
        controller(tmp_path / "run", **options).run()
    assert "\n" not in str(raised.value) and not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    "module, options, extra",
    [("pydantic_ai", {"child_model": "openai:x"}, "llm"), ("distributed", {"scheduler": "127.0.0.1:9"}, "cluster")],
)
def test_a_missing_extra_is_named(tmp_path, monkeypatch, module, options, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ValueError, match=rf"pip install 'darwindeck\[{extra}\]'"):
        controller(tmp_path, **options).run()


def test_a_brief_sets_only_what_it_says_outright():
    assert implied_options("A quick Bluffing game for three") == {"style": "bluffing", "player_count": 3}
    assert implied_options("2-player trick taking, no bluffing") == {"style": "trick-taking", "player_count": 2}
    assert implied_options("a strategic party game for 5 minutes, for 3 to 4") == {}
    assert EvolutionConfig(brief="a party game for six", player_count=4)._with_brief_read().player_count == 4


def test_the_plain_description_quotes_what_is_new_and_no_boilerplate():
    told = _novelty(variant("whist", special_effects="[{when: play, cards: {rank: Q}, effect: {type: flip_ranking}}]"))
    assert told.startswith("beside Whist, its nearest classic, it adds the queen's flip ranking.")
    assert "From its rules: When you play a queen" in told and "follow suit" not in told


def test_describe_is_plain_without_a_model_and_marks_a_models_words(server, capsys, monkeypatch):
    quick = Effort(2_000_000, Depth.WHOLE, least_games=64)
    monkeypatch.setattr("darwindeck.analysis.effort.thorough", lambda _: quick)
    monkeypatch.setattr(analysis, "analyze", functools.cache(analysis.analyze))
    describe("betting_war")
    plain = " ".join(capsys.readouterr().out.split())
    assert "it is the classic Betting War" in plain and "How it feels: luck counts for most" in plain
    server.play(says("Fast and \x1b[31mmean."), refuses(404))
    describe("betting_war", "openai:local")
    written = capsys.readouterr().out
    assert "Written by a language model, openai:local." in written and r"Fast and \x1b[31mmean." in written
    assert all(words in server.requests[0]["messages"][-1]["content"] for words in ("## Goal", "How it feels"))
    with pytest.raises(SystemExit, match="1"):
        describe("betting_war", "openai:local")
    assert " ".join(capsys.readouterr().out.split()) == plain
