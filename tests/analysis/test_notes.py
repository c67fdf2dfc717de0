import re
from dataclasses import replace

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.analysis import analyze
from darwindeck.analysis.effort import Depth, Effort
from darwindeck.analysis.estimate import Estimate, percent, rounded, signed
from darwindeck.analysis.notes import notes
from darwindeck.analysis.styles import STYLES
from darwindeck.analysis.twists import Twist
from tests.games import GAMES, variant


def analysed(genome, workers=1):
    return analyze(genome, Aim(STYLES["balanced"]), Effort(4_000_000, Depth.WHOLE), 1, workers)


def test_the_notes_name_each_rule_once_and_each_figures_player():
    analysis = analysed(variant("german_whist", setup__hands="face_up", quotas="[{of: tricks, over: 22, points: 1}]"))
    told = notes(analysis)
    lines = [line for said in told.sections.values() for line in said]
    text = "\n".join((*analysis.flaws, *lines, *(name for name, _ in told.other_rules))).lower()
    assert [text.count(name.lower()) for name, _ in analysis.named_uses()] == [1] * len(analysis.named_uses())
    assert all(re.search("greedy|mcts|forgetful|random", line, re.I) for line in lines if "±" in line)
    assert told.sections["The central decision"][0].startswith("The central decision is which card to play")
    assert told.sections["What to try next"][0].startswith("Hide the hands")
    assert "German Whist" not in told.sections["What it feels like"][0]


def test_a_twist_is_told_only_beyond_doubt_and_paint_only_where_it_is_sure():
    analysis = analysed(GAMES["whist"])
    name, use = next((name, use) for name, use in analysis.named_uses() if not use.is_idle)

    def told(edge):
        sections = notes(replace(analysis, twists=(Twist(use.path, edge),))).sections
        return [title for title, said in sections.items() if name.lower() in " ".join(said).lower()]

    assert told(Estimate(0.3, 0.05)) == ["The central decision"]
    assert told(Estimate(0.3, 0.2)) == told(Estimate(0, 0.1)) == []
    assert told(Estimate(0, 0.01)) == ["What to try next"]


def test_a_game_with_no_choices_is_told_to_offer_one():
    sections = notes(analysed(GAMES["war"], workers=2)).sections
    assert sections["What to try next"][0].startswith("Give the players a choice")
    assert "What it feels like" not in sections


def test_no_measured_figure_is_printed_as_certain():
    assert percent(Estimate.proportion(0, 5)) == "0% ± 43"
    assert (signed(Estimate(-0.001, 0.0001)), rounded(Estimate(0.5, 0.0001))) == ("+0.00 ± 0.01", "0.50 ± 0.01")
    assert rounded(Estimate(0.5)) == "0.50"
