"""The shapes that a bred expression or effect may have, and how often the library's own rules have each."""

import functools
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from darwindeck.evolution.variation.scopes import Scope, holes, scope_at, scoped
from darwindeck.genome.root import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.genome.texts import trees_at
from darwindeck.language import syntax as x
from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.inference import kind_of
from darwindeck.language.kinds import CARD_SETS, Kind
from darwindeck.language.primitives import PRIMITIVES, Primitive
from darwindeck.language.reader import read_effects, read_expression
from darwindeck.language.rewriting import is_commentary, rewritten, size, text_of
from darwindeck.mechanisms.facts import facts_of

SLOT = re.compile(r"\{(\w+)\}")
SORTS = CARD_SETS - {Kind.CARD, Kind.CARDS}
MOST_WORDS = 12  # in one expression: what can be read aloud in a breath


class Form(NamedTuple):
    """A text whose slots, in braces, are kinds or those that `RandomRules._slot` knows.

    The first is its subject, and `{same}` is that again.
    """

    gives: Kind | None
    text: str


_OPERATORS = {
    Kind.TRUTH: (
        "{number} >= {amount}",
        "{number} < {amount}",
        "{number} == {amount}",
        "{number} > {number}",
        "{card} in {sort}",
        "{cards} & {sort}",
        "sets({cards}, {factor})",
        "value({cards}) > {limit}",
        "not {truth}",
        "{truth} and {truth}",
        "{truth} or {truth}",
        "empty({zone})",
        "{seat} in most(score)",
    ),
    Kind.NUMBER: (
        "len({zone})",
        "len(suits({cards}))",
        "height({card})",
        "{number} * {factor}",
        "{number} * {number}",
        "{number} // {factor}",
        "{number} - {number}",
        "best_total({cards}, {limit})",
        "deadwood({cards})",
        "len(ranks({cards}))",
        "len({cards} & {sort}) - len({same} & {sort})",
        "len({cards} & red) * len({same} & black)",
    ),
    Kind.CARDS: ("{cards} & {sort}", "{cards} - {sort}", "{cards} - sets({same}, 2)"),
    Kind.RANKS: ("next_rank({card}, {step})",),
    Kind.SEAT: ("first({seats})",),
    None: (
        "move({card}, {zone})",
        "move({cards}, {zone})",
        "move(random({hidden}), {zone})",
        'picked = choose("pick", {known}, same_turn=True)\nmove(picked, {zone})',
        "draw({pile}, {zone})",
        "give({count}, {counter}, {counter})",
        "{counter} += {count}",
        "{counter} -= {count}",
        "award({seat}, {count})",
        "award({seat}, -{count})",
        "show({hidden})",
        "peek({hidden})",
    ),
}
TURN_EFFECTS = (Form(None, "again()"), Form(None, "end_deal()"))
"""These need a condition, or they would always happen."""

# Rules made of these single out a seat, say nothing that a plainer form does not, or take a page to explain.
_UNBRED = frozenset({"seat", "side", "abs", "range", "first", "number", "up_to", "places", "addends", "prefer"})
_TOPICS = ("cards", "numbers", "seats")
_IN_ANY_GAME = frozenset({"value", "height", "all_suits"})
_LEAST_WORDS = 3  # of an idiom; anything shorter is a form already


def _primitive_forms(one: Primitive) -> Iterator[Form]:
    """From its signature, so that a new primitive is bred as soon as it is declared."""
    required = [p for p in one.parameters if p.default is None]
    if not required or not _is_bred(one.name):
        return
    subject, *others = required
    if any(other.kind is not Kind.NUMBER for other in others):
        return
    if subject.kind is Kind.SERIES:
        slots = ["truths" if one.gives is Kind.TRUTH else "numbers"] + ["by_suit"] * (one.gives is Kind.NUMBER)
    elif subject.kind in (Kind.CARDS, Kind.SET):
        # What stands in some relation to one card is easy to see, and to each of many cards is not.
        is_a_relation = one.gives in SORTS or (subject.kind is Kind.SET and one.gives is Kind.CARDS)
        slots = ["card" if is_a_relation else "cards"]
    else:
        slots = ["open_pile" if subject.kind is Kind.ZONE else subject.kind]
    gives = Kind.SEATS if one.gives is Kind.SET else one.gives
    yield from (Form(gives, f"{one.name}({{{slot}}}{', {factor}' * len(others)})") for slot in slots)


