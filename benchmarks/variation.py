"""How often one change gives a sound game, and one that plays differently. An argument is the first seed."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from random import Random

from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.variation.crossover import crossover, graft
from darwindeck.evolution.variation.mutate import mutate
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.root import GameGenome
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

CHILDREN, GAMES, MOVE_CAP = 300, 20, 3000
Change = Callable[[GameGenome, GameGenome, Random], GameGenome]
CHANGES: dict[str, Change] = {
    "mutation": lambda parent, _, rng: mutate(parent, rng),
    "crossover": lambda parent, donor, rng: rng.choice([crossover, graft])(parent, donor, rng),
}


def played(genome: GameGenome) -> tuple[object, bool]:
    """The legal moves, scores and winners of some random games, and whether most of them ended."""
    games = play_batch(Game(genome), "random", GAMES, 1, move_cap=MOVE_CAP, digest=True)
    return (games.digest.tolist(), games.shares.tolist()), bool(games.capped.mean() < 0.5)


def count(change: Change, written: bool, first_seed: int) -> Counter[str]:
    counts = Counter[str]()
    for seed in range(first_seed, first_seed + CHILDREN):
        rng = Random(seed)
        games = list(adapted_classics(rng.randint(2, 5)).values())
        parent = rng.choice([game for game in games if bool(facts_of(game).texts) == written])
        began = time.process_time()
        child = change(parent, rng.choice([game for game in games if game != parent]), rng)
        counts["microseconds"] += round(1e6 * (time.process_time() - began))
        if child != parent and is_playable(child):
            record, ends = played(child)
            differs = record != played(parent)[0]
            counts.update(sound=1, differs=differs, ends=differs and ends)
    return counts


def main() -> None:
    first_seed = int(sys.argv[1]) if sys.argv[1:] else 0
    print("| change | parent | sound | and plays differently | and ends | ms each |\n|---|---|---|---|---|---|")
    for name, change in CHANGES.items():
        for written, parents in ((True, "written rules"), (False, "mechanisms")):
            counts = count(change, written, first_seed)
            shares = " | ".join(f"{counts[key] / CHILDREN:.0%}" for key in ("sound", "differs", "ends"))
            print(f"| {name} | {parents} | {shares} | {counts['microseconds'] / CHILDREN / 1000:.0f} |", flush=True)


if __name__ == "__main__":
    main()
