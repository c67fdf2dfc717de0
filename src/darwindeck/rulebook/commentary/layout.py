"""What lies on the table and what everyone knows, as labels and values."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from typing import NamedTuple

from darwindeck.language import declarations, words
from darwindeck.language.cards import SUITS
from darwindeck.language.declarations import Counter, Display, Per, SeenBy
from darwindeck.language.kinds import Kind
from darwindeck.language.primitives.cards import FACE_UP
from darwindeck.rulebook.commentary.voice import Voice, capital, card, label, number_name, printable
from darwindeck.simulation.view import View, Zone

BACK, EMPTY, PIP = "▒▒", "–", "●"
_MOST_BACKS, _MOST_PIPS = 3, 15


class Board(NamedTuple):
    """A row or grid of places, as it would lie. A cell is a place's number and what is there."""

    title: str
    rows: list[list[tuple[int, str]]]


def each_seat_has(zone: declarations.Zone) -> bool:
    """Besides the hand and any rows."""
    return bool(zone.per) and not zone.places and zone.name != "hand" and zone.display is not Display.HIDDEN


@dataclass(frozen=True)
class Layout:
    """A position as the voice's reader sees it now. What they would have to remember is not shown."""

    voice: Voice
    view: View
    sees_all: bool = False
    draws_pips: bool = False

    def on_the_table(self) -> Iterator[tuple[str, str]]:
        return chain(self.shared_counters(), self.shared_piles())

    def shared_counters(self) -> Iterator[tuple[str, str]]:
        """A truth that holds is a label with no value. A seat comes last, since it says who did the rest."""
        for counter in sorted(self.voice.text.counters, key=lambda counter: counter.kind is Kind.SEAT):
            yield from self._counted(counter)

    def shared_piles(self) -> Iterator[tuple[str, str]]:
        """Cards, and then sizes."""
        piles = [zone for zone in self.view.zones if zone.seat is None and zone.place is None and zone.size]
        for zone in sorted(piles, key=lambda zone: self.declared(zone).display is Display.COUNT):
            if self.declared(zone).display is not Display.HIDDEN:
                yield label(self.declared(zone)), self.drawn(zone)

    def in_front(self, viewer: int) -> Iterator[tuple[str, str]]:
        """The cards that each seat has put down, in the order of play up to the viewer. Like backs share a line."""
        voice = self.voice
        lines: dict[tuple[str, str], list[int]] = {}
        zones = (zone for zone in self.view.zones if zone.size and each_seat_has(self.declared(zone)))
        for zone in sorted(zones, key=lambda zone: ((zone.seat or 0) - viewer - 1) % voice.text.players):
            declared, owners = self.declared(zone), voice.owners(zone.name, zone.seat)
            if declared.display.is_in_full and (viewer in owners or not declared.spent):
                lines.setdefault((zone.name, self.drawn(zone)), []).extend(owners)
        for (name, cards), owners in lines.items():
            declared = voice.zones[name]
            heading = ", ".join(filter(None, [voice.seats(owners), label(declared).lower()]))
            if declared.spent and declared.label is None:
                heading = "your pile"
            yield capital(heading), cards + " each" * (len(owners) > 1 and declared.per is Per.SEAT)

    def _counted(self, counter: Counter) -> Iterator[tuple[str, str]]:
        value = self.view.counters[counter.name]
        if counter.total and counter.per and counter.kind is Kind.NUMBER and not (counter.places or counter.sealed):
            sides = self.voice.text.sides if counter.per == "side" else None
            if total := sum(filter(None, value[:sides])):
                yield printable(counter.total), str(total)
        if not (counter.hidden or counter.per or counter.places) and (text := self.count(counter, value)):
            yield label(counter), "" if value is True else text

    def count(self, counter: Counter, value: object) -> str:
        """One value of it, of a seat or a place or shared. It is empty if the counter is."""
        if counter.names and type(value) is int:
            return number_name(counter.names, value)
        if self.draws_pips and counter.pips and type(value) is int and 0 < value <= _MOST_PIPS:
            return f"{value} {PIP * value}"
        return "" if value is None or value is False or value == () else self.voice.value(counter.kind, value)

    def boards(self) -> Iterator[Board]:
        return chain(self._rows_of_cards(), self._rows_of_counters())

    def _rows_of_cards(self) -> Iterator[Board]:
        """Ordered piles go one to a line, and other places side by side."""
        placed = (zone for zone in self.view.zones if zone.place)
        for (name, owner), zones in groupby(placed, lambda zone: (zone.name, zone.seat)):
            declared, cells = self.voice.zones[name], [(zone.place or 0, self._in_place(zone)) for zone in zones]
            across = declared.columns or (1 if declared.ordered else len(cells))
            if declared.display is Display.FILLED:
                cells = [cell for cell in cells if cell[1] != EMPTY]
            if cells and declared.display is not Display.HIDDEN:
                yield self._board(declared, self.voice.owners(name, owner), cells, across)

    def _rows_of_counters(self) -> Iterator[Board]:
        """One for each pile of a row goes beside those piles, so one to a line."""
        text = self.voice.text
        piles = {zone.places for zone in text.zones if zone.ordered and not zone.columns}
        for counter in (one for one in text.counters if one.places and not one.hidden):
            values = self.view.counters[counter.name]
            owned = {
                Per.SEAT: [[seat] for seat in range(text.players)],
                Per.SIDE: map(self.voice.side, range(text.sides)),
            }
            for owners in owned[counter.per] if counter.per else [[]]:
                row = values[owners[0]] if owners else values
                unknown = "?" if counter.sealed and self.voice.you not in owners else EMPTY
                cells = [(place, self.count(counter, one) or unknown) for place, one in enumerate(row, 1)]
                yield self._board(counter, owners, cells, 1 if counter.places in piles else len(cells))

    def _board(
        self, declared: declarations.Zone | Counter, owners: list[int], cells: list[tuple[int, str]], across: int
    ) -> Board:
        title = capital(f"{self.voice.whose(owners)} {label(declared).lower()}".strip()) if owners else label(declared)
        return Board(title, [cells[at : at + across] for at in range(0, len(cells), across)])

    def _in_place(self, zone: Zone) -> str:
        return self.drawn(zone, backs=zone.size <= _MOST_BACKS) or EMPTY

    def declared(self, zone: Zone) -> declarations.Zone:
        return self.voice.zones[zone.name]

    def in_sight(self, zone: Zone) -> tuple[str, ...]:
        """A pile's from the top."""
        seen_by, mine = self.declared(zone).seen_by, self.voice.you in self.voice.owners(zone.name, zone.seat)
        if self.sees_all or seen_by is SeenBy.EVERYONE or (seen_by is SeenBy.OWNER and mine):
            return zone.cards
        return tuple(name for name in zone.cards if name in self.view.counters.get(FACE_UP, ()))

    def drawn(self, zone: Zone, backs: bool = False) -> str:
        """Empty if the zone is. Cards that are out of sight are counted, or drawn as backs."""
        declared, cards = self.declared(zone), self.in_sight(zone)
        unseen, whole = zone.size - len(cards), len(cards) == zone.size
        if declared.display is Display.COUNT or not zone.size:
            return words.count(zone.size, "card") if zone.size else ""
        if declared.display is Display.TOP and whole:
            return card(cards[0])
        if declared.display is Display.SETS:
            ranks = dict.fromkeys(name[0] for name in cards)
            seen = ", ".join(self.voice.cards(name for name in cards if name[0] == rank) for rank in ranks)
        elif declared.display is Display.RUNS:
            seen = ", ".join(self._stretches(cards))
        else:
            seen = " ".join(map(card, reversed(cards))) if declared.ordered and whole else self.voice.cards(cards)
        if backs or whole:
            return " ".join([BACK] * unseen + [seen]).strip()
        return f"{seen} and {words.number(unseen)} face down" if seen else words.count(unseen, "card")

    def _stretches(self, cards: tuple[str, ...]) -> Iterator[str]:
        """Each unbroken run by its ends: `5♥ to 9♥`."""
        for suit in SUITS:
            for laid, group in groupby((rank + suit for rank in self.voice.text.ranks), cards.__contains__):
                first, *rest = map(card, group)
                if laid:
                    yield " to ".join([first, *rest[-1:]])
