"""Expressions as conditions. Each comes with its opposite, so that `not` never has to be said as a word apart."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.cards import SUITS
from darwindeck.language.inference import COMPARISONS
from darwindeck.language.kinds import MEMBER, PLURAL, Kind
from darwindeck.language.naming import as_noun
from darwindeck.language.phrases import nouns, sets, stores
from darwindeck.language.phrases.wording import Clause, Form, Grip, Phrase, a, being, noun_for, singular
from darwindeck.language.rules import TermDefinition

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_NUMBERS = {"==": "", "!=": "not ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}
_COUNTS = _NUMBERS | {"==": "exactly ", "!=": "other than exactly ", "<": "fewer than "}
_RANKS = {"<": "lower than", "<=": "no higher than", ">": "higher than", ">=": "no lower than"}
_MEANS_SOME = {(">", 0): True, ("!=", 0): True, (">=", 1): True, ("==", 0): False, ("<=", 0): False, ("<", 1): False}
_FEATURES = ("suit", "suits", "rank", "ranks", "colour")
_NUMERIC = (Kind.NUMBER, Kind.TRUTH)


def clause(v: Voice, node: x.Expr) -> Clause:
    match node:
        case x.Quoted(_, inner):
            return clause(v, inner)
        case x.Constant(value):
            always = Clause("this is always so", "this is never so")
            return always if value else ~always
        case x.Unary("not", operand):
            return ~clause(v, operand)
        case x.Binary("and" | "or" as op):
            return _joined(v, node, op)
        case x.Binary("in" | "not in" as op, left, right):
            return _membership(v, left, right) if op == "in" else ~_membership(v, left, right)
        case x.Binary(op, left, right) if op in COMPARISONS:
            if isinstance(left, x.Constant):
                op, left, right = _MIRRORED.get(op, op), right, left
            return _comparison(v, op, left, right)
        case x.Binary("&", left, right) if v.kind(node) in PLURAL:
            return _membership(v, *((left, right) if v.kind(left) is v.kind(node) else (right, left)))
        case x.Conditional(then, condition, otherwise):
            either = x.Binary("and", condition, then), x.Binary("and", x.Unary("not", condition), otherwise)
            return clause(v, x.Binary("or", *either))
        case x.Name(name) if name in v.local and v.local[name].kind is Kind.TRUTH:
            text = v.local[name].text
            if text.startswith("whether "):
                return Clause(text.removeprefix("whether "), f"it is not so that {text.removeprefix('whether ')}", True)
            return Clause(f"{text} holds", f"{text} does not hold")
        case x.Name(name) if name in v.setting.wordings and name not in v.setting.own and v.kind(node) is Kind.TRUTH:
            yes, no = str(v.setting.wordings[name]).split(" | ")
            return Clause(yes, no)
        case x.Name() | x.Own() | x.Index() if v.names.store(node) and v.kind(node) is Kind.TRUTH:
            if state := stores.in_state(v, node):
                return being(*state)
            marker = stores.held(v, node).subject
            return Clause(f"{marker} is on", f"{marker} is off")
        case x.Name(name) if name not in v.local and isinstance(v.setting.declared.get(name), TermDefinition):
            return clause(v, x.Call(name))
        case x.Call("sets", (cards, x.Constant(int(size))), ()) if size > 1 and v.noun(cards).form is Form.HOLDER:
            least, what = words.number(size), f"cards of one rank {v.noun(cards).quality.one}"
            return Clause(f"there are {least}{' or more' * (size < len(SUITS))} {what}", f"there are no {least} {what}")
        case x.Call():
            told = nouns.call(v, node)
            return told if isinstance(told, Clause) else _some(v, node, told)
    return _some(v, node, v.noun(node))


def _joined(v: Voice, node: x.Expr, op: str) -> Clause:
    def operands(one: x.Expr) -> list[x.Expr]:
        return operands(one.left) + operands(one.right) if isinstance(one, x.Binary) and one.op == op else [one]

    first, *rest = operands(node)
    parts = [clause(v, first), *(clause(replace(v, first=None), one) for one in rest)]

    def side(texts: list[str], joint: str) -> str:
        comma = any(len(text.split()) > 7 or " and " in text or " or " in text for text in texts[:-1])
        return f"{',' * comma} {joint} ".join(texts)

    other = "or" if op == "and" else "and"
    return Clause(side([one.within for one in parts], op), side([(~one).within for one in parts], other), True)


def _some(v: Voice, node: x.Expr, it: Phrase) -> Clause:
    """That a number is not 0, or that a set has something in it."""
    if it.kind in _NUMERIC:
        return _comparison(v, "!=", node, x.Constant(0), it)
    if it.form is Form.HOLDER:
        if it.text.startswith("everyone's "):
            where = it.members.many.replace("everyone's", "their")
            where = it.text.removeprefix("everyone's ") if it.text.endswith("cards") else where
            if where == "cards in their hand":
                return Clause("someone has cards in hand", "all hands are empty")
            return Clause(f"someone has {where}", f"nobody has {where}")
        if not it.text.endswith("cards"):
            return ~being(it, "empty")
        if owner := stores.owner_of(v, node):
            seat, cards = v.noun(owner), stores.title(v.names.store(node))  # type: ignore[arg-type]
            has = f"{seat.subject} {seat.verb('has')}"
            return Clause(f"{has} any {cards}", f"{has} no {cards}")
    if it.group or it.form is Form.HOLDER:
        return exists(it)
    if it.is_whole and it.text.startswith("your ") and it.grip is Grip.FIRM:
        what = it.text.removeprefix("your ")
        return Clause(f"you have any {what}", f"you have no {what}")
    if it.text.startswith("the ") and it.grip is Grip.FIRM and (it.kind in MEMBER or " of " not in it.text):
        what = it.text.removeprefix("the ")
        if it.plural:
            return Clause(f"there are any {what}", f"there are no {what}")
        if it.kind not in MEMBER:
            return Clause(f"there is {a(what)}", f"there is no {what}")
    if it.kind in MEMBER:
        return exists(it)
    return Clause(f"{it.subject} {it.verb('exists')}", f"{it.subject} {it.verb('does').removesuffix('e')} not exist")


def exists(among: Phrase) -> Clause:
    one = sets.members(among).one
    return Clause(f"there is {a(one)}", f"there is no {one}")


def _membership(v: Voice, member: x.Expr, of: x.Expr) -> Clause:
    it = v.noun(member)
    if it.sure and (race := _race(v, of)):
        return _unbeaten(it, race)
    what = sets.belonging(v, it, of)
    said = being(it, what)
    return said._replace(no=being(it, f"({what})").no) if " and " in what or " but " in what else said


class Race(NamedTuple):
    """To have the most, or the fewest, of something."""

    end: str
    things: str
    trails: bool
    """Whether the things end in a clause, which nothing can follow."""


def my_race(v: Voice, condition: x.Expr) -> Race | None:
    """If the condition is that the player leads one."""
    match condition:
        case x.Binary("in", x.Name("me"), leaders):
            return _race(v, leaders)
    return None


def _race(v: Voice, leaders: x.Expr) -> Race | None:
    """If the leaders are those of all the players who have the most or fewest of some things of their own."""
    match leaders:
        case x.Call("most" | "fewest" as end, (x.Each(x.Call("len", (things,))) as series,), ()):
            is_theirs = any(isinstance(one, x.Own) and series.variable in one.names for one in things.walk())
            if not is_theirs or series.source != x.Name("everyone") or series.condition:
                return None
        case _:
            return None
    they = Phrase("they", Kind.SEAT, plural=True, whose="their", sure=True)
    inner = replace(v, first=None).given(**{series.variable: they})
    of, group = sets.source(inner, things), sets.different(inner, things)
    many = of.text.removeprefix("their ") if of.is_whole else sets.members(of).many
    return Race(end, sets.shortened((group and group.many) or many), not group and of.grip is not Grip.FIRM)


def _unbeaten(seat: Phrase, race: Race) -> Clause:
    """`you have or tie for the most won cards`."""
    more = "more" if race.end == "most" else "fewer"
    beaten = f"has {more} {race.things} than {seat.last}"
    if race.trails:
        beaten = f"has {more} of these than {seat.last}: {race.things}"
    is_direct = seat.last == "you" and "their" not in race.things.split() and not race.trails
    unbeaten = f"you have or tie for the {race.end} {race.things}" if is_direct else f"nobody {beaten}"
    return Clause(unbeaten, f"someone {beaten}", race.trails)


def _comparison(v: Voice, op: str, left: x.Expr, right: x.Expr, said: Phrase | None = None) -> Clause:
    if right == x.Constant(None) or right == x.Name("nobody"):
        return clause(v, left) if op == "!=" else ~clause(v, left)
    if v.kind(left) is Kind.TRUTH and isinstance(right, x.Constant) and op in ("==", "!=") and right.value in (0, 1):
        return clause(v, left) if (op == "==") == bool(right.value) else ~clause(v, left)
    number = right.value if isinstance(right, x.Constant) else None
    some = None if number is None else _MEANS_SOME.get((op, number))
    if some is not None and isinstance(left, x.Call) and left.name == "len" and left.arguments:
        return clause(v, left.arguments[0]) if some else ~clause(v, left.arguments[0])
    if op in ("==", "!=") and (shared := _shared(v, left, right)):
        return shared if op == "==" else ~shared
    this, that = said or v.noun(left), v.noun(right)
    if this.kind in _NUMERIC or that.kind in _NUMERIC:
        return Clause(_amounts(v, op, left, this, that), _amounts(v, _OPPOSITE[op], left, this, that))
    if op in _RANKS:
        v.note(rank_order(v))
        return being(this, f"{_RANKS[op]} {that.last}")
    plain = that.form is Form.SORT or Kind.SEAT in (this.kind, that.kind) or that.sure
    if this.kind is Kind.SEAT and that.whose == "your":
        this, that = that, this
    if this.kind is Kind.SEATS and that.kind is Kind.SEAT and this.plural:
        alone = being(that, f"the only one of {this.last}")
        return alone if op == "==" else ~alone
    text = a(that.members.one) if that.form is Form.SORT and that.kind is Kind.RANK else that.last
    same = being(this, text if plain and this.kind not in MEMBER else f"the same as {that.last}")
    return same if op == "==" else ~same


def _shared(v: Voice, left: x.Expr, right: x.Expr) -> Clause | None:
    """`A and B have the same suit`."""
    match left, right:
        case x.Call(name, (one,), ()), x.Call(other, (two,), ()) if name == other and name in _FEATURES:
            pair = f"{v.noun(one).within()} and {v.noun(two).within()}"
            return Clause(f"{pair} have the same {name}", f"{pair} do not have the same {name}")
    return None


def _amounts(v: Voice, op: str, left: x.Expr, this: Phrase, that: Phrase) -> str:
    if that.text.isdecimal():
        number = int(that.text)
        if this.form is Form.COUNTED and (owner := stores.owner_of(v, left)) and isinstance(left, x.Own):
            seat, what = v.noun(owner), as_noun(left.name)
            amount = {(">", 0): "any", ("==", 0): "no", ("<=", 0): "no"}.get((op, number))
            what = singular(what) if number == 1 else what
            return f"{seat.subject} {seat.verb('has')} {amount or _COUNTS[op] + that.text} {what}"
        if isinstance(left, x.Call) and left.name == "len" and left.arguments and op != "!=":
            of = sets.source(replace(v, first={}), left.arguments[0])
            if of.form is Form.HOLDER or (
                of.text.startswith("the cards in ") and v.kind(left.arguments[0]) is Kind.PLACE
            ):
                of = v.noun(left.arguments[0])
                if not of.text.endswith("cards") and not of.text.startswith("everyone's"):
                    return f"{of.subject} {of.verb('has')} {_COUNTS[op]}{words.count(number, noun_for(Kind.CARD))}"
            group = sets.members(of)
            things = group.one if number == 1 else group.many
            return f"there {'is' if number == 1 else 'are'} {_COUNTS[op]}{words.number(number)} {things}"
    equal = "equal to " * (op in ("==", "!=") and not that.text.lstrip("−").isdecimal())
    return being(this, f"{_NUMBERS[op]}{equal}{that.within(Grip.JOINED) if ',' not in that.text else that.last}").yes


def rank_order(v: Voice) -> str:
    order = " ".join(map(words.rank_letter, v.setting.order))
    return f"One card is higher or lower than another by rank alone: from low to high, {order}."
