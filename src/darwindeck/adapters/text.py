"""A position as plain lines."""

from darwindeck.simulation import State


def position_text(state: State, seat: int | None) -> str:
    """What the seat sees and remembers. Empty zones and counters are left out."""
    view, lines = state.view(seat), []
    for zone in (one for one in view.zones if one.size):
        where = "".join(f"[{number}]" for number in (zone.seat, zone.place) if number is not None)
        lines.append(" ".join([f"{zone.name}{where}:", *zone.cards, *["??"] * (zone.size - len(zone.cards))]))
    lines += (f"{name}: {value}" for name, value in view.counters.items() if value not in (None, ()))
    return "\n".join(lines)
