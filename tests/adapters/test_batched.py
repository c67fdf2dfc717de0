import numpy as np
import pytest

from darwindeck.adapters.batched import MOST_GAMES, BatchedEnv
from darwindeck.simulation import Game, IllegalMoveError
from darwindeck.simulation.encoding import Encoding
from tests.games import CLASSICS


def any_legal(steps, rng):
    return (steps.masks * (1 + rng.random(steps.masks.shape))).argmax(axis=1)


@pytest.mark.parametrize("name", CLASSICS)
def test_the_first_row_is_the_game_of_its_seed(name):
    env, encoding, rng = BatchedEnv(CLASSICS[name], 3, seed=4), Encoding(Game(CLASSICS[name])), np.random.default_rng(0)
    steps, state = env.reset(), encoding.game.start(4)
    for _ in range(150):
        assert steps.to_move[0] == state.to_move
        assert np.flatnonzero(steps.masks[0]).tolist() == encoding.legal_actions(state)
        assert (steps.observations[0] == encoding.observe(state, state.to_move)).all()
        actions = any_legal(steps, rng)
        steps, state = env.step(actions), state.apply(env.actions[actions[0]])
        assert steps.done[0] == state.is_over and steps.rewards[0] == pytest.approx(encoding.rewards(state))
        if state.is_over:
            break


def test_the_games_do_not_depend_on_the_workers_and_start_again():
    def played(workers):
        env, rng = BatchedEnv(CLASSICS["kuhn_poker"], 600, seed=1, workers=workers), np.random.default_rng(0)
        steps = [env.reset()]
        for _ in range(8):
            steps.append(env.step(any_legal(steps[-1], rng)))
        return [np.array(column) for column in zip(*steps, strict=True)]

    alone = played(1)
    assert all((one == other).all() for one, other in zip(alone, played(2), strict=True))
    _, masks, _, rewards, done = alone
    assert masks.any(axis=2).all() and done.sum(axis=0).min() >= 2
    assert set(rewards[done].flat) == {-2, -1, 1, 2} and not rewards[~done].any()


def test_one_illegal_action_moves_no_game():
    env, twin = (BatchedEnv(CLASSICS["whist"], 5) for _ in range(2))
    steps, _ = env.reset(), twin.reset()
    good = steps.masks.argmax(axis=1)
    for action in (steps.masks[3].argmin(), -1, 1 << 40):
        with pytest.raises(IllegalMoveError, match="in game 3"):
            env.step([*good[:3], action, good[4]])
    assert (env.step(good).observations == twin.step(good).observations).all()


def test_bad_use_is_named():
    for games in (0, MOST_GAMES + 1):
        with pytest.raises(ValueError, match="games should be from 1"):
            BatchedEnv(CLASSICS["whist"], games)
    env = BatchedEnv(CLASSICS["whist"], 2)
    for actions, told in (([0, 0], "reset"), ([0], "2 whole numbers"), ([0.0, 1.0], "2 whole numbers")):
        with pytest.raises(ValueError, match=told):
            env.step(actions)
