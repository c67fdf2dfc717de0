import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from darwindeck.adapters.pettingzoo import env
from darwindeck.simulation import Game, IllegalMoveError
from tests.breeding import breed, breed_written
from tests.games import CLASSICS

# The test advises on spaces and on empty masks, and only for its own games does it keep quiet.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize("name", CLASSICS)
def test_a_library_game_conforms(name):
    table = env(CLASSICS[name])
    api_test(table, num_cycles=30)
    assert len(table.possible_agents) == CLASSICS[name].player_count


@pytest.mark.parametrize("make", [breed, breed_written])
@pytest.mark.parametrize("seed", range(6))
def test_a_generated_game_conforms(make, seed):
    table = env(make(seed))
    api_test(table, num_cycles=30)
    seed_test(lambda: env(make(seed)), num_cycles=20)
    assert table.action_space("player_0").n == len(table.actions)


def test_an_episode_is_the_game_of_its_seed_and_pays_the_winner():
    table, state, paid = env(CLASSICS["crazy_eights"]), Game(CLASSICS["crazy_eights"]).start(3), {}
    table.reset(seed=3)
    for agent in table.agent_iter():
        seen, paid[agent], ended, *_ = table.last()
        if ended:
            table.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        assert agent == f"player_{state.to_move}"
        assert {table.actions[one] for one in legal} == set(state.legal_moves())
        assert not any(table.observe(other)["action_mask"].any() for other in table.agents if other != agent)
        table.step(legal[0])
        state = state.apply(table.actions[legal[0]])
    assert max(paid, key=paid.get) == f"player_{state.winners[0]}" and sum(paid.values()) == pytest.approx(0)


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env(CLASSICS["whist"], render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    for action in (int(table.last()[0]["action_mask"].argmin()), -1, len(table.actions)):
        with pytest.raises(IllegalMoveError):
            table.step(action)
    assert table.render() == before and "hand[3]: " in before
