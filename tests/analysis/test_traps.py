import functools
from dataclasses import replace

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import Depth, Effort, thorough
from darwindeck.analysis.fitness import measure
from darwindeck.analysis.styles import STYLES
from darwindeck.analysis.verdict import flaws
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.measurements import measure_bred
from tests.analysis.traps import ALL_COUNTING, DEAR_TOKENS, MAIN_TRAPS, TRAPS, UNSEEN
from tests.games import GAMES

BALANCED, BRISK = Aim(STYLES["balanced"]), Effort(12_000_000, Depth.WHOLE, fits=2, training=3_000_000, least_games=48)


@functools.cache
def measured(genome, effort=BRISK):
    result = measure(genome, BALANCED, effort, 1)
    return result.total_fitness, " | ".join((*result.violations, *flaws(genome, result.findings)))


@pytest.mark.parametrize("name", MAIN_TRAPS)
def test_a_trap_scores_below_its_honest_game_and_its_flaw_is_named(name):
    *games, words = TRAPS[name]
    (honest, praise), (trap, blame) = map(measured, games)
    assert trap < honest
    assert not words or (words in blame and words not in praise)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in TRAPS if name not in UNSEEN])
def test_a_trap_scores_below_its_honest_game_as_analyze_measures_them(name):
    (honest, _), (trap, _) = (measured(game, thorough()) for game in TRAPS[name][:2])
    assert trap < honest


def test_skill_that_is_all_counting_is_named():
    assert "counting" in measured(ALL_COUNTING, replace(BRISK, moves=120_000_000))[1]
    assert "counting" not in measured(GAMES["oh_hell"])[1]


@pytest.mark.parametrize("name", ["a coin flip at the end", "play that hardly bears on the result"])
def test_the_search_turns_a_flawed_game_away(name):
    (honest, trap, words), brief = TRAPS[name], Brief(BALANCED, 2, 1)
    assert measure_bred(brief, honest, Effort(6_000_000, Depth.GREEDY)).valid
    assert words in measure_bred(brief, trap, Effort(6_000_000, Depth.GREEDY)).violations[0]


def test_blunders_are_no_room_to_choose():
    auction = measure(DEAR_TOKENS, BALANCED, replace(BRISK, depth=Depth.GREEDY), 1)
    assert 1.5 < auction.measures["room"] < 4  # of about nine legal moves


def test_a_bare_wager_is_no_match_for_poker_as_a_bluffing_game():
    poker, wager = (measure(game, Aim(STYLES["bluffing"]), BRISK, 1) for game in TRAPS["a bare wager"][:2])
    assert 0 < wager.total_fitness < poker.total_fitness
