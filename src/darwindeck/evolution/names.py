"""Names for bred games."""

from collections.abc import Container
from random import Random

from darwindeck.evolution.distance import families
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import genome_to_json

_FIRST = """Amber Brass Cinder Copper Crooked Dusk Ember Fickle Frost Gilded Hollow Idle Ivory Lantern Marble
Midnight Pewter Quiet Raven Restless Rusty Salt Scarlet Silver Sly Thistle Velvet Wandering Willow Winter"""


def name_for(genome: GameGenome, taken: Container[str] = ()) -> str:
    """Two words, the second suited to the kind of game. The same rules get the same name."""
    rng = Random(genome_to_json(genome))
    names = [f"{first} {second}" for first in _FIRST.split() for second in families(genome)[-1].nouns.split()]
    return rng.choice([name for name in names if name not in taken])
