"""A history of events as lines that a player would say: a move, and what came of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import cast

from darwindeck.compiler.text import SAID, Verb, third_person
from darwindeck.language import words
from darwindeck.language.declarations import SeenBy
from darwindeck.language.kinds import Kind
from darwindeck.language.naming import PREPOSITIONS, is_plural, zone_name
from darwindeck.rulebook.commentary.templates import Said, chosen, phrase, said
from darwindeck.rulebook.commentary.voice import Voice, label, sentence
from darwindeck.simulation.history import Dealt, Event, Move, Moved, Noted, Place, Shown

_FETCHING = ("draw", "take")


@dataclass
class _Clause:
    """Some words, and what goes in their `{}`."""

    seats: list[int]
    template: str
    verb: Verb | None = None
    named: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    unseen: int = 0
    after: str = ""

    def add(self, moved: Moved) -> None:
        self.cards += [name for name in moved.cards if name not in self.cards]
        self.unseen += moved.count - len(moved.cards)

    def told(self, voice: Voice) -> Said:
        kind = self.verb.argument if self.verb else None
        noun = "card" if kind in (None, Kind.CARD) else f"secret {kind}"
        hidden = [f"a {noun}" if self.unseen == 1 else words.count(self.unseen, noun)] * bool(self.unseen)
        what = " and ".join(filter(None, [*self.named, voice.cards(self.cards), *hidden]))
        return Said(self.seats, phrase(voice, self.template, what) + self.after)


@dataclass
class Line:
    move: int
    """The number of moves made before the line begins."""
    last_move: int
    seats: list[int] = field(default_factory=list)
    """Who moved; nobody, in a line that only tells what happened."""
    tags: set[str] = field(default_factory=set)
    """Of what was said in it."""
    new_deal: bool = False
    text: str = ""
    _shows: bool = False
    _moves: list[_Clause] = field(default_factory=list)
    _results: list[_Clause] = field(default_factory=list)

    @property
    def verbs(self) -> list[Verb]:
        return [clause.verb for clause in self._moves if clause.verb]


def tell(voice: Voice, events: Iterable[Event], first_move: int = 0) -> list[Line]:
    teller = _Teller(voice, first_move)
    for event in _gathered(events):
        teller.hear(event)
    lines = _merged(voice, [line for line in teller.lines if line._moves or line._results])
    for line in lines:
        told = [clause.told(voice) for clause in (*line._moves, *line._results)]
        if len(line.seats) > 1 and " " in told[0].words:
            told[0] = Said([], f"{voice.seats(line.seats)} each {voice.agree(line.seats, told[0].words)}")
        line.text = " ".join(map(sentence, _joined(voice, told)))
    return [line for line in lines if line.text]


def _phrases(voice: Voice, line: Line) -> list[str]:
    return [clause.told(voice).words for clause in line._moves]


def _gathered(events: Iterable[Event]) -> Iterator[Event | list[Shown]]:
    """The places of a row that are shown together come as one list."""
    shown: list[Shown] = []
    for event in events:
        last = shown[-1].place if shown else None
        if last and not (isinstance(event, Shown) and event.place[:2] == last[:2] and _rises(last, event.place)):
            yield shown
            shown = []
        if isinstance(event, Shown):
            shown.append(event)
        else:
            yield event
    if shown:
        yield shown


def _is_wager(verb: Verb) -> bool:
    return "wager" in verb.tags


def _ends_a_line(last: Verb, following: Verb) -> bool:
    """What a seat does after passing answers another question."""
    passed = last.argument is None and ("pass" in last.tags or last.name == "pass")
    return passed or _is_wager(last) != _is_wager(following)


def _template(verb: Verb) -> str:
    """A bare `draws` wants the cards that are drawn."""
    is_bare = verb.name in _FETCHING and verb.says == third_person(verb.name)
    return verb.says + " {}" * is_bare


def _rises(one: Place, other: Place) -> bool:
    return (one[2] or 0) < (other[2] or 0)


def _merged(voice: Voice, lines: list[Line]) -> list[Line]:
    """`West and North pass`, where seats do the same and nothing comes of it. The reader's move starts a line."""
    merged: list[Line] = []
    for line in lines:
        last = merged[-1] if merged else None
        plain = len(line._moves) == 1 and not (line._moves[0].named or line._moves[0].cards)
        alike = plain and last and not last._results and _phrases(voice, last) == _phrases(voice, line)
        if last and alike and line.seats[0] not in (*last.seats, voice.you):
            last.seats += line.seats
            last.last_move, last.tags, last._results = line.last_move, line.tags, line._results
        else:
            merged.append(line)
    return merged


