"""Plays 100,000 chains of random mutations. Each is a classic, or the chain before it, with one mutation more."""

import time
from collections import Counter
from random import Random

from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.variation.mutate import mutate
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.totals import default_workers
from darwindeck.workers.pool import Pool

WALKS, LONGEST = 4000, 25
THINKING = 200  # one chain in so many is also played by greedy and searching players, who must first be fitted


def walk(seed: int) -> Counter[str]:
    rng, counts = Random(seed), Counter[str]()
    genome = rng.choice(list(adapted_classics(rng.randint(2, 6)).values()))
    for _ in range(LONGEST):
        parent, genome = genome, mutate(genome, rng)
        game = Game(genome)
        played = play_batch(game, "random", 3, seed, workers=2)
        counts.update(chains=1, changed=genome != parent, games=len(played), capped=int(played.capped.sum()))
        if rng.randrange(THINKING) == 0:
            players = ",".join(["mcts:10", *["greedy"] * (genome.player_count - 1)])
            play_batch(game, players, 2, seed, workers=2, first_deal_only=True, move_cap=300, quick_fit=True, probes=2)
            counts.update(thought_about=1)
    return counts


def main() -> None:
    """A panic or a refusal raises here, and a crash or a hang shows as a replaced worker."""
    from benchmarks.chains import walk  # by a name that the workers can import

    began, counts = time.monotonic(), Counter[str]()
    with Pool(default_workers(), patience=60) as pool:
        for seed, more in enumerate(pool.map(walk, range(WALKS)), 1):
            counts += more
            if seed % 400 == 0:
                print(dict(counts), f"{time.monotonic() - began:.0f} s, {len(pool.news)} workers replaced", flush=True)
        assert not pool.news, pool.news


if __name__ == "__main__":
    main()
