"""Who is bred from in a generation, and by which lanes."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.history import LaneHistory
from darwindeck.evolution.kinship import nearest
from darwindeck.evolution.lanes import INVENTIVE, LANES, MODEL, Child, Order
from darwindeck.evolution.selection import tournament
from darwindeck.genome.schema import GameGenome

_LANES_IN_A_CONTEST = 3
_FROM_A_CLASSIC, _CLASSIC_DONOR = 0.12, 0.5  # so that a mechanic that died out can come back
_FULL_ARCHIVE, _FIRST_PICKS = 12, 5


@dataclass(frozen=True)
class Contest:
    parent: Candidate | str
    """One of the first parents is given by its name."""
    donor: str
    orders: tuple[Order, ...]
    child: Child | None = None
    """For a contest of one, whose child was made beforehand."""


def draw_contests(
    brief: Brief, generation: int, size: int, members: Sequence[Candidate], history: LaneHistory, with_model: bool
) -> list[Contest]:
    """For `size` children in all. A model has an entry in each contest of the first generation, and then its share."""
    rng, contests, starts = Random(brief.luck("generation", generation)), [], brief.starts
    for first in range(0, size, _LANES_IN_A_CONTEST):
        parent: Candidate | str
        if rng.random() < max(_FROM_A_CLASSIC, 1 - len(members) / _FULL_ARCHIVE):
            # One that already suits the brief is the likelier.
            picks = rng.choices(list(starts), k=_FIRST_PICKS)
            parent = next((name for name in picks if brief.admits(starts[name])), picks[0])
            genome, idle, lanes = starts[parent], (), list(INVENTIVE)
        else:
            parent = tournament(members, rng)
            genome, idle, lanes = parent.genome, parent.idle, list(LANES)  # type: ignore[assignment]
        lanes += [MODEL] * (with_model and generation > 1)
        donor_name, donor = _donor(brief, rng, members)
        count = min(_LANES_IN_A_CONTEST, size - first)
        picked = rng.choices(lanes, history.shares(brief.aim.style.name, lanes), k=count)
        if with_model and generation == 1:
            picked[0] = MODEL
        orders = tuple(Order(brief, lane, genome, donor, idle, rng.getrandbits(64)) for lane in picked)
        contests.append(Contest(parent, donor_name, orders))
    return contests


def _donor(brief: Brief, rng: Random, members: Sequence[Candidate]) -> tuple[str, GameGenome]:
    if members and rng.random() > _CLASSIC_DONOR:
        genome = tournament(members, rng).genome
        return f"a relative of {nearest(genome, brief.classics)}", genome
    return rng.choice(list(brief.classics.items()))
