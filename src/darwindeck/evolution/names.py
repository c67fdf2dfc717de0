"""Names for bred games."""

from collections.abc import Container
from random import Random

from darwindeck.evolution.distance import family
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import genome_to_json

_FIRST = """Amber Brass Cinder Copper Crooked Dusk Ember Fickle Frost Gilded Hollow Idle Ivory Lantern Marble
Midnight Pewter Quiet Raven Restless Rusty Salt Scarlet Silver Sly Thistle Velvet Wandering Willow Winter"""
_SECOND = {
    "trick": "Court Crown Gambit Herald Ladder Parade Regent Steeple Tithe Tribute",
    "capture": "Basket Catch Harbour Harvest Heron Magpie Market Net Orchard Trawl",
    "battle": "Banner Duel Joust Muster Rampart Sally Siege Skirmish Tilt Vanguard",
    "pile": "Cascade Chase Current Gallop Ribbon River Scramble Slide Trail Tumble",
    "climb": "Ascent Belfry Crag Eyrie Pinnacle Ridge Spire Summit Terrace Tower",
    "build": "Arcade Avenue Bridge Causeway Fence Gallery Hedge Mosaic Pier Trellis",
    "count": "Abacus Chime Furlong Measure Notch Pace Peg Reckoning Tally Toll",
    "claim": "Alibi Fable Fib Hearsay Mask Oath Rumour Ruse Whisper Yarn",
    "collect": "Bouquet Cabinet Casket Garland Hamper Hoard Larder Posy Satchel Trove",
    "betting": "Bargain Bluff Dare Fortune Ledger Nerve Purse Ransom Stake Wager",
}


def name_for(genome: GameGenome, taken: Container[str] = ()) -> str:
    """Two words, the second suited to the kind of game. The same rules get the same name."""
    rng = Random(genome_to_json(genome))
    names = [f"{first} {second}" for first in _FIRST.split() for second in _SECOND[family(genome)[-1]].split()]
    return rng.choice([name for name in names if name not in taken])
