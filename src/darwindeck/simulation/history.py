"""What one seat saw happen. The engine leaves out the cards and numbers that the seat did not see."""

from dataclasses import dataclass

from darwindeck.compiler import simulation_generated as wire
from darwindeck.compiler.program import Compiled
from darwindeck.compiler.text import SAID, Note, Verb
from darwindeck.language.cards import NO_CARD, RANKS, SUITS, card_name
from darwindeck.language.code import members
from darwindeck.language.kinds import Kind
from darwindeck.simulation.view import decode

Place = tuple[str, int | None, int | None]
"""A zone's name, the seat whose it is, and its place in its row."""

_ROW, _ARGUMENTS = 5, 64


@dataclass(frozen=True)
class Move:
    seat: int
    verb: Verb
    argument: str | None
    """None if the verb has none, or it was kept secret."""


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
    note: Note
    seat: int
    values: tuple[object, ...]
    """One for each of the note's kinds, as a View would give it."""


@dataclass(frozen=True)
class Dealt:
    dealer: int
    shown: tuple[str, ...]


Event = Move | Moved | Shown | Noted | Dealt


def cards_in(mask: int) -> tuple[str, ...]:
    return tuple(map(card_name, members(mask)))


def _argument(kind: Kind | None, value: int) -> str | None:
    if kind is None or value == NO_CARD:
        return None
    if kind is Kind.CARD:
        return card_name(value)
    return str({Kind.SUIT: SUITS, Kind.RANK: RANKS, Kind.PLACE: range(1, NO_CARD + 1)}.get(kind, range(NO_CARD))[value])


def read_move(seat: int, move: int, compiled: Compiled) -> Move:
    """From the engine's number for a legal move."""
    verb = compiled.verbs[move // _ARGUMENTS]
    return Move(seat, verb, _argument(verb.argument, move % _ARGUMENTS))


def read_history(numbers: list[int], compiled: Compiled, viewer: int | None) -> list[Event]:
    zones = dict(enumerate(compiled.zones, wire.Register.FIRST_ZONE))
    rows = (numbers[at : at + _ROW] for at in range(0, len(numbers), _ROW))
    events: list[Event] = []
    for kind, a, b, n, value in rows:
        match kind:
            case wire.Event.MOVE:
                events.append(Move(a, compiled.verbs[b], _argument(compiled.verbs[b].argument, value)))
            case wire.Event.MOVED:
                events.append(Moved(zones[a], zones[b], n, cards_in(value)))
            case wire.Event.SHOWN:
                events.append(Shown(zones[a], cards_in(value), tuple(members(b))))
            case wire.Event.NOTE:
                note = compiled.text.notes[b]
                given = [value, *(next(rows)[-1] for _ in note.kinds[1:])]
                if note.role == SAID or viewer in (a, None):
                    events.append(Noted(note, a, tuple(map(decode, note.kinds, given))))
            case wire.Event.DEALT:
                events.append(Dealt(a, cards_in(value)))
    return events
