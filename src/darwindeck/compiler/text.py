"""What onlookers are told, as data. It travels in the program, so that any screen can show any game.

Write `say("{me} wins {cards}")` in the third person singular. The verb that follows a leading seat, or seats, is made
to agree: "you win", "South and North win". A form after a colon changes how a value is put:

| form | gives |
|---|---|
| `{me:whose}` | "West's", or "your" |
| `{n:card}`, or any other noun | "one card", "three cards" |
| `{n:point}` | "1 point", "3 points" |
| `{n:scores}` | "scores 2 points", or "loses 2 points" |
| `{n:low\\|middling\\|high}` | the word in that place, counting from 0 |

With `tag="aside"` the words go in brackets after the last that were said. The rulebook's example looks for a moment
tagged `striking` or `score`, and shows a whole trick or the like if its end is tagged `round`.

`explain(cards, "reason", "verb")` and `cost("verb", n)` are for the mover alone, and come just before a choice.
The first is the answer if one of those cards is tried and is not legal. The second is shown with the move: "call 20".
"""

import json
from typing import NamedTuple

from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Counter, Zone
from darwindeck.language.kinds import Kind
from darwindeck.language.scope import Quantity

SAID, REFUSAL, COST = "said", "refusal", "cost"
_OF_A_ZONE = ("name", "per", "seen_by", "ordered", "places", "columns", "spent", "label", "display", "says", "quiet")
_OF_A_COUNTER = ("name", "holds", "per", "places", "lasts", "sealed", "label", "blank", "hidden", "total", "pips")


class Verb(NamedTuple):
    name: str
    argument: Kind | None
    secret: bool
    says: str
    """For onlookers, with `{}` for what was chosen: `takes {} from the table`."""
    offer: str
    """For the mover: `take {}`."""
    tags: frozenset[str]
    row: str = ""
    """The zone whose place is chosen."""
    words: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """What people call the numbers that it picks, from 0."""


class Note(NamedTuple):
    """The engine gives a value for each `{}` of the text, or one value if it has none."""

    role: str
    """SAID, to everyone. To the mover alone, just before a choice: REFUSAL, of some cards; COST, of a move."""
    text: str
    kinds: tuple[Kind, ...] = ()
    tag: str = ""
    """Of a refusal or a cost, the verb that it is about, if one."""


class Refusal(NamedTuple):
    """The rule to quote when a move is tried and is not legal, unless the game has just explained that card."""

    verb: str
    phase: int | None
    """None if it holds in any."""
    choice: tuple[str, ...]
    """If it is of one choice, all the verbs that may be on offer there."""
    rule: str


class Text(NamedTuple):
    zones: tuple[Zone, ...]
    counters: tuple[Counter, ...]
    verbs: tuple[Verb, ...]
    notes: tuple[Note, ...]
    phases: tuple[str, ...]
    players: int
    sides: int
    ranks: tuple[Rank, ...]
    """From the lowest."""
    score: str
    """The counter that decides the game."""
    deals: int | None
    """How many the game is meant to last, if that is fixed."""
    quantities: tuple[Quantity, ...] = ()
    """The words for each number that computer players watch, in the engine's order."""
    refusals: tuple[Refusal, ...] = ()
    """These are the rulebook's words, and `rulebook.refusals` adds them."""

    def to_json(self) -> str:
        listed = {
            "zones": [{name: getattr(zone, name) for name in _OF_A_ZONE} for zone in self.zones],
            "counters": [_named({name: getattr(one, name) for name in _OF_A_COUNTER}, one) for one in self.counters],
            "verbs": [_named(verb._asdict() | {"tags": sorted(verb.tags)}, verb) for verb in self.verbs],
            "notes": [note._asdict() for note in self.notes],
            "quantities": [one._asdict() if one.picked else {"about": one.about} for one in self.quantities],
            "refusals": [refusal._asdict() for refusal in self.refusals],
        }
        return json.dumps(self._asdict() | listed, separators=(",", ":"))


def _named(fields: dict[str, object], one: Counter | Verb) -> dict[str, object]:
    """Few have `names`, so the rest leave the key out."""
    return {key: value for key, value in (fields | {"names": one.names}).items() if key != "names" or value}


def third_person(phrase: str) -> str:
    """`draw stock` as `draws stock`."""
    verb, space, rest = phrase.partition(" ")
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        return f"{verb}es{space}{rest}"
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return f"{verb[:-1]}ies{space}{rest}"
    return f"{verb}s{space}{rest}"
