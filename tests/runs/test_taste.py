"""`evolve --taste`, with a simulated rater."""

import pytest

from darwindeck.analysis.appeal import scale
from darwindeck.analysis.measures import WEIGHED, measures
from darwindeck.playtest.ratings import append_rating
from darwindeck.runs import EvolutionConfig, EvolutionController, taste
from tests.cli import in_process
from tests.games import GAMES
from tests.runs.tiny import controller, events, summary


@pytest.mark.slow
def test_a_run_breeds_by_a_simulated_raters_weights_and_keeps_them_when_the_file_is_gone(tmp_path):
    path, folder = tmp_path / "ratings.jsonl", tmp_path / "run"
    for name, rating in (("betting_war", 5), ("briscola", 1)):  # it likes high stakes, and has no use for depth
        append_rating(path, GAMES[name], rating, "", {})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"{oops\r\n")
    first = controller(folder, taste=path, generations=1, save_top_n=1).run().games[0].fitness
    weights, usual = summary(folder)["taste"], dict(zip(WEIGHED, scale().weights, strict=True))
    assert weights["stakes"] > usual["stakes"] and weights["depth"] < usual["depth"]
    assert "line 3 is skipped" in events(folder, "warning")[0]["message"]

    def appeal(weights):
        return scale().appeal(measures(first.findings), tuple(weights.values())).value

    assert first.appeal == pytest.approx(appeal(weights)) != appeal(usual)
    path.unlink()
    with pytest.raises(ValueError, match=r"--taste: this run has .*ratings\.jsonl, which cannot change"):
        EvolutionController(EvolutionConfig(taste=tmp_path / "other.jsonl")).resume(folder)
    EvolutionController(EvolutionConfig(workers=1, generations=2)).resume(folder)
    assert summary(folder)["taste"] == weights and len(events(folder, "taste")) == 1


@pytest.mark.parametrize("text, words", [(None, "cannot be read"), ("", "holds no ratings"), ("{}", "no line holds")])
def test_a_bad_file_is_refused_before_any_work(tmp_path, text, words):
    if text is not None:
        (tmp_path / "mine.jsonl").write_text(text)
    done = in_process("evolve", "--taste", "mine.jsonl", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and words in done.stderr and "mine.jsonl" in done.stderr
    assert not (tmp_path / "output").exists()


def test_ratings_that_say_nothing_get_a_warning_and_too_many_are_refused(tmp_path, monkeypatch):
    path = tmp_path / "ratings.jsonl"
    for name in ("war", "whist"):
        append_rating(path, GAMES[name], 4, "", {})
    games, (warning,) = taste.read_taste(path)
    assert not games and "the usual weights are kept" in warning
    monkeypatch.setattr(taste, "MOST_GAMES", 1)
    with pytest.raises(ValueError, match="rates 2 games, and may rate 1"):
        taste.read_taste(path)
