"""The classics, adapted to a number of players."""

from dataclasses import replace
from random import Random

from darwindeck.evolution.repair import repair
from darwindeck.genome.facts import Facts
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import classics


def adapt(genome: GameGenome, players: int) -> GameGenome | None:
    """The same game for another table. One that dealt out the whole deck still does, as nearly as it can."""
    facts, setup = Facts(genome), genome.setup
    if facts.stock_size == 0:
        setup = replace(setup, hand_size=setup.hand_size * genome.player_count // players)
    return repair(replace(genome, player_count=players, setup=setup), Random(0))


def founders(players: int) -> dict[str, GameGenome]:
    adapted = {name: adapt(genome, players) for name, genome in classics().items()}
    return {name: genome for name, genome in adapted.items() if genome is not None}
