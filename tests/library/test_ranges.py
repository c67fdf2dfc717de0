import pytest

from darwindeck.genome.coherence import for_players, player_counts
from darwindeck.genome.seeds import load_game
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import CLASSICS


@pytest.mark.parametrize("name", CLASSICS)
def test_a_game_ends_and_is_told_at_every_count_in_its_range(name):
    assert load_game(name).description
    for players in player_counts(CLASSICS[name]):
        genome = for_players(CLASSICS[name], players)
        if players != CLASSICS[name].player_count:  # the conformance suite tells it at its usual count
            assert "## End of the game" in to_markdown(genome)
        assert not play_batch(Game(genome), "random", 20, 1).capped.any(), f"random play, {players} players"
        assert not play_batch(Game(genome), "greedy", 4, 1, quick_fit=True).capped.any(), f"greedy, {players} players"
