"""Makes a changed genome whole again, by supplying what a part needs or taking the part out."""

from random import Random

from darwindeck.evolution.supplies import supply_need
from darwindeck.genome import schema as s
from darwindeck.genome.coherence import faults
from darwindeck.genome.tree import Path, is_removable, walk, without

_MOST_MENDS = 16


def repair(genome: s.GameGenome, rng: Random, grow: bool = True) -> s.GameGenome | None:
    """A valid and coherent genome close to this one, if one is found.

    After something was added, `grow` keeps it by supplying what it needs. After something was
    removed, that would bring it back, so what relied on it goes instead.
    """
    supplied: list[object] = []
    for _ in range(_MOST_MENDS):
        fault = next(faults(genome), None)
        if fault is None:
            return genome
        supply = fault.need is not None and fault.need not in supplied
        try:
            mended = None if grow and supply else _remove(genome, fault.path, climb=not supply)
            if mended is None and fault.need and supply:
                supplied.append(fault.need)
                mended = supply_need(genome, fault, rng)
        except ValueError:  # a list grew past its limit
            return None
        if mended is None:
            return None
        genome = mended
    return None


def _remove(genome: s.GameGenome, path: Path, climb: bool) -> s.GameGenome | None:
    """Takes out what is at the path or, climbing, the smallest rule that holds it."""
    holders = [node for node in walk(genome) if node.path == path[: len(node.path)] and (climb or node.path == path)]
    for node in reversed(holders):
        if is_removable(node):
            try:
                return without(genome, node)
            except ValueError:  # the last item of a list that needs one
                continue
    return None
