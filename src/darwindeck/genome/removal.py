"""A genome with one of its rules taken out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from darwindeck.genome.coherence import faults
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import with_node
from darwindeck.language.fields import by_name_of
from darwindeck.language.marks import NO_RULES, Mark
from darwindeck.language.rewriting import only_tells
from darwindeck.language.syntax import Statement
from darwindeck.language.tree import Node, Path, is_removable, is_within, walk, walk_outside, without
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of

_MOST_REMOVALS = 8


def undescribed(genome: GameGenome) -> GameGenome:
    """Without what was said of these very rules, and would not hold of changed ones: it is for one table only."""
    return replace(genome, description=None, player_range=()) if genome.description or genome.player_range else genome


def with_statements(genome: GameGenome, nodes: Iterable[Node]) -> Iterator[Node]:
    """The nodes, with a text of several statements followed by each of them as one more step of its path."""
    trees = facts_of(genome).trees
    for node in nodes:
        yield node
        if type(node.value) is str and len(own := [tree for path, tree in trees if path == node.path]) > 1:
            yield from (Node((*node.path, i), tree, node.shape) for i, tree in enumerate(own))


def nodes_at(genome: GameGenome, paths: Iterable[Path]) -> list[Node]:
    wanted = set(paths)
    return [node for node in with_statements(genome, walk(genome)) if node.path in wanted]


def rules(genome: GameGenome) -> Iterator[Node]:
    """What could be left unsaid and would then show in play, parents first."""
    trees = facts_of(genome).trees
    for node in with_statements(genome, walk_outside(genome, Mark.SETTING, *NO_RULES)):
        if isinstance(node.value, Mechanism):
            is_rule = not node.value.only_informs
        elif type(node.value) is str and (own := [tree for path, tree in trees if path == node.path]):
            is_rule = len(own) == 1 and not only_tells(own[0])
        else:
            is_rule = not only_tells(node.value) if isinstance(node.value, Statement) else not by_name_of(node.shape)
        if is_rule and is_removable(node) and not node.is_list:
            yield node


def without_rule(genome: GameGenome, node: Node) -> GameGenome | None:
    """Takes out the rule and whatever relied on it. None if no game is left."""
    with suppress(ValueError):  # the last item of a list that needs one
        if isinstance(node.value, Statement):
            return without_faults(undescribed(with_node(genome, node.path[:-1], node.value, ())))
        return without_faults(undescribed(without(genome, node)))
    return None


def without_faults(genome: GameGenome) -> GameGenome | None:
    """Takes out each rule that is at fault. None if no game is left."""
    leaner: GameGenome | None = genome
    for _ in range(_MOST_REMOVALS):
        if leaner is None or (fault := next(faults(leaner), None)) is None:
            return leaner
        leaner = remove_at(leaner, fault.path)
    return None


def remove_at(genome: GameGenome, path: Path, climb: bool = True) -> GameGenome | None:
    """Takes out what is at the path or, climbing, the smallest rule that holds it."""
    holders = [node for node in walk(genome) if is_within(path, node.path) and (climb or node.path == path)]
    for node in reversed(holders):
        if is_removable(node):
            with suppress(ValueError):
                return without(genome, node)
    return None
