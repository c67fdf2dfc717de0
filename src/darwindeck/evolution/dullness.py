"""Faults that readers of bred rulebooks name, and that fitness misses.

The weights are a regression on model-labelled marks, out of ten, for some 700 bred games. No person gave any. So they
steer the search, and enter no figure that is shown.
"""

import functools
import json
import math
from collections.abc import Container
from dataclasses import replace
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from darwindeck.analysis.appeal import library
from darwindeck.analysis.effort import SCREEN
from darwindeck.analysis.ladder import RANDOM, Match, Player
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import RuleSet, rule_set, score_rules
from darwindeck.genome.root import GameGenome
from darwindeck.language import syntax as x
from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.fault import GOAL
from darwindeck.language.reader import read_expression
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import AWARDS, Gift
from darwindeck.simulation import Game

_ROTE = Player("rote", PlayerT(Strategy.ROTE))
_ROTE_MOVES, _LEVEL_MOVES, _LEAST_DEALS = 300_000, 400_000, 24
FOR_A_MARK = 0.15  # in fitness
_UNRATED, _FEW_DEALS = 6.0, 4
TOO_DULL = 0.1
"""Hardly any game above this was thought worth a second play."""
LIVELY_ENOUGH = -0.12
"""Marks rise no further below this, so among such games fitness decides."""
MOST_FOR_KIN = 0.3
"""In marks. More would hide a game's own faults, and one kin would lead every run."""


class _Term(NamedTuple):
    marks: float
    """Lost for each unit."""
    usual: float
    most: float = math.inf

    def cost(self, value: float) -> float:
        return FOR_A_MARK * self.marks * (min(value, self.most) - self.usual)


class OnPaper(NamedTuple):
    parent_rating: float
    """The public rating of the nearest library game."""
    kin_marks: float
    """How much better that game's bred kin were marked than the other terms say."""
    lost_rules: int
    """Those of that game's play that are gone. Fitness likes the freedom; readers miss the game."""
    tallies: int
    """The different kinds of score that must be worked out and added, beyond the first."""
    fixed_prices: bool
    """Whether each card is worth the same to everyone, whatever else they have. That leaves little to weigh."""


class InPlay(NamedTuple):
    """From first deals between greedy players."""

    rote: float
    """The edge on random play of one fixed order of liking for moves. Some good games have much of it too."""
    level: float
    """The share of deals in which the lead is shared."""
    variety: float
    """How often two deals end with different margins."""
    spread: float
    """How far apart a deal's scores lie, beside their size."""
    unevenness: float
    """How far two deals differ in length, as a share of the two together."""
    repeats: float
    """The logarithm of how many times more deals it takes than a few."""


_TERMS = {
    "parent_rating": _Term(-0.28, 6.4),
    "kin_marks": _Term(-1, 0, MOST_FOR_KIN),
    "lost_rules": _Term(0.1, 1.9, 5),
    "tallies": _Term(0.7, 0.25),
    "fixed_prices": _Term(0.7, 0.2),
    "rote": _Term(0.4, 0.15),  # the games that were read had been bred against it, so this one is not fitted
    "level": _Term(1.3, 0.15, 0.6),
    "variety": _Term(-0.7, 0.82),
    "spread": _Term(-0.55, 0.39, 0.6),
    "unevenness": _Term(1.75, 0.01, 0.25),
    "repeats": _Term(0.35, 0.38),
}


def cost(figures: OnPaper | InPlay) -> float:
    """In fitness. It is nothing for the usual bred game, and below that for a livelier one."""
    return sum(_TERMS[name].cost(value) for name, value in figures._asdict().items())


def _rules_of_play(genome: GameGenome) -> RuleSet:
    return frozenset(rule for rule in rule_set(genome) - score_rules(genome) if not rule.startswith(str(GOAL[0])))


@functools.cache
def _ratings() -> dict[str, float]:
    return {game.name: game.rating for game in library() if game.rating}


@functools.cache
def _kin_marks() -> dict[str, float]:
    """`python -m benchmarks.dullness --write` fits them."""
    return dict(json.loads(files(__package__).joinpath("kin_marks.json").read_bytes()))


def _is_a_price(amount: x.Node, tables: Container[str]) -> bool:
    """A sum of what single cards of a seat's own are worth."""
    match amount:
        case x.Constant() | x.Own():
            return True
        case x.Name(name):
            return name in NAMED_SETS
        case x.Binary("*", left, right) if not (isinstance(left, x.Constant) or isinstance(right, x.Constant)):
            return False
        case x.Call(name) if name not in ("len", "value") and name not in tables:
            return False
        case x.Unary("-") | x.Binary("+" | "-" | "*" | "&" | "|") | x.Call():
            return all(_is_a_price(part, tables) for part in amount.children())
    return False


def _counts_every_card(amount: x.Expr) -> bool:
    return {one.name for one in amount.walk() if isinstance(one, x.Call | x.Name)} <= {"len", "me"}


def on_paper(brief: Brief, genome: GameGenome) -> OnPaper:
    name, kin = brief.nearest(genome)
    facts = facts_of(genome)
    tallies = {at[0] for at, one in facts.mechanisms if at and (one.only_scores or Gift.POINTS in one.gives(facts))}
    tallies |= {at[0] for at, tree in facts.trees if not AWARDS.isdisjoint(tree.names)}
    lost = _rules_of_play(kin) - _rules_of_play(genome)
    amounts = [read_expression(text) for text in genome.scoring]
    extra = max(0, len(tallies) - 1) + max(0, sum(not _counts_every_card(one) for one in amounts) - 1)
    is_priced = bool(amounts) and all(_is_a_price(one, {table.name for table in genome.tables}) for one in amounts)
    return OnPaper(_ratings().get(name, _UNRATED), _kin_marks().get(name, 0), len(lost), extra, is_priced)


def in_play(genome: GameGenome, seed: int) -> InPlay:
    """Given the seed of its screening, the players need not learn the game again."""
    sampler = Sampler(Game(genome), replace(SCREEN, limit=None), seed)
    match, facts = Match(sampler, _ROTE, RANDOM), sampler.facts
    match.grow_to(_ROTE_MOVES)
    deals = Sample(sampler, "level", "greedy", _LEAST_DEALS, first_deal_only=True).grow_to(_LEVEL_MOVES).batch
    scores = deals.by_side(facts.sides).scores * (-1 if facts.gives(Gift.LOW_SCORE_WINS) else 1)
    best = scores.max(axis=1, keepdims=True)
    margins = np.sort(best - scores)
    figures = (
        max(0, match.rung().edge.value),
        ((scores == best).sum(axis=1) > 1).mean(),
        (margins != np.roll(margins, 1, axis=0)).any(axis=1).mean(),
        scores.std(axis=1).mean() / (np.abs(scores).mean() or 1),
        np.abs(deals.moves - np.roll(deals.moves, 1)).sum() / max(1, 2 * deals.moves.sum()),
        max(0, math.log((facts.deal_limit or _FEW_DEALS) / _FEW_DEALS)),
    )
    return InPlay(*(round(float(one), 4) for one in figures))


def paper_dullness(brief: Brief, genome: GameGenome) -> float:
    return max(LIVELY_ENOUGH, cost(on_paper(brief, genome))) if brief.minds_dullness else 0


def dullness(brief: Brief, genome: GameGenome, seed: int) -> float:
    if not brief.minds_dullness:
        return 0
    return max(LIVELY_ENOUGH, cost(on_paper(brief, genome)) + cost(in_play(genome, seed)))
