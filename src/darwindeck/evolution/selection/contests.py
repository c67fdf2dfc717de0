"""Who is bred from in a generation, and by which lanes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.distance import nearest
from darwindeck.evolution.selection.picking import one_of_the_best, tournament
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variation.lanes import INVENTIVE, LANES, MODEL, Child, Order
from darwindeck.genome.root import GameGenome

_LANES_IN_A_CONTEST = 3
_FROM_A_CLASSIC, _CLASSIC_DONOR = 0.12, 0.5  # so that a mechanic that died out can come back
_STILL_EXPLORING = 0.72  # the classics' share of parents starts at 1, and is multiplied by this each generation
_FROM_THE_BEST = 0.6
_FULL_ARCHIVE, _NOT_REPEATED = 12, 1000
_FIRST_PICKS = 5


@dataclass(frozen=True)
class Contest:
    parent: Candidate | str
    """One of the first parents is given by its name."""
    donor: str
    orders: tuple[Order, ...]
    child: Child | None = None
    """For a contest of one, whose child was made beforehand."""

    @property
    def bred_parent(self) -> Candidate | None:
        return None if isinstance(self.parent, str) else self.parent


def draw_contests(
    brief: Brief, state: SearchState, size: int, members: Sequence[Candidate], with_model: bool, widely: bool = False
) -> list[Contest]:
    """For `size` children in all; `widely` if it is more kinds of game that are wanted, and not better ones.

    A model has an entry in each contest of the first generation, and then its share.
    """
    generation, tried = state.completed + 1, frozenset(islice(reversed(state.screened), _NOT_REPEATED))
    from_a_classic = max(_FROM_A_CLASSIC, _STILL_EXPLORING**state.completed, 1 - len(members) / _FULL_ARCHIVE)
    rng, contests, starts = Random(brief.seed_for("generation", generation)), [], brief.starts
    for first in range(0, size, _LANES_IN_A_CONTEST):
        parent: Candidate | str
        if rng.random() < from_a_classic:
            # One that already suits the brief is the likelier.
            picks = rng.choices(list(starts), k=_FIRST_PICKS)
            parent = next((name for name in picks if brief.admits(starts[name])), picks[0])
            genome, idle, lanes = starts[parent], (), list(INVENTIVE)
        else:
            parent = (one_of_the_best if not widely and rng.random() < _FROM_THE_BEST else tournament)(members, rng)
            genome, idle, lanes = parent.genome, parent.idle, list(LANES)  # type: ignore[assignment]
        lanes += [MODEL] * (with_model and generation > 1)
        donor_name, donor = _donor(brief, rng, members)
        count = min(_LANES_IN_A_CONTEST, size - first)
        picked = rng.choices(lanes, state.history.shares(brief.aim.style.name, lanes), k=count)
        if with_model and generation == 1:
            picked[0] = MODEL
        orders = tuple(Order(brief, lane, genome, donor, idle, rng.getrandbits(64), tried) for lane in picked)
        contests.append(Contest(parent, donor_name, orders))
    return contests


def _donor(brief: Brief, rng: Random, members: Sequence[Candidate]) -> tuple[str, GameGenome]:
    if members and rng.random() > _CLASSIC_DONOR:
        genome = tournament(members, rng).genome
        return f"a relative of {nearest(genome, brief.classics)}", genome
    return rng.choice(list(brief.classics.items()))
