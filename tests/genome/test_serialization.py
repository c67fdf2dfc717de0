import dataclasses
import json
import re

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

# Its rules for four, in format 1.
HEARTS = re.sub(
    r"(description|player_range|# Family): .*\n", "", seed_path("hearts").read_text().partition("other_counts")[0]
)
HEARTS = HEARTS.replace("format_version: 2", "# Hearts\nformat_version: 1")
FOR_FOUR = variant("hearts", description=None)


@pytest.mark.parametrize("name", GAMES)
def test_every_format_round_trips(name):
    genome = GAMES[name]
    assert genome_from_dict(genome_to_dict(genome)) == genome
    assert genome_from_json(genome_to_json(genome)) == genome
    assert genome_from_yaml(genome_to_yaml(genome)) == genome
    assert json.loads(genome_to_json(genome))["format_version"] == 2


def test_genomes_are_frozen_and_hashable():
    with pytest.raises(dataclasses.FrozenInstanceError):
        GAMES["hearts"].setup.hand_size = 3
    assert len({GAMES["hearts"], genome_from_yaml(seed_path("hearts").read_text())}) == 1


@pytest.mark.parametrize("suffix", [".json", ".JSON", ".yaml"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, suffix, encoding):
    text = HEARTS if suffix == ".yaml" else genome_to_json(FOR_FOUR)
    path = tmp_path / f"game{suffix}"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_game(path) == FOR_FOUR


def test_a_name_may_be_any_one_line_of_text(tmp_path):
    name = "Zoë's\N{NO-BREAK SPACE}\N{WOMAN}\N{ZERO WIDTH JOINER}\N{ROCKET}"
    path = tmp_path / "game.json"
    path.write_text(json.dumps(genome_to_dict(GAMES["war"]) | {"name": name, "format_version": 1.0}))
    assert load_game(path).name == name


def test_words_as_people_type_them():
    assert genome_from_yaml(HEARTS.upper().replace("NAME: HEARTS", "NAME: Hearts")) == FOR_FOUR
    typed = HEARTS.replace("{suit: H}", "{suit: hearts}").replace("rank: Q, suit: S", "rank: queen, suit: ♠")
    assert genome_from_yaml(typed.replace("2C", "2♣")) == FOR_FOUR
    assert variant("hearts", phases__1__opening_card="10d") == variant("hearts", phases__1__opening_card="TD")
    assert variant("war", setup__ranks="[9, 10, j]") == variant("war", setup__ranks="['9', T, J]")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("target: 100", "target: 0100"),
        ("target: 100", "target: 0x64"),
        ("target: 100", "target: 1_00"),
        ("target: 100", "target: !!int '100'"),
        ("target: 100", "target: 100\n  floor: null\n  deals: ~"),
        ("hand_size: 13", "hand_size: 013"),
        ("hand_size: 13", "hand_size:\t13\t\n\t"),
        ("slam: true", "slam: yes"),
        ("slam: true", "slam: On"),
        ("low_score", "Low score"),
        ("{suit: H}", "{suit: heart}"),
        ("{suit: H}", "{suit: ♥\ufe0f}"),
        ("{suit: H}", "{suit: ♡}"),
        ("rank: Q", "rank: Queens"),
        *(("2C", card) for card in ("two of clubs", "Deuce of Clubs", "2 ♣\ufe0f", "♣2")),
    ],
)
def test_another_spelling_is_the_same_game(old, new):
    assert old in HEARTS
    assert genome_from_yaml(HEARTS.replace(old, new)) == FOR_FOUR


def test_every_rank_has_its_name():
    names = "two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace"
    for written in (names, names.replace("six", "sixe").replace(",", "s,")):
        assert "".join(variant("war", setup__ranks=f"[{written}]").setup.ranks) == "23456789TJQKA"


@pytest.mark.parametrize("name", ["No", "5:30", "1e3", "007", "0o17", "1.50", "Null", "true", "2024-01-02"])
def test_a_name_is_kept_as_typed(name):
    genome = genome_from_yaml(HEARTS.replace("name: Hearts", f"name: {name}"))
    assert genome.name == name
    assert f"name: '{name}'" in genome_to_yaml(genome)


def test_null_in_json_is_no_value():
    data = genome_to_dict(GAMES["hearts"]) | {"books": None}
    assert genome_from_json(json.dumps(data)) == GAMES["hearts"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "  hand_size: 13",
            "  hand_size: 13\n  trumps: S",
            "setup.trumps: unknown key 'trumps', did you mean 'trump'?",
        ),
        (
            "hand_size: 13",
            "hand_size: many",
            "setup.hand_size: should be a number from 1 to 26, 'all', 'suit' or 'rank'",
        ),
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
        ("format_version: 1", "format_version: 3", "reads 1 to 2, not 3"),
        ("format_version: 1", "", "format_version: missing"),
        ("format_version: 1", "format_version:\xa01", r"format_version:\xa01"),
        ("player_count", "players", "players: unknown key 'players', did you mean 'player_count'?"),
        ("slam: true", "num_players: 4", "did you mean 'player_count'?"),
        ("slam: true", "slam: !!bool maybe", "slam: should be true or false, not 'maybe'"),
        ("target: 100", "target: 1:40", "target: should be a whole number, not '1:40'"),
        ("target: 100", "target:", "win_conditions.target: is blank"),
        ("condition: {suit: H}", "condition: {suit: }", "card_scoring[0].condition.suit: is blank"),
        ("condition: {suit: H}", "condition: {suit}", "card_scoring[0].condition.suit: is blank"),
        ("2C", "kings", "'kings' is not a card"),
        ("  hand_size", "\xa0 hand_size", r"line 6, '\xa0 hand_size: 13': has a no-break space"),
        ("  hand_size", " \xa0hand_size", r"line 6, ' \xa0hand_size: 13': has a no-break space"),
        ("  hand_size", "\thand_size", r"line 6, '\thand_size: 13': is indented with a tab"),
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
    "text", ["#" * 300_000, "[" * 30_000, "a: &a [*a]", BOMB], ids=["size", "depth", "cycle", "aliases"]
)
def test_input_past_a_limit_is_refused(text):
    with pytest.raises(GenomeError, match="at most"):
        genome_from_yaml(text)
