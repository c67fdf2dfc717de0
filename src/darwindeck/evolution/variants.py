"""What a variant of a user's game must keep of it, and what its change did."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.comparison import ROUND, Comparison, in_words, measure_round
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.twists import telling, twists
from darwindeck.analysis.usage import rule_usage
from darwindeck.evolution.distance import family
from darwindeck.genome.places import find_place
from darwindeck.genome.removal import with_statements
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import declarations, reached
from darwindeck.language import syntax as x
from darwindeck.language.fields import as_written, hole_of
from darwindeck.language.rewriting import text_of
from darwindeck.language.tree import Node, dotted, is_within, walk
from darwindeck.rulebook.changes import rule_changes

_ROUNDS, _LEAST_ROUNDS, _OF_A_ROUND = 6, 3, 0.5


def strongest_twist(genome: GameGenome, seed: int) -> list[str]:
    """Its place, if any rule surely costs something to ignore."""
    found = telling(twists(genome, rule_usage(genome, seed), seed))
    return [dotted(as_written(genome, twist.path)) for twist in found[:1]]


def _trees(node: Node) -> Sequence[x.Node] | None:
    """Of a rule that is written in the language."""
    value, hole = node.value, hole_of(node.shape)
    return (value,) if isinstance(value, x.Node) else hole.read(value) if hole and type(value) is str else None


def _signature(node: Node) -> tuple[object, ...]:
    """What a rule is, wherever it has come to stand in its list. A text may have been spelt afresh."""
    value, trees = node.value, _trees(node)
    is_offer = isinstance(value, x.Offer)
    said = value if trees is None else text_of([x.Choice((value,))] if is_offer else trees)
    return *(step for step in node.path if isinstance(step, str)), said


@functools.lru_cache(maxsize=16)
def _kept(origin: GameGenome, places: tuple[str, ...]) -> tuple[dict[str, tuple[object, ...]], list[str]]:
    """Each place's signature, and the declarations that those rules rely on."""
    nodes = {place: find_place(origin, place) for place in places}
    within = (one for one in walk(origin) if any(is_within(one.path, node.path) for node in nodes.values()))
    names = x.names_in(tree for one in (*nodes.values(), *within) for tree in _trees(one) or ())
    return {place: _signature(node) for place, node in nodes.items()}, reached(origin, names)


def losses(genome: GameGenome, origin: GameGenome, places: tuple[str, ...]) -> Iterator[str]:
    """What it has not kept. Its kind of play is kept whatever is named."""
    if family(genome)[0] != family(origin)[0]:
        yield f"it is no longer a game of the same kind: {family(origin)[0]}"
    if not places:
        return
    signatures, relied_on = _kept(origin, places)
    own = [_signature(node) for node in with_statements(genome, walk(genome))]
    yield from (f"it changes a rule that is to be kept: {place}" for place, one in signatures.items() if one not in own)
    theirs, ours = declarations(origin), declarations(genome)
    yield from (f"it changes a rule that is to be kept: {name}" for name in relied_on if ours.get(name) != theirs[name])


@dataclass(frozen=True)
class Variation:
    rules: tuple[str, ...] = ()
    """What changed, as lines of the two rulebooks."""
    changes: tuple[tuple[str, Estimate], ...] = ()
    """What that did to each figure, on the same deals."""

    @property
    def lines(self) -> list[str]:
        changed = in_words(dict(self.changes)).changed
        return [*self.rules, *(changed or ["No figure surely moved."] * bool(self.changes))]


def variation(origin: GameGenome, genome: GameGenome, aim: Aim, seed: int, scale: float) -> Variation:
    effort, pair = ROUND.scaled(_OF_A_ROUND * min(1, scale)), [origin, genome]
    numbers = range(max(_LEAST_ROUNDS, round(_ROUNDS * scale**0.5)))
    rounds = [measure_round(pair, aim, effort, seed, number) for number in numbers]
    return Variation(tuple(_rule_lines(origin, genome)), tuple(Comparison(pair, aim, rounds).changes(1).items()))


def without_tie_break(genome: GameGenome) -> GameGenome:
    end = replace(genome.win_conditions, play_off_ties=False, seat_breaks_ties=False)
    return replace(genome, win_conditions=end)


def _rule_lines(origin: GameGenome, genome: GameGenome) -> list[str]:
    """Every variant has a tie-break, so that is not spelt out for each."""
    if without_tie_break(origin) != origin or (bare := without_tie_break(genome)) == genome:
        return rule_changes(origin, genome).lines
    return [*rule_changes(origin, bare).lines, "It also has a tie-break."]
