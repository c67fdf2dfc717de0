"""The classics, adapted to a number of players."""

import functools
from dataclasses import replace
from random import Random

from darwindeck.analysis.gates import MOST_HELD
from darwindeck.evolution.variation.repair import repair
from darwindeck.genome.schema import GameGenome, Share
from darwindeck.genome.seeds import classics
from darwindeck.mechanisms.facts import Facts

_LEAST_CARDS = 20  # a smaller deck is a test game's, and breeds nothing worth playing


def adapt(genome: GameGenome, players: int) -> GameGenome | None:
    """The same game for another table. One that dealt out the whole deck still does, if a hand can hold that many."""
    facts, setup = Facts(genome), genome.setup
    if setup.hand_size is Share.ALL and not facts.blind and facts.deck.bit_count() > players * MOST_HELD:
        setup = replace(setup, hand_size=facts.hand_size)
    elif facts.stock_size == 0 and isinstance(setup.hand_size, int):
        share = setup.hand_size * genome.player_count // players
        setup = replace(setup, hand_size=share if facts.blind or share <= MOST_HELD else setup.hand_size)
    return repair(replace(genome, player_count=players, setup=setup), Random(0))


@functools.cache
def adapted_classics(players: int) -> dict[str, GameGenome]:
    real = {name: genome for name, genome in classics().items() if Facts(genome).deck.bit_count() >= _LEAST_CARDS}
    adapted = {name: adapt(genome, players) for name, genome in real.items()}
    return {name: genome for name, genome in adapted.items() if genome is not None}
