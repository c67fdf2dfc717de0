"""How format 1 plays: some hundreds of genomes, each with what the engine made of it."""

import hashlib
import json
from pathlib import Path

from darwindeck.genome.serialization import genome_from_dict
from darwindeck.simulation.batch import play_batch

SEED, MOVE_CAP = 1, 600


def short_hash(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def random_play(game):
    """The digest covers every list of legal moves and every deal's scores; the log adds the cards."""
    games = play_batch(game, "random", 8, SEED, move_cap=MOVE_CAP, digest=True)
    logged = play_batch(game, "random", 2, SEED, move_cap=MOVE_CAP, log=True)
    ends = zip(games.capped, games.drawn, strict=True)
    return {
        "ended": ["capped" if capped else "draw" if drawn else "win" for capped, drawn in ends],
        "scores": games.scores.tolist(),
        "digests": [f"{digest % 2**64:016x}" for digest in games.digest.tolist()],
        "logs": [short_hash(json.loads(line)["deals"]) for line in logged.log.splitlines()],
    }


def replay(game, moves):
    """A hash of the mover, the legal moves and the scores in each position that the moves lead through."""
    states = [game.start(SEED)]
    for move in moves:
        states.append(states[-1].apply(move))
    return short_hash([(state.to_move, sorted(state.legal_moves()), state.scores) for state in states])


PINS = [json.loads(line) for line in Path(__file__).with_name("format1.jsonl").read_text().splitlines()]
PINNED = [genome_from_dict(pin["genome"]) for pin in PINS]
