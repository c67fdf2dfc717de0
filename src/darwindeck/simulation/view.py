"""What one seat can see, and remember, of a position."""

from dataclasses import dataclass
from typing import Any

from darwindeck.genome.compiler.phases import NO_BID
from darwindeck.genome.compiler.tables import NAMED_SUIT
from darwindeck.language.cards import NO_CARD, RANKS, SUITS, card_name


@dataclass(frozen=True)
class Zone:
    """A hand or pile. `cards` is all of it if it is in sight (a pile from the top), else those known to be there."""

    name: str
    seat: int | None
    size: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class View:
    seat: int | None
    zones: tuple[Zone, ...]
    counters: dict[str, Any]
    """Public facts, such as `trump` and `dealer`; a tuple where each seat has its own, such as `bid`."""

    def zone(self, name: str, seat: int | None = None) -> Zone:
        """The zone of that name, with its seat if each has one. Raises KeyError if the game has none."""
        return {(zone.name, zone.seat): zone for zone in self.zones}[name, seat]

    @property
    def hand(self) -> tuple[str, ...]:
        return self.zone("hand", self.seat).cards


def read_view(position: Any, seat: int | None) -> View:
    zones = tuple(
        Zone(z.name.decode(), None if z.seat < 0 else z.seat, z.size, tuple(map(card_name, z.cards.tolist())))
        for z in position.zones
    )
    counters = {}
    for counter in position.counters:
        name = counter.name.decode()
        values = tuple(_decode(name, value) for value in counter.values.tolist())
        counters[name] = values if counter.perSeat else values[0]
    return View(seat, zones, counters)


def _decode(counter: str, value: int) -> object:
    match counter:
        case "trump":
            return SUITS[value - 1].value if value else None
        case "to_follow" if value % 16 == NAMED_SUIT:
            return SUITS[value // 16].value
        case "to_follow":
            return None if value == NO_CARD else card_name(value)
        case "bid":
            return None if value == NO_BID else value
        case "active" | "knocked_out" | "passed":
            return seats_in(value)
        case "maker" | "winner" | "loser" | "knocker" | "claimant" | "last_to_play":
            return next(iter(seats_in(value)), None)
        case "claimable":
            return tuple(rank.value for i, rank in enumerate(RANKS) if value >> i & 1)
        case "reversed" | "flipped" | "alone" | "stock_turned":
            return bool(value)
    return value


def seats_in(mask: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(mask.bit_length()) if mask >> seat & 1)
