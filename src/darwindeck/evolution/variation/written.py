"""Mutations of written rules: of the texts that a game has, and of the holes that it leaves empty."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

from darwindeck.evolution.variation.edits import Edit, edits_of, is_number, new_number
from darwindeck.evolution.variation.forms import MOST_WORDS
from darwindeck.evolution.variation.grammar import NothingFitsError, RandomRules
from darwindeck.evolution.variation.mutations import Mutation, TuneNumberMutation
from darwindeck.evolution.variation.scopes import Scope, calls, events, holes, names_of, scope_at, scoped
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import free_name, trees_at, with_node, with_trees
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Counter, Per, SeenBy, Trigger, Zone
from darwindeck.language.fields import BLANK, Hole, hole_of
from darwindeck.language.inference import kind_of
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.reader import read_heading
from darwindeck.language.rewriting import Trees, is_commentary, rewritten, size, text_of
from darwindeck.language.tree import Node, Path, get, is_part, is_within, put, walk
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.random_parts import RandomParts, can_make

_MOST_NESTED = 2  # of blocks
_TRIES = 20
_IS_CONDITIONAL, _IS_A_LOSS = 0.7, 0.3
_TRIGGERS = ("triggers",)
_NEW_STORES: tuple[tuple[Path, Zone | Counter], ...] = (
    (("setup", "counters"), Counter("tokens", per=Per.SEAT)),
    (("setup", "counters"), Counter("coins", per=Per.SEAT, starts="3")),
    (("setup", "counters"), Counter("marks", per=Per.SEAT)),
    (("setup", "zones"), Zone("spread", Per.SEAT)),
    (("setup", "zones"), Zone("reserve", Per.SEAT, SeenBy.OWNER)),
)


def _nesting(node: x.Node) -> int:
    return isinstance(node, x.If | x.For | x.While) + max(map(_nesting, node.children()), default=0)


def _bulk(trees: Trees) -> tuple[int, int, int]:
    nodes = [node for tree in trees for node in tree.walk() if isinstance(node, x.Expr)]
    echoes = sum(isinstance(node, x.Binary) and node.left == node.right for node in nodes)
    echoes += sum(isinstance(node, x.Each) and node.variable not in node.element.names for node in nodes)
    clauses = (node for node in nodes if not isinstance(node, x.Conditional))  # each of its parts gets a breath
    return max([MOST_WORDS, *map(size, clauses)]), max([_MOST_NESTED, *map(_nesting, trees)]), echoes


def is_sayable(trees: Trees, before: Trees = ()) -> bool:
    """A designer's own longer rule may be changed, but does not grow. Nor is a thing set against itself,
    or said for each of a set without regard to it.
    """
    return all(now <= was for now, was in zip(_bulk(trees), _bulk(before), strict=True))


def _is_private(node: Node, hole: Hole) -> bool:
    """A player's own condition or score may depend on what only they see. What others see happen may not."""
    is_own = hole.kind is not None and not hole.given and Mark.NO_ACTOR not in node.shape.notes
    return is_own and not is_within(node.path, _TRIGGERS)


def _subjects(trees: Trees) -> frozenset[str]:
    """The names in an expression, or those of where some effects put things."""
    nodes = [node for tree in trees for node in tree.walk()]
    targets = [node.target for node in nodes if isinstance(node, x.Assign)]
    targets += [one for node in nodes if isinstance(node, x.Do) for one in _destination(node.call)]
    return x.names_in(trees if isinstance(trees[0], x.Expr) else targets)


def _destination(call: x.Call) -> Iterator[x.Expr]:
    parameters = PRIMITIVES[call.name].parameters if call.name in PRIMITIVES else ()
    return (argument for one, argument in zip(parameters, call.arguments, strict=False) if one.name == "to")


def drawn(draw: Callable[[], Trees], mentions: Sequence[str] = (), new: Zone | Counter | None = None) -> Trees:
    """It mentions one of the names, if any are given. An effect fills the `new` store, and an expression reads it."""
    for _ in range(_TRIES):
        with suppress(NothingFitsError):
            trees = draw()
            is_apt = new.name in _subjects(trees) if new else not mentions or x.names_in(trees).intersection(mentions)
            if is_apt and is_sayable(trees):
                return trees
    raise NothingFitsError


