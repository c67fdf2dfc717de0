"""The Python that a search runs for each child: `.venv/bin/pytest benchmarks/parts.py`."""

from random import Random

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import SCREEN
from darwindeck.analysis.fitness import measure
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.variation.mutate import mutate
from darwindeck.genome.canonical import canonical
from darwindeck.genome.seeds import load_game
from darwindeck.rulebook.book import word_count
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

pytestmark = pytest.mark.parametrize("genome", ["hearts", "gin_rummy"], indirect=True)


@pytest.fixture
def genome(request):
    return load_game(request.param)


def test_mutate(benchmark, genome):
    assert benchmark(lambda: mutate(genome, Random(1))) != genome


def test_canonical_form(benchmark, genome):
    assert benchmark(canonical, genome)[1].player_count == genome.player_count


def test_count_words(benchmark, genome):
    assert benchmark(word_count, genome) > 100


def test_call_the_engine(benchmark, genome):
    assert len(benchmark(play_batch, Game(genome), "random", 1, 0, first_deal_only=True)) == 1


def test_screen(benchmark, genome):
    assert benchmark(measure, genome, Aim(STYLES["balanced"]), SCREEN, 0).valid
