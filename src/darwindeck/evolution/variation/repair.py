"""Makes a changed genome whole again, by supplying what a part needs or taking the part out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from darwindeck.evolution.variation.dice import Dice
from darwindeck.genome.coherence import faults, faults_of_parts
from darwindeck.genome.removal import remove_at, undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.wording import reworded, unworded
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.tree import put_all
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.random_parts import RandomParts

Check = Callable[[GameGenome], Iterator[Fault]]
_MOST_MENDS, _TRIES, _DRAFTS = 16, 25, 4  # the search has other changes to turn to


def repair(genome: GameGenome, rng: Random, grow: bool = True, check: Check = faults) -> GameGenome | None:
    """A valid and coherent genome close to this one, if one is found.

    After something was added, `grow` keeps it by supplying what it needs. After something was
    removed, that would bring it back, so what relied on it goes instead. Nothing can be supplied
    to a written rule that does not compile, so growing gives up there.
    """
    supplied: list[object] = []
    for _ in range(_MOST_MENDS):
        fault = next(check(genome), None)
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


def completed(
    draft: GameGenome, rng: Random, grow: bool, *parents: GameGenome, check: Check = faults
) -> GameGenome | None:
    """With the faults mended that only compiling shows."""
    child = repair(draft, rng, grow, check)
    if child is None or child is draft:
        return child
    return None if any(check(child := reworded(child, *parents))) else child


def first_repaired(
    parent: GameGenome, propose: Callable[[], GameGenome], rng: Random, grow: bool, *donors: GameGenome
) -> GameGenome:
    """The first proposal that can be repaired into other rules than the parent's, or else the parent."""
    same = unworded(parent)
    for _ in range(_DRAFTS if isinstance(rng, Dice) else _TRIES):
        with suppress(ValueError):  # a field refused the proposal
            # Compiling is most of the cost, so it comes last.
            draft = repair(undescribed(propose()), rng, grow, faults_of_parts)
            if draft is None or draft == parent:
                continue
            if isinstance(rng, Dice):
                return draft
            if unworded(draft := reworded(draft, parent, *donors)) == same:
                continue
            if (child := completed(draft, rng, grow, parent, *donors)) and (child is draft or unworded(child) != same):
                return child
    return parent
