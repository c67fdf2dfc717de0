import dataclasses
import json

import pytest

from darwindeck.genome.seeds import load_game, seed_path
from darwindeck.genome.serialization import (
    GenomeError,
    genome_from_dict,
    genome_from_json,
    genome_from_yaml,
    genome_to_dict,
    genome_to_json,
    genome_to_yaml,
)
from tests.games import GAMES, variant

HEARTS = seed_path("hearts").read_text()


@pytest.mark.parametrize("name", GAMES)
def test_every_format_round_trips(name):
    genome = GAMES[name]
    assert genome_from_dict(genome_to_dict(genome)) == genome
    assert genome_from_json(genome_to_json(genome)) == genome
    assert genome_from_yaml(genome_to_yaml(genome)) == genome
    assert json.loads(genome_to_json(genome))["format_version"] == 1


def test_genomes_are_frozen_and_hashable():
    with pytest.raises(dataclasses.FrozenInstanceError):
        GAMES["hearts"].setup.hand_size = 3
    assert len({GAMES["hearts"], genome_from_yaml(HEARTS)}) == 1


@pytest.mark.parametrize("suffix", [".json", ".JSON", ".yaml"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, suffix, encoding):
    text = HEARTS if suffix == ".yaml" else genome_to_json(GAMES["hearts"])
    path = tmp_path / f"game{suffix}"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_game(path) == GAMES["hearts"]


def test_a_name_may_be_any_one_line_of_text(tmp_path):
    name = "Zoë's\N{NO-BREAK SPACE}\N{WOMAN}\N{ZERO WIDTH JOINER}\N{ROCKET}"
    path = tmp_path / "game.json"
    path.write_text(json.dumps(genome_to_dict(GAMES["war"]) | {"name": name, "format_version": 1.0}))
    assert load_game(path).name == name


def test_words_as_people_type_them():
    assert genome_from_yaml(HEARTS.upper().replace("NAME: HEARTS", "NAME: Hearts")) == GAMES["hearts"]
    typed = HEARTS.replace("{suit: H}", "{suit: hearts}").replace("rank: Q, suit: S", "rank: queen, suit: ♠")
    assert genome_from_yaml(typed.replace("2C", "2♣")) == GAMES["hearts"]
    assert variant("hearts", phases__1__opening_card="10d") == variant("hearts", phases__1__opening_card="TD")
    assert variant("war", setup__ranks="[9, 10, j]") == variant("war", setup__ranks="['9', T, J]")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "  hand_size: 13",
            "  hand_size: 13\n  trumps: S",
            "setup.trumps: unknown key 'trumps', did you mean 'trump'?",
        ),
        ("hand_size: 13", "hand_size: many", "setup.hand_size: should be a number from 1 to 26, 'all' or 'suit'"),
        ("hand_size: 13", "hand_size: true", "setup.hand_size: should be a number"),
        (
            "count: 3",
            "cuont: 3",
            "turn_structure.phases[0].cuont: unknown key 'cuont', did you mean 'count'?",
        ),
        (
            "type: trick",
            "type: trik",
            "turn_structure.phases[1].resolution: unknown type 'trik', did you mean 'trick'?",
        ),
        ("low_score", "lo_score", "win_conditions.goal: unknown word 'lo_score', did you mean 'low_score'?"),
        ("match: [suit]", "match: suit", "one_of[0].match: write a list"),
        ("2C", "1X", "opening_card: '1X' is not a card"),
        ("player_count: 4", "player_count: 9", "player_count: should be less than or equal to 6"),
        ("slam: true", "slam: true\nSlam: false", "'slam' is given twice"),
        ("format_version: 1", "format_version: 2", "reads 1, not 2"),
        ("format_version: 1", "", "format_version: missing"),
        ("format_version: 1", "format_version:\xa01", r"format_version:\xa01"),
        ("setup:", "setup: [", "not valid YAML: line"),
        ("name: Hearts", "name: !!python/object:os.system x", "not valid YAML"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    with pytest.raises(GenomeError) as error:
        genome_from_yaml(HEARTS.replace(old, new))
    assert message in str(error.value)


def test_all_mistakes_are_reported_at_once():
    with pytest.raises(GenomeError) as error:
        genome_from_yaml(HEARTS.replace("count: 3", "count: 0").replace("low_score", "lowest").replace("format_", "#"))
    assert [problem.split(":")[0] for problem in error.value.problems] == [
        "format_version",
        "turn_structure.phases[0].count",
        "win_conditions.goal",
    ]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12))


@pytest.mark.parametrize(
    "text", ["#" * 70_000, "[" * 30_000, "a: &a [*a]", BOMB], ids=["size", "depth", "cycle", "aliases"]
)
def test_input_past_a_limit_is_refused(text):
    with pytest.raises(GenomeError, match="at most"):
        genome_from_yaml(text)
