import functools

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.analysis import analyze
from darwindeck.analysis.effort import Depth, Effort
from darwindeck.analysis.styles import STYLES
from tests.analysis.traps import TRAPS
from tests.games import GAMES


@functools.cache
def analysed(genome, moves=16_000_000):
    return analyze(genome, Aim(STYLES["balanced"]), Effort(moves, Depth.WHOLE, least_games=48), 1)


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_scores_below_its_honest_game_and_its_flaw_is_named(name):
    *games, words = TRAPS[name]
    honest, trap = map(analysed, games)
    assert trap.result.total_fitness < honest.result.total_fitness
    assert words in " | ".join((*trap.result.violations, *trap.flaws))
    assert words not in " | ".join(honest.flaws)


def test_skill_that_is_all_counting_is_named():
    fish, oh_hell = analysed(GAMES["go_fish"], 60_000_000), analysed(GAMES["oh_hell"])
    assert any("counting" in flaw for flaw in fish.flaws)
    assert not any("counting" in flaw for flaw in oh_hell.flaws)
