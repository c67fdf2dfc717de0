"""A child's first test: a few deals at random, which cost less than compiling it did."""

import functools
import hashlib
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from darwindeck.analysis import pace
from darwindeck.analysis.complexity import simplicity
from darwindeck.analysis.wishes import length_misses, shortfall, weight_misses
from darwindeck.evolution.candidate import handicap
from darwindeck.evolution.distance import distance, mechanisms, rule_set
from darwindeck.evolution.dullness import paper_dullness
from darwindeck.evolution.plain_scores import plainness_fault, rests_on_its_score
from darwindeck.evolution.variation.lanes import Child, Order, breed, finish
from darwindeck.genome.root import GameGenome
from darwindeck.mechanisms.facts import facts_of
from darwindeck.rulebook.book import word_count
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.game import RandomGame

_DEALS, _MOVE_CAP = 12, 800  # each deal is played once for each seat
_MOST_OF_A_TRAIT = 1.5  # a prediction would make much of a wild one
_MOST_CAPPED, _MOST_LEVEL = 0.3, 0.8


class Traits(NamedTuple):
    """What random play shows of a deal. Each is of the order of 1."""

    capped: float
    level: float
    """The share of deals in which every side scores the same."""
    tied: float
    choices: float
    options: float
    unforced: float
    dealing: float
    unevenness: float
    waiting: float
    variety: float
    seat_edge: float
    luck: float
    hand: float
    open_hands: float
    words: float


class Sketch(NamedTuple):
    traits: Traits
    minutes: float
    digest: str
    """The same for games whose legal moves and scores were the same, and whose hands are as open."""
    moves: int


@dataclass(frozen=True)
class Trial:
    child: Child
    sketch: Sketch
    parent: Traits
    rules_apart: int
    make: tuple[str, ...]
    """Its set of mechanisms."""
    shortfall: float
    """From the wishes that can be judged so far."""
    handicap: float
    fault: str = ""
    dullness: float = 0.0
    """As far as its rules show it."""


@functools.lru_cache(maxsize=512)
def sketch(genome: GameGenome) -> Sketch:
    facts, seats = facts_of(genome), genome.player_count
    options = {"duplicate": True, "first_deal_only": True, "digest": True}
    deals = play_batch(RandomGame(genome), "random", _DEALS * seats, 0, move_cap=_MOVE_CAP, **options)  # type: ignore[arg-type]
    sides, minutes = deals.by_side(facts.sides), pace.minutes(genome, deals)
    margins, results = np.ptp(sides.scores, axis=1), sides.shares - 1 / facts.sides
    by_deal = results.reshape(_DEALS, seats, -1).mean(axis=1)
    traits = Traits(
        capped=deals.capped.mean(),
        level=np.mean((margins == 0) & (np.ptp(sides.shares, axis=1) == 0) & ~deals.capped),
        tied=deals.drawn.mean(),
        choices=min(_MOST_OF_A_TRAIT, math.log1p(deals.choices.mean() / seats) / 2),
        options=min(_MOST_OF_A_TRAIT, math.log1p(deals.options.sum() / max(1, deals.choices.sum())) / 2),
        unforced=deals.choices.sum() / max(1, deals.moves.sum()),
        dealing=pace.dealing_minutes(genome, deals).sum() / minutes.sum(),
        unevenness=min(1, deals.moves.std() / max(1, deals.moves.mean())),
        waiting=(deals.longest_wait / np.maximum(1, deals.turns)).mean(),
        variety=np.mean(margins[:, None] != margins),
        seat_edge=np.abs(results.mean(axis=0)).max() * 2,
        luck=by_deal.var() / (results.var() or 1),
        hand=(facts.hand_size / 13) ** 2,
        open_hands=genome.setup.hands == "face_up",
        words=word_count(genome) / 400,
    )
    digest = hashlib.sha256(deals.digest.tobytes() + deals.shares.tobytes() + genome.setup.hands.encode()).hexdigest()[
        :16
    ]
    plain = Traits(*(round(float(trait), 4) for trait in traits))
    return Sketch(plain, float(minutes.mean()), digest, int(deals.work.sum()))


def _fault(own: Sketch, parent: Sketch) -> str:
    """Random players seldom finish some good games, so a child is forgiven what its parent does too."""
    if own.traits.capped > _MOST_CAPPED + parent.traits.capped:
        return "it does not end"
    if not own.traits.choices:
        return "it offers no real choices"
    if own.traits.level > max(_MOST_LEVEL, parent.traits.level):
        return "it has no winner"
    return "it plays just as its parent does" * (own.digest == parent.digest)


def _score_fault(order: Order, genome: GameGenome) -> str:
    """Where the play is the parent's, the games to set it beside are compiled already. Others wait for screening."""
    parent = order.parent
    is_rescored = genome.scoring != parent.scoring and genome.turn_structure == parent.turn_structure
    return plainness_fault(genome).partition(":")[0] if is_rescored and rests_on_its_score(order.brief, genome) else ""


def try_out(order: Order, child: Child) -> Trial:
    own, parent, aim = sketch(child.genome), sketch(order.parent), order.brief.aim
    too_long = length_misses(aim, own.minutes) if own.minutes > aim.wanted_minutes[1] else ()
    misses = (*too_long, *weight_misses(aim, simplicity(child.genome)))
    rules, make = rule_set(child.genome), mechanisms(child.genome)
    apart, cost = (
        distance(rules, rule_set(order.parent)),
        handicap(word_count(child.genome), order.brief.is_original(rules)),
    )
    fault = _fault(own, parent) or _score_fault(order, child.genome)
    dull = paper_dullness(order.brief, child.genome)
    return Trial(child, own, parent.traits, apart, make, shortfall(misses), cost, fault, dull)


def bred_and_tried(order: Order, proposed: GameGenome | None = None) -> Trial:
    """One task, so that the child is compiled once."""
    return try_out(order, finish(order, proposed) if proposed else breed(order))
