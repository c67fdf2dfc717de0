import json

import pytest
from jsonschema import Draft202012Validator

from darwindeck.genome.seeds import seed_path
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict
from darwindeck.genome.yaml_text import read_yaml
from tests.breeding import breed
from tests.cli import darwindeck
from tests.games import CLASSICS


@pytest.fixture(scope="module")
def editor():
    schema = json.loads(darwindeck("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_the_seed_files_and_bred_genomes_pass(editor):
    for name in CLASSICS:
        editor.validate(read_yaml(seed_path(name).read_text()))
    for seed in range(20):
        editor.validate(genome_to_dict(breed(seed)))


@pytest.mark.parametrize(
    ("old", "new"),
    [("teams", "team"), ("teams: 2", "teams: 9"), ("type: trick", "lowest_wins: true"), ("format_version: 1", "")],
)
def test_a_mistake_is_flagged(editor, old, new):
    assert not editor.is_valid(read_yaml(seed_path("whist").read_text().replace(old, new)))


def test_a_file_may_name_its_schema(editor):
    data = {"$schema": "genome.schema.json", **genome_to_dict(CLASSICS["whist"])}
    assert editor.is_valid(data)
    assert genome_from_dict(data) == CLASSICS["whist"]
