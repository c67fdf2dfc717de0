"""Hearts a move at a time from Python, beside pyspiel: `State`, and the batched environment."""

from random import Random

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from benchmarks.timing import Side, Watch, heading, median, rates, ratio, row
from darwindeck.adapters.batched import BatchedEnv
from darwindeck.genome.seeds import load_game
from darwindeck.simulation import Game, State

HEARTS, PEER = load_game("hearts"), pyspiel.load_game("hearts")
DEALS, GAMES, ROWS, STEPS = 150, 15, 2048, 70


def our_line(game: Game, seed: int) -> list[tuple[State, str]]:
    state, rng, line = game.start(seed), Random(seed), []
    while not state.is_over:
        line.append((state, rng.choice(state.legal_moves())))
        state = state.apply(line[-1][1])
    return line


def their_deal(seed: int) -> tuple[pyspiel.State, list[int]]:
    """As it stands when the cards are dealt, and the moves from there. Dealing is not timed on that side."""
    state, rng, moves = PEER.new_initial_state(), Random(seed), []
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    dealt = state.clone()
    while not state.is_terminal():
        state.apply_action(move := rng.choice(state.legal_actions()))
        moves.append(move)
    return dealt, moves


def applying(moves: slice = slice(None)) -> Side:
    def side(seed: int, watch: Watch) -> int:
        game = Game(HEARTS)
        lines = [our_line(game, seed * GAMES + i)[moves] for i in range(GAMES)]
        plans = [(line[0][0], [move for _, move in line]) for line in lines if line]
        with watch.running():
            for state, plan in plans:
                for move in plan:
                    state = state.apply(move)
                    state.legal_moves()
        return sum(len(plan) for _, plan in plans)

    return side


def children(seed: int, watch: Watch) -> int:
    deals = [their_deal(seed * DEALS + i) for i in range(DEALS)]
    with watch.running():
        for state, moves in deals:
            for move in moves:
                state = state.child(move)
                state.legal_actions()
    return sum(len(moves) for _, moves in deals)


def viewing(seed: int, watch: Watch) -> int:
    game = Game(HEARTS)
    states = [state for i in range(GAMES // 3) for state, _ in our_line(game, seed * GAMES + i)]
    with watch.running():
        for state in states:
            state.view(state.to_move)
    return len(states)


def batched(seed: int, watch: Watch) -> int:
    env, rng = BatchedEnv(HEARTS, ROWS, seed, workers=1), np.random.default_rng(seed)
    steps = env.reset()
    for _ in range(STEPS):
        actions = (steps.masks * (1 + rng.random(steps.masks.shape))).argmax(axis=1)
        with watch.running():
            steps = env.step(actions)
    return ROWS * STEPS


def observed(in_place: bool) -> Side:
    """Each step's mask and information state go into a batch's arrays, as a learner needs them."""

    def side(seed: int, watch: Watch) -> int:
        deals = [their_deal(seed * DEALS + i) for i in range(DEALS // 3)]
        observer = make_observation(PEER, pyspiel.IIGObservationType(perfect_recall=True))
        tensors = np.ones((ROWS, PEER.information_state_tensor_size()), np.float32)
        masks, done = np.ones((ROWS, PEER.num_distinct_actions()), bool), 0
        with watch.running():
            for state, moves in deals:
                for move in moves[:-1]:
                    state.apply_action(move)
                    if in_place:
                        observer.set_from(state, state.current_player())
                    tensors[done % ROWS] = observer.tensor if in_place else state.information_state_tensor()
                    masks[done % ROWS] = state.legal_actions_mask()
                    done += 1
        return done

    return side


def microseconds(speeds: list[float]) -> str:
    return f"{1e6 / float(np.median(speeds)):.1f}"


def main() -> None:
    peer, whole, early, late, views = rates(
        children, applying(), applying(slice(64)), applying(slice(384, None)), viewing
    )
    heading("call", "µs", "times pyspiel's `child` with `legal_actions`")
    row("pyspiel", microseconds(peer), "")
    for name, ours in (("", whole), (", in the first deal", early), (", from the seventh", late)):
        row(f"`apply` with `legal_moves`{name}", microseconds(ours), ratio(peer, ours))
    row("`view`", microseconds(views), "")
    ours, *peers = rates(batched, observed(False), observed(True), rounds=5)
    heading("steps with observations", "a second", "the batched environment is faster by")
    row("batched, on one core", median(ours), "")
    for name, speeds in zip(("`information_state_tensor`", "an observer that is filled in place"), peers, strict=True):
        row(f"pyspiel, with {name}", median(speeds), ratio(ours, speeds))


if __name__ == "__main__":
    main()
