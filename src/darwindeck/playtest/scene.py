"""What one seat is shown at its turn, before it is laid out for any screen."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from darwindeck.language.declarations import Display, Lasts, SeenBy
from darwindeck.playtest.moves import listed, picked
from darwindeck.rulebook.commentary.layout import Board, Layout, each_seat_has
from darwindeck.rulebook.commentary.voice import Voice, capital, card, label, printable
from darwindeck.simulation import State

COMMANDS = "rules, hint, undo, quit"


class Column(NamedTuple):
    heading: str
    cells: list[str]
    """One for each seat."""


@dataclass(frozen=True)
class Scene:
    title: str
    table: list[tuple[str, str]]
    boards: list[Board]
    seats: list[str]
    columns: list[Column]
    hand: str
    """Empty once the game is over, and while nobody has a hand."""
    options: list[tuple[str, str]]
    """The number to type, if there is one, and the move."""


def scene(voice: Voice, state: State, seat: int, debug: bool) -> Scene:
    layout = Layout(voice, state.view(None if debug else seat), debug, draws_pips=True)
    table = [*(layout.shared_piles() if state.is_over else layout.on_the_table()), *layout.in_front(seat)]
    if debug:
        table.append(("Stock, top first", " ".join(map(card, layout.view.zone("stock").cards))))
    seats = range(voice.text.players)
    has_hands = any(layout.view.zone("hand", one).size for one in seats)
    hands = [Column("Cards", [_holding(layout, one, seat) for one in seats])] * has_hands
    columns = [*hands, *_piles(layout), *_counters(layout)]
    hand = _own_hand(layout, seat, picked(state)) if has_hands and not state.is_over else ""
    names = [_seat(layout, one) for one in seats]
    # Cards that were shown for the last reckoning stay turned up. The view holds only those that the seat knows.
    boards = list(replace(layout, sees_all=debug or state.is_over).boards())
    return Scene(_title(layout, state), table, boards, names, columns, hand, listed(voice, state))


def _title(layout: Layout, state: State) -> str:
    text, known = layout.voice.text, layout.view.counters
    deal = known["deals_done"] + 1
    stage = [f"deal {deal}" + f" of {text.deals}" * (deal <= (text.deals or 0))] * (text.deals != 1 or deal > 1)
    stage = ["game over"] if state.is_over else [*stage, printable(text.phases[known["phase"]].lower())]
    return " · ".join(filter(None, [state.game.genome.name, *stage]))


def _own_hand(layout: Layout, seat: int, chosen: set[str]) -> str:
    hand = layout.view.zone("hand", seat)
    if layout.declared(hand).seen_by is SeenBy.NOBODY and hand.size and not layout.in_sight(hand):
        return f"{hand.size} card{'s' * (hand.size > 1)}, face down"
    if chosen := chosen & set(hand.cards):
        rest = layout.voice.cards(set(hand.cards) - chosen)
        return f"{rest or 'none'} (picked: {layout.voice.cards(chosen)})"
    return layout.drawn(hand) or "none"


def _holding(layout: Layout, seat: int, viewer: int) -> str:
    hand = layout.view.zone("hand", seat)
    return layout.drawn(hand) if seat != viewer and layout.in_sight(hand) else str(hand.size)


def _seat(layout: Layout, seat: int) -> str:
    voice, known = layout.voice, layout.view.counters
    partner = voice.you is not None and seat != voice.you and seat in voice.side(voice.you)
    active = known.get("active")
    marks = {"partner": partner, "dealer": seat == known["dealer"], "out": type(active) is tuple and seat not in active}
    said = ", ".join(mark for mark, applies in marks.items() if applies)
    return capital(voice.name(seat)) + (f" ({said})" if said else "")


def _piles(layout: Layout) -> Iterator[Column]:
    """Each seat's zones that are drawn in brief. People must remember what is in another's spent one."""
    text = layout.voice.text
    for declared in filter(each_seat_has, text.zones):
        owners = text.sides if declared.per == "side" else text.players
        zones = [layout.view.zone(declared.name, seat % owners) for seat in range(text.players)]
        sized = declared.spent and declared.display.is_in_full and any(zone.size for zone in zones)
        if declared.display is Display.COUNT or sized:
            yield Column(label(declared), [str(zone.size) for zone in zones])
        elif not declared.display.is_in_full:
            yield Column(label(declared), list(map(layout.drawn, zones)))


def _counters(layout: Layout) -> Iterator[Column]:
    """Those of the deal, those of the game, and the score. In a game of one deal it waits until somebody has one."""
    text = layout.voice.text
    for counter in sorted(text.counters, key=lambda one: (one.name == text.score, one.lasts is Lasts.GAME)):
        values = layout.view.counters[counter.name]
        waits = counter.name == text.score and text.deals == 1 and not any(values)
        if counter.hidden or counter.places or not counter.per or waits:
            continue
        cells = [layout.count(counter, value) for value in values]
        if any(cells):
            yield Column(label(counter), [cell or "?" * counter.sealed for cell in cells])
