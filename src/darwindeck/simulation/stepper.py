"""The engine's calls for one move at a time, on buffers that Python owns. `gosim/stepping` describes them."""

import os
import weakref
from array import array
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from darwindeck.compiler.program import Compiled
from darwindeck.language.cards import CARDS, NO_CARD, RANKS, SUITS, card_index
from darwindeck.language.kinds import Kind
from darwindeck.simulation.history import read_move
from darwindeck.simulation.library import EngineError, after_fork, ffi, library
from darwindeck.simulation.view import View, ViewReader

TO_MOVE_AT, OUTCOME_AT, WINNERS_AT, SCORES_AT = 384, 385, 386, 392
ARGUMENTS, NO_MOVE = 64, 0xFFFF

Buffer = Any
Trail = list[Any]
"""The trail before it, the last move, and what the seats know once that has been worked out. The first has no move."""

_open: "weakref.WeakSet[Stepper]" = weakref.WeakSet()


class Stepper:
    """A game as the engine has it open."""

    def __init__(self, compiled: Compiled) -> None:
        self.compiled, self._sizes = compiled, ffi.new("int32_t[3]")
        self.numbers = {name: move for move, name in reversed(self.names.items())}
        """By name. Where two moves share one, the engine makes whichever is legal."""
        _open.add(self)
        if not self.handle:
            raise EngineError("the engine refused the compiled game")
        position, knowledge, view = (ffi.typeof(f"unsigned char[{size}]") for size in self._sizes)
        self.new_position: Callable[[], Buffer] = partial(ffi.new, position)
        self._new_knowledge, self._new_view = partial(ffi.new, knowledge), partial(ffi.new, view)

    @cached_property
    def names(self) -> dict[int, str]:
        """Of every move that the game's verbs could make."""
        compiled = self.compiled
        moves = (
            i * ARGUMENTS + one for i, verb in enumerate(compiled.verbs) for one in _arguments(compiled, verb.argument)
        )
        told = ((move, read_move(0, move, compiled)) for move in moves)
        return {move: " ".join(filter(None, [one.verb.name, one.argument])) for move, one in told}

    @cached_property
    def handle(self) -> int:
        bytecode = self.compiled.bytecode
        return owned(self, library().OpenGame(bytecode, len(bytecode), self._sizes))

    @cached_property
    def step(self) -> Callable[[Buffer, int, Buffer], int]:
        return partial(library().Step, self.handle)

    @cached_property
    def _reader(self) -> ViewReader:
        return ViewReader(self.compiled)

    def begin(self, seed: int, deck: tuple[int, ...]) -> Buffer:
        position = self.new_position()
        library().Begin(self.handle, seed, bytes(deck), len(deck), position)
        return position

    def knowledge(self, seed: int, deck: tuple[int, ...], trail: Trail) -> Buffer:
        """It goes on from the latest position on the trail whose knowledge was asked for."""
        if trail[2] is None:
            earlier, moves = trail, array("H")
            while earlier[2] is None and earlier[0]:
                moves.append(earlier[1])
                earlier = earlier[0]
            if earlier[2] is None:
                first = self._new_knowledge()
                library().BeginKnowledge(self.handle, seed, bytes(deck), len(deck), first)
                earlier[2] = first
            after = self._new_knowledge()
            library().Learn(self.handle, earlier[2], moves[::-1].tobytes(), len(moves), after)
            trail[2] = after
        return trail[2]

    def view(self, knowledge: Buffer, seat: int | None) -> View:
        written = self._new_view()
        size = library().View(self.handle, knowledge, -1 if seat is None else seat, written)
        return self._reader.read(ffi.buffer(written, size)[:], seat)


def _arguments(compiled: Compiled, kind: Kind | None) -> list[int]:
    if kind is Kind.CARD:
        return sorted(map(card_index, CARDS))
    counts = {None: 1, Kind.SUIT: len(SUITS), Kind.RANK: len(RANKS), Kind.SEAT: compiled.text.players}
    return list(range(counts.get(kind, NO_CARD)))


def owned(owner: object, handle: int) -> int:
    """The engine keeps what the handle stands for until its owner is gone."""
    close, process = library().Close, os.getpid()
    if handle:
        weakref.finalize(owner, lambda: process == os.getpid() and close(handle)).atexit = False
    return handle


@after_fork
def _forget_handles() -> None:
    """They are those of the parent's engine. Positions are plain bytes, and stay good."""
    for stepper in _open:
        for name in ("handle", "step"):
            vars(stepper).pop(name, None)
