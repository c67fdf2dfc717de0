"""A genome with one of its rules taken out."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from darwindeck.genome.coherence import faults
from darwindeck.genome.player_counts import for_one_table
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import pieces, text_holding, with_node
from darwindeck.language import syntax as x
from darwindeck.language.fields import by_name_of
from darwindeck.language.marks import NO_RULES, Mark
from darwindeck.language.rewriting import only_tells
from darwindeck.language.tree import Node, Path, is_removable, is_within, walk, walk_outside, without
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of

_MOST_REMOVALS = 8


def undescribed(genome: GameGenome) -> GameGenome:
    """Without what was said of these very rules, and would not hold of changed ones: it is for one table only."""
    return for_one_table(replace(genome, description=None) if genome.description else genome)


def with_statements(genome: GameGenome, nodes: Iterable[Node]) -> Iterator[Node]:
    """The nodes, with each text followed by the statements in it."""
    for node in nodes:
        yield node
        if type(node.value) is str:
            yield from (Node(at, one, node.shape) for at, one in pieces(genome, node.path).items() if at != node.path)


def nodes_at(genome: GameGenome, paths: Iterable[Path]) -> list[Node]:
    wanted = set(paths)
    return [node for node in with_statements(genome, walk(genome)) if node.path in wanted]


def rules(genome: GameGenome) -> Iterator[Node]:
    """What could be left unsaid and would then show in play, parents first."""
    for node in with_statements(genome, walk_outside(genome, Mark.SETTING, *NO_RULES)):
        if isinstance(node.value, Mechanism):
            is_rule = not node.value.only_informs
        elif text := text_holding(genome, node.path):
            is_rule = _is_written_rule(genome, pieces(genome, text), node.path)
        else:
            is_rule = not by_name_of(node.shape)
        if is_rule and is_removable(node) and not node.is_list:
            yield node


def _is_written_rule(genome: GameGenome, text: dict[Path, x.Node], path: Path) -> bool:
    """Not a statement that only tells or names something, nor one that is all there is to its block."""
    if path not in text or only_tells(text[path]) or (path[:-1] in text and (*path[:-1], 1) not in text):
        return False
    match text[path]:
        case x.Assign(x.Name(name), ""):
            return name in facts_of(genome).names.declared
    return True


def without_rule(genome: GameGenome, node: Node) -> GameGenome | None:
    """Takes out the rule and whatever relied on it. None if no game is left."""
    with suppress(ValueError):  # the last item of a list that needs one
        if isinstance(node.value, x.Node) and (text := text_holding(genome, node.path)):
            return without_faults(undescribed(with_node(genome, text, pieces(genome, text)[node.path], ())))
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
