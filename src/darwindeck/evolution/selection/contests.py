"""Who is bred from in a generation, and by which lanes."""

import functools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from darwindeck.analysis.gates import paper_faults
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.distance import family
from darwindeck.evolution.first_parents import promise
from darwindeck.evolution.selection.archive import Archive
from darwindeck.evolution.selection.picking import one_of_the_best, tournament
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variation.lanes import (
    INVENTIVE,
    KEY_START,
    LANES,
    MODEL,
    RULE,
    Child,
    Order,
    in_style,
    spare_words,
)
from darwindeck.evolution.variation.scores import holdings, scored_by
from darwindeck.genome.root import GameGenome
from darwindeck.rulebook.book import word_count

_IN_A_CONTEST, _LEAST_CONTESTS = 6, 4
_FROM_A_CLASSIC, _CLASSIC_DONOR = 0.2, 0.7  # so that a mechanic that died out can come back
_EXPLORED = 1500  # the classics' share of parents starts at 1, and halves with each so many children
_FROM_THE_BEST = 0.5
_FULL_ARCHIVE, _NOT_REPEATED = 12, 4000
_MODEL_ENTRIES = 14  # in a generation, at most
_KEENNESS = 2  # the power of its promise by which a first parent is picked
_CROWDING = 0.7  # the power of its family's size by which its odds are divided
_UNSUITED = 0.02  # of its odds, for one that is not of the style
_RESTYLED = 0.25  # and for one that had to be given bets, which its promise knows nothing of
_HALVING_WORDS = 15  # over the limit, which halve its odds
_FOR_AN_IDEA = 15  # the words that a score with a twist has, beyond a count of cards
_SOON_KNOWN = 3  # tries; whether a parent has any children that fit shows long before whether they pay
_OF_A_USERS_GAME = 0.5  # what is expected of it


@dataclass(frozen=True)
class Contest:
    parent: Candidate | str
    """One of the first parents is given by its name."""
    donor: str
    orders: tuple[Order, ...]
    child: Child | None = None
    """For a contest of one, whose child was made beforehand."""
    expected: float = _OF_A_USERS_GAME
    """The parent's fitness."""

    @property
    def bred_parent(self) -> Candidate | None:
        return None if isinstance(self.parent, str) else self.parent


def draw_contests(
    brief: Brief, state: SearchState, size: int, members: Sequence[Candidate], with_model: bool, widely: bool = False
) -> list[Contest]:
    """For `size` children in all; `widely` if it is more kinds of game that are wanted, and not better ones.

    A model has an entry in each of the first contests of the first generation, and then its share.
    """
    generation = state.completed + 1
    paid = {name: odds for name, odds in state.payoffs.odds().items() if not name.startswith(RULE)}  # less to send
    tried = " ".join(key[:KEY_START] for key in islice(reversed(state.screened), _NOT_REPEATED))
    from_a_classic = max(_FROM_A_CLASSIC, 0.5 ** (state.evaluated / _EXPLORED), 1 - len(members) / _FULL_ARCHIVE)
    if brief.origin and members:
        from_a_classic = max(_FROM_A_CLASSIC, 1 / (1 + len(members)))
    rng, contests, asked = Random(brief.seed_for("generation", generation)), list[Contest](), 0
    each, firsts = max(1, min(_IN_A_CONTEST, size // _LEAST_CONTESTS)), _first_parents(replace(brief, seed=0))
    fertile = state.fertility.odds(_SOON_KNOWN)
    first_odds = [one.odds * paid.get(name, 1) * fertile.get(name, 1) for name, one in firsts.items()]
    first_lanes = LANES if brief.origin else INVENTIVE
    elite = members if brief.origin else Archive(list(members)).best_of_each_make
    for first in range(0, size, each):
        parent: Candidate | str
        if rng.random() < from_a_classic:
            (parent,) = rng.choices(list(firsts), first_odds)
            genome, idle, lanes, expected = firsts[parent].genome, (), [*first_lanes], firsts[parent].promise
        else:
            is_elite = not widely and rng.random() < _FROM_THE_BEST
            parent = one_of_the_best(elite, rng) if is_elite else tournament(members, rng)
            genome, idle, lanes, expected = parent.genome, parent.idle, list(LANES), parent.worth  # type: ignore[assignment]
        asks = with_model and asked < _MODEL_ENTRIES
        lanes += [MODEL] * (asks and generation > 1)
        picked = rng.choices(lanes, state.history.shares(brief.aim.style.name, lanes), k=min(each, size - first))
        if asks and generation == 1 and first % max(each, 3) == 0:
            picked[0] = MODEL
        asked += picked.count(MODEL)
        donor_name, donor = _donor(brief, rng, members)
        orders = tuple(Order(brief, lane, genome, donor, idle, rng.getrandbits(64), tried, paid) for lane in picked)
        contests.append(Contest(parent, donor_name, orders, None, expected))
    return contests


class _First(NamedTuple):
    genome: GameGenome
    promise: float
    odds: float


@functools.lru_cache(maxsize=4)
def _first_parents(brief: Brief) -> dict[str, _First]:
    """A family with many games in the library gets less than its share, and so does a game that is ill suited."""
    crowd, firsts = Counter(map(family, brief.starts.values())), {}
    for name, start in brief.starts.items():
        genome, expected = (
            in_style(start, brief, Random(0)),
            _OF_A_USERS_GAME if brief.origin else promise(name, brief.aim),
        )
        excess = _excess(brief, genome)
        suits = 0.5 ** (excess / _HALVING_WORDS) * (1 if not any(paper_faults(genome, brief.aim)) else _UNSUITED)
        suits *= 1 if genome is start else _RESTYLED
        firsts[name] = _First(genome, expected, suits * expected**_KEENNESS / crowd[family(start)] ** _CROWDING)
    return firsts


def _excess(brief: Brief, genome: GameGenome) -> int:
    """The words by which its children are likely to be too long. A new score may be shorter than the old."""
    excess = word_count(genome) - brief.most_words - spare_words(genome)
    if excess > 0 and (zones := holdings(genome)) and (bare := scored_by(genome, f"len(my.{zones[0].name})")):
        excess = min(excess, word_count(bare) + _FOR_AN_IDEA - brief.most_words - spare_words(bare))
    return max(0, excess)


def _donor(brief: Brief, rng: Random, members: Sequence[Candidate]) -> tuple[str, GameGenome]:
    if members and rng.random() > _CLASSIC_DONOR:
        genome = tournament(members, rng).genome
        return f"a relative of {brief.nearest(genome)[0]}", genome
    return rng.choice(list(brief.classics.items()))
