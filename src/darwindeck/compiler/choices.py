"""Choices: what is on offer, what a move betrays, and what may be kept while a player thinks."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from darwindeck.compiler import calls, series
from darwindeck.compiler.text import Verb, third_person
from darwindeck.language import card_tables as tables
from darwindeck.language import syntax as x
from darwindeck.language.code import ARG, EVERYTHING, PICK, Label, Operand, Reg
from darwindeck.language.kinds import MEMBER, SETS, Kind, Sight
from darwindeck.language.limits import MOST_OFFERS, MOST_VERBS
from darwindeck.language.primitives.moves import infer
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import HIDDEN, LOST, MINE, PUBLIC, Narrowing, Secret, Value

if TYPE_CHECKING:
    from darwindeck.compiler.statements import Statements

_VERB = re.compile(r"[a-z][a-z0-9_]*( [a-z0-9_]+)*")
_LONGEST_VERB = 30
_NO = x.Constant(False)
_CHOOSE = (
    ("verb", "options", "secret", "same_turn", "count", "least"),
    {"options": None, "secret": _NO, "same_turn": _NO, "count": None, "least": None},
)
_ONE, _PICKED = x.Name("(one)"), x.Name("(picked)")
_OFFERING = "offering a move on it"


class _Offered(NamedTuple):
    verb: int
    secret: bool
    options: Value | None
    bits: Reg
    tested: list[tuple[Narrowing, bool]]
    """Sets of the mover's cards that had to be empty, or not, for the move to be on offer."""
    gated: bool


def _verb(c: Statements, offer: x.Offer, options: Value | None) -> int:
    name, kind = offer.verb.lower(), MEMBER[options.kind] if options else None
    key = name, kind, offer.secret
    if key not in c.verbs:
        if not _VERB.fullmatch(name) or len(name) > _LONGEST_VERB:
            raise RuleError(f"a verb is a word or two of up to {_LONGEST_VERB} plain letters; mend {name!r:.40}")
        if len(c.verbs) == MOST_VERBS:
            raise RuleError(f"a game has at most {MOST_VERBS} kinds of move; let some share a verb")
        what = " place {}" if kind is Kind.PLACE and name != "place" else " {}" * bool(kind)
        declared, plain = c.rules.verbs.get(name), name.replace("_", " ") + what
        says, put = (declared.says, declared.offer) if declared else (None, None)
        row = options.place.store.name if options and options.place and kind is Kind.PLACE else ""
        tags, words = (frozenset(declared.tags), declared.words) if declared else (frozenset(), ())
        says = third_person(plain) if says is None else says
        names = declared.names if declared and kind is Kind.NUMBER else ()
        c.verbs[key] = len(c.verbs), Verb(name, kind, offer.secret, says, put or plain, tags, row, words, names)
    return c.verbs[key][0]


def _gate(c: Statements, condition: x.Expr, closed: Label, tested: list[tuple[Narrowing, bool]]) -> Sight:
    inner, wanted = condition, True
    while True:
        match inner:
            case x.Unary("not", operand) | x.Call("empty", (operand,), ()):
                inner, wanted = operand, not wanted
            case _:
                break
    if isinstance(inner, x.Binary) and inner.op != "&":
        return c.branch(condition, closed, False)
    v = c.storable(c.evaluate(inner))
    v = c.coerce(v, Kind.CARDS) if v.kind is Kind.PLACE else v
    if v.kind in SETS and _plain(v.narrowing) and v.narrowing:
        tested.append((v.narrowing, wanted))
    c.code.jump_if("IF_EQ" if wanted else "IF_NE", c.filled(v), 0, closed)
    return v.size_sight


def _plain(picked: Narrowing | None) -> bool:
    return bool(picked and picked.exact and picked.steps and all(op == "AND" for op, _ in picked.steps))


def _conjuncts(guard: x.Expr | None, origin: x.Origin | None = None) -> list[tuple[x.Expr, x.Origin | None]]:
    found = []
    for one in x.conjuncts(guard):
        found += _conjuncts(one.inner, one.origin) if isinstance(one, x.Quoted) else [(one, origin)]
    return found


def _offered(c: Statements, offer: x.Offer) -> _Offered:
    code, closed, variable = c.code, Label(), offer.variable or ""
    conditions = _conjuncts(offer.guard)
    own = [(one, origin) for one, origin in conditions if _is_about(one, variable)]
    gates = [(one, origin) for one, origin in conditions if not _is_about(one, variable)]
    result = code.copy(0) if gates else None
    tested: list[tuple[Narrowing, bool]] = []
    for condition, origin in gates:
        try:
            c.require(Value(Kind.TRUTH, sight=_gate(c, condition, closed, tested)), MINE, _OFFERING)
        except RuleError as error:
            raise c.blamed(error, x.Quoted(origin, condition) if origin else condition) from None
    options = _options(c, variable, own) if variable else None
    bits = c.options(options) if options else 1
    if result is None:
        result = code.reg(bits)
    else:
        code.set(result, bits, code.top)
        code.mark(closed)
    return _Offered(_verb(c, offer, options), offer.secret, options, result, tested, bool(gates))


