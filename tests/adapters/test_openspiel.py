import pickle

import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability

from darwindeck.adapters.openspiel import load
from tests.breeding import breed, breed_written
from tests.games import CLASSICS, every_third


def conform(genome):
    game = load(genome)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    return game


@pytest.mark.parametrize("name", every_third(CLASSICS))
def test_a_library_game_conforms(name):
    assert conform(CLASSICS[name]).num_players() == CLASSICS[name].player_count


@pytest.mark.parametrize("make", [breed, breed_written])
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_generated_game_conforms(make, seed):
    assert conform(make(seed)).num_players() == make(seed).player_count


def test_cfr_reaches_the_value_of_kuhn_poker():
    game = load(CLASSICS["kuhn_poker"])
    solver = cfr.CFRPlusSolver(game)
    for _ in range(300):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    values = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert len(policy.state_lookup) == 12 and exploitability.exploitability(game, policy) < 0.001
    assert values[1] == pytest.approx(-1 / 18, abs=0.001)  # seat 0 deals, so seat 1 acts first


def test_a_game_and_a_state_can_be_pickled():
    state = load(CLASSICS["whist"]).new_initial_state()
    for _ in range(70):
        state.apply_action(state.legal_actions()[0])
    again = pickle.loads(pickle.dumps(state))
    assert (str(again), again.information_state_string(1)) == (str(state), state.information_state_string(1))
    assert pickle.loads(pickle.dumps(state.get_game())).num_players() == 4
