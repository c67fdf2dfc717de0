import json

import pytest
from jsonschema import Draft202012Validator

from darwindeck.genome.coherence import in_the_core
from darwindeck.genome.seeds import seed_path
from darwindeck.genome.serialization import genome_from_dict, genome_from_yaml, genome_to_dict, genome_to_yaml
from darwindeck.genome.yaml_text import read_yaml
from tests.breeding import breed
from tests.cli import in_process
from tests.games import CLASSICS, GAMES, ROOT


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(in_process("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_every_written_game_and_bred_genomes_pass(editor):
    for path in (*map(seed_path, CLASSICS), *ROOT.glob("tests/*/*.yaml")):
        editor.validate(read_yaml(path.read_text()))
    for seed in range(20):
        editor.validate(genome_to_dict(breed(seed)))


@pytest.mark.parametrize("name", ["hearts", "cribbage", "draw_poker", "golf"])
def test_a_game_in_the_core_passes(editor, name):
    editor.validate(read_yaml(genome_to_yaml(in_the_core(GAMES[name]))))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("starts: 9 - players", "starts: 5"),
        ("if: my.tokens > 0", "if: true"),
        ("before: fill(offer, 1)", "before: ['fill(offer, 1)']"),
        ("  - value(run_bottoms) - my.tokens", "  value(run_bottoms)"),
        ("  run_bottoms: ", "  - name: run_bottoms\n    means: "),
    ],
)
def test_another_way_to_write_a_rule_passes_and_is_read(editor, old, new):
    text = seed_path("pay_or_take").read_text()
    assert old in text
    editor.validate(read_yaml(text.replace(old, new)))
    genome_from_yaml(text.replace(old, new))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("whist", "teams", "team"),
        ("whist", "teams: 2", "teams: 9"),
        ("whist", "type: trick", "lowest_wins: true"),
        ("whist", "format_version: 2", ""),
        ("pay_or_take", "format_version: 2", "format_version: 3"),
        ("pay_or_take", "per: seat, display", "per: player, display"),
        ("pay_or_take", "starts:", "start:"),
        ("pay_or_take", "if: my.tokens", "when: my.tokens"),
        ("pay_or_take", "before: fill(offer, 1)", "before: {fill: offer}"),
        ("golf", "K: 0", "K: none"),
    ],
)
def test_a_mistake_is_flagged(editor, name, old, new):
    text = seed_path(name).read_text()
    assert old in text
    assert not editor.is_valid(read_yaml(text.replace(old, new)))


def test_a_file_may_name_its_schema(editor):
    data = {"$schema": "genome.schema.json", **genome_to_dict(CLASSICS["whist"])}
    assert editor.is_valid(data)
    assert genome_from_dict(data) == CLASSICS["whist"]
