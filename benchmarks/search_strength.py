"""Points in one deal of Oh Hell for a seat that searches 100 iterations a move, against three random seats."""

import numpy as np
import pyspiel

from darwindeck.analysis.estimate import Z95, Estimate
from darwindeck.genome.seeds import load_game
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

OUR_DEALS, PEER_DEALS, SEED = 100_000, 2000, 2026
PEER_EXPLORATION = 14  # 0.7 of its range of scores
PEER = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=10)")


def ours(player: str) -> np.ndarray:
    players = f"{player},random,random,random"
    game = Game(load_game("oh_hell"))
    batch = play_batch(game, players, OUR_DEALS, SEED, duplicate=True, first_deal_only=True, workers=2)
    return batch.scores[np.arange(OUR_DEALS), np.arange(OUR_DEALS) % 4]


def peer(deal: int) -> float:
    bots = [pyspiel.make_uniform_random_bot(seat, 4 * deal + seat) for seat in range(4)]
    evaluator, policy = pyspiel.RandomRolloutEvaluator(1, deal), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bots[deal % 4] = pyspiel.ISMCTSBot(deal, evaluator, PEER_EXPLORATION, 100, -1, policy, False, False)
    return pyspiel.evaluate_bots(PEER.new_initial_state(), bots, deal)[deal % 4]


def peer_keeps_the_undealt_cards(deal: int) -> bool:
    """Whether its redeal for the first bidder uses just the cards that were really dealt."""
    state, rng = PEER.new_initial_state(), np.random.default_rng(deal)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    guess = state.resample_from_infostate(state.current_player(), pyspiel.UniformProbabilitySampler(0, 1))
    return sorted(state.history()) == sorted(guess.history())


def report(name: str, points: np.ndarray) -> None:
    mean = Estimate.mean(points)
    print(f"| {name} | {len(points):,} | {mean.value:.2f} ± {Z95 * mean.error:.2f} |", flush=True)


if __name__ == "__main__":
    print("| player | deals | points |\n|---|---|---|")
    for name in ("random", "greedy", "mcts:100"):
        report(name, ours(name))
    report("OpenSpiel ISMCTS, 100", np.array([peer(deal) for deal in range(PEER_DEALS)]))
    kept = sum(map(peer_keeps_the_undealt_cards, range(200)))
    print(f"\nOpenSpiel's redeal left the undealt cards as they were in {kept} of 200 deals.")
