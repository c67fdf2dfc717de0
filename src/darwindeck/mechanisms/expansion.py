"""What mechanisms expand into: names that they declare, and statements for the moments of a deal."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from darwindeck.language import syntax as x
from darwindeck.language.blocks import Formula, Piece, block, formula, joined, offer
from darwindeck.language.declarations import Counter, Table, Verb, Zone
from darwindeck.language.reader import read_heading
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.language.tree import Path

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts
    from darwindeck.mechanisms.play.phase import PlayPhase

Declared = Zone | Counter | Table | TermDefinition | RoutineDefinition


class At(StrEnum):
    """Where a mechanism can add statements, in the order in which they come."""

    HANDS_DEALT = auto()  # before any cards are laid face up
    FACE_UP = auto()
    DEALT = auto()  # the last of the deal, which onlookers are not told card by card
    PREPARE = auto()

    # In a play phase
    TIDY = auto()  # as play begins, and after each turn or round
    GOING_OUT = auto()  # likewise, once the next player is known
    PLAY_MAY_END = auto()  # `break` ends it
    ROUND_TURN = auto()  # `waiting` is those still to play in the round
    PENALTIES = auto()  # `leave("turn")` loses the turn
    TURN_BEGINS = auto()
    CARDS_PLAYED = auto()  # once all that `cards` set off is over
    ROUND_OVER = auto()  # also at the end of play
    PLAY_OVER = auto()
    PHASE_OVER = auto()  # any phase

    # After play
    SHOWDOWN = auto()
    SHOWDOWN_BEGINS = auto()
    HANDS_SHOWN = auto()
    HANDS_SCORED = auto()
    HANDS_COMPARED = auto()  # `best` is the seats with the best hand
    SCORING = auto()
    SETTLE = auto()  # what follows from who did best
    RECALL = auto()
    ENDING = auto()

    # Quantities. `kept` is the cards that `me` knows and means to keep, and `kept_size` how many
    KEEPING = auto()
    WATCH = auto()
    WATCH_LAST = auto()


class Option(NamedTuple):
    """The moves with one verb that an action offers."""

    verb: str
    body: Piece
    of: Formula | None = None
    if_: Formula | None = None
    name: str = "card"
    secret: bool = False

    def offer(self, before: Piece = None, after: Piece = None) -> x.Offer:
        return offer(self.verb, before, self.body, after, of=self.of, if_=self.if_, name=self.name, secret=self.secret)

    @property
    def possible(self) -> x.Expr:
        if self.of and self.if_ and x.Name(self.name) in formula(self.if_).walk():
            return x.Each(x.Name(self.name), self.name, formula(self.of), formula(self.if_))
        return joined("and", self.if_, self.of) or x.Constant(True)


class Expansion:
    """A later declaration of a name replaces an earlier one. What no statement reaches is left out of the game."""

    def __init__(self, f: Facts) -> None:
        self.f = f
        self.names: dict[str, Declared] = {}
        self.verbs: dict[str, Verb] = {}
        self.triggers: list[tuple[int, RoutineDefinition]] = []
        self.places: dict[str, Path] = {}
        """Where the genome declares the names that it does."""
        self.score = f.genome.win_conditions.score or "score"
        self.next_dealer: Formula = "after(dealer, in_the_game)"
        self.progress: list[tuple[int, Formula, str]] = []
        """Ways to say how well `me` is doing, each with its words for hints. That with the lowest rank is used."""
        self.prospects = "0"
        """The cards that `me` stands to be rid of, besides those already gone."""
        self.winnings = "my.won"
        """The cards that `me` has won, or is sure to."""
        self.strengths: list[tuple[int, list[str]]] = []
        """Rough measures of a hand, to weigh against a stake. Those with the lowest rank are used."""
        self.amendments: list[Callable[[Option], Iterable[Option]]] = []
        """Each may turn an action's option into others."""
        self._added: dict[At, list[tuple[int, Piece | Callable[[PlayPhase], Piece]]]] = {}
        self._done: set[object] = set()

    @property
    def points(self) -> str:
        """The counter that points go to: the score, or a tally that says who did best in this deal."""
        return self.score if self.f.goal_is_points else "points"

    def once(self, key: object) -> bool:
        """True the first time, for what several parts of one kind would each declare."""
        first = key not in self._done
        self._done.add(key)
        return first

    def declare(self, *declared: Declared | Verb) -> None:
        for one in declared:
            if isinstance(one, Verb):
                self.verbs[one.name] = one
            else:
                self.names[one.name] = one

    def restyle(self, name: str, **looks: Any) -> None:
        """Changes how a zone or a counter that is already declared is drawn or told."""
        self.names[name] = replace(cast("Zone | Counter", self.names[name]), **looks)

    def term(self, heading: str, body: Formula) -> None:
        self.declare(term(heading, body))

    def routine(self, heading: str, *body: Piece) -> None:
        self.declare(routine(heading, *body))

    def on(self, event: str, *body: Piece, rank: int = 0) -> None:
        """Adds a trigger. Those of one event run from the lowest rank up."""
        self.triggers.append((rank, routine(event, *body)))

    def add(self, moment: At, piece: Piece | Callable[[PlayPhase], Piece], rank: int = 0) -> None:
        """One moment's statements run from the lowest rank up.

        A function is asked once all is declared; for a moment of play, it is asked for each play phase.
        """
        self._added.setdefault(moment, []).append((rank, piece))

    def forget(self, *moments: At) -> None:
        for moment in moments:
            self._added.pop(moment, None)

    def at(self, moment: At, phase: PlayPhase | None = None) -> x.Block:
        added = sorted(self._added.get(moment, ()), key=lambda pair: pair[0])
        return block(*(piece(cast("PlayPhase", phase)) if callable(piece) else piece for _, piece in added))

    def own(self, name: str, phase: PlayPhase) -> str:
        """A name for something that each play phase has its own of."""
        return name if phase == self.f.plays[0] else f"{name}_2"

    def path_of(self, part: object) -> Path:
        return next(path for path, other in self.f.find(type(part)) if other == part)

    def over_side(self, value: str, seat: str = "me") -> str:
        """The sum for a seat and its partners, of a value that has `{}` for the seat."""
        own = value.format("my" if seat == "me" else seat)
        return f"sum({value.format('partner')} for partner in side({seat}))" if self.f.setup.teams else own


def term(heading: str, body: Formula) -> TermDefinition:
    return TermDefinition(*read_heading(heading), formula(body))


def routine(heading: str, *body: Piece) -> RoutineDefinition:
    return RoutineDefinition(*read_heading(heading), block(*body))


def mentioned(declared: Declared) -> frozenset[str]:
    if isinstance(declared, TermDefinition):
        return declared.body.names.difference(declared.parameters)
    if isinstance(declared, RoutineDefinition):
        return x.names_in(declared.body).difference(declared.parameters)
    if isinstance(declared, Counter) and declared.starts:
        return formula(declared.starts).names
    return frozenset()