def filled(
    genome: GameGenome, node: Node, parent: GameGenome, rng: Random, new: Zone | Counter | None = None
) -> GameGenome:
    """With a new text in the hole, or at the end of its list, about the `new` store or what the hole is given."""
    hole, scope = hole_of(node.shape), scope_at(genome, node, parent)
    assert hole is not None
    random = RandomRules(parent, scope, rng, _is_private(node, hole), [new] if new else [])
    kind, mentions = hole.kind, list(scope.names.local)
    if kind is None:
        trees = drawn(random.effect, mentions if node.is_item else (), new)
    else:
        trees = drawn(lambda: (random.expression(kind),), mentions, new)
    if Mark.ADDS_UP in node.shape.notes and rng.random() < _IS_A_LOSS and isinstance(trees[0], x.Expr):
        trees = (x.Unary("-", trees[0]),)
    return put(genome, node.path, (*node.value, text_of(trees)) if node.is_list else text_of(trees))


def _open_holes(genome: GameGenome) -> list[tuple[Node, Hole]]:
    """Those that take a new text. One that has its text already is for `EditTextMutation`."""
    fields = ((node, hole) for node, hole in holes(genome) if node.is_list or node.value is None)
    return [(n, hole) for n, hole in fields if Mark.UNFILLED not in n.shape.notes and hole.kind is not Kind.ANY]


def _odds_of(node: Node, hole: Hole) -> float:
    """A hole that is given something is where a mechanism does its work. Those of the set-up seldom matter."""
    if Mark.DETAIL in node.shape.notes or (Mark.NO_ACTOR in node.shape.notes and not node.value):
        return 0.2
    return 3 if hole.given or Mark.ADDS_UP in node.shape.notes else 1


def _pick_hole(among: Sequence[tuple[Node, Hole]], rng: Random) -> Node:
    if not among:
        raise NothingFitsError
    return rng.choices(among, [_odds_of(*one) for one in among])[0][0]


class FillHoleMutation(Mutation):
    """Writes what fits, wins, happens, scores or ends, in a hole of any mechanism."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        return filled(genome, _pick_hole(_open_holes(genome), rng), genome, rng)


class _Site(NamedTuple):
    """A node of a written rule."""

    text: Node
    hole: Hole
    node: x.Node
    scope: Scope


def _sites(genome: GameGenome) -> Iterator[_Site]:
    for text, hole in holes(genome) if facts_of(genome).texts else ():
        if type(text.value) is str:
            nodes = list(scoped(trees_at(genome, text.path), scope_at(genome, text)))
            fixed = {id(one) for node, _ in nodes for one in _fixed_parts(node, text)}
            yield from (_Site(text, hole, node, scope) for node, scope in nodes if id(node) not in fixed)


class EditTextMutation(Mutation):
    """Changes one node of an expression or an effect."""

    def edits(self, site: _Site) -> dict[Edit, float]:
        if Mark.DETAIL in site.text.shape.notes and not is_number(site.node):
            return {}
        return edits_of(site.node, kind_of(site.node, site.scope.names) if isinstance(site.node, x.Expr) else None)

    def applies(self, genome: GameGenome) -> bool:
        return any(self.edits(site) for site in _sites(genome))

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        choices = [(site, edit, odds) for site in _sites(genome) for edit, odds in self.edits(site).items()]
        ((site, edit, _),) = rng.choices(choices, [odds for *_, odds in choices])
        path, random = site.text.path, RandomRules(genome, site.scope, rng, _is_private(site.text, site.hole))
        child = with_node(genome, path, site.node, edit(site.node, random))
        if not is_sayable(trees_at(child, path), trees_at(genome, path)):
            raise NothingFitsError
        return child


def _fixed_parts(node: x.Node, text: Node) -> Iterator[x.Node]:
    """What only looks like a value: a name being bound, a call made for its effect, words for onlookers."""
    match node:
        case x.Assign(x.Name() as target, ""):
            yield target
        case _ if is_commentary(node):
            yield from node.walk()
        case x.Do(call):
            yield call
        case x.Binary("in", x.Name() as picked) if Mark.UNFILLED in text.shape.notes:
            yield from (node, picked)


class TuneTextMutation(EditTextMutation):
    """Moves one number in a written rule."""

    def edits(self, site: _Site) -> dict[Edit, float]:
        return {new_number: 1} if is_number(site.node) else {}


def tune(genome: GameGenome, rng: Random) -> GameGenome:
    """Moves one number, in a field or in a text."""
    fields, texts = TuneNumberMutation(), TuneTextMutation()
    in_texts = sum(is_number(node) for _, tree in facts_of(genome).trees for node in tree.walk())
    in_fields = sum(bool(fields.odds(node)) and fields.reaches(node) for node in walk(genome))
    return (texts if rng.random() * (in_texts + in_fields) < in_texts else fields).mutate(genome, rng)


class MoveEffectMutation(Mutation):
    """Swaps two effects that follow one another, or takes one to another moment."""

    def applies(self, genome: GameGenome) -> bool:
        return any(hole.kind is None and node.is_item for node, hole in holes(genome))

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        text = rng.choice([node for node, hole in holes(genome) if hole.kind is None and node.is_item])
        trees = trees_at(genome, text.path)
        blocks = [trees, *(part for tree in trees for node in tree.walk() for part in _blocks(node))]
        if (pairs := [pair for block in blocks for pair in pairwise(block)]) and rng.random() < 0.5:
            first, second = rng.choice(pairs)
            swapped = rewritten(trees, lambda node: second if node is first else first if node is second else None)
            return with_trees(genome, text.path, swapped)
        moved = rng.choice(trees)
        child, has_actor = with_node(genome, text.path, moved, ()), Mark.NO_ACTOR not in text.shape.notes
        lists = [(n, hole) for n, hole in _open_holes(child) if hole.kind is None]
        to = _pick_hole([(n, hole) for n, hole in lists if (Mark.NO_ACTOR not in n.shape.notes) == has_actor], rng)
        at = rng.randint(0, len(to.value))
        return put(child, to.path, (*to.value[:at], text_of([moved]), *to.value[at:]))


def _blocks(node: x.Node) -> Iterator[Trees]:
    for value in vars(node).values():
        match value:
            case (x.Statement(), *_) as block:
                yield tuple(block)


def _without_blanks(genome: GameGenome, parent: GameGenome, at: Path, rng: Random) -> GameGenome:
    for node, _ in holes(genome):
        if node.value == BLANK and is_within(node.path, at):
            genome = filled(genome, node, parent, rng)
    return genome


class AddWrittenPartMutation(Mutation):
    """Adds a part that is nothing without its text, such as a move of the game's own, and writes that text."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        places = (node for node in walk(genome) if node.is_list or (is_part(node.value) and not node.is_item))
        kinds = [
            (n, kind) for n in places for kind in n.shape.kinds if issubclass(kind, Mechanism) and not can_make(kind)
        ]
        node, kind = rng.choice(kinds)
        if (new := kind.typical(facts_of(genome), RandomParts(genome.setup.ranks, rng))) is None:
            raise NothingFitsError
        at = rng.randint(0, len(node.value)) if node.is_list else None
        child = put(genome, node.path, new if at is None else (*node.value[:at], new, *node.value[at:]))
        return _without_blanks(child, genome, node.path, rng)


