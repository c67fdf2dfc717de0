"""Values as the compiler holds them: a type, and the constant or register that has the value in play."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from darwindeck.language.code import Operand, Reg, Table
from darwindeck.language.declarations import Counter, Per, SeenBy, Zone
from darwindeck.language.kinds import Kind, Sight

PUBLIC, MINE, HIDDEN, LOST = Sight


@dataclass(eq=False, slots=True)
class Store:
    """The registers of a zone or a counter: one for each place of each owner."""

    declared: Zone | Counter
    first: int
    owners: int
    places: int
    seen_by: SeenBy
    ordered: bool = False
    could: Store | None = None
    """For a sealed counter: the values that each seat's might hold, as far as the others know."""

    @property
    def name(self) -> str:
        return self.declared.name

    @property
    def per(self) -> Per | None:
        return self.declared.per


class Place(NamedTuple):
    """Some of a store's registers. An owner or a place of None is all of them."""

    store: Store
    owner: Operand | None
    place: Operand | None
    mine: bool = False
    needs: tuple[Reg, ...] = ()
    """Sets that are empty if the owner or the place does not exist."""
    which: Sight = PUBLIC
    """Who knows which owner and place these are."""

    @property
    def is_one(self) -> bool:
        return self.owner is not None and self.place is not None

    @property
    def sight(self) -> Sight:
        """Of what it holds."""
        seen_by = self.store.seen_by
        if seen_by is SeenBy.EVERYONE:
            return self.which
        return max(self.which, MINE if self.mine and seen_by is SeenBy.OWNER else HIDDEN)

    def parts(self) -> list[Place]:
        if self.is_one:
            return [self]
        store = self.store
        return [
            Place(store, owner, place, self.mine, self.needs, self.which)
            for owner in (range(store.owners) if self.owner is None else (self.owner,))
            for place in (range(store.places) if self.place is None else (self.place,))
        ]


def whole(store: Store) -> Place:
    return Place(store, None if store.per else 0, None if store.places > 1 else 0)


class Narrowing(NamedTuple):
    """How some cards were picked out of a zone by public sets. A move made from them betrays something by it."""

    zone: Place
    steps: tuple[tuple[str, Operand], ...] = ()
    """Each is AND or PREFER, with its set."""
    exact: bool = True
    """Whether the steps are the whole story."""


@dataclass(slots=True)
class Value:
    kind: Kind
    x: Operand | None = None
    """A number, or a set as bits. None if it is still to be worked out from `index` or `place`."""
    sight: Sight = PUBLIC
    index: Operand | None = None
    """The number of the set's one member; for suits or ranks, a bit for each of them."""
    sure: bool = False
    """Whether a card, a seat or the like cannot be none."""
    counted: bool = False
    """Whether everyone knows how many it has, if not which."""
    place: Place | None = None
    """The zone or counter that this is; for a place or places, the row that they are in."""
    homes: tuple[Place, ...] | None = None
    """Where the cards may lie. None is anywhere."""
    narrowing: Narrowing | None = None
    extra: Any = None
    """A text, a list's values, a table, a series, a Secret, Members, or the pile or sealed counter it is from."""

    def copy(self) -> Value:
        return Value(
            self.kind,
            self.x,
            self.sight,
            self.index,
            self.sure,
            self.counted,
            self.place,
            self.homes,
            self.narrowing,
            self.extra,
        )

    @property
    def type(self) -> tuple[object, ...]:
        """All that the code which uses the value depends on, but for its register."""
        homes = None if self.homes is None else frozenset(self.homes)
        return self.kind, self.sight, self.size_sight, homes, self.place

    @property
    def size_sight(self) -> Sight:
        return PUBLIC if self.counted and self.sight < LOST else self.sight


class Secret(NamedTuple):
    """A number chosen in secret. Everyone knows the options."""

    options: Operand


class Members(NamedTuple):
    """The number of each of a set's few members, so that a series can go through them with no loop."""

    indexes: tuple[Operand, ...]


class Series(Protocol):
    """`element for variable in source`, for a primitive that folds it into one value."""

    source: Value
    sight: Sight
    """Of all that has been worked out so far."""

    def each(self, step: Callable[[Value, Value], None]) -> None:
        """Writes a loop, in which `step` is given the member and the element."""

    def table(self) -> Table | None:
        """The elements, if they are numbers that depend on a card alone."""

    def members(self) -> Value:
        """Those of the source that meet the condition."""


@dataclass(eq=False, slots=True)
class Local:
    """A name in a block of effects, or a loop's own state."""

    value: Value
    changes: bool = False
    reads: int = 0
    block: int = 0
