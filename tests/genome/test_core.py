"""A game with every mechanism expanded is a file that loads, and plays the same."""

import pytest

from darwindeck.genome.coherence import for_players, in_the_core, player_counts
from darwindeck.genome.serialization import genome_from_yaml, genome_to_dict, genome_to_yaml
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES
from tests.pins.pins import PINNED, PINS, random_play


def expanded(genome):
    return genome_from_yaml(genome_to_yaml(in_the_core(genome)))


@pytest.mark.parametrize("name", GAMES)
def test_a_written_game(name):
    genome = for_players(GAMES[name], player_counts(GAMES[name])[-1])
    core = expanded(genome)
    assert {phase["type"] for phase in genome_to_dict(core)["turn_structure"]["phases"]} == {"do"}
    logs = {play_batch(Game(one), "random", 3, 1, move_cap=300, log=True).log for one in (genome, core, expanded(core))}
    assert len(logs) == 1


@pytest.mark.parametrize("n", range(40, len(PINS), 10))
def test_a_bred_game(n):
    assert random_play(Game(expanded(PINNED[n]))) == PINS[n]["random"]
