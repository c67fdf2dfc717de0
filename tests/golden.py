"""The golden files in gosim/testdata, which the Go tests read too. `make golden` rewrites them."""

from darwindeck.genome.coherence import compile_genome
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.library import list_program
from tests.games import GAMES, ROOT

FOLDER = ROOT / "gosim/testdata"
MOVE_CAP = 70
# Between them, these use all of the kernel. To add a game, make an empty NAME.bin.
GOLDEN = sorted(path.stem for path in FOLDER.glob("*.bin"))


def golden_files(name):
    """A game's bytecode, its listing, and the start of one random deal."""
    bytecode = compile_genome(GAMES[name]).bytecode
    played = play_batch(Game(GAMES[name]), "random", 1, 1, first_deal_only=True, move_cap=MOVE_CAP, log=True)
    return {
        FOLDER / f"{name}.bin": bytecode,
        FOLDER / f"{name}.asm": list_program(bytecode).encode(),
        FOLDER / f"{name}.jsonl": played.log,
    }


if __name__ == "__main__":
    for game in GOLDEN:
        for path, content in golden_files(game).items():
            path.write_bytes(content)
