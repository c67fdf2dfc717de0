"""What onlookers are told, as data. It travels in the program, so that any screen can show any game."""

import json
from typing import NamedTuple

from darwindeck.language.declarations import Counter, Zone
from darwindeck.language.kinds import Kind

SAID, REFUSAL, COST = "said", "refusal", "cost"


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


class Note(NamedTuple):
    """The engine gives a value for each `{}` of the text, or one value if it has none."""

    role: str
    """SAID, to everyone. To the mover alone, just before a choice: REFUSAL, of some cards; COST, of a move."""
    text: str
    kinds: tuple[Kind, ...] = ()
    tag: str = ""
    """Of a refusal or a cost, the verb that it is about, if one."""


class Text(NamedTuple):
    zones: tuple[Zone, ...]
    counters: tuple[Counter, ...]
    verbs: tuple[Verb, ...]
    notes: tuple[Note, ...]
    phases: tuple[str, ...]

    def to_json(self) -> str:
        return json.dumps(
            {
                "zones": [
                    {"name": z.name, "label": z.label, "display": z.display, "columns": z.columns} for z in self.zones
                ],
                "counters": [
                    {"name": c.name, "label": c.label, "holds": c.holds, "blank": c.blank, "hidden": c.hidden}
                    for c in self.counters
                ],
                "verbs": [verb._asdict() | {"tags": sorted(verb.tags)} for verb in self.verbs],
                "notes": [note._asdict() for note in self.notes],
                "phases": self.phases,
            },
            separators=(",", ":"),
        )


def third_person(phrase: str) -> str:
    """`draw stock` as `draws stock`."""
    verb, space, rest = phrase.partition(" ")
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        return f"{verb}es{space}{rest}"
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        return f"{verb[:-1]}ies{space}{rest}"
    return f"{verb}s{space}{rest}"
