"""Takes out of a bred game what it does not need."""

import math

from darwindeck.analysis.usage import MATTERS, RuleUse, only_scores, rule_usage, same_winners
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.removal import nodes_at, without_faults, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.language.marks import Mark
from darwindeck.language.tree import put_all, walk
from darwindeck.mechanisms.facts import Facts, facts_of
from darwindeck.simulation import Game

_SELDOM = 0.02  # a rule that tells in fewer deals than this is not worth learning
_SURE_SWAY = 1.5 * MATTERS  # points that only just matter on these deals may not on the next


def tidy(genome: GameGenome) -> GameGenome:
    """Without oddities that selection is too coarse to remove."""
    facts, tidied = facts_of(genome), genome
    for path, mechanism in facts.mechanisms:
        tidied = put_all(tidied, mechanism.tidied(path, facts))
    return tidied if tidied is genome or is_playable(tidied) else genome


def _lowest_terms(genome: GameGenome) -> GameGenome:
    """Divides all points by their common factor, and makes them positive if all are losses."""
    facts = facts_of(genome)
    if facts.texts:  # they may give points, or read them
        return genome
    amounts = {n.path: n.value for n in walk(genome) if Mark.POINTS in n.shape.notes and type(n.value) is int}
    common = math.gcd(*amounts.values()) or 1
    all_losses = {points < 0 for points in amounts.values() if points} == {True}
    for factor in (-common, common) if all_losses else (common,):
        mends = [mechanism.rescaled(path, facts, factor) for path, mechanism in facts.mechanisms]
        if None not in mends:
            rest = {path: value for mend in mends if mend for path, value in mend.items()}
            return put_all(genome, {path: points // factor for path, points in amounts.items()} | rest)
    return genome


def _plainer(facts: Facts, seed: int) -> GameGenome | None:
    """With one score stated more simply, if the winners stay the same."""
    genome = facts.genome
    mends = [mend for path, one in facts.mechanisms for mend in one.plainer(path, facts) if only_scores(genome, path)]
    forms = filter(None, (without_faults(put_all(genome, mend)) for mend in mends))
    return next((form for form in forms if same_winners(Game(genome), Game(form), seed)), None)


def prune(genome: GameGenome, seed: int = 0) -> tuple[GameGenome, list[RuleUse]]:
    """Removes dead and nearly dead rules, clutter and points that seldom change who wins, and rates the rest.

    They go one at a time, since two may cover for each other.
    """
    while True:
        facts, uses = facts_of(genome), rule_usage(genome, seed, sway=_SURE_SWAY)
        idle = {use.path for use in uses if not use.sways or (use.fires and use.fires.value < _SELDOM)}
        idle |= {at for path, mechanism in facts.mechanisms for at in mechanism.clutter(path, facts)}
        leaner = next(filter(None, (without_rule(genome, node) for node in nodes_at(genome, idle))), None)
        leaner = leaner or _plainer(facts, seed)
        if leaner is None:
            return _lowest_terms(genome), uses
        genome = leaner
