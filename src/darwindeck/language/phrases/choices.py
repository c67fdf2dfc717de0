"""Choices in words."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import joined
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.naming import spaced
from darwindeck.language.phrases import sets
from darwindeck.language.phrases.spoken import arguments
from darwindeck.language.phrases.wording import Phrase, Step, headed, noun_for, run_on

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

_NOTHING_TO_CHOOSE = "If you are told to choose and there is nothing to choose from, carry on without."


def choice(v: Voice, node: x.Choice, heading: str = "") -> list[Step]:
    """With a heading, such as `on your turn`, that leads the first step."""
    v = replace(v, first=None).knowing()
    otherwise = v.steps(*node.otherwise)
    lead = "then " if heading == "then" else f"{heading}, " * bool(heading)
    if len(node.offers) > 1:
        moves = tuple(move(v, one) for one in node.offers)
        told = [Step(f"{lead}do one of these", moves, False)]
        unable = "if you can do none of them"
    else:
        (only,) = node.offers
        gate, inner, picking = _opening(v, only)
        body = picking + inner.steps(*only.body) or [Step(f"say “{spaced(only.verb)}”")]
        told = [headed(f"{lead}if {gate}", body)] if gate else [_led(heading, body)] if heading else body
        unable = "if you cannot"
    if otherwise:
        return [*told, headed(unable, otherwise)]
    if heading or is_always_open(v, node):
        return told
    v.note("If you can make none of the moves in a choice, skip that choice.")
    return told


def _led(heading: str, body: list[Step]) -> Step:
    line = run_on(body)
    return Step(f"then {line}", is_plain=False) if heading == "then" and line else headed(heading, body)


def is_always_open(v: Voice, node: x.Choice) -> bool:
    """One move is, or one is open just when another has nothing to pick from."""
    quiet, guards = v.aside(), [(one.variable, _conjuncts(one.guard)) for one in node.offers]
    picks = [tests[0].right for name, tests in guards if name and len(tests) == 1 and isinstance(tests[0], x.Binary)]
    lacks = [[test] for source in picks for test in (x.Unary("not", source), x.Call("empty", (source,)))]
    return any(tests in lacks for _, tests in guards) or any(
        not gate and (not options or options.sure) for gate, options in (guard(quiet, one) for one in node.offers)
    )


def move(v: Voice, offer: x.Offer) -> Step:
    gate, inner, picking = _opening(v, offer)
    body = picking + inner.steps(*offer.body)
    heading = name_of(v, offer.verb) + f", if {gate}" * bool(gate)
    return headed(heading, body, ": ") if body else Step(heading, is_plain=False)


def name_of(v: Voice, verb: str) -> str:
    """In the designer's words, if those are whole without the thing chosen."""
    own = v.setting.offers.get(verb.lower(), "").strip().rstrip(".")
    return own if own and "{" not in own else spaced(verb.lower())


def requirements(v: Voice, offer: x.Offer) -> str:
    """What a player is told whose move is refused; empty if it is always open."""
    gate, options = guard(replace(v, first=None), offer)
    verb = name_of(v, offer.verb)
    return words.paragraph(
        f"You may {verb} only if {gate}." if gate else "",
        f"To {verb}, choose {sets.any_one(options)}." if options else "",
    )


def guard(v: Voice, offer: x.Offer) -> tuple[str, Phrase | None]:
    """When the move is open, and what it picks from."""
    name, conditions = offer.variable or "", _conjuncts(offer.guard)
    own = [one for one in conditions if x.Name(name) in one.walk()]
    gate = joined("and", *(one for one in conditions if one not in own))
    options = None
    if own and isinstance(own[0], x.Binary):
        options = sets.narrowed(v, name, sets.source(v, own[0].right), joined("and", *own[1:]))
    return v.clause(gate).yes if gate else "", options


def _conjuncts(guard: x.Expr | None) -> list[x.Expr]:
    return [
        part for one in x.conjuncts(guard) for part in (_conjuncts(one.inner) if isinstance(one, x.Quoted) else [one])
    ]


def _opening(v: Voice, offer: x.Offer) -> tuple[str, Voice, list[Step]]:
    gate, options = guard(v, offer)
    v = v.knowing(*_conjuncts(offer.guard))
    if options is None:
        return gate, v, []
    inner, naming = _picked(v, offer.variable or "", options, offer.body)
    v.note("A move that starts with a choice is open only if there is something to choose." * (not options.sure))
    return gate, inner, [Step(f"{'secretly ' * offer.secret}choose {sets.any_one(options)}{naming}")]


def _picked(v: Voice, name: str, options: Phrase, later: x.Block) -> tuple[Voice, str]:
    if not any(name in statement.names for statement in later):
        return v.given(**{name: Phrase("what was chosen", MEMBER.get(options.kind, options.kind))}), ""
    changes = any(name in statement.assigns for statement in later)
    # A later choice of the same kind would leave it in doubt which is the chosen one.
    rival = any(
        (isinstance(node, x.Offer) and node.variable) or (isinstance(node, x.Call) and node.name == "choose")
        for statement in later
        for node in statement.walk()
        if _options_kind(v, node) in (options.kind, Kind.ANY)
    )
    if changes or rival:
        kind = MEMBER.get(options.kind, options.kind)
        called = v.called(name[0] if name == noun_for(kind) else name, Phrase("", kind, sure=not changes))
        return v.given(**{name: called}), f" (call it {called.text})"
    return sets.variable(v, name, options, "the chosen")


def _options_kind(v: Voice, node: x.Node) -> Kind | None:
    if isinstance(node, x.Call) and node.name == "choose" and len(node.arguments) > 1:
        return v.kind(node.arguments[1])
    if isinstance(node, x.Offer) and node.variable:
        first = next(one for one in _conjuncts(node.guard) if x.Name(node.variable) in one.walk())
        return v.kind(first.right) if isinstance(first, x.Binary) else None
    return None


def chosen(v: Voice, call: x.Call, name: str, later: x.Block) -> tuple[Voice, Step]:
    """`name = choose(…)`, and a voice that knows the name."""
    given = arguments(call, ("verb", "options", "secret", "same_turn", "count", "least"))
    if "options" not in given:
        return v, Step(f"say {v.noun(given['verb']).text}")
    match given["options"]:
        case x.Conditional(some, condition, x.Constant(None)):
            narrower = (some if one is given["options"] else one for one in call.arguments)
            if (plain := replace(call, arguments=tuple(narrower))) != call:
                inner, step = chosen(v, plain, name, later)
                unsure = {name: replace(inner.local[name], sure=False)} if name in inner.local else {}
                return inner.given(**unsure), headed(f"if {v.clause(condition).yes}", [step])
    options = sets.source(v, given["options"])
    choose = f"{'secretly ' * (given.get('secret') == x.Constant(True))}choose"
    v.note(_NOTHING_TO_CHOOSE * (not options.sure))
    if "count" not in given and "least" not in given:
        inner, naming = _picked(v, name, options, later or ((x.Do(x.Call(name)),) if name == "choice" else ()))
        return inner, Step(f"{choose} {sets.any_one(options)}{naming}")
    count = v.noun(given.get("count", x.Constant(1))).within()
    if "least" in given:
        least = v.noun(given["least"]).within()
        count = f"up to {count}" if least == "0" else f"from {least} to {count}"
    v.note("If there are too few cards to choose from, choose them all.")
    called = v.called(name or "chosen", Phrase("", Kind.CARDS), "the chosen cards")
    naming = f" (call them {called.text})" * (called.text != "the chosen cards")
    return v.given(**{name: called}), Step(f"{choose} {count} of {options.as_cards.last}{naming}")
