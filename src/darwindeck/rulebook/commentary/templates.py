"""Fills in a program's templates, as `compiler/text.py` describes them."""

import re
from typing import NamedTuple

from darwindeck.language import words
from darwindeck.language.kinds import Kind
from darwindeck.rulebook.commentary.voice import Voice, number_name, printable
from darwindeck.simulation.history import Move, Noted

_HOLE = re.compile(r"\{:?([^}]*)\}")
_SEAT = re.compile(r"\{seat (\d)\}")


class Said(NamedTuple):
    seats: list[int]
    """The subject, if it is seats. The words then start with a verb in the third person singular."""
    words: str


def phrase(voice: Voice, template: str, what: str) -> str:
    """A verb's or a zone's words. With nothing to put in the `{}`, they end before it."""

    def seat(hole: re.Match[str]) -> str:
        return voice.name(int(hole[1])) if int(hole[1]) < voice.text.players else hole[0]

    text = printable(_SEAT.sub(seat, template))
    return (text.replace("{}", what) if what else text.partition("{}")[0]).strip()


def chosen(voice: Voice, move: Move) -> str:
    if move.verb.argument is Kind.SEAT and move.argument == str(move.seat):
        return "yourself" if move.seat == voice.you else "themself"
    if move.verb.names and move.argument:
        return number_name(move.verb.names, int(move.argument))
    return voice.value(move.verb.argument, move.argument) if move.verb.argument and move.argument else ""


def offer(voice: Voice, move: Move) -> str:
    """A legal move, as it is put to the mover: `play Q♠`, `ask West for 7s`."""
    what, template = chosen(voice, move), move.verb.offer
    return phrase(voice, template if "{}" in template else template + " {}", what)


def said(voice: Voice, noted: Noted) -> Said:
    text, values = noted.note.text, list(zip(noted.note.kinds, noted.values, strict=True))
    subject: list[int] = []
    if text.startswith("{} ") and values[0][0] in (Kind.SEAT, Kind.SEATS) and (subject := _seats(values[0][1])):
        text, values = text[3:], values[1:]
    left = iter(values)

    def filled(hole: re.Match[str]) -> str:
        given = next(left, None)
        return _in_form(voice, *given, hole[1]) if given else hole[0]

    return Said(subject, printable(_HOLE.sub(filled, text)).strip())


def _seats(value: object) -> list[int]:
    return [seat for seat in (value if isinstance(value, tuple) else [value]) if isinstance(seat, int)]


def _in_form(voice: Voice, kind: Kind, value: object, form: str) -> str:
    if form == "whose" and kind in (Kind.SEAT, Kind.SEATS):
        return voice.whose(_seats(value))
    n = len(value) if isinstance(value, tuple) else value if kind in (Kind.NUMBER, Kind.TRUTH) else None
    if not form or not isinstance(n, int):
        return voice.value(kind, value)
    if "|" in form:
        return dict(enumerate(form.split("|"))).get(n, str(n))
    if form in ("point", "scores"):
        return words.points(+n) if form == "point" else words.scores(n, third_person=True)
    return words.count(n, form)
