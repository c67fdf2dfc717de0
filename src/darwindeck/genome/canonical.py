"""One form for genomes that are the same game but for their wording, the names of suits or the order of rules."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict
from darwindeck.genome.texts import DECLARATIONS
from darwindeck.genome.wording import unworded
from darwindeck.language.cards import Suit, Word
from darwindeck.language.marks import Mark, OrderedWithin
from darwindeck.language.tree import Shape, get, is_part, put, shapes
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift

# Each keeps the suits of one colour together.
SUIT_RENAMINGS = [
    dict(zip("CDHS", order, strict=True)) for order in ["CDHS", "CHDS", "SDHC", "SHDC", "DCSH", "DSCH", "HCSD", "HSCD"]
]
_OTHER_COLOUR = {"red": "black", "black": "red"}
KEYED_AS = {"format_version": 1, "name": "-"}  # stored runs and ratings hold keys, so a new format may not change them


def _rewritten(part: object, data: Any, suits: Mapping[str, str], order: Callable[[Shape, list[Any]], Any]) -> Any:
    """A part's plain data, with its suits renamed and its lists put in order. The part says what each value is."""

    def one(value: object, written: Any, shape: Shape) -> Any:
        if is_part(value):
            return _rewritten(value, written, suits, order)
        if isinstance(value, Word):
            return (_OTHER_COLOUR.get(written) if suits["C"] in "DH" else None) or suits.get(written, written)
        return written[0] + suits[written[1]] if Mark.CARD in shape.notes else written

    changed = dict(data)
    for name, shape in shapes(type(part)).items():
        value, written = getattr(part, name), data.get(name)
        if isinstance(written, list):
            changed[name] = order(shape, [one(*pair, shape) for pair in zip(value, written, strict=True)])
        elif written is not None:
            changed[name] = one(value, written, shape)
    return changed


def rename_suits(genome: GameGenome, suits: Mapping[str, str]) -> GameGenome:
    """For a game with no written rules."""
    return genome_from_dict(_rewritten(genome, genome_to_dict(genome), suits, lambda _, items: items))


def canonical(genome: GameGenome) -> tuple[str, GameGenome]:
    """A key, and the one genome that stands for all with that key."""
    facts = facts_of(genome)
    # A written rule may name a suit, or lean on the order in which suits break ties.
    by_suit, race = facts.gives(Gift.USES_SUIT_ORDER) or bool(facts.texts or genome.tables), facts.gives(Gift.RACE)
    genome = unworded(genome)
    for path in (*DECLARATIONS, ("verbs",)):
        if listed := get(genome, path):
            genome = put(genome, path, tuple(sorted(listed, key=lambda one: one.name)))

    def order(shape: Shape, items: list[Any]) -> list[Any]:
        if within := shape.note(OrderedWithin):
            return sorted(items, key=lambda item: item[within.field])
        adds_up, of_suits = Mark.ADDS_UP in shape.notes and not race, shape.kinds == (Suit,) and not by_suit
        return sorted(items, key=json.dumps) if Mark.UNORDERED in shape.notes or adds_up or of_suits else items

    data, renamings = genome_to_dict(genome) | KEYED_AS, SUIT_RENAMINGS[: 1 if by_suit else None]
    text = min(json.dumps(_rewritten(genome, data, suits, order)) for suits in renamings)
    return hashlib.sha256(text.encode()).hexdigest()[:20], genome_from_dict(json.loads(text))
