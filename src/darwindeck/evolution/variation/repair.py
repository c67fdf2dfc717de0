"""Makes a changed genome whole again, by supplying what a part needs or taking the part out."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from darwindeck.genome.coherence import faults, is_playable
from darwindeck.genome.removal import remove_at, undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.wording import reworded, unworded
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.tree import put_all
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.random_parts import RandomParts

_MOST_MENDS, _TRIES = 16, 25


def repair(genome: GameGenome, rng: Random, grow: bool = True) -> GameGenome | None:
    """A valid and coherent genome close to this one, if one is found.

    After something was added, `grow` keeps it by supplying what it needs. After something was
    removed, that would bring it back, so what relied on it goes instead. Nothing can be supplied
    to a written rule that does not compile, so growing gives up there.
    """
    supplied: list[object] = []
    for _ in range(_MOST_MENDS):
        fault = next(faults(genome), None)
        if fault is None:
            return genome
        if grow and not fault.need and any(path == fault.path for path, _, _ in facts_of(genome).texts):
            return None
        supply = fault.need is not None and fault.need not in supplied
        try:
            mended = None if grow and supply else remove_at(genome, fault.path, climb=not supply)
            if mended is None and fault.need and supply:
                supplied.append(fault.need)
                mended = put_all(genome, _supply(genome, fault, rng))
        except ValueError:  # a list grew past its limit
            return None
        if mended is None:
            return None
        genome = mended
    return None


def _supply(genome: GameGenome, fault: Fault, rng: Random) -> Mend:
    if not isinstance(fault.need, Need):
        return fault.need or {}
    facts, random = facts_of(genome), RandomParts(genome.setup.ranks, rng)
    return next(filter(None, (kind.supply(fault.need, fault.path, facts, random) for kind in Mechanism.listed)), {})


def first_repaired(
    parent: GameGenome, propose: Callable[[], GameGenome], rng: Random, grow: bool, *donors: GameGenome
) -> GameGenome:
    """The first proposal that can be repaired into other rules than the parent's, or else the parent."""
    same = unworded(parent)
    for _ in range(_TRIES):
        with suppress(ValueError):  # a field refused the proposal
            child = repair(undescribed(propose()), rng, grow)
            child = child and reworded(child, parent, *donors)
            if child is not None and is_playable(child) and unworded(child) != same:
                return child
    return parent