def _is_about(condition: x.Expr, variable: str) -> bool:
    """A function, or a zone after `my.`, may be spelt like the variable."""
    return variable in condition.names and any(type(one) is x.Name and one.name == variable for one in condition.walk())


def _options(c: Statements, variable: str, conditions: list[tuple[x.Expr, x.Origin | None]]) -> Value:
    first = conditions[0][0] if conditions else None
    if not (isinstance(first, x.Binary) and first.op == "in" and first.left == x.Name(variable)):
        raise RuleError(f"this does not say what {variable} is chosen from; start with: if {variable} in ...")
    options = series.as_set(c, first.right)
    _require(c, options, first.right)
    for condition, origin in conditions[1:]:
        try:
            options = series.Series(c, x.Each(first.left, variable, first.right, condition), options).members()
            _require(c, options, condition)
        except RuleError as error:
            if origin:
                error.trace(origin)
            raise
    return options


def _require(c: Statements, options: Value, node: x.Expr) -> None:
    if options.sight > MINE:
        message = (
            "the player cannot see these, so a choice among them would give them away; "
            "choose a place, take one with random(...), or peek(...) at them first"
        )
        raise c.blamed(RuleError(message), node)


def _still_held(c: Statements) -> int:
    """The scratch registers that the mover may know, a bit each. Any other local is lost from here on."""
    held = 0
    for local in c.live:
        v = local.value
        place = v.place
        if v.sight > MINE and (v.x is not None or v.index is not None or (place and place.which)):
            if v.sight is HIDDEN:
                local.value = v.copy()
                local.value.sight = LOST
            continue
        regs = [v.x, v.index, v.extra.options if isinstance(v.extra, Secret) else None]
        if place:
            regs += [place.owner, place.place, *place.needs]
        for reg in regs:
            if type(reg) is Reg and reg >= c.code.scratch_from:
                held |= 1 << reg - c.code.scratch_from
    return held


def _betrays(c: Statements, offered: _Offered) -> None:
    """What everyone can work out from the move: a card that was not preferred shows that the hand had none such."""
    code, options = c.code, offered.options
    for picked, had in offered.tested:
        infer(c, "HINT" if had else "SHOW", picked.zone, [cards for _, cards in picked.steps])
    if options is None or offered.secret:
        return
    if isinstance(options.extra, Narrowing) and options.extra.zone.is_one:
        past = code.unless_watched()
        named = code.through("LOOKUP", tables.OF_SUIT if options.kind is Kind.SUITS else tables.OF_RANK, ARG)
        infer(c, "HINT", options.extra.zone, [named])
        code.mark(past)
    if options.narrowing and any(op == "PREFER" for op, _ in options.narrowing.steps):
        picked = options.narrowing
        past = code.unless_watched()
        allowed = code.copy(EVERYTHING)
        for op, cards in picked.steps:
            wanted, followed, done = code.op("AND", allowed, cards), Label(), Label()
            if op == "PREFER":
                code.jump_if("IF_ANY", PICK, wanted, followed)
                infer(c, "SHOW", picked.zone, [wanted])
                code.jump(done)
            code.mark(followed)
            code.emit("SET", allowed, x=wanted)
            code.mark(done)
        code.mark(past)


def _picked(c: Statements, offered: _Offered, moved_at_once: bool) -> Value | None:
    options = offered.options
    if options is None:
        return None
    v = c.member(options, ARG, PICK)
    v.sight = MINE if offered.secret else PUBLIC
    if offered.secret and v.kind is Kind.NUMBER and not options.sight:
        v.extra = Secret(offered.bits)
    if v.kind is Kind.CARD and options.sight and not (offered.secret or moved_at_once):
        for home in options.homes or ():
            infer(c, "SHOW", home, [PICK])
    return v


