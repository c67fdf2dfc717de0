"""Points in one deal for a seat that searches, against random seats: DarwinDeck's and OpenSpiel's, per iteration.

OpenSpiel's redeal may leave the undealt cards as they were, and so know them.
Oh Hell with none undealt is the even test. Its search plays for its own points, and ours for its lead on the others.
"""

from dataclasses import replace

import numpy as np
import pyspiel

from benchmarks.peers import random_bots, searcher, twin
from benchmarks.timing import heading, row
from darwindeck.analysis.estimate import Estimate
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import load_game
from darwindeck.language.cards import RANKS
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

SEED = 2026
WHOLE_DECK = "oh_hell(players=3,num_cards_per_suit=7,num_tricks_fixed=9)"
# By iterations: our deals, and OpenSpiel's.
DEALS = {100: (48_000, 3000), 1000: (6000, 500)}


def ours(genome: GameGenome, iterations: int, deals: int) -> np.ndarray:
    """Each deal's scores, from the searcher's seat on."""
    seats = genome.player_count
    players = ",".join([f"mcts:{iterations}", *["random"] * (seats - 1)])
    batch = play_batch(Game(genome), players, deals, SEED, duplicate=True, first_deal_only=True)
    scores = np.take_along_axis(batch.scores, (np.arange(deals)[:, None] + np.arange(seats)) % seats, axis=1)
    return scores - np.roll(scores, 1, axis=1) if genome.setup.teams else scores  # as OpenSpiel scores a partnership


def peer(game: pyspiel.Game, name: str, iterations: int, deal: int) -> np.ndarray:
    seat, bots = deal % game.num_players(), random_bots(name, deal)[: game.num_players()]
    bots[seat] = searcher(name, iterations, deal)
    return np.roll(pyspiel.evaluate_bots(game.new_initial_state(), bots, deal), -seat)


def keeps_the_undealt_cards(game: pyspiel.Game, deal: int) -> bool:
    """Whether its redeal for the first player uses just the cards that were really dealt."""
    state, rng = game.new_initial_state(), np.random.default_rng(deal)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    guess = state.resample_from_infostate(state.current_player(), pyspiel.UniformProbabilitySampler(0, 1))
    return sorted(state.history()) == sorted(guess.history())


def told(scores: np.ndarray) -> list[str]:
    means = map(Estimate.mean, (scores[:, 0], scores[:, 0] - scores[:, 1:].mean(axis=1)))
    return [f"{mean.value:.2f} ± {mean.margin:.2f}" for mean in means]


def main() -> None:
    oh_hell = load_game("oh_hell")
    short = replace(oh_hell, player_count=3, setup=replace(oh_hell.setup, ranks=RANKS[-7:], hand_size=9))
    heading(
        "game", "OpenSpiel knows the undealt cards", "iterations", "our points", "our lead", "its points", "its lead"
    )
    for title, name, genome, game, more in (
        ("euchre", "euchre", load_game("euchre"), twin("euchre"), 4),
        ("oh_hell, 3 players, all 28 cards in play", "oh_hell", short, pyspiel.load_game(WHOLE_DECK), 1),
        ("oh_hell", "oh_hell", oh_hell, twin("oh_hell"), 1),
    ):
        kept = sum(keeps_the_undealt_cards(game, deal) for deal in range(200))
        for iterations, (our_deals, peer_deals) in DEALS.items():
            theirs = np.array([peer(game, name, iterations, deal) for deal in range(more * peer_deals)])
            leak = "there are none" if genome is short else f"in {kept} of 200 redeals"
            row(title, leak, iterations, *told(ours(genome, iterations, our_deals)), *told(theirs))


if __name__ == "__main__":
    main()
