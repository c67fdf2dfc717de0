import subprocess
import sys

SCRIPT = """
import multiprocessing, os
from concurrent.futures import BrokenExecutor
from darwindeck.genome.seeds import load_game
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.workers.pool import Pool

def play(seed):
    game = Game(load_game("war"))
    return game.start(seed).legal_moves(), play_batch(game, "random", 20, seed, digest=True).digest.tolist()

def use_workers():
    try:
        workers.submit(os.getpid)
    except BrokenExecutor as error:
        return str(error)

here = [play(seed) for seed in range(4)]
with Pool(1) as workers, multiprocessing.get_context("fork").Pool(2) as forked:
    assert forked.map_async(play, range(4)).get(60) == here
    print(forked.apply(use_workers))
assert play(0) == here[0]
"""


def test_a_forked_process_plays_the_same_games_and_is_told_to_make_its_own_workers():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("forked from; make new ones here\n")
