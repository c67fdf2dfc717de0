"""Written games so plain that what should be said of them is known."""

from darwindeck.analysis.effort import Depth, Effort
from darwindeck.analysis.sampling import Sampler
from darwindeck.genome.serialization import genome_from_dict
from darwindeck.simulation import Game

BANK = {"verb": "bank", "pick": "card in my.hand", "do": ["move(card, my.won)"]}
WASTE = {"verb": "waste", "pick": "card in my.hand", "do": ["move(card, discard)"]}
WAIT = {"verb": "wait", "do": ["award(me, 0)"]}


def turns(rounds, *moves):
    return {"type": "turns", "rounds": rounds, "one_of": list(moves)}


def sampler(*phases, goal="high_score", scoring="height(my.won)", seed=1, **more):
    written = {
        "format_version": 2,
        "name": "Plain",
        "player_count": 2,
        "setup": {"hand_size": 10},
        "turn_structure": {"phases": list(phases)},
        "scoring": [scoring],
        "win_conditions": {"goal": goal, "deals": 1},
    }
    return Sampler(Game(genome_from_dict(written | more)), Effort(1, Depth.GREEDY), seed)