def _with_trigger(genome: GameGenome, parent: GameGenome, rng: Random, new: Zone | Counter | None = None) -> GameGenome:
    event = rng.choice(events(parent) or [""])
    kinds = calls(parent).get(event, ())
    if not event or Kind.ANY in kinds or len(kinds) > 1:
        raise NothingFitsError
    heading = f"{event}({'chosen_seat' if kinds[0] is Kind.SEAT else kinds[0]})" if kinds else event
    scope = Scope(names_of(genome, parent).given(zip(read_heading(heading)[1], kinds, strict=True)), "me")
    random = RandomRules(parent, scope, rng, new=[new] if new else [])
    trees = drawn(lambda: random.effect(rng.random() < _IS_CONDITIONAL), new=new)
    match trees:
        case [x.If(condition, then)]:
            trigger = Trigger(heading, (text_of(then),), text_of([condition]))
        case _:
            trigger = Trigger(heading, (text_of(trees),))
    return replace(genome, triggers=(*genome.triggers, trigger))


class AddTriggerMutation(Mutation):
    """Lets something follow from one of the game's events."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        return _with_trigger(genome, genome, rng)


class AddStoreMutation(Mutation):
    """Gives each player a new zone or counter, with an effect that fills it and a score that reads it."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        path, store = rng.choice(_NEW_STORES)
        if free_name(store.name, genome) != store.name:
            raise NothingFitsError
        child = put(genome, path, (*get(genome, path), store))
        in_play = [(n, h) for n, h in _open_holes(child) if h.kind is None and Mark.NO_ACTOR not in n.shape.notes]
        if rng.randrange(len(in_play) + 1):
            child = filled(child, _pick_hole(in_play, rng), genome, rng, store)
        else:
            child = _with_trigger(child, genome, rng, store)
        scores = [(node, hole) for node, hole in _open_holes(child) if Mark.ADDS_UP in node.shape.notes]
        return filled(child, _pick_hole(scores, rng), genome, rng, store)
