"""Expressions as the things that they stand for."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.card_tables import NAMED_SETS, named_cards
from darwindeck.language.declarations import Table
from darwindeck.language.inference import COMPARISONS, WAYS_ROUND
from darwindeck.language.kinds import CARD_SETS, MEMBER, PLURAL, Kind
from darwindeck.language.naming import PREPOSITIONS, as_noun, is_plural
from darwindeck.language.phrases import arithmetic, sets, stores
from darwindeck.language.phrases.cards import fixed_cards
from darwindeck.language.phrases.spoken import Spoken, Wording, arguments
from darwindeck.language.phrases.wording import (
    Clause,
    Form,
    Grip,
    Group,
    Phrase,
    Step,
    figure,
    head_of,
    noun_for,
    set_of,
    singular,
)
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.rules import TermDefinition

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

YOU = Phrase("you", Kind.SEAT, plural=True, whose="your", sure=True)
_BUILT_IN = {
    "me": YOU,
    "dealer": Phrase("the dealer", Kind.SEAT, sure=True),
    "everyone": Phrase("all the players", Kind.SEATS, True, group=Group("player", "players", True), sure=True),
    "nobody": Phrase("nobody", Kind.SEATS),
    "waiting": Phrase("the players still to come", Kind.SEATS, True),
    "players": Phrase("the number of players", Kind.NUMBER),
    "deals_done": Phrase("the number of finished deals", Kind.NUMBER),
    "phase": Phrase("the number of phases before this one", Kind.NUMBER),
    "deck": Phrase("all the cards", Kind.CARDS, True, group=Group("card", "cards", True), sure=True),
    "all_suits": Phrase("all the suits", Kind.SUITS, True, group=Group("suit", "suits", True), sure=True),
    "all_ranks": Phrase("all the ranks", Kind.RANKS, True, group=Group("rank", "ranks", True), sure=True),
}
_TABLES = ("height", "value")
_WAITING = "The players still to come are those who have yet to have their go in this round, and you."

_MOST_SPELT_OUT = 6  # entries of a list that are each told with their number


def noun(v: Voice, node: x.Expr) -> Phrase:
    if by_table := arithmetic.by_player_count(v, node):
        return by_table
    match node:
        case x.Quoted(_, inner):
            return noun(v, inner)
        case x.Constant(None):
            return Phrase("none", Kind.NOTHING)
        case x.Constant(int(value)):
            return Phrase(figure(int(value)), v.kind(node))
        case x.Text(text):
            return Phrase(f"“{text}”", Kind.TEXT) if v.kind(node) is Kind.TEXT else fixed_cards(*named_cards(text))
        case x.Name(name) if name in v.local:
            local = v.local[name]
            return as_number(v.clause(node)) if local.kind is Kind.TRUTH else local
        case x.Name(name) if name in _BUILT_IN:
            v.note(_WAITING * (name == "waiting"))
            return _BUILT_IN[name]
        case x.Name(name) if name in v.setting.wordings and name not in v.setting.own:
            return _worded(v, x.Call(name), (), v.kind(node))
        case x.Name() | x.Own() | x.Index() if v.names.store(node):
            held = stores.held(v, node)
            return as_number(v.clause(node)) if held.kind is Kind.TRUTH else held
        case x.Name(name):
            return _named(v, name)
        case x.Own(seat, name):
            return noun(v, seat).own(as_noun(name))
        case x.Index(x.Listed(items), (index,)) if 1 < len(items) <= _MOST_SPELT_OUT:
            entries = words.listed((noun(v, one).within() for one in items), "or")
            cases = words.listed(map(str, range(len(items))), "or")
            v.note("Past either end of a list there is nothing, which counts 0.")
            text = f"{entries} when {noun(v, index).within()} is {cases} respectively"
            return Phrase(text, v.kind(node), grip=Grip.CASES)
        case x.Index(base, (index, *_)):
            text = f"entry number {noun(v, index).within()} of the list {_entries(v, base)}, counting from 0"
            v.note("Past either end of a list there is nothing, which counts 0.")
            return Phrase(text, v.kind(node), grip=Grip.CASES)
        case x.Unary("not"):
            return as_number(v.clause(node))
        case x.Binary(op) if op in COMPARISONS or op == "and" or (op == "or" and v.kind(node) is Kind.TRUTH):
            return as_number(v.clause(node))
        case x.Binary("or"):
            return _fallback(v, node)
        case x.Binary("&" | "|" | "-") if v.kind(node) is not Kind.NUMBER:
            return sets.combined(v, node)
        case x.Binary() | x.Unary():
            return arithmetic.worked_out(v, node)
        case x.Conditional():
            return _cases(v, node)
        case x.Each():
            return sets.gathered(v, node)
        case x.Listed(items) if len(items) > 2 and (run := _run_of(items)):
            span = f"from {run[0]} to {run[-1]}"
            return replace(set_of(Group(f"number {span}", f"numbers {span}", True), Kind.NUMBERS), sure=True)
        case x.Listed(items):
            parts = [noun(v, item).within() for item in items] or ["none"]
            grip = Grip.JOINED if len(parts) > 1 and v.kind(node) is not Kind.NUMBERS else Grip.FIRM
            return Phrase(words.listed(parts), v.kind(node), len(parts) > 1, grip, sure=bool(items))
    assert isinstance(node, x.Call)
    told = call(v, node)
    return as_number(told) if isinstance(told, Clause) else told


def _entries(v: Voice, node: x.Expr) -> str:
    return ", ".join(noun(v, one).within() for one in node.items) if isinstance(node, x.Listed) else noun(v, node).text


def _run_of(items: tuple[x.Expr, ...]) -> range:
    first = items[0].value if isinstance(items[0], x.Constant) else None
    run = range(0) if first is None else range(first, first + len(items))
    return run if items == tuple(map(x.Constant, run)) else range(0)


def as_number(truth: Clause) -> Phrase:
    return Phrase(f"1 if {truth.yes}, and otherwise 0", Kind.TRUTH, grip=Grip.CASES)


def _named(v: Voice, name: str) -> Phrase:
    declared = v.setting.declared.get(name)
    if isinstance(declared, TermDefinition) and not declared.parameters:
        return noun(v, x.Call(name))
    if name in NAMED_SETS:
        return fixed_cards(*NAMED_SETS[name])
    if name in _TABLES or isinstance(declared, Table | TermDefinition):
        v.loans.names.setdefault(name, (Phrase("a card", Kind.CARD),))
        return Phrase(f"the {as_noun(name)}", Kind.TABLE)
    return Phrase(f"the {as_noun(name)}")


def _fallback(v: Voice, node: x.Binary) -> Phrase:
    first, second = noun(v, node.left), noun(replace(v, first=None), node.right)
    lacking = "that is 0" if first.kind is Kind.NUMBER else "there are none" if first.plural else "there is none"
    if first.kind in (Kind.CARD, Kind.CARDS) or second.kind in (Kind.CARD, Kind.CARDS):
        first, second = first.as_cards, second.as_cards
    before = first.text if isinstance(node.left, x.Binary) and node.left.op == "or" else first.within(Grip.JOINED)
    text = f"{before} or, if {lacking}, {second.within(Grip.JOINED)}"
    return Phrase(text, v.kind(node), first.plural, Grip.CASES)


def _cases(v: Voice, node: x.Conditional) -> Phrase:
    maybe, rest, cases = replace(v, first=None), node, []
    while True:
        cases.append(f"{noun(maybe, rest.then).within(Grip.JOINED)} if {maybe.clause(rest.condition).yes}")
        if not isinstance(rest.otherwise, x.Conditional):
            break
        rest = rest.otherwise
    text = f"{'; failing that, '.join(cases)}{';' if len(cases) > 1 else ','} and otherwise "
    kind = v.kind(node)
    return Phrase(text + noun(maybe, rest.otherwise).within(Grip.JOINED), kind, kind in MEMBER, Grip.CASES)


def call(v: Voice, node: x.Call) -> Phrase | Clause:
    name, declared = node.name, v.setting.declared.get(node.name)
    if name in PRIMITIVES:
        return _primitive(v, node)
    if isinstance(declared, TermDefinition):
        return _term(v, node, declared)
    given = [noun(v, one) for one in (*node.arguments, *(one.value for one in node.keywords))]
    if name in WAYS_ROUND and given:
        return given[0]
    table = v.local[name] if name in v.local else _named(v, name)
    return _looked_up(table.text.removeprefix("the "), given[0]) if given else table


def _looked_up(table: str, cards: Phrase) -> Phrase:
    if cards.kind is Kind.CARD:
        return cards.own(table, Kind.NUMBER)
    cards = cards.as_cards
    return Phrase(f"the total {table} of {cards.last}", Kind.NUMBER, grip=cards.trail)


def spoken(v: Voice, node: x.Call, names: tuple[str, ...], defaults: dict[str, x.Expr] | None = None) -> Spoken:
    defaults = defaults or {}
    given = {name: one for name, one in arguments(node, names).items() if one != defaults.get(name)}
    return Spoken(v, node, given, defaults)


def worded(c: Spoken, wording: Wording) -> Phrase | Clause:
    told = wording if isinstance(wording, str) else wording(c)
    return c.fill(told) if isinstance(told, str) else told


def phrase_of_primitive(v: Voice, node: x.Call) -> Phrase | Clause:
    """Of an effect, this is the order to carry it out."""
    found = PRIMITIVES[node.name]
    defaults = {one.name: one.default for one in found.parameters if one.default}
    v.note(found.fine_print)
    return worded(spoken(v, node, tuple(one.name for one in found.parameters), defaults), found.phrase)


def _primitive(v: Voice, node: x.Call) -> Phrase | Clause:
    found, kind = PRIMITIVES[node.name], v.kind(node)
    told = phrase_of_primitive(v, node)
    if isinstance(told, Clause):
        return told
    if not found.result:
        return replace(told, kind=kind, plural=told.plural or (kind in MEMBER and _opens_plural(told.text)))
    c = spoken(replace(v, first={}), node, tuple(one.name for one in found.parameters))
    if kind is Kind.TRUTH:  # the effect only makes it known
        truth = c.v.clause(node.arguments[0] if node.arguments else node.keywords[0].value)
        return Clause(f"{truth.within} (say whether this is so)", f"{(~truth).within} (say whether this is so)")
    many = kind in MEMBER
    result = c.fill(found.result.replace("(noun)", noun_for(kind) + "s" * many))
    if v.first is None:
        return Phrase(f"{result.within()} (first {told.text})", kind, many)
    if node.name in v.twice:
        nth = [*v.first, id(node)].index(id(node)) + 1
        result = Phrase(f"{noun_for(kind)}{'s' * many} no. {nth}")
        told = Phrase(f"{told.text} (call {'them' if many else 'that'} {result.text})")
    v.first[id(node)] = Step(told.text)
    return replace(result, kind=kind, plural=many)


def _opens_plural(text: str) -> bool:
    return text.startswith("those") or is_plural(re.split(" (?:that|who|whose|which) ", text)[0])


def _term(v: Voice, node: x.Call, term: TermDefinition) -> Phrase | Clause:
    """One of the game's own is used by name. A mechanism's, or a short truth, is written out."""
    name, kind, setting = term.name, v.kind(node), v.setting
    if name in setting.wordings and name not in setting.own:
        if kind is Kind.TRUTH:
            return v.inside().clause(x.Name(name))
        return _worded(v, node, term.parameters, kind)
    written = arguments(node, term.parameters)
    given = [argument(v, written.get(one, x.Constant(None))) for one in term.parameters]
    if _is_written_out(v, term, kind, given):
        inner = v.inside(zip(term.parameters, given, strict=True))
        return inner.clause(term.body) if kind is Kind.TRUTH else noun(inner, term.body)
    v.loans.names.setdefault(name, tuple(given))
    return term_phrase(v, term, kind, given)


def _worded(v: Voice, node: x.Call, parameters: tuple[str, ...], kind: Kind) -> Phrase:
    one, _, many = str(v.setting.wordings[node.name]).partition(" | ")
    if kind is Kind.TRUTH:
        return as_number(Clause(one, many))
    if many:
        return set_of(Group(one, many, " " not in one), kind, Grip.TRAILS if " who " in one else Grip.FIRM)
    return replace(spoken(v, node, parameters).fill(one), kind=kind)


def argument(v: Voice, node: x.Expr) -> Phrase:
    """What is given to a term, a routine or an event. A truth is given as a clause."""
    if v.kind(node) is Kind.TRUTH:
        return Phrase(f"whether {v.clause(node).yes}", Kind.TRUTH, grip=Grip.CASES)
    return noun(v, node)


_SHORT_TERM = 12


def _is_written_out(v: Voice, term: TermDefinition, kind: Kind, given: list[Phrase]) -> bool:
    size = sum(1 for _ in term.body.walk())
    if any(one.grip is not Grip.FIRM for one in given) and size > _SHORT_TERM // 2:
        return False
    if term.name not in v.setting.own:
        return size <= _SHORT_TERM
    simple = v.setting.own.isdisjoint(one for one in term.body.names if _is_term(v, one))
    return kind is Kind.TRUTH and simple and (size <= _SHORT_TERM or v.setting.uses.get(term.name) == 1)


def _is_term(v: Voice, name: str) -> bool:
    """A truth that is written out holds no other, so that the words cannot multiply."""
    found = v.setting.declared.get(name)
    return isinstance(found, TermDefinition) and v.inside().kind(found.body) is Kind.TRUTH


def term_phrase(v: Voice, term: TermDefinition, kind: Kind, given: list[Phrase]) -> Phrase | Clause:
    """The same words serve where it is used and where it is defined."""
    name, personal = as_noun(term.name), v.inside().is_personal(term.body)
    of = words.listed(one.within() for one in given) if given else ""
    if kind is Kind.TRUTH:
        of = f" for {of}" * bool(of)
        return Clause(f"“{name}” holds{of}", f"“{name}” does not hold{of}")
    if not given and kind in PLURAL.values() and not is_plural(name):
        name += " cards" if kind is Kind.CARDS else " players" if kind is Kind.SEATS else ""
    plural, form = is_plural(name), Form.HOLDER if kind is Kind.PLACE else Form.PLAIN
    if len(given) == 1 and not personal:
        said = replace(given[0].own(name, kind, plural), form=form)
        if plural and kind in MEMBER and name.rpartition(" ")[2] in PREPOSITIONS:
            many = said.text.removeprefix("the ")
            one = many.replace(head_of(many), singular(head_of(many)), 1)
            return replace(said, group=Group(one, many, said.grip is Grip.FIRM))
        return said
    joint = " " if name.rpartition(" ")[2] in PREPOSITIONS else " for " if personal or kind in CARD_SETS else " of "
    text = f"{'your' if personal else 'the'} {name}{joint * bool(of)}{of}"
    return Phrase(text, kind, plural, Grip.TRAILS if len(given) > 1 else Grip.FIRM, form)
