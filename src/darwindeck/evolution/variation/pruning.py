"""Takes out of a bred game what it does not need."""

import math
from collections.abc import Callable, Iterator
from itertools import chain

from darwindeck.analysis.usage import MATTERS, RuleUse, only_scores, partings, rule_usage, same_winners
from darwindeck.evolution.variation.repair import Check
from darwindeck.genome.coherence import faults
from darwindeck.genome.removal import nodes_at, without_faults, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import trees_at, with_node
from darwindeck.language import syntax as x
from darwindeck.language.inference import COMPARISONS
from darwindeck.language.marks import NO_RULES, Mark
from darwindeck.language.rewriting import only_tells, shorter_forms
from darwindeck.language.tree import put_all, walk, walk_outside
from darwindeck.mechanisms.facts import Facts, facts_of
from darwindeck.simulation import Game

_SELDOM = 0.02  # a rule that tells in fewer deals than this is not worth learning
_SURE_SWAY = 1.5 * MATTERS  # points that only just matter on these deals may not on the next


def tidy(genome: GameGenome, check: Check = faults) -> GameGenome:
    """Without oddities that selection is too coarse to remove."""
    facts, tidied = facts_of(genome), genome
    for path, mechanism in facts.mechanisms:
        tidied = put_all(tidied, mechanism.tidied(path, facts))
    return tidied if tidied is genome or not any(check(tidied)) else genome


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


def _plainer(facts: Facts, seed: int) -> Iterator[GameGenome]:
    """With one score stated more simply, where the winners stay the same."""
    genome = facts.genome
    mends = [mend for path, one in facts.mechanisms for mend in one.plainer(path, facts) if only_scores(genome, path)]
    forms = filter(None, (without_faults(put_all(genome, mend)) for mend in mends))
    return (form for form in forms if same_winners(Game(genome), Game(form), seed))


def _may_be_shorter(node: x.Node) -> bool:
    """A call or a comparison is not of its operand's kind. What players are told does not show in moves or scores."""
    changes_kind = isinstance(node, x.Call) or (isinstance(node, x.Binary) and node.op in COMPARISONS)
    return not changes_kind and not any(map(only_tells, node.walk()))


def _shorter(genome: GameGenome, seed: int) -> Iterator[GameGenome]:
    """With one condition or operand fewer in a written rule, where play never showed a difference."""
    forms = (
        without_faults(with_node(genome, text.path, node, form))
        for text in walk_outside(genome, *NO_RULES)
        for tree in trees_at(genome, text.path)
        for node in tree.walk()
        if _may_be_shorter(node)
        for form in shorter_forms(node)
        if form
    )
    variants = {form: Game(form) for form in forms if form}
    yield from (form for form, share in partings(Game(genome), variants, seed).items() if not share.value)


def prune(
    genome: GameGenome, seed: int = 0, allows: Callable[[GameGenome], bool] = bool
) -> tuple[GameGenome, list[RuleUse]]:
    """Removes dead and nearly dead rules, clutter and points that seldom change who wins, and rates the rest.

    They go one at a time, since two may cover for each other.
    """
    tried = {genome}
    while True:  # no step adds a rule, and none leads back
        facts, uses = facts_of(genome), rule_usage(genome, seed, sway=_SURE_SWAY)
        idle = {use.path for use in uses if not use.sways or (use.fires and use.fires.value < _SELDOM)}
        idle |= {at for path, mechanism in facts.mechanisms for at in mechanism.clutter(path, facts)}
        fewer = (without_rule(genome, node) for node in nodes_at(genome, idle))
        forms = chain(fewer, _plainer(facts, seed), _shorter(genome, seed))
        leaner = next((form for form in forms if form and form not in tried and allows(form)), None)
        if leaner is None:
            return lowest if allows(lowest := _lowest_terms(genome)) else genome, uses
        tried.add(genome := leaner)
