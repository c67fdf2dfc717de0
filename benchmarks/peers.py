"""OpenSpiel's twins of the classics, played wholly in C++."""

import functools

import pyspiel

TWINS = {
    "hearts": "hearts",
    "oh_hell": "oh_hell(players=4,num_tricks_fixed=10)",
    "spades": "spades",
    "euchre": "euchre",
    "gin_rummy": "gin_rummy",
    "cribbage": "cribbage",
}
# UCB's constant: 0.7 of the range of a deal's returns. Bridge's is taken as 1,000, which holds its usual contracts.
EXPLORATION = {"oh_hell": 14.0, "euchre": 5.6, "kuhn_poker": 2.8, "leduc_poker": 18.2, "bridge": 700.0}


@functools.cache
def twin(name: str) -> pyspiel.Game:
    return pyspiel.load_game(TWINS[name])


def random_bots(name: str, seed: int) -> list[pyspiel.Bot]:
    seats = twin(name).num_players()
    return [pyspiel.make_uniform_random_bot(seat, seats * seed + seat) for seat in range(seats)]


def searcher(name: str, iterations: int, seed: int) -> pyspiel.Bot:
    evaluator, policy = pyspiel.RandomRolloutEvaluator(1, seed), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(seed, evaluator, EXPLORATION[name], iterations, -1, policy, False, False)