def _is_bred(name: str) -> bool:
    one = PRIMITIVES.get(name)
    return one is not None and not one.acts and one.topic in _TOPICS and name not in _UNBRED


def head(node: x.Node) -> str:
    """What a node does, whatever it does it to. Empty for a name or a number."""
    match node:
        case x.Do(x.Call(name)) | x.Call(name):
            return name
        case x.Assign(op="", value=value):
            return head(value)
        case x.Binary(op) | x.Unary(op) | x.Assign(op=op):
            return op + "=" * isinstance(node, x.Assign)
        case x.Each() | x.Index():
            return type(node).__name__.lower()
    return ""


@functools.cache
def head_of(form: Form) -> str:
    text = SLOT.sub(r"\1", form.text)
    return head(read_expression(text) if form.gives else read_effects(text)[0])


def _written(genome: GameGenome) -> Iterator[tuple[x.Node, Scope]]:
    for text, _ in holes(genome) if facts_of(genome).texts else ():
        if type(text.value) is str:
            trees = (tree for tree in trees_at(genome, text.path) if not is_commentary(tree))
            yield from scoped(trees, scope_at(genome, text))


@functools.cache
def _library() -> tuple[tuple[x.Node, Scope], ...]:
    return tuple(found for genome in classics().values() for found in _written(genome))


def _idiom(node: x.Expr, scope: Scope) -> Form | None:
    """An expression about one thing, with a slot in place of that thing: `value(one_per_rank({cards}))`.

    One with a number, a rank or a suit in it was written for that game alone.
    """
    subjects: list[x.Expr] = []

    def blank(one: x.Node) -> x.Node | None:
        if isinstance(one, x.Own) or (isinstance(one, x.Name) and one.name not in _IN_ANY_GAME | bound):
            subjects.append(one)
            return x.Name("SAME" if subjects[1:] else "SUBJECT")
        return None

    if any(isinstance(one, x.Constant | x.Text) for one in node.walk()) or not node.names.isdisjoint(NAMED_SETS):
        return None
    bound = {one.variable for one in node.walk() if isinstance(one, x.Each)}
    calls = {one.name for one in node.walk() if isinstance(one, x.Call)} - _IN_ANY_GAME
    text, gives = text_of(rewritten((node,), blank)), kind_of(node, scope.names)
    if len(set(subjects)) != 1 or not all(map(_is_bred, calls)) or not _LEAST_WORDS <= size(node) <= MOST_WORDS:
        return None
    of = kind_of(subjects[0], scope.names)
    if calls and {gives, of} <= {Kind.NUMBER, Kind.TRUTH, Kind.CARD, Kind.CARDS}:
        return Form(gives, text.replace("SUBJECT", f"{{{of}}}").replace("SAME", "{same}"))
    return None


@functools.cache
def forms() -> tuple[Form, ...]:
    """Those that any game may use: the operators, the primitives, and the library's idioms."""
    listed = (Form(gives, text) for gives, texts in _OPERATORS.items() for text in texts)
    called = (form for one in PRIMITIVES.values() for form in _primitive_forms(one))
    idioms = (_idiom(node, scope) for node, scope in _library() if isinstance(node, x.Expr))
    return tuple(dict.fromkeys([*listed, *called, *filter(None, idioms)]))


@functools.cache
def _usage() -> tuple[Counter[str], Counter[str]]:
    return Counter(head(node) for node, _ in _library()), Counter(map(head_of, (*forms(), *TURN_EFFECTS)))


def odds_of(form: Form) -> float:
    """Forms with one head share its uses in the library. The root keeps the rare ones in play."""
    uses, sharing = (count[head_of(form)] for count in _usage())
    return math.sqrt((1 + uses) / max(1, sharing))


@functools.cache
def numbers(least: int, most: int) -> list[int]:
    """Those in this range that the library's rules have, each as often as they have it."""
    values = (node.value for node, _ in _library() if isinstance(node, x.Constant))
    return [value for value in values if type(value) is int and least <= value <= most]
