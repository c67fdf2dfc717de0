"""What one seat saw happen. The engine leaves out the cards that the seat did not see."""

from dataclasses import dataclass

from darwindeck.compiler import simulation_generated as wire
from darwindeck.genome.compiler import Compiled
from darwindeck.genome.compiler.notes import Happening
from darwindeck.language.cards import NO_CARD, RANKS, SUITS, card_name
from darwindeck.simulation.view import seats_in

Place = tuple[str, int | None]
"""A zone's name, and the seat whose it is."""

_ROW = 5


@dataclass(frozen=True)
class Move:
    seat: int
    verb: str
    argument: str | None
    """None if the verb has none, or it was kept secret."""
    of_card: bool


@dataclass(frozen=True)
class Moved:
    source: Place
    destination: Place
    count: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Shown:
    place: Place
    cards: tuple[str, ...]
    audience: tuple[int, ...]


@dataclass(frozen=True)
class Noted:
    happening: Happening
    about: object
    seat: int
    value: int


@dataclass(frozen=True)
class Dealt:
    dealer: int
    shown: tuple[str, ...]


Event = Move | Moved | Shown | Noted | Dealt


def cards_in(mask: int) -> tuple[str, ...]:
    return tuple(map(card_name, seats_in(mask)))


def _argument(kind: int, value: int) -> str | None:
    if kind == wire.Argument.NONE or value == NO_CARD:
        return None
    if kind == wire.Argument.CARD:
        return card_name(value)
    if kind == wire.Argument.PLACE:
        return str(value + 1)
    return str({wire.Argument.SUIT: SUITS, wire.Argument.RANK: RANKS}.get(kind, range(NO_CARD))[value])


def read_history(rows: list[int], compiled: Compiled, viewer: int | None) -> list[Event]:
    zones = dict(enumerate(compiled.zones, wire.Register.FIRST_ZONE))
    events: list[Event] = []
    for at in range(0, len(rows), _ROW):
        kind, a, b, n, value = rows[at : at + _ROW]
        match kind:
            case wire.Event.MOVE:
                verb = compiled.verbs[b]
                events.append(Move(a, verb.name, _argument(verb.argument, value), verb.argument == wire.Argument.CARD))
            case wire.Event.MOVED:
                events.append(Moved(zones[a], zones[b], n, cards_in(value)))
            case wire.Event.SHOWN:
                events.append(Shown(zones[a], cards_in(value), seats_in(b)))
            case wire.Event.NOTE if compiled.notes[b].happening is not Happening.BARRED or viewer in (a, None):
                events.append(Noted(*compiled.notes[b], a, value))
            case wire.Event.DEALT:
                events.append(Dealt(a, cards_in(value)))
    return events