def _joined(voice: Voice, results: list[Said]) -> Iterator[str]:
    """`West wins the trick and scores 1 point`, where the same seats do two things running."""
    for seats, alike in groupby((one for one in results if one.words), lambda one: one.seats):
        phrases = [one.words for one in alike]
        yield from [voice.does(seats, *_verb_said_once(phrases))] if seats else phrases


def _verb_said_once(phrases: list[str]) -> list[str]:
    """`draws 5♦ and a card`. A bare verb gives way to the fuller phrase that follows it."""
    following = [*(phrase.partition(" ")[0] for phrase in phrases[1:]), None]
    phrases = [one for one, verb in zip(phrases, following, strict=True) if one != verb]
    verbs, _, objects = zip(*(phrase.partition(" ") for phrase in phrases), strict=True)
    rambles = len(objects) > 2 and not PREPOSITIONS.isdisjoint(" ".join(objects).split())
    if len(set(verbs)) > 1 or not all(objects) or rambles:
        return phrases
    return [words.listed([phrases[0], *objects[1:]])]


class _Teller:
    def __init__(self, voice: Voice, first_move: int) -> None:
        self.voice, self.moves, self.lines = voice, first_move, [Line(first_move, first_move - 1)]
        self._move: Move | None = None
        # The last move's clause, while the cards that move next are its own; and the way that those went.
        self._claims: _Clause | None = None
        self._way: tuple[Place, Place] | None = None
        # In this line: the cards that a move has named, and those that everyone has seen.
        self._named: set[str] = set()
        self._public: set[str] = set()
        self._gains: list[_Clause] = []
        self._score: tuple[Noted, _Clause] | None = None  # the last thing told, if it was a score

    def hear(self, event: Event | list[Shown]) -> None:
        if not isinstance(event, Moved | Noted):
            self._claims, self._gains = None, []
        if not isinstance(event, Noted):
            self._score = None
        match event:
            case Move():
                self._made(event)
                self.lines[-1].last_move = self.moves
                self.moves += 1
            case Moved():
                self._moved(event)
            case list():
                self._shown(event)
            case Noted() if event.note.role == SAID:
                self._said(event)
            case Dealt(dealer, shown):
                showing = f", showing {self.voice.cards(shown)}" if shown else ""
                self._apart(_Clause([dealer], "deals", after=showing)).new_deal = True
                self._move, self._named, self._public = None, set(), set()

    def _apart(self, result: _Clause) -> Line:
        self.lines.append(Line(self.moves, self.moves - 1, _results=[result]))
        return self.lines[-1]

    def _made(self, move: Move) -> None:
        line, verb, self._move, self._way = self.lines[-1], move.verb, move, None
        if not verb.says:
            return
        if line.seats != [move.seat] or line._results or _ends_a_line(line.verbs[-1], verb):
            line, self._named, self._public = Line(self.moves, self.moves, [move.seat]), set(), set()
            self.lines.append(line)
        fetches = verb.argument is None and "{}" in _template(verb)
        adds_up = fetches or verb.argument in (Kind.CARD, Kind.PLACE)
        # An aside is about the move before it alone.
        if not (adds_up and line.verbs[-1:] == [verb]) or line._moves[-1].after.endswith(")"):
            line._moves.append(_Clause(line.seats, _template(verb), verb))
        clause = line._moves[-1]
        if verb.argument is Kind.CARD:
            clause.cards += [move.argument] if move.argument else []
            self._named.update(() if verb.secret else clause.cards)
        elif move.argument:
            clause.named.append(chosen(self.voice, move))
        clause.unseen += bool(verb.argument and not move.argument)
        self._claims = clause if fetches or verb.argument is Kind.CARD else None

    def _moved(self, moved: Moved) -> None:
        source, there = (self.voice.zones[place[0]] for place in (moved.source, moved.destination))
        if source.seen_by is SeenBy.EVERYONE:
            self._public.update(moved.cards)
        if self._move is None and there.name == "stock" and moved.cards and source.seen_by is SeenBy.EVERYONE:
            # Such as a turn-up, which people expect to go on seeing.
            self.lines[-1]._results.append(_Clause([], "the stock gets {}", cards=list(moved.cards)))
        if self._is_the_moves_own(moved) or source.quiet or there.says == "":
            return
        givers, takers = (self.voice.owners(*place[:2]) for place in (moved.source, moved.destination))
        line, mover = self.lines[-1], self._move.seat if self._move else None
        result = self._arrival(moved, givers, takers)
        gain = next((one for one in self._gains if (one.seats, one.template) == (result.seats, result.template)), None)
        implied = moved.cards and self._named.issuperset(moved.cards) and (not takers or mover in takers)
        if (implied and not gain) or (self._is_chosen(moved.destination) and source.name == "hand" and mover in givers):
            return
        if (
            self._is_chosen(moved.source)
            and mover in takers
            and moved.cards
            and not line._results
            and line._moves[-1].named
        ):
            line._moves[-1].named[-1] += f" ({self.voice.cards(moved.cards)})"
            return
        if not moved.cards and source.name != "stock" and not there.places:
            return
        if gain is None:
            self._gains.append(gain := result)
            self._tell_of(result, in_a_row=bool(source.places or there.places))
        gain.add(moved)

    def _tell_of(self, result: _Clause, in_a_row: bool) -> None:
        """Each seat's part in a row has a line of its own, and so has each seat's show of cards."""
        line = self.lines[-1]
        subjects = [one for one in (line.seats, *(clause.seats for clause in line._results)) if one]
        shares = result.seats and any(one != result.seats for one in subjects)
        if (in_a_row and shares) or (subjects and line._shows and not result.seats):
            self._apart(result)
        else:
            line._results.append(result)

    def _is_the_moves_own(self, moved: Moved) -> bool:
        """Whether these are the cards that the last move named, or that fill its `{}`. If so they go in its clause."""
        clause, move, way = self._claims, self._move, (moved.source, moved.destination)
        if clause is None or move is None or moved.destination[0] == "stock":
            return False
        if move.verb.argument:
            self._claims = None
            takers = self.voice.owners(*moved.destination[:2])
            if move.argument in moved.cards:
                clause.add(moved)
                if takers and move.seat not in takers and move.verb.says.endswith("{}"):
                    their_own = takers == self.voice.owners(*moved.source[:2])
                    clause.after = f" {'for' if their_own else 'to'} {self.voice.seats(takers)}"
            return move.argument in moved.cards or not (move.argument or moved.cards)
        if self._way not in (None, way):
            self._claims = None
            return False
        self._way, givers = way, self.voice.owners(*moved.source[:2])
        clause.add(moved)
        if givers and move.seat not in givers:
            clause.after = f" from {self.voice.seats(givers)}"
        if moved.destination[0] != "hand":
            self._named.update(moved.cards)
        return True

    def _is_chosen(self, place: Place) -> bool:
        move = self._move
        if move is None or (move.verb.row, move.argument) != (place[0], str(place[2])):
            return False
        return self.lines[-1].seats == [move.seat] and move.seat in (self.voice.owners(*place[:2]) or [move.seat])

    def _arrival(self, moved: Moved, givers: list[int], takers: list[int]) -> _Clause:
        there, place = self.voice.zones[moved.destination[0]], moved.destination[2]
        where = (
            f"{label(there).lower() if not takers else 'place'} {place}" if place else f"the {zone_name(there.name)}"
        )
        seats = takers or givers
        if not seats:  # the last to move may only have been answering, so `says` has no sure subject
            if there.label and not place and there.name.split("_")[0] not in there.label.lower():
                return _Clause([], f"{label(there)}: {{}}")
            return _Clause([], f"{where} {'get' if is_plural(where) and not place else 'gets'} {{}}")
        if there.says:
            return _Clause(seats, there.says)
        is_the_mover = seats == self.lines[-1].seats
        if is_the_mover and self._is_chosen(moved.destination):
            return _Clause(seats, "puts {} there")
        if is_the_mover and self._is_chosen(moved.source) and not (takers or place):
            return _Clause(seats, "takes {} from there")
        if place or not takers:
            return _Clause(seats, f"puts {{}} in {where}")
        drawn = moved.source[0] == "stock"
        if there.name == "hand":
            return _Clause(takers, "draws {}" if drawn else "gets {}")
        own = f"{'your' if self.voice.you in takers else 'their'} {zone_name(there.name)}"
        return _Clause(takers, f"{'draws' if drawn else 'adds'} {{}} to {own}")

    def _shown(self, shown: list[Shown]) -> None:
        voice, line, (name, owner, _) = self.voice, self.lines[-1], shown[0].place
        zone, owners, cards = voice.zones[name], voice.owners(name, owner), {c for one in shown for c in one.cards}
        places, across = [voice.cards(one.cards) for one in shown], zone.columns or len(shown)
        across = across if len(shown) == zone.places else len(shown)
        text = " / ".join(" ".join(places[at : at + across]) for at in range(0, len(places), across))
        what, to_all = name.replace("_", " "), len(shown[0].audience) > 1
        if len(shown) == 1 and self._is_chosen(shown[0].place) and line._moves and line._moves[-1].named:
            if not cards <= self._public.union(*(clause.cards for clause in line._moves)):
                line._moves[-1].named[-1] += f" ({text})"
        elif not to_all:
            where = f"{voice.whose(owners) if owners else 'the'} {what}"
            line._results.append(_Clause([], f"{where} {'is' if name == 'hand' else 'holds'} {{}}", named=[text]))
        elif zone.seen_by is SeenBy.EVERYONE or not cards <= self._public:
            template = "shows {}" if owners else f"{label(zone)}: {{}}" if zone.label else f"the {what} holds {{}}"
            self._apart(_Clause(owners, template, named=[text]))._shows = True
        elif owners and line._results and not any(one.seats == owners for one in line._results):
            # Told again, for what is next said of it. A first telling that nothing came of can go.
            again = _Clause(owners, "shows {}", named=[text])
            self.lines = [one for one in self.lines if one.move < self.moves or one._results != [again]]
            self._apart(again)._shows = True
        if to_all:
            self._public |= cards

    def _said(self, noted: Noted) -> None:
        line, tag, (seats, text) = self.lines[-1], noted.note.tag, said(self.voice, noted)
        self._gains = []
        if self._way:
            self._claims = None
        if tag == "aside" and (clauses := line._results or line._moves):
            aside = self.voice.does(seats, text) if seats else text
            clauses[-1].after += f" ({aside})" if aside else ""
        elif tag == "score":
            self._scored(noted, _Clause(seats, "{}", named=[text]))
        else:
            self._score = None
            self._tell_of(_Clause(seats, "{}", named=[text]), in_a_row=False)
        self.lines[-1].tags.add(tag)

    def _scored(self, noted: Noted, result: _Clause) -> None:
        """Scores for one reason add up. Those that are not the doing of whoever was last told of start a line."""
        line = self.lines[-1]
        if self._score and not self._score[1].after and (total := _added(self._score[0], noted)):
            self._score[1].named = [said(self.voice, total).words]
            self._score = total, self._score[1]
            return
        subject = next((one.seats for one in reversed(line._results) if one.seats), line.seats)
        if (self._score and not self._score[1].after) or not subject or set(subject) & set(result.seats):
            line._results.append(result)
        else:
            self._apart(result)
        self._score = noted, result


def _added(one: Noted, other: Noted) -> Noted | None:
    """As one note, if they are alike but for their one number."""
    if one.note != other.note or one.note.kinds.count(Kind.NUMBER) != 1:
        return None
    at = one.note.kinds.index(Kind.NUMBER)
    before, after = one.values[:at], one.values[at + 1 :]
    if (before, after) != (other.values[:at], other.values[at + 1 :]):
        return None
    return replace(one, values=(*before, cast(int, one.values[at]) + cast(int, other.values[at]), *after))
