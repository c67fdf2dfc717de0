"""The classics, adapted to a number of players."""

from dataclasses import replace
from random import Random

from darwindeck.analysis.gates import MOST_HELD
from darwindeck.evolution.repair import repair
from darwindeck.genome.facts import Facts
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import classics


def adapt(genome: GameGenome, players: int) -> GameGenome | None:
    """The same game for another table. One that dealt out the whole deck still does, if a hand can hold that many."""
    facts, setup = Facts(genome), genome.setup
    if facts.stock_size == 0:
        share = setup.hand_size * genome.player_count // players
        setup = replace(setup, hand_size=share if setup.face_down or share <= MOST_HELD else setup.hand_size)
    return repair(replace(genome, player_count=players, setup=setup), Random(0))


def founders(players: int) -> dict[str, GameGenome]:
    adapted = {name: adapt(genome, players) for name, genome in classics().items()}
    return {name: genome for name, genome in adapted.items() if genome is not None}
