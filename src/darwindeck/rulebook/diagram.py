"""The table as play begins: where the cards lie, from one seat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from darwindeck.language import declarations
from darwindeck.language.declarations import Display, SeenBy
from darwindeck.language.kinds import Kind
from darwindeck.language.naming import zone_name
from darwindeck.rulebook.commentary.layout import BACK, Layout
from darwindeck.rulebook.commentary.voice import Voice, capital, card, label
from darwindeck.simulation import State
from darwindeck.simulation.view import View, Zone

SPACE = ""
_MOST_DRAWN = 9  # cards side by side


class Spot(NamedTuple):
    label: str
    rows: list[list[str]]
    """Each cell is a card, a back or a space. A count of tokens has none."""


@dataclass(frozen=True)
class Diagram:
    others: tuple[str, ...]
    """The other seats, from the reader's left."""
    middle: tuple[Spot, ...]
    yours: tuple[Spot, ...]
    """Every seat has the same."""


def diagram(state: State, later: Sequence[View]) -> Diagram:
    """A zone that starts empty is drawn if cards lie there in one of the `later` positions."""
    used = {zone.name for view in later for zone in view.zones if zone.size}
    text = state.game._compiled.text
    voice = Voice(text, 0)
    layout = Layout(voice, state.view(0))
    others = tuple(voice.name(seat) + " (partner)" * (seat in voice.side(0)) for seat in range(1, text.players))
    return Diagram(others, tuple(_spots(layout, None, used)), tuple(_spots(layout, 0, used)))


def _spots(layout: Layout, seat: int | None, used: set[str]) -> Iterator[Spot]:
    for name, alike in groupby((zone for zone in layout.view.zones if zone.seat == seat), lambda zone: zone.name):
        declared, zones = layout.voice.zones[name], list(alike)
        if declared.places and declared.display is not Display.HIDDEN:
            cells, across = [(_cells(layout, zone) or [SPACE])[-1] for zone in zones], declared.columns or len(zones)
            yield Spot(label(declared), [cells[at : at + across] for at in range(0, len(cells), across)])
        elif not declared.places and (zones[0].size or (name in used and _keeps_cards(declared))):
            cells, title = _cells(layout, zones[0]), capital(zone_name(name))
            title = "Set aside" if declared.display is Display.HIDDEN and zones[0].size else title
            yield Spot(title + f" ({zones[0].size})" * (zones[0].size > len(cells)), [cells or [SPACE]])
    for counter in layout.voice.text.counters:
        value = layout.view.counters[counter.name]
        if bool(counter.per) == (seat is not None) and not (counter.hidden or counter.places or counter.sealed):
            value = value if seat is None else value[seat]
            if value and counter.kind in (Kind.NUMBER, Kind.SUIT):
                yield Spot(f"{label(counter)}: {layout.count(counter, value)}", [])


def _keeps_cards(declared: declarations.Zone) -> bool:
    """Others only hold them on their way somewhere."""
    return declared.spent or (declared.seen_by is SeenBy.EVERYONE and declared.display is not Display.HIDDEN)


def _cells(layout: Layout, zone: Zone) -> list[str]:
    """A pile's from the bottom. More than can be drawn are shown as one."""
    declared, seen = layout.declared(zone), layout.in_sight(zone)
    faces = [card(name) for name in (seen[::-1] if declared.ordered else layout.voice.in_order(seen))]
    cells = [BACK] * (zone.size - len(seen)) + faces
    if declared.display in (Display.TOP, Display.COUNT, Display.HIDDEN) or not faces:
        return cells[-1:]
    return cells[:: -(-len(cells) // _MOST_DRAWN)]
