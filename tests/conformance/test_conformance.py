"""One suite, on every written game and on generated ones."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given

from darwindeck.evolution.variation.mutate import MUTATIONS
from darwindeck.genome.serialization import GenomeError
from darwindeck.simulation import Game
from tests.breeding import bred, bred_written, breed, breed_written, seeded, seeds
from tests.conformance import suite
from tests.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_written_game_conforms(name):
    game = Game(GAMES[name])
    for check in suite.CHECKS:
        check(game, 1)
    if suite.can_be_followed_by_views(game.genome):
        assert suite.compare_lookalikes(game, tries=80, enough=3) == 3


@pytest.mark.parametrize("generate", [breed, breed_written])
def test_bred_games_conform(generate):
    pairs = 0
    for seed in range(12):
        game = Game(generate(seed))
        for check in suite.CHECKS:
            check(game, seed)
        if suite.can_be_followed_by_views(game.genome):
            pairs += suite.compare_lookalikes(game, tries=3, enough=2)
    assert pairs > 12


@seeded(60)
@given(bred | bred_written, seeds)
def test_a_change_without_repair_is_refused_with_a_fix_or_plays_to_an_end(genome, seed):
    rng = Random(seed)
    with suppress(ValueError):
        genome = rng.choice([m for m in MUTATIONS.values() if m.applies(genome)]).propose(genome, rng)
    try:
        game = Game(genome)
    except GenomeError as error:
        assert error.problems
        assert all("; " in problem for problem in error.problems)
    else:
        suite.ends_with_a_result_that_partners_share(game, seed)
