"""Random deals per CPU-second, dealing included, against OpenSpiel's C++ games and bots.

Both sides run in this process on one thread, in alternating rounds, so they share the machine's noise.
"""

import statistics
import time
from collections.abc import Callable

import pyspiel

from darwindeck.genome.seeds import load_game
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

PEERS = {"hearts": "hearts", "oh_hell": "oh_hell(players=4,num_tricks_fixed=10)"}
ROUNDS, PEER_DEALS, OUR_DEALS = 9, 8_000, 60_000


def peer(name: str) -> Callable[[int], int]:
    game = pyspiel.load_game(PEERS[name])
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play(round_: int) -> int:
        for deal in range(PEER_DEALS):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, round_ * PEER_DEALS + deal)
        return PEER_DEALS

    return play


def ours(name: str) -> Callable[[int], int]:
    """Whole games, so that Hearts passes in all four ways, as the peer's random deals do."""
    game = Game(load_game(name))
    games = round(OUR_DEALS / play_batch(game, "random", 100, 0).deals.mean())
    return lambda round_: int(play_batch(game, "random", games, round_).deals.sum())


def rate(play: Callable[[int], int], round_: int) -> float:
    started = time.process_time()
    deals = play(round_)
    return deals / (time.process_time() - started)


def main() -> None:
    print("| game | DarwinDeck | OpenSpiel | ratio (median) | ratio (range) |\n|---|---|---|---|---|")
    for name in PEERS:
        sides = (ours(name), peer(name))
        mine, theirs = zip(*([rate(side, round_) for side in sides] for round_ in range(ROUNDS)), strict=True)
        ratios = [a / b for a, b in zip(mine, theirs, strict=True)]
        print(
            f"| {name} | {statistics.median(mine):,.0f} | {statistics.median(theirs):,.0f} "
            f"| {statistics.median(ratios):.1f} | {min(ratios):.1f} to {max(ratios):.1f} |"
        )


if __name__ == "__main__":
    main()
