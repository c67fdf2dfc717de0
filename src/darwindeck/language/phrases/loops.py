"""Loops in words: through seats, through a set, so many times, or while something holds."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.phrases import sets
from darwindeck.language.phrases.spoken import CARD_ORDER, SUIT_ORDER, arguments, counted
from darwindeck.language.phrases.wording import Form, Phrase, Step, headed, noun_for

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

_ORDERS = {
    Kind.CARDS: CARD_ORDER,
    Kind.SUITS: f"Suits are gone through in the order {SUIT_ORDER}.",
    Kind.RANKS: "Ranks are gone through from the 2 up to the ace.",
}
_REPEATING = "repeating"


def loop(v: Voice, node: x.For | x.While) -> list[Step]:
    v = v.knowing()
    if isinstance(node, x.While):
        v = replace(v, first=None)
        forever = node.condition == x.Constant(True)
        heading = "repeat until told to stop" if forever else f"repeat for as long as {v.clause(node.condition).yes}"
        inner, through = v.knowing(node.condition), _REPEATING
    else:
        heading, inner, through = _heading(v, node)
    body = replace(inner, loops=(*v.loops, through)).steps(*node.body)
    if v.is_dealing and (dealt := _dealt_round(v, node)):
        return dealt
    if (
        "does this" not in heading
        and len(body) == 1
        and not body[0].items
        and body[0].text.startswith(("for each", "do this"))
    ):
        return [Step(f"{heading}: {body[0].text}", is_plain=False)]
    return [headed(heading, body, ", " if heading.startswith("for each") else ": ")] * bool(body)


def _dealt_round(v: Voice, node: x.Statement) -> list[Step]:
    """`deal a card from the stock to each row`. From a shuffled stock, the order makes no difference."""
    match node:
        case x.Do(x.Call("draw", (x.Name("stock"), x.Name() | x.Own(), *count), ())) if not x.names_in(count):
            return v.steps(node)
        case x.For(name, x.Name("everyone") | x.Call("places") as source, (inner,)) if name in inner.names:
            of = sets.source(v, source)
            each = Phrase(f"each {sets.members(of).one}", MEMBER[of.kind], sure=True)
            return _dealt_round(
                v.given(**{name: replace(each, form=Form.HOLDER) if of.kind is Kind.PLACES else each}), inner
            )
    return []


def jump(v: Voice, word: str) -> Step:
    through = v.loops[-1] if v.loops else _REPEATING
    inner = " (the innermost such list)" * (v.loops.count(through) > 1)
    if through == _REPEATING:
        return Step(("stop repeating" if word == "break" else "go straight on to the next repeat") + inner)
    return Step((f"stop going through the {through}s" if word == "break" else f"go on to the next {through}") + inner)


def _heading(v: Voice, node: x.For) -> tuple[str, Voice, str]:
    source, name = node.source, node.variable
    way = source.name if isinstance(source, x.Call) else ""
    used = any(name in statement.names for statement in node.body)
    if isinstance(source, x.Call) and way == "range" and len(source.arguments) == 1 and not used:
        count = v.noun(source.arguments[0])
        often = words.times(int(count.text)) if count.text.isdecimal() else counted(count, "time").text
        return f"do this {often}", v, _REPEATING
    given = {}
    if isinstance(source, x.Call) and way in ("going", "at_once"):
        given = arguments(source, ("seats", "start", "backward"))
        source = given["seats"]
    elif isinstance(source, x.Call) and way in ("rising", "falling"):
        given = arguments(source, ("cards", "by"))
        source = given["cards"]
    of = sets.source(v, source)
    if name == "me":
        return _acting(v, of, way, given), replace(v, has_actor=True), "player"
    of = of.as_cards if way in ("rising", "falling") else of
    inner, naming = sets.variable(v, name, of)
    order = ""
    if of.kind in (Kind.SEAT, Kind.SEATS):
        order = f", {_round(v, way, given)}"
    elif way in ("rising", "falling"):
        by = f" {v.noun(given['by']).text.removeprefix('the ')}" if "by" in given else ""
        order = f", from the {f'lowest{by} up' if way == 'rising' else f'highest{by} down'}"
        v.note(CARD_ORDER)
    elif of.kind in (Kind.PLACES, Kind.NUMBERS):
        order = " in order" if sets.members(of).is_open else ", in order"
    else:
        v.note(_ORDERS.get(of.kind, ""))
    return f"for each {sets.members(of).one}{naming * used}{order}", inner, noun_for(of.kind)


def _acting(v: Voice, seats: Phrase, way: str, given: dict[str, x.Expr]) -> str:
    as_you = ", as “you”" * v.has_actor
    if seats.kind is Kind.SEAT:
        return f"{seats.subject} {'do' if seats.plural else 'does'} this{as_you}"
    each = f"each {sets.members(seats).one}"
    if way == "at_once":
        return f"at the same time and in secret, {each} does this{as_you}"
    return f"{_round(v, way, given)}, {each} does this{as_you}"


def _round(v: Voice, way: str, given: dict[str, x.Expr]) -> str:
    if way != "going":
        return "in turn from the dealer's left"
    start = f"starting with {v.noun(given.get('start', x.Name('me'))).within()}"
    return f"in turn, {start} and going {direction(v, given.get('backward', x.Constant(False)))}"


def direction(v: Voice, backward: x.Expr) -> str:
    """`left`, or `left (right while …)`."""
    truth = v.clause(backward)
    settled = {v.clause("True"): "right", v.clause("False"): "left"}
    if truth.yes == "turns go to the right":
        return "left (or right, while play is reversed)"
    return settled.get(truth) or f"left (right while {truth.yes})"
