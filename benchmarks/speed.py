"""`make bench`: random deals and search iterations per CPU-second, against OpenSpiel's C++ games and bots."""

from random import Random

import pyspiel

from benchmarks.peers import TWINS, random_bots, searcher, twin
from benchmarks.timing import Side, Watch, heading, median, rates, ratio, row
from darwindeck.genome.seeds import load_game
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

ROUND_SECONDS, OUR_MOVES, ITERATIONS = 0.25, 6_000_000, 1000
SEARCHED = ("oh_hell", "euchre")
LAYS_TWO_AWAY = range(52, 2756)  # in OpenSpiel's cribbage, which each player does once in a deal


def our_deals(name: str) -> Side:
    """Whole games, so that Hearts passes in all four ways, as the peer's random deals do."""
    game = Game(load_game(name))
    games = round(OUR_MOVES / play_batch(game, "random", 100, 0).moves.mean())

    def play(round_: int, watch: Watch) -> float:
        with watch.running():
            return int(play_batch(game, "random", games, round_).deals.sum())

    return play


def peer_deals(name: str, dealt: bool = False) -> Side:
    def play(round_: int, watch: Watch) -> float:
        bots, rng, deals = random_bots(name, round_), Random(round_), 0
        while watch.seconds < ROUND_SECONDS / (4 if dealt else 1):
            states = [twin(name).new_initial_state() for _ in range(50)]
            for state in states:
                while dealt and state.is_chance_node():
                    state.apply_action(rng.choice(state.legal_actions()))
            seeds = [rng.getrandbits(31) for _ in states]
            with watch.running():
                for state, seed in zip(states, seeds, strict=True):
                    pyspiel.evaluate_bots(state, bots, seed)
            if name == "cribbage":
                deals += sum(action in LAYS_TWO_AWAY for state in states for action in state.history()) // 2
            else:
                deals += len(states)
        return deals

    return play


def our_searches(name: str) -> Side:
    game = Game(load_game(name))

    def play(round_: int, watch: Watch) -> float:
        with watch.running():
            batch = play_batch(game, f"mcts:{ITERATIONS}", 16, round_, first_deal_only=True)
        return ITERATIONS * int(batch.choices.sum())

    return play


def peer_searches(name: str) -> Side:
    """Neither side searches for a move that is forced."""

    def play(round_: int, watch: Watch) -> float:
        rng, choices = Random(round_), 0
        while watch.seconds < 2 * ROUND_SECONDS:
            state, again = twin(name).new_initial_state(), twin(name).new_initial_state()
            bots = [searcher(name, ITERATIONS, rng.getrandbits(31)) for _ in range(state.num_players())]
            with watch.running():
                pyspiel.evaluate_bots(state, bots, rng.getrandbits(31))
            for action in state.history():
                choices += not again.is_chance_node() and len(again.legal_actions()) > 1
                again.apply_action(action)
        return ITERATIONS * choices

    return play


def main() -> None:
    heading("random deals", "DarwinDeck", "OpenSpiel", "ratio", "OpenSpiel, dealing left out")
    for name in TWINS:
        undealt = [] if name == "cribbage" else [peer_deals(name, dealt=True)]  # it deals again within a game
        ours, theirs, *bare = rates(our_deals(name), peer_deals(name), *undealt)
        row(name, median(ours), median(theirs), ratio(ours, theirs), median(bare[0]) if bare else "-")
    heading("search iterations", "DarwinDeck", "OpenSpiel", "ratio")
    for name in SEARCHED:
        ours, theirs = rates(our_searches(name), peer_searches(name))
        row(name, median(ours), median(theirs), ratio(ours, theirs))


if __name__ == "__main__":
    main()
