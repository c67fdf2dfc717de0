"""What one seat can see, and remember, of a position."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate
from typing import Any

from darwindeck.compiler.program import Compiled
from darwindeck.compiler.text import Text
from darwindeck.language.cards import RANKS, SUITS, card_mask, card_name
from darwindeck.language.code import members
from darwindeck.language.declarations import Counter
from darwindeck.language.kinds import MEMBER, PLURAL, Kind

_UNKNOWN = -1  # the engine's value for a sealed number
_END_OF_ZONE, _REMEMBERED = b"\xff", 4096


@dataclass(frozen=True)
class Zone:
    """A hand or pile. `cards` is all of it if it is in sight (a pile from the top), else those known to be there."""

    name: str
    seat: int | None
    size: int
    cards: tuple[str, ...]
    place: int | None = None
    """In a row or grid, from 1."""


@dataclass(frozen=True)
class View:
    seat: int | None
    zones: tuple[Zone, ...]
    counters: dict[str, Any]
    """Public facts, such as `trump` and `dealer`; a tuple where each seat or place has its own, such as `bid`.

    Another seat's sealed number is None.
    """

    def zone(self, name: str, seat: int | None = None, place: int | None = None) -> Zone:
        """The zone of that name, with its seat and place if it has them. Raises KeyError if the game has none."""
        for zone in self.zones:
            if zone.name == name and zone.seat == seat and zone.place == place:
                return zone
        raise KeyError((name, seat, place))

    @property
    def hand(self) -> tuple[str, ...]:
        return self.zone("hand", self.seat).cards


def read_view(position: Any, seat: int | None, text: Text) -> View:
    zones = tuple(
        Zone(
            z.name.decode(),
            None if z.seat < 0 else z.seat,
            z.size,
            tuple(map(card_name, z.cards.tolist())),
            z.place or None,
        )
        for z in position.zones
    )
    counters = zip(text.counters, position.counters, strict=True)
    return View(seat, zones, {counter.name: _counter(counter, given.values.tolist()) for counter, given in counters})


class ViewReader:
    """Reads the engine's compact views. Little changes between them, so each part is remembered by its bytes."""

    def __init__(self, compiled: Compiled) -> None:
        text, self._places = compiled.text, compiled.zones
        ends = list(accumulate(8 * (one.places or 1) * (text.players if one.per else 1) for one in text.counters))
        self._zones_at, self._zone = ends[-1], lru_cache(_REMEMBERED)(self._read_zone)
        self._counters = [
            (one.name, slice(start, end), lru_cache(_REMEMBERED // 16)(partial(_read_counter, one)))
            for one, start, end in zip(text.counters, [0, *ends], ends, strict=False)
        ]

    def read(self, data: bytes, seat: int | None) -> View:
        zones = tuple(map(self._zone, data[self._zones_at :].split(_END_OF_ZONE)))
        return View(seat, zones, {name: read(data[span]) for name, span, read in self._counters})

    def _read_zone(self, data: bytes) -> Zone:
        name, seat, place = self._places[data[0]]
        return Zone(name, seat, data[1], tuple(map(card_name, data[2:])), place)


def _read_counter(counter: Counter, data: bytes) -> object:
    return _counter(counter, memoryview(data).cast("q").tolist())


def _counter(counter: Counter, registers: list[int]) -> object:
    blanks = (counter.blank, _UNKNOWN if counter.sealed else None)
    values: list[object] = [None if value in blanks else decode(counter.kind, value) for value in registers]
    if counter.places:
        values = [tuple(values[at : at + counter.places]) for at in range(0, len(values), counter.places)]
    return tuple(values) if counter.per else values[0]


def decode(kind: Kind, value: int) -> object:
    """A set is a tuple: of cards, suits or ranks by their letters, of seats from 0, or of places from 1."""
    if kind is Kind.TRUTH or kind is Kind.NUMBER:
        return bool(value) if kind is Kind.TRUTH else value
    found: tuple[object, ...]
    match PLURAL.get(kind, kind):
        case Kind.CARDS:
            found = tuple(map(card_name, members(value)))
        case Kind.SUITS:
            found = tuple(suit.value for suit in SUITS if value & card_mask(suits=suit))
        case Kind.RANKS:
            found = tuple(rank.value for rank in RANKS if value & card_mask([rank]))
        case plural:
            found = tuple(at + (plural is Kind.PLACES) for at in members(value))
    return found if kind in MEMBER else next(iter(found), None)
