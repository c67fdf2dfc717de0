"""A whole game in the core, with nothing left to expand. This is all that the compiler sees."""

from dataclasses import dataclass
from typing import NamedTuple

from darwindeck.language import syntax as x
from darwindeck.language.cards import Rank, Suit
from darwindeck.language.declarations import Counter, Table, Verb, Zone
from darwindeck.language.tree import Path


class TermDefinition(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    body: x.Expr


class RoutineDefinition(NamedTuple):
    """A routine; or a trigger, whose name is that of its event."""

    name: str
    parameters: tuple[str, ...]
    body: x.Block


class TitledPhase(NamedTuple):
    title: str
    body: x.Block


@dataclass(frozen=True)
class Rules:
    """Each deal runs `deal`, `prepare`, the phases, `after_play` and `decide`, and then passes to `next_dealer`.

    `leave("phase")` ends a phase, `leave("play")` all of them, and `leave("deal")` skips `after_play` too.
    """

    players: int
    sides: int
    ranks: tuple[Rank, ...]
    suits: tuple[Suit, ...]
    deck: int

    zones: dict[str, Zone]
    """The first two are `hand` and `stock`."""
    counters: dict[str, Counter]
    """`dealer`, `deals_done` and `phase` are among them."""
    tables: dict[str, Table]
    terms: dict[str, TermDefinition]
    routines: dict[str, RoutineDefinition]
    triggers: tuple[RoutineDefinition, ...]
    verbs: dict[str, Verb]
    places: dict[str, Path]
    """Where the genome declares each name that it does."""
    unused: frozenset[str]
    """Names that the game could have used, for suggestions."""
    idle: tuple[Path, ...]
    """Where the genome declares something that has no bearing on play."""

    deal: x.Block
    prepare: x.Block
    phases: tuple[TitledPhase, ...]
    after_play: x.Block
    decide: x.Block
    next_dealer: x.Expr
    quantities: x.Block
    """What computer players watch."""

    score: str
    """The counter that decides the game."""
    low_wins: bool
    deals: int | None
    """For people to see: how many the game is meant to last, if that is fixed."""
    turns_cards: bool
    """Whether a rule asks or changes which cards are face up in a hidden zone."""
