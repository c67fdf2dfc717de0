"""What format 1 stored must open in every later version. Never remake these fixtures."""

import json
import shutil

import pytest

from darwindeck.evolution.selection.lane_history import read_history
from darwindeck.genome.canonical import canonical
from darwindeck.genome.seeds import load_game
from darwindeck.genome.serialization import genome_to_dict
from darwindeck.playtest.ratings import identity, read_ratings
from darwindeck.runs import EvolutionConfig, EvolutionController, checkpoint
from tests.games import ROOT
from tests.runs.tiny import controller, summary

STORED = ROOT / "tests/fixtures/format1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED / "run", tmp_path / "run")


def resume(folder, **changes):
    return EvolutionController(EvolutionConfig(workers=1, **changes)).resume(folder)


def as_format_1(genome):
    return genome_to_dict(genome) | {"format_version": 1}


def test_games_keep_the_keys_that_were_stored(folder):
    members = checkpoint.load(folder)[0].search.archive.members
    assert members and all(canonical(member.genome)[0] == member.key for member in members)
    assert (
        identity(load_game(STORED / "genome.json")) == json.loads((STORED / "ratings.jsonl").read_text())["genome_id"]
    )


def test_a_genome_ratings_and_a_lane_history_open_whole(tmp_path):
    genome = load_game(STORED / "genome.json")
    assert as_format_1(genome) == json.loads((STORED / "genome.json").read_text())
    (rated,), skipped = read_ratings(STORED / "ratings.jsonl")
    assert (rated.genome, rated.ratings, rated.comments, skipped) == (genome, [1], ["1"], [])
    assert read_history(shutil.copyfile(STORED / "lanes.json", tmp_path / "lanes")).styles["balanced"]["mutation"].cost


def test_a_run_opens_whole_and_can_be_extended(folder):
    published, stored = summary(folder)["games"], json.loads((folder / "checkpoint.json").read_text())["run"]["search"]
    state = checkpoint.load(folder)[0].search
    assert [as_format_1(c.genome) for c in state.archive.members] == [
        member["genome"] for member in stored["archive"]["members"]
    ]
    finished = resume(folder)
    assert [(game.genome, game.fitness.total_fitness) for game in finished.games] == [
        (load_game(folder / game["file"]), game["fitness"]) for game in published
    ]
    assert EvolutionConfig.from_yaml(folder / "config.yaml", workers=1) == finished.config
    extended = resume(folder, generations=3)
    assert (extended.generations_completed, extended.run_id) == (3, finished.run_id)
    assert all(c.screened.measures for c in checkpoint.load(folder)[0].search.archive.members)  # all on today's scale
    assert extended.games and extended.candidates_evaluated > finished.candidates_evaluated


def test_a_checkpoint_may_be_saved_again_by_an_editor(folder):
    path = folder / "checkpoint.json"
    path.write_bytes(json.dumps(json.loads(path.read_text()), indent=4).replace("\n", "\r\n").encode("utf-8-sig"))
    assert checkpoint.load(folder)[1] is None


def test_what_cannot_be_resumed_is_named_and_left_alone(folder):
    with pytest.raises(ValueError, match="--style: this run has balanced, which cannot change"):
        resume(folder, style="party")
    with pytest.raises(ValueError, match="holds another run; go on with it by --resume"):
        controller(folder).run()
    with pytest.raises(ValueError, match=r"holds no checkpoint\.json"):
        resume(folder.parent)
    path = folder / "checkpoint.json"
    path.write_text(newer := path.read_text().replace('"format_version":1', '"format_version":2', 1))
    with pytest.raises(ValueError, match=r"checkpoint\.json: has format 2, and this DarwinDeck reads 1"):
        resume(folder)
    assert path.read_text() == newer
    for name in ("checkpoint.json", "checkpoint.previous.json"):
        (folder / name).write_bytes(b"\0" * 100)
    with pytest.raises(ValueError, match="is damaged, and there is no sound"):
        resume(folder)
    assert path.read_bytes() == b"\0" * 100
