"""One form for genomes that are the same game but for their name, the names of suits or the order of rules."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from darwindeck.genome.schema import GameGenome, Goal, Share
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict

# Each keeps the suits of one colour together.
SUIT_RENAMINGS = [
    dict(zip("CDHS", order, strict=True)) for order in ["CDHS", "CHDS", "SDHC", "SHDC", "DCSH", "DSCH", "HCSD", "HSCD"]
]
_SUIT_KEYS, _CARD_KEYS = {"suit", "suits", "trump"}, {"without", "opening_card"}
_UNORDERED = {"match", "one_of", "hold_back", "cards", "also_broken_by", "card_values", "values", "without"}
_UNORDERED_SCORES = {"card_scoring", "majorities", "quotas", "combinations"}


def _renamed(data: Any, suits: Mapping[str, str], key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _renamed(value, suits, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_renamed(item, suits, key) for item in data]
    if key in _SUIT_KEYS:
        return ({"red": "black", "black": "red"} if suits["C"] in "DH" else {}).get(data) or suits.get(data, data)
    return data[0] + suits[data[1]] if key in _CARD_KEYS else data


def _sorted(data: Any, unordered: set[str], key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _sorted(value, unordered, name) for name, value in data.items()}
    if not isinstance(data, list):
        return data
    items = [_sorted(item, unordered) for item in data]
    if key == "special_effects":  # those of one event happen in the order listed
        return sorted(items, key=lambda rule: rule["when"])
    return sorted(items, key=json.dumps) if key in unordered else items


def rename_suits(genome: GameGenome, suits: Mapping[str, str]) -> GameGenome:
    return genome_from_dict(_renamed(genome_to_dict(genome), suits))


def canonical(genome: GameGenome) -> tuple[str, GameGenome]:
    """A key, and the one genome that stands for all with that key."""
    unordered = _UNORDERED | (set() if genome.win_conditions.goal is Goal.FIRST_TO_SCORE else _UNORDERED_SCORES)
    by_suit = genome.setup.hand_size is Share.SUIT or genome.books  # these go by the order of the suits
    data = genome_to_dict(genome) | {"name": "-"}
    forms = [_renamed(data, suits) for suits in SUIT_RENAMINGS[: 1 if by_suit else None]]
    text = min(json.dumps(_sorted(form, unordered if by_suit else unordered | {"suits"})) for form in forms)
    return hashlib.sha256(text.encode()).hexdigest()[:20], genome_from_dict(json.loads(text))
