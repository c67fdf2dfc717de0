import functools
from dataclasses import replace

import pytest
from darwindeck.analysis.paper_flaws import paper_flaws

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.analysis import analyze
from darwindeck.analysis.effort import Depth, Effort
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.fitness import judge, measure
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution import measurements
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.measurements import measure_bred
from tests.analysis.traps import ALL_COUNTING, DRAW_POKER, IDLE_DRAW, PLAIN_CHOICES, RUMMY, TRAPS, UNTIDY
from tests.games import GAMES, variant


@functools.cache
def analysed(genome, moves=16_000_000):
    return analyze(genome, Aim(STYLES["balanced"]), Effort(moves, Depth.WHOLE, fits=3, least_games=48), 1)


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_scores_below_its_honest_game_and_its_flaw_is_named(name):
    *games, words = TRAPS[name]
    honest, trap = map(analysed, games)
    # A rule that never fires changes no play, but it does change the luck of training, by more than it costs.
    scored = judge(games[1], honest.result.findings, Aim(STYLES["balanced"])) if "never fire" in name else trap.result
    assert scored.total_fitness < honest.result.total_fitness
    assert words in " | ".join((*trap.result.violations, *trap.flaws))
    assert words not in " | ".join(honest.flaws)


def test_skill_that_is_all_counting_is_named():
    counted, oh_hell = analysed(ALL_COUNTING, 120_000_000), analysed(GAMES["oh_hell"])
    assert any("counting" in flaw for flaw in counted.flaws)
    assert not any("counting" in flaw for flaw in oh_hell.flaws)


@pytest.mark.parametrize("words", UNTIDY)
def test_untidy_rules_are_named_and_bred_only_from_a_users_own(words):
    genome, brief = UNTIDY[words], Brief(Aim(STYLES["balanced"]), 4, 1)
    assert words in " | ".join(paper_flaws(genome))
    assert not brief.is_flawless(genome)
    assert brief.is_flawless(GAMES["oh_hell"]) and replace(brief, origin=genome).is_flawless(genome)


def test_only_two_classics_have_a_flaw_on_paper():
    assert {name for name, genome in GAMES.items() if list(paper_flaws(genome))} == {"knockout_whist", "old_maid"}


@pytest.mark.parametrize(
    "honest, trap, words",
    [TRAPS["a coin flip at the end"], (DRAW_POKER, IDLE_DRAW, "the play hardly bears on the result")],
)
def test_the_search_turns_a_flawed_game_away(honest, trap, words):
    brief = Brief(Aim(STYLES["balanced"]), 2, 1)
    assert measure_bred(brief, honest, Effort(6_000_000, Depth.GREEDY)).valid
    assert words in measure_bred(brief, trap, Effort(6_000_000, Depth.GREEDY)).violations[0]


def test_a_bluffing_game_may_not_pad_its_bets_with_draws():
    brief = Brief(Aim(STYLES["bluffing"], complexity="heavy"), 2, 1)  # poker is too long for the usual page
    one_card = variant(DRAW_POKER, phases__1__turn="[{one_of: [{type: draw}]}]", phases__1__refill=None)
    assert brief.admits(DRAW_POKER) and brief.admits(one_card)
    assert "keep growing" in next(brief.objections(variant(one_card, phases__1__rounds="8")))
    exchange = "[{one_of: [{type: draw}]}, {one_of: [{type: discard}]}]"
    swaps = variant(one_card, setup__table_cards="2", phases__1__turn=exchange, phases__1__rounds="8")
    assert brief.admits(swaps) and "keep growing" in next(brief.objections(variant(swaps, phases__1__refill="draft")))
    honest, trap = (measure_bred(brief, one, Effort(3_000_000, Depth.GREEDY)) for one in (DRAW_POKER, one_card))
    assert honest.valid and "its play adds nothing to the bets" in " ".join(trap.violations)


def test_a_bare_wager_is_bred_only_where_luck_is_wanted():
    aim, effort = Aim(STYLES["bluffing"]), Effort(4_000_000, Depth.SEARCH)
    usual, lucky = (measure_bred(Brief(a, 2, 1), GAMES["betting_war"], effort) for a in (aim, replace(aim, skill=0.1)))
    assert usual.violations == ("it rewards too little skill",)
    assert lucky.valid


def test_a_bred_game_gets_no_benefit_of_the_doubt_that_it_has_something_to_bluff_about(monkeypatch):
    brief, effort = Brief(Aim(STYLES["bluffing"]), 2, 1), Effort(1_000_000, Depth.GREEDY)
    result = measure(GAMES["simple_poker"], brief.aim, effort, 1)

    def faults(bluffing):
        found = replace(result.findings, choices=replace(result.findings.choices, bluffing=Estimate(bluffing, 0.02)))
        monkeypatch.setattr(measurements, "measure", lambda *_: judge(GAMES["simple_poker"], found, brief.aim))
        return measure_bred(brief, GAMES["simple_poker"], effort).violations

    assert (faults(0.03), faults(0.06)) == (("there is too little to bluff about",), ())


def test_a_game_whose_choices_are_plain_is_not_bred_even_for_a_party():
    brief, effort = Brief(Aim(STYLES["party"]), 4, 1), Effort(4_000_000, Depth.SEARCH)
    assert measure_bred(brief, GAMES["whist"], effort).valid
    assert "its choices are plain" in measure_bred(brief, PLAIN_CHOICES, effort).violations[0]


def test_no_style_breeds_a_showdown_of_more_cards_than_a_hand_can_hold():
    brief, draws = (
        Brief(Aim(STYLES["balanced"]), 2, 1),
        "[{one_of: [{type: draw}], times: 3}, {one_of: [{type: discard}]}]",
    )
    hoard = variant(RUMMY, phases__0__turn=draws)
    assert "keep growing" in " ".join(brief.objections(hoard))
    assert "keep growing" not in " ".join(brief.objections(variant(hoard, phases__0__rounds="2")))
    assert not any("keep growing" in fault for genome in GAMES.values() for fault in brief.objections(genome))
