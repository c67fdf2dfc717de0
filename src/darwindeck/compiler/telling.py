"""Statements that only speak to people. They become notes, which playouts pass over."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from darwindeck.compiler import calls
from darwindeck.compiler.text import COST, REFUSAL, SAID, Note
from darwindeck.language import syntax as x
from darwindeck.language.code import SEAT, Operand
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import MOST_NOTES
from darwindeck.language.primitives import ACTS
from darwindeck.language.scope import leak
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import MINE, PUBLIC

if TYPE_CHECKING:
    from darwindeck.compiler.statements import Statements

_BLANK = x.Text("")
_NO_STOP = (x.Keyword("guesses", x.Constant(1)),)
_HOLE = re.compile(r"\{:?([^}]*)\}")


def only_tells(statement: x.Statement) -> bool:
    if type(statement) is x.Do:
        call = statement.call
        informs = call.name in WAYS or call.name == "peek" or (call.name == "show" and call.keywords == _NO_STOP)
        return informs and ACTS.isdisjoint(x.names_in(call.arguments))
    if type(statement) is x.If:
        return all(map(only_tells, statement.then + statement.otherwise)) and ACTS.isdisjoint(statement.condition.names)
    if type(statement) is x.For:
        return all(map(only_tells, statement.body)) and ACTS.isdisjoint(statement.source.names)
    return False


def _note(c: Statements, note: Note, values: list[Operand]) -> None:
    number = c.notes.setdefault(note, len(c.notes))
    if number >= MOST_NOTES:
        raise RuleError(f"a game has at most {MOST_NOTES} different things to say; drop some")
    for value in values or [0]:
        c.code.emit("NOTE", number, SEAT, value)


def _words(node: x.Expr, holes: bool = False) -> x.Text:
    if not isinstance(node, x.Text) or (node.holes and not holes):
        raise RuleError(f"this should be words in quotes{'' if holes else ', with no braces'}; mend it", node.at)
    return node


def _say(c: Statements, call: x.Call) -> None:
    calls.may_act(c, "say(...)")
    written, tag = calls.arranged(call, ("text", "tag"), {"tag": _BLANK})
    text = _words(written, holes=True)
    if len(_HOLE.findall(text.text)) != len(text.holes):
        raise RuleError("braces here hold a value, as in {me}; use round brackets for anything else", text.at)
    try:
        if not ACTS.isdisjoint(x.names_in(text.holes[1:])):
            raise RuleError("only the first braces may hold an effect; do it first, and give its value a name")
        values = [c.typed(hole, Kind.ANY, PUBLIC, "saying it") for hole in text.holes]
        given = iter(values)  # words that a routine was given go into the template
        template = _HOLE.sub(lambda hole: v.extra if (v := next(given)).kind is Kind.TEXT else hole[0], text.text)
        values = [
            c.coerce(v, Kind.CARDS) if v.kind is Kind.PLACES else c.storable(v)
            for v in values
            if v.kind is not Kind.TEXT
        ]
    except RuleError as error:
        error.at = text.at if error.path is None else error.at
        raise
    if any(not re.fullmatch(r"[\w ,|'-]*", form) for form in _HOLE.findall(template)):
        raise RuleError("after a colon in braces comes a plain word, as in {n:card} or {me:whose}; mend it", text.at)
    note = Note(SAID, template, tuple(v.kind for v in values), _words(tag).text)
    _note(c, note, [c.bits(v) for v in values])


def _to_the_mover(c: Statements, note: Note, node: x.Expr) -> None:
    if c.only_asks:
        raise RuleError(f"{c.only_asks} may only ask; put this just before a choice")
    if c.guard > MINE:
        raise RuleError(leak(c.guard, "telling the mover"))
    _note(c, note, [c.bits(c.typed(node, note.kinds[0], MINE, "telling the mover"))])


def _explain(c: Statements, call: x.Call) -> None:
    cards, reason, verb = calls.arranged(call, ("cards", "reason", "verb"), {"verb": _BLANK})
    _to_the_mover(c, Note(REFUSAL, _words(reason).text, (Kind.CARDS,), _words(verb).text), cards)


def _cost(c: Statements, call: x.Call) -> None:
    verb, number = calls.arranged(call, ("verb", "number"))
    _to_the_mover(c, Note(COST, "", (Kind.NUMBER,), _words(verb).text), number)


WAYS: dict[str, Callable[[Statements, x.Call], None]] = {"say": _say, "explain": _explain, "cost": _cost}
