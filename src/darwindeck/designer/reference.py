"""The rule language in brief, for a prompt. It is read off the code, so it cannot fall behind."""

import dataclasses
import functools
import inspect
import json
from collections.abc import Iterator
from enum import Enum
from typing import Literal, get_args, get_origin

from darwindeck.genome.root import GameGenome
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Counter, Zone
from darwindeck.language.fields import by_name_of, hole_of
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import NO_RULES
from darwindeck.language.names import BUILT_IN, FORMS
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.language.tree import Shape, is_part, shapes
from darwindeck.language.writer import write_expression
from darwindeck.mechanisms.common import COMMON

EXAMPLE = {
    "setup": {"hand_size": 8, "counters": {"coins": {"per": "seat", "starts": "3"}, "pot": {}}},
    "turn_structure": {
        "phases": [
            {
                "type": "turns",
                "rounds": 6,
                "one_of": [
                    {"verb": "wait", "if": "my.coins > 0", "do": ["give(1, my.coins, pot)"]},
                    {"verb": "bank", "pick": "card in my.hand", "do": ["move(card, my.won)"]},
                ],
            }
        ]
    },
    "triggers": [{"when": "bank(card)", "if": "card in red", "do": ["give(pot, pot, my.coins)"]}],
    "scoring": ["my.coins + len(sets(my.won, 2))"],
    "win_conditions": {"goal": "high_score"},
}
_PARTS = "A field marked ? may be left out. A rank is one of 2-9, T, J, Q, K, A; a card is like QS."
_CORE = """\
A field in <> is a short text in Python's syntax: an expression of that kind, or effects (calls, assignments, if, for).
It may use the names after "given", what the game declares, and those below. Sets take & | - and `in`, and a suit or
rank stands for its cards: `my.hand & hearts`, `[c for c in table if value(c) > 9]`. What others see happen may not
depend on hidden cards, unless show() shows them. Keep each text to a dozen words."""


@functools.cache
def language_reference() -> str:
    example = f"A game of written rules alone: {json.dumps(EXAMPLE, separators=(',', ':'))}"
    return "\n".join([_PARTS, *_parts(), _CORE, *_names(), *_calls(), example])


def _parts() -> Iterator[str]:
    """Less the fields that only change how a game is shown, or advise its players."""
    kinds: list[type] = [GameGenome]
    for kind in kinds:  # the list grows as parts are met
        rules = {name: shape for name, shape in shapes(kind).items() if not any(m in shape.notes for m in NO_RULES)}
        tag = [f'type: "{kind.type}"'] if hasattr(kind, "type") else []
        fields = [*tag, *(_field(name, shape) for name, shape in rules.items())]
        yield f"{kind.__name__} {{{', '.join(fields)}}} {' '.join(inspect.cleandoc(kind.__doc__ or '').split())}"
        for shape in rules.values():
            kinds += [part for part in shape.kinds if is_part(part) and part not in kinds]


def _field(name: str, shape: Shape) -> str:
    holds = "|".join(map(_kind, shape.kinds))
    if hole := hole_of(shape):
        given = f" given {', '.join(name for name, _ in hole.given)}" * bool(hole.given)
        holds = f"<{hole.kind or 'effects'}{given}>"
    if form := by_name_of(shape):
        holds = f"{{{next(iter(shapes(shape.kinds[0])))}: {holds}{f'.{form.value}' * bool(form.value)}}}"
    elif shape.many:
        holds = f"[{holds}]"
    return f"{name.removesuffix('_')}{'?' * (shape.default is not dataclasses.MISSING)}: {holds}"


def _kind(kind: type) -> str:
    if get_origin(kind) is Literal:
        return "|".join(get_args(kind))
    if kind is Rank:
        return "rank"
    return "|".join(word.value for word in kind) if issubclass(kind, Enum) else kind.__name__


def _names() -> Iterator[str]:
    yield f"Names: {', '.join(BUILT_IN)}; hearts, red, queens and the like. `my.hand` is the hand of `me`."
    stores = (f"{'my.' * bool(one.per)}{one.name}" for one in COMMON if isinstance(one, Zone | Counter))
    yield f"Zones and counters: {', '.join(stores)}."
    for one, about in COMMON.items():
        if isinstance(one, TermDefinition | RoutineDefinition):
            is_called = bool(one.parameters) or isinstance(one, RoutineDefinition)
            call = f"({', '.join(one.parameters)})" * is_called
            yield f"{one.name}{call}: {about}"


def _calls() -> Iterator[str]:
    """Each with its first sentence."""
    for one in PRIMITIVES.values():
        parameters = (f"{p.name}{f'={write_expression(p.default)}' if p.default else ''}" for p in one.parameters)
        gives = "" if one.gives in (None, Kind.ANY, Kind.SET) else f" -> {one.gives}"
        yield f"{one.name}({', '.join(parameters)}){gives}: {one.about.partition('. ')[0]}"
    yield from (f"{form}: {about.partition('. ')[0]}" for form, about in FORMS.values())
