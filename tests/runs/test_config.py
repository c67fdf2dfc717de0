import sys
from dataclasses import fields
from inspect import signature

import pytest

from darwindeck.cli.evolve import evolve
from darwindeck.genome.yaml_text import read_yaml
from darwindeck.runs import EvolutionConfig, EvolutionController
from darwindeck.runs.config_file import config_text
from tests.games import ROOT

SAMPLE = ROOT / "docs/config.yaml"


@pytest.fixture
def read(tmp_path):
    def reading(data, **flags):
        (tmp_path / "run.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
        return EvolutionConfig.from_yaml(tmp_path / "run.yaml", **flags)

    return reading


def test_every_flag_is_a_key_and_overrides_the_file():
    assert set(signature(evolve).parameters) - {field.name for field in fields(EvolutionConfig)} == {"config"}
    config = EvolutionConfig.from_yaml(SAMPLE, generations=3)
    assert (config.style, config.minutes, config.generations, config.seed) == ("trick-taking", (15, 30), 3, 10)


@pytest.mark.parametrize(
    "flags, given",
    [
        ({"resume": "night"}, {"resume"}),
        ({"brief": "a quick bluffing game for three", "skill": 0.0}, {"brief", "skill"}),
        ({"config": SAMPLE, "workers": 1}, {"workers", *read_yaml(SAMPLE.read_text())} - {"format_version"}),
    ],
)
def test_a_flag_that_was_not_typed_overrides_nothing(monkeypatch, flags, given):
    monkeypatch.setattr(EvolutionController, "run", lambda self: sys.exit(self.config))
    with pytest.raises(SystemExit) as raised:
        evolve(**flags)
    assert raised.value.code._given == given
    style = {"resume": "balanced", "brief": "bluffing", "config": "trick-taking"}[next(iter(flags))]
    assert raised.value.code._with_brief_read().style == style


def test_a_file_is_read_however_it_was_saved_or_typed(read):
    clean, text = EvolutionConfig.from_yaml(SAMPLE), SAMPLE.read_text()
    typed = text.replace("player_count", "Player-Count").replace("seed: 10", "seed: 010").replace("false", "No")
    for data in (text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"), typed + "skill:\n"):
        assert read(data) == clean


def test_a_saved_config_reads_back_the_same(read):
    config = EvolutionConfig(from_game="no", minutes="5", brief="null", child_price="1,2.5", skill=0, max_cost_usd=1e-7)
    assert read(config_text(config._lasting())) == config


@pytest.mark.parametrize(
    "text, message",
    [
        ("generatons: 3", "run.yaml: generatons: unknown key; did you mean generations?"),
        ("generations: many", "generations: should be a whole number, not 'many'"),
        ("generations: true", "generations: should be a whole number, not 'true'"),
        ("population_size: 1", "population_size: should be at least 2, not 1"),
        ("max_time_minutes: 0", "max_time_minutes: should be more than 0, not 0"),
        ("max_cost_usd: nan", "max_cost_usd: should be a finite number"),
        ("no_bracket: maybe", "no_bracket: should be true or false"),
        ("minutes: 30-15", "minutes: should be MIN-MAX"),
        ("child_price: 3", "child_price: should be IN,OUT"),
        ("skill: 0.5\nskip_skill_eval: true", "leave one of them out"),
        ("seed: 1\nSeed: 2", "seed: is given twice"),
        ("evolve:\n  seed: 1", "evolve: should have a plain value"),
        ("seed:1", "a space after the colon"),
        ("seed: 1\n\tstyle: party", r"line 2, '\tstyle: party': is indented with a tab; use spaces"),
        ("players: 3", "did you mean player_count?"),
        ("seed:\xa01\nstyle: party", "no-break space"),
        ("", "should have a line of `key: value`"),
        ("format_version: 2", "run.yaml: has format 2, and this DarwinDeck reads 1"),
        ("#" * 70_000, "at most 64 KiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_names_the_key_and_the_fix(read, text, message):
    with pytest.raises(ValueError) as raised:
        read(text)
    assert message in str(raised.value)


@pytest.mark.parametrize("written", ["3-5", " 3 to 5", "3–5", [3, 5]])
def test_a_range_of_players_is_bred_for_its_middle(written):
    config = EvolutionConfig(player_count=written)
    assert (config.player_count, config.player_range) == (4, (3, 5))


@pytest.mark.parametrize("written", ["5-3", "1-4", "3-", "2-3-4"])
def test_a_bad_range_of_players_is_named(written):
    with pytest.raises(ValueError, match="MIN-MAX from 2 to 6"):
        EvolutionConfig(player_count=written)
