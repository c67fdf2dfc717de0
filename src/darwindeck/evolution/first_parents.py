"""The classics, adapted to a number of players."""

import functools
from dataclasses import replace
from random import Random

from darwindeck.evolution.variation.repair import repair
from darwindeck.genome.coherence import for_players, player_counts
from darwindeck.genome.removal import undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.language.tree import put_all
from darwindeck.mechanisms.facts import facts_of

_LEAST_CARDS = 12  # a smaller deck is a test game's, and breeds nothing worth playing


def adapt(genome: GameGenome, players: int) -> GameGenome | None:
    """The same game for that table alone. Within its own range, it has its own rules for that count."""
    if players in player_counts(genome):
        return undescribed(for_players(genome, players))
    facts, adapted = facts_of(genome), replace(undescribed(genome), player_count=players)
    for _, mechanism in facts.mechanisms:
        adapted = put_all(adapted, mechanism.for_players(facts, players))
    return repair(adapted, Random(0))


@functools.cache
def adapted_classics(players: int) -> dict[str, GameGenome]:
    real = {name: genome for name, genome in classics().items() if facts_of(genome).deck.bit_count() >= _LEAST_CARDS}
    adapted = {name: adapt(genome, players) for name, genome in real.items()}
    return {name: genome for name, genome in adapted.items() if genome is not None}
