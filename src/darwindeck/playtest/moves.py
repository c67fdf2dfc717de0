"""The legal moves as they are put to the mover: their words, their costs, and the numbers to type."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, groupby

from darwindeck.compiler.text import COST
from darwindeck.language.cards import CARDS
from darwindeck.language.kinds import Kind
from darwindeck.rulebook.commentary.templates import chosen, offer
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.simulation import State
from darwindeck.simulation.history import Event, Move, Noted

_MOST_NUMBERS = 14
_FIRST_NAMES = 10


def numbered(voice: Voice, state: State) -> dict[str, str]:
    """Each legal move with the number to type for it, and with cards in the order of the hand.

    If one verb picks a number or a place, that is its number. The other moves are then numbered past the last place;
    beside numbers they have none, since a mistyped bid must not be taken for a pass. Numbers that have
    names are typed by those, so then no move has a number.
    """
    offers = state._offers
    verbs = list(dict.fromkeys(move.verb for move in offers.values()))
    cards = voice.in_order({move.argument or "" for move in offers.values() if move.verb.argument is Kind.CARD})
    places: dict[str | None, int] = {name: i for i, name in enumerate(cards)}
    ordered = sorted(offers, key=lambda name: (verbs.index(offers[name].verb), places.get(offers[name].argument, 0)))
    counted = [verb for verb in verbs if verb.argument in (Kind.NUMBER, Kind.PLACE)]
    if any(verb.names for verb in counted):
        return dict.fromkeys(ordered, "")
    if len(counted) != 1:
        return {name: str(i) for i, name in enumerate(ordered, 1)}
    row = voice.zones.get(counted[0].row)
    others = count((row.places or 1) + 1) if row else None
    numbers = {
        name: str(offers[name].argument if offers[name].verb == counted[0] else next(others) if others else "")
        for name in ordered
    }
    return dict(sorted(numbers.items(), key=lambda item: int(item[1]))) if row else numbers


def offered(voice: Voice, state: State) -> dict[str, str]:
    """Each legal move in words, with its cost if it has one."""
    notes = (event for event in since_the_last_move(state) if isinstance(event, Noted) and event.note.role == COST)
    costs = {noted.note.tag: f" {noted.values[0]}" for noted in notes}
    return {name: offer(voice, move) + costs.get(move.verb.name, "") for name, move in state._offers.items()}


def listed(voice: Voice, state: State) -> list[tuple[str, str]]:
    """What to type, and the move. A long unbroken stretch of numbers takes one entry."""
    offers, put, numbers = state._offers, offered(voice, state), numbered(voice, state)
    entries = []
    for verb, alike in groupby(numbers, lambda name: offers[name].verb):
        names = list(alike)
        first, last = numbers[names[0]], numbers[names[-1]]
        are_amounts = verb.argument is Kind.NUMBER and all(numbers[name] == offers[name].argument for name in names)
        if are_amounts and _MOST_NUMBERS < len(names) == int(last) - int(first) + 1:
            entries.append((f"{first}-{last}", offer(voice, replace(offers[names[0]], argument=f"{first} to {last}"))))
        elif verb.names and len(names) > _MOST_NUMBERS and is_unbroken([offers[name] for name in names]):
            entries += [("", put[name]) for name in names[:_FIRST_NAMES]]
            entries.append(("", f"and so on, to {chosen(voice, offers[names[-1]])}"))
        else:
            entries += ((numbers[name], put[name]) for name in names)
    return entries


def is_unbroken(moves: Sequence[Move]) -> bool:
    """Whether the numbers that they pick follow one another."""
    return int(moves[-1].argument or 0) - int(moves[0].argument or 0) == len(moves) - 1


def picked(state: State) -> set[str]:
    """The cards chosen so far in a choice of several, which stay where they are until it is complete."""
    offers = {(move.verb, move.argument) for move in state._offers.values() if move.verb.argument is Kind.CARD}
    verbs, cards = {verb for verb, _ in offers}, set[str]()
    for event in reversed(state._history(state.to_move, max(0, len(state._moves) - len(CARDS))) if verbs else []):
        if isinstance(event, Noted):
            continue
        if not (isinstance(event, Move) and event.seat == state.to_move and event.verb in verbs):
            break
        if not event.argument or (event.verb, event.argument) in offers:
            break
        cards.add(event.argument)
    return cards


def since_the_last_move(state: State) -> list[Event]:
    return state._history(state.to_move, max(0, len(state._moves) - 1))
