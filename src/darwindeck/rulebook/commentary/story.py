"""A history of events as lines that a player would say: a move, and what came of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from darwindeck.compiler.text import SAID
from darwindeck.genome import schema as s
from darwindeck.language import words
from darwindeck.language.kinds import Kind
from darwindeck.rulebook.commentary.voice import Voice, plural
from darwindeck.simulation.history import Dealt, Event, Move, Moved, Noted, Shown

_PHRASES = {
    "flip": "turn up {}",
    "draw stock": "draw {} from the stock",
    "draw discard": "take {} from the discards",
    "draw neighbour": "draw {}",
    "set": "meld {}",
    "run": "meld {}",
    "add": "lay off {}",
    "extend": "lay off {}",
    "knock": "knock by throwing {}",
    "stake": "stake {}",
    "swap": "swap {}",
    "all_in": "go all in",
    "alone": "go alone",
    "name": "name {}",
}
# The cards of these moves are those that are next seen to move.
_FETCHING = ("flip", "draw stock", "draw discard", "draw neighbour", "run")
_SHARED = ("pass", "check", "call", "fold", "bet")


@dataclass
class _Clause:
    verb: str
    text: str = ""
    cards: list[str] = field(default_factory=list)
    unseen: int = 0

    def add(self, moved: Moved) -> None:
        self.cards += moved.cards
        self.unseen += moved.count - len(moved.cards)


@dataclass
class Line:
    move: int
    """The number of moves made before the line begins."""
    last_move: int
    seats: list[int] = field(default_factory=list)
    """Who moved; nobody, in a line that only tells what happened."""
    results: list[str] = field(default_factory=list)
    notes: list[Noted] = field(default_factory=list)
    new_deal: bool = False
    text: str = ""
    _clauses: list[_Clause] = field(default_factory=list)

    @property
    def verbs(self) -> list[str]:
        return [clause.verb for clause in self._clauses]


def tell(voice: Voice, events: Iterable[Event], first_move: int = 0) -> list[Line]:
    teller = _Teller(voice, first_move)
    for event in events:
        teller.hear(event)
    for line in teller.lines:
        moves = [voice.agree(line.seats, _phrase(voice, clause)) for clause in line._clauses]
        head = [f"{voice.seats(line.seats)} {words.listed(moves)}"] if moves else []
        line.text = " ".join(map(words.sentence, head + _joined(voice, line.results)))
    return [line for line in teller.lines if line.text]


def _joined(voice: Voice, results: list[str]) -> list[str]:
    """`West wins the trick and scores 1 point`, where one seat does two things running."""

    def subject(result: str) -> str:
        first, second, *_ = [*result.split(), ""]
        return first if first in (*voice.names, "you") and second != "and" else result

    joined = []
    for who, alike in groupby(results, subject):
        said = list(alike)
        joined += said if who in said else [f"{who} {words.listed(one.removeprefix(who + ' ') for one in said)}"]
    return joined


def _phrase(voice: Voice, clause: _Clause) -> str:
    hidden = ["a card" if clause.unseen == 1 else words.count(clause.unseen, "card")] * bool(clause.unseen)
    what = " and ".join(filter(None, [clause.text, voice.cards(clause.cards), *hidden]))
    phrase = _PHRASES.get(clause.verb, clause.verb if "{}" in clause.verb else clause.verb + " {}")
    return phrase.format(what) if what else phrase.partition(" {")[0].partition(" by ")[0]


class _Teller:
    def __init__(self, voice: Voice, first_move: int) -> None:
        self.voice, self.moves, self.lines = voice, first_move, [Line(first_move, first_move - 1)]
        self._fetching: _Clause | None = None
        self._shows: set[str] = set()
        self._gains: dict[str, _Clause] = {}

    def hear(self, event: Event) -> None:
        if not isinstance(event, Moved | Noted):
            self._fetching, self._gains = None, {}
        match event:
            case Move():
                self._shows.clear()
                self._move(event)
                self.lines[-1].last_move = self.moves
                self.moves += 1
            case Moved():
                self._moved(event)
            case Shown():
                self._shown(event)
            case Noted():
                self._noted(event)
            case Dealt(dealer, shown):
                deals = self.voice.does(dealer, "deal")
                self._aside(deals + (f", showing {self.voice.cards(shown)}" if shown else "")).new_deal = True

    def _aside(self, text: str) -> Line:
        self.lines.append(Line(self.moves, self.moves - 1, results=[text]))
        return self.lines[-1]

    def _move(self, move: Move) -> None:
        line, clause = self.lines[-1], self._clause(move)
        if move.verb.name == "done":
            return
        plain = clause == _Clause(move.verb.name) and move.verb.name in _SHARED
        if plain and not line.results and line._clauses == [clause] and move.seat not in line.seats:
            line.seats.append(move.seat)
            return
        if line.seats != [move.seat] or line.results:
            line = Line(self.moves, self.moves, [move.seat])
            self.lines.append(line)
        last = line._clauses[-1] if line._clauses else None
        if last and last.verb == move.verb.name and (move.verb.argument is Kind.CARD or move.verb.name in _FETCHING):
            last.cards += clause.cards
            last.unseen += clause.unseen
        else:
            line._clauses.append(clause)
        self._fetching = line._clauses[-1] if move.verb.name in _FETCHING else None

    def _clause(self, move: Move) -> _Clause:
        verb, argument = move.verb.name, move.argument
        if verb == "run" or (argument is None and move.verb.argument is not Kind.CARD):
            return _Clause(verb)
        if move.verb.argument is Kind.CARD or argument is None:
            return _Clause(verb, cards=[argument] if argument else [], unseen=argument is None)
        if verb.startswith("ask"):
            return _Clause("ask", f"{self.voice.name(int(verb[-1]))} for {plural(argument)}")
        if verb == "choose":
            return _Clause(verb, self.voice.name(int(argument)))
        return _Clause(verb, self.voice.move(f"{verb} {argument}").removeprefix(f"{verb} "))

    def _moved(self, moved: Moved) -> None:
        voice, (source, giver, _), (destination, owner, _) = self.voice, moved.source, moved.destination
        line = self.lines[-1]
        if destination == "stock" or source == "shown" or (source == "stock" and destination == "discard"):
            return
        if self._fetching and owner in (None, *line.seats) and destination != "table":
            self._fetching.add(moved)
            if giver is not None and owner not in (None, giver):
                self._fetching.verb = f"draw {{}} from {voice.name(giver)}"
            if self._fetching.verb != "draw stock" or not voice.facts.has(s.ForceDraw):
                self._fetching = None
        elif destination == "shown" and source == "hand" and giver is not None:
            line.results.append(voice.does(giver, f"hand over {voice.cards(moved.cards)}"))
        elif source == "chosen" and giver is not None:
            line.results.append(voice.does(giver, f"turn up {voice.cards(moved.cards)}"))
        elif source == "stock" and destination in ("table", "house"):
            self._gain(moved, "the table gets" if destination == "table" else "the house draws")
        elif (
            destination == "hand"
            and owner is not None
            and source not in ("table", "face_down", "claimed_pile", "spoils")
        ):
            if source == "stock":
                self._gain(moved, voice.does(owner, "draw"))
            elif moved.cards:
                self._gain(moved, voice.does(owner, "get"))

    def _gain(self, moved: Moved, who: str) -> None:
        """Cards that go one by one to the same place are told together."""
        said = self.lines[-1].results
        if who in self._gains:
            said.remove(_phrase(self.voice, self._gains[who]))
        self._gains.setdefault(who, _Clause(who)).add(moved)
        said.append(_phrase(self.voice, self._gains[who]))

    def _shown(self, shown: Shown) -> None:
        voice, (zone, owner, _), cards = self.voice, shown.place, self.voice.cards(shown.cards)
        if len(shown.audience) == 1 and owner is not None:
            self.lines[-1].results.append(f"{voice.whose(owner)} hand is {cards}")
        elif zone == "face_down":
            self.lines[-1].results.append(f"the claimed cards are {cards}")
        elif zone == "spoils":
            self.lines[-1].results += [f"the cards at stake are {cards}"] * (len(shown.cards) > voice.facts.players)
        else:
            text = f"the {zone} holds {cards}" if owner is None else voice.does(owner, f"show {cards}")
            if text not in self._shows:  # a hand may be shown at the showdown, and again for its cards' points
                self._shows.add(text)
                self._aside(text)

    def _noted(self, noted: Noted) -> None:
        if noted.note.role == SAID:
            values = iter(noted.values)
            self.lines[-1].results.append(re.sub(r"\{[^}]*\}", lambda _: str(next(values)), noted.note.text))
            self.lines[-1].notes.append(noted)
