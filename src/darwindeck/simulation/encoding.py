"""A game in numbers, for programs that learn: fixed actions, observations and rewards."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from darwindeck.language.cards import CARDS, RANKS, SUITS
from darwindeck.language.declarations import Per
from darwindeck.language.kinds import PLURAL, Kind
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation.game import Game, State
from darwindeck.simulation.library import ffi, library
from darwindeck.simulation.stepper import ARGUMENTS

_MOST_PLACES = 64


class _Kind(IntEnum):
    """As in gosim/stepping/observation.go."""

    ZONE = 0
    NUMBER = 1
    CARDS = 2
    SUITS = 3
    RANKS = 4
    SEATS = 5
    PLACES = 6
    OWN_SEAT = 7
    SEAT_NUMBER = 8


class _Part(NamedTuple):
    name: str
    kind: _Kind
    number: int
    offset: int = 0


class Encoding:
    """`actions` are the moves' names, by number. `fields` says where each zone and counter lies in an observation.

    An observation is from one seat, and a name such as `hand[1]` counts seats to the left from that one. A zone has a
    number for each card (clubs, diamonds, hearts, spades, each from 2 to ace) and then its size: 0 if the card is not
    there, 1 if it may be, and 2 if it is, plus the cards above it in a pile that the seat sees. A counter has its
    number, which is -1 while it is sealed, or a 1 for each member of its set.
    """

    def __init__(self, game: Game) -> None:
        self.game, stepper, players = game, game._stepper, game.genome.player_count
        self.actions = tuple(dict.fromkeys(stepper.names.values()))
        self.numbers = {name: number for number, name in enumerate(self.actions)}
        self._moves = np.array([stepper.numbers[name] for name in self.actions], np.uint16)
        self._by_move = np.zeros(ARGUMENTS * len(game._compiled.verbs), np.uint16)
        self._by_move[list(stepper.names)] = [self.numbers[name] for name in stepper.names.values()]
        widths = {_Kind.ZONE: len(CARDS) + 1, _Kind.NUMBER: 1, _Kind.CARDS: len(CARDS), _Kind.PLACES: _MOST_PLACES}
        widths |= {_Kind.SUITS: len(SUITS), _Kind.RANKS: len(RANKS), _Kind.SEATS: players}
        widths |= {_Kind.OWN_SEAT: players, _Kind.SEAT_NUMBER: players}
        parts = [list(self._parts_for(seat)) for seat in range(players)]
        ends = np.cumsum([widths[part.kind] for part in parts[0]]).tolist()
        starts = [0, *ends[:-1]]
        self.width: int = ends[-1]
        self.fields = {part.name: slice(*span) for part, *span in zip(parts[0], starts, ends, strict=True)}
        self._parts = np.array(
            [[(*part[1:], at) for part, at in zip(own, starts, strict=True)] for own in parts], np.int32
        )
        facts = facts_of(game.genome)
        self.most_reward: float = players * game.genome.setup.starting_chips if facts.bets else 1
        self._is_for_chips = facts.bets

    def _parts_for(self, seat: int) -> Iterator[_Part]:
        text, places = self.game._compiled.text, self.game._compiled.zones

        def owners(per: Per | None) -> list[tuple[str, int | None]]:
            count = text.sides if per is Per.SIDE else text.players
            return [(f"[{i}]", (seat + i) % count) for i in range(count)] if per else [("", None)]

        yield _Part("seat", _Kind.OWN_SEAT, 0)
        for zone in text.zones:
            for whose, owner in owners(zone.per):
                for place in range(1, zone.places + 1) if zone.places else [None]:
                    name = f"{zone.name}{whose}{f'[{place}]' * bool(place)}"
                    yield _Part(name, _Kind.ZONE, places.index((zone.name, owner, place)))
        for number, counter in enumerate(text.counters):
            is_number, each = counter.kind in (Kind.NUMBER, Kind.TRUTH), counter.places or 1
            kind = _Kind.NUMBER if is_number else _Kind[PLURAL.get(counter.kind, counter.kind).name]
            kind = _Kind.SEAT_NUMBER if counter.name == "dealer" else kind
            for whose, owner in owners(counter.per):
                for place in range(each):
                    name = f"{counter.name}{whose}{f'[{place + 1}]' * bool(counter.places)}"
                    yield _Part(name, kind, number, (owner or 0) * each + place)

    def observe(self, state: State, seat: int) -> NDArray[np.int16]:
        """What the seat sees and remembers, as `State.view` has it. On its turn, also which cards it can rule out."""
        out, parts = np.zeros(self.width, np.int16), self._parts[seat]
        handle, knowledge = self.game._stepper.handle, state._knowledge
        library().Observe(handle, knowledge, seat, ffi.from_buffer(parts), len(parts), ffi.from_buffer(out), self.width)
        return out

    def legal_actions(self, state: State) -> list[int]:
        return sorted({self.numbers[name] for name in state.legal_moves()})

    def rewards(self, state: State) -> list[float]:
        """Nothing until the end."""
        winners = sum(1 << seat for seat in state.winners)
        return list((self._rewards(np.array([winners]), np.array([state.scores]))[0] * state.is_over).tolist())

    def _rewards(self, winners: NDArray[np.integer], scores: NDArray[np.int64]) -> NDArray[np.float64]:
        """A seat's chips in a game for chips, and otherwise its share of the win, each less the table's mean."""
        won = winners[:, None] >> np.arange(scores.shape[1]) & 1
        results = scores if self._is_for_chips else won / np.maximum(1, won.sum(axis=1, keepdims=True))
        above = results - results.mean(axis=1, keepdims=True)
        widest = np.abs(above).max(axis=1, keepdims=True)  # only the house can pay out more than was brought
        return np.asarray(above * self.most_reward / np.maximum(self.most_reward, widest))
