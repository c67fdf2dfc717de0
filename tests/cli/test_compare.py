import json
from dataclasses import replace

import pytest

from darwindeck.genome.serialization import genome_to_json
from tests.cli import in_process
from tests.games import variant

BRIEFLY = "--effort", "2M", "--workers", 1
PAY = variant("pay_or_take")


def saved(folder, **genomes):
    for name, genome in genomes.items():
        (folder / f"{name}.json").write_text(genome_to_json(genome))
    return [folder / f"{name}.json" for name in genomes]


def test_on_the_same_rules_it_finds_nothing(tmp_path):
    files = saved(tmp_path, one=PAY, other=replace(PAY, name="Renamed"))
    found = json.loads(in_process("compare", *files, *BRIEFLY, "--json").stdout)
    assert {(one["change"], *one["interval"]) for one in found["differences"]} == {(0, 0, 0)}
    assert found["clear"] and found["games"][1]["notes"][0] == "Its rulebook is the same."


def test_it_says_what_changed_and_what_did_not_whatever_the_workers(tmp_path):
    longer = replace(variant(PAY, win_conditions__deals="9"), name="<b>[red]Long")
    files = saved(tmp_path, one=PAY, other=longer)
    done = in_process("compare", *files, *BRIEFLY, "--html", tmp_path / "page.html")
    assert "<b>[red]Long, beside Pay or Take\n- Now: The game ends after nine deals" in done.stdout
    assert "- It takes longer (minutes +" in done.stdout and "No change to speak of: " in done.stdout
    assert in_process("compare", *files, "--effort", "2M", "--workers", 2).stdout == done.stdout
    page = (tmp_path / "page.html").read_text()
    assert "&lt;b&gt;[red]Long" in page and "<b>[red]" not in page and page.count("<svg") == 6


def test_a_sweep_goes_over_the_players():
    found = json.loads(in_process("sweep", "pay_or_take", "Player_Count = 3, 6", *BRIEFLY, "--json").stdout)
    assert found["values"] == [3, 6] and len({game["minutes"] for game in found["games"]}) == 2


def test_a_sweep_reaches_a_number_inside_a_written_rule():
    done = in_process("sweep", "pay_or_take", "setup.deal[0]=5,12", *BRIEFLY)
    assert "Put 12 cards" in done.stdout and "It is quicker" in done.stdout


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("compare hearts", "give 2 to 12 games"),
        ("compare hearts nothing_like_it", "nothing_like_it"),
        ("compare hearts whist --effort lots", "number of moves"),
        ("sweep hearts setup.hand_size", "give a place and whole numbers"),
        ("sweep hearts setup.hand_size=5,5", "give 2 to 12 different values"),
        ("sweep hearts hand_size=5,7", "did you mean setup.hand_size?"),
        ("sweep hearts setup.hand_size=13,40", "40"),
        ("sweep hearts player_count=4,9", "9"),
        ("sweep hearts name=1,2", "number"),
        ("evolve --keep scoring", "--from"),
        ("evolve --from pay_or_take --keep scorng", "did you mean scoring?"),
    ],
)
def test_bad_input_is_named_before_any_work(words, told, tmp_path):
    done = in_process(*words.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1) and told in done.stderr
    assert not list(tmp_path.iterdir())