def _put(
    c: Statements,
    offers: tuple[x.Offer, ...],
    same_turn: bool,
    then: Callable[[int, Value | None], None],
    otherwise: Callable[[], None],
) -> None:
    code, done = c.code, Label()
    calls.may_act(c, "a choice")
    if len(offers) > MOST_OFFERS:
        raise RuleError(f"a choice has at most {MOST_OFFERS} kinds of move; let some share a verb, with an argument")
    if c.at_once and (len(offers) > 1 or not offers[0].secret):
        raise RuleError("those still to choose would hear this; offer one verb, and make what is chosen secret")
    c.only_asks, offered = "a move's condition", []
    for offer in offers:
        try:
            offered.append(_offered(c, offer))
        except RuleError as error:
            error.locate(offer)
            raise
    c.only_asks, c.choices = "", c.choices + 1
    for (first, one), (second, other) in combinations(zip(offers, offered, strict=True), 2):
        if (
            one.verb != other.verb
            and first.verb.lower() == second.verb.lower()
            and _may_share(one.options, other.options)
        ):
            raise RuleError("two of these moves would be written alike; give one another verb", second.at)

    held, labels, top = _still_held(c), [Label() for _ in offers], code.top
    for one in offered:
        row = one.options.place if one.options and one.options.kind is Kind.PLACES else None
        needed: list[Operand | None] = [row.owner, *row.needs] if row else []
        needed += [one.bits] * (one.secret and one.options is not None and not one.options.sight)
        held |= sum({1 << r - code.scratch_from for r in needed if type(r) is Reg and r >= code.scratch_from})
    for one, label in zip(offered, labels, strict=True):
        line = code.emit("OFFER", one.verb, one.bits, j=label)
    line[0], line[3:6] = "CHOOSE", (held, int(any(one.secret for one in offered)), int(same_turn))

    for one in offered:
        if one.options and not one.gated and _plain(picked := one.options.narrowing) and picked:
            infer(c, "SHOW", picked.zone, [cards for _, cards in picked.steps])
    otherwise()
    for i, (offer, one) in enumerate(zip(offers, offered, strict=True)):
        code.jump(done)
        code.mark(labels[i])
        code.top = top
        _betrays(c, one)
        code.top = top
        then(i, _picked(c, one, _moves_first(offer)))
    code.mark(done)


def _may_share(one: Value | None, other: Value | None) -> bool:
    """Whether two sets of options could have members that are written alike."""
    if one is None or other is None:
        return False
    if one.kind is other.kind is Kind.CARDS and one.homes is not None and other.homes is not None:
        return not {home.store for home in one.homes}.isdisjoint(home.store for home in other.homes)
    return True


def _moves_first(offer: x.Offer) -> bool:
    first = offer.body[0] if offer.body else None
    while isinstance(first, x.Sourced) and first.body:
        first = first.body[0]
    return (
        isinstance(first, x.Do)
        and first.call.name == "move"
        and first.call.arguments[:1] == (x.Name(offer.variable or ""),)
    )


def choice(c: Statements, node: x.Choice) -> None:
    mark = c.code.top

    def then(i: int, picked: Value | None) -> None:
        offer, outer, live = node.offers[i], c.names, len(c.live)
        c.names = outer.copy()
        if picked is None:
            c.code.top = mark
        elif offer.variable:
            c.give_name(offer.variable, picked, mark, offer.body)
            c.names[offer.variable].block = -1
        c.block(offer.body)
        c.names = outer
        del c.live[live:]

    def otherwise() -> None:
        c.code.top = mark
        c.block(node.otherwise)

    _put(c, node.offers, node.same_turn, then, otherwise)


def choose(c: Statements, call: x.Call) -> Value:
    """A choice of one verb, as a value: what was chosen, or none if there was nothing to choose."""
    code = c.code
    word, options, secret, same_turn, count, least = calls.arranged(call, *_CHOOSE)
    verb: str = c.typed(word, Kind.TEXT).extra
    flags = [c.bits(c.typed(flag, Kind.TRUTH)) for flag in (secret, same_turn)]
    if any(type(flag) is Reg for flag in flags):
        raise RuleError("secret and same_turn may not change in play; write True or False")
    if options and (count or least):
        return _several(c, x.Offer(verb, _ONE.name, bool(flags[0]), None, ()), options, count or x.Constant(1), least)
    guard = x.Binary("in", _ONE, options) if options else None
    offer = x.Offer(verb, _ONE.name if options else None, bool(flags[0] and options), guard, (), at=call.at)
    found: list[Value] = []

    def otherwise() -> None:
        if options:
            code.emit("SET", PICK)
            code.emit("SET", ARG)

    _put(c, (offer,), bool(flags[1]), lambda _, picked: found.append(picked or Value(Kind.NOTHING, 0)), otherwise)
    (v,) = found
    if v.kind is Kind.SUIT:
        v.x = code.through("SPREAD", tables.OF_SUIT, PICK)
    elif v.kind is Kind.RANK:
        v.x = code.op("MUL", PICK, tables.EVERY_SUIT)
    v.index, v.sure = None, False
    return v


def _several(c: Statements, one: x.Offer, options: x.Expr, count: x.Expr, least: x.Expr | None) -> Value:
    """One move for each card. The cards stay where they are until the rule moves them."""
    code, outer = c.code, c.names
    picked = c.hold(Value(Kind.CARDS, 0, homes=()), code.top, changes=True)
    c.names, stop = outer | {_PICKED.name: picked}, (x.Jump("break"),)
    left = x.Binary("in", _ONE, x.Binary("-", options, _PICKED))
    offers = [x.Offer(one.verb, one.variable, one.secret, left, (x.Assign(_PICKED, "|", _ONE),))]
    if least:
        offers.append(x.Offer("done", None, False, x.Binary(">=", x.Call("len", (_PICKED,)), least), stop))
    c.block((x.For("_", x.Call("range", (count,)), (x.Choice(tuple(offers), stop, same_turn=True),)),))
    c.names = outer
    c.live.pop()
    v = picked.value.copy()
    v.counted = True
    return v
