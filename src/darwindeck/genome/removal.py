"""A genome with one of its rules taken out."""

from collections.abc import Iterator
from contextlib import suppress

from darwindeck.genome.coherence import faults
from darwindeck.genome.root import GameGenome
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Node, Path, is_removable, is_within, walk, walk_outside, without
from darwindeck.mechanisms.base import Mechanism

_MOST_REMOVALS = 8


def rules(genome: GameGenome) -> Iterator[Node]:
    """What could be left unsaid and would then show in play, parents first."""
    for node in walk_outside(genome, Mark.SETTING):
        only_informs = isinstance(node.value, Mechanism) and node.value.only_informs
        if is_removable(node) and not (node.is_list or only_informs):
            yield node


def without_rule(genome: GameGenome, node: Node) -> GameGenome | None:
    """Takes out the rule and whatever relied on it. None if no game is left."""
    with suppress(ValueError):  # the last item of a list that needs one
        return without_faults(without(genome, node))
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
