"""Makes a finalist fit to publish, or finds that it is not."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any

from darwindeck.analysis.effort import MOVE_CAP, SCREEN
from darwindeck.analysis.estimate import NOTHING
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.gates import paper_faults
from darwindeck.analysis.twists import rough_twists
from darwindeck.analysis.usage import RuleUse, same_winners
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.distance import RuleSet, added, live_rules, rule_set
from darwindeck.evolution.dullness import dullness, paper_dullness
from darwindeck.evolution.measurements import (
    FAINT,
    FITNESS_FOR_A_WORD,
    faults_on_sight,
    measure_bred,
    remeasure,
    surely_plays_apart,
)
from darwindeck.evolution.plain_scores import score_faults, with_plainest_score
from darwindeck.evolution.variation.pruning import prune, tidy
from darwindeck.genome.canonical import canonical
from darwindeck.genome.coherence import compile_genome
from darwindeck.genome.removal import nodes_at, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import StoredGenome
from darwindeck.language.tree import Node, Path, is_removable, is_within
from darwindeck.mechanisms.base import Phase
from darwindeck.mechanisms.facts import facts_of
from darwindeck.rulebook.book import word_count
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

# A rule earns its words by what a player who ignores it loses, or by the fitness that the game would lose without it.
_EDGE_FOR_A_WORD, _LEAST_FITNESS = 0.002, 0.025
_FOR_A_CHOICE = 2  # any new choice uses up one of a simple player's rules of thumb, which passes for depth
_NOT_NEW = "without its idle rules it is not new"
_TIE_GAMES, _MOST_SHARED = 100, 0.02
_CHANCES = 2  # for the shorter game, since a screening is rough and doubt should favour it


@dataclass(frozen=True)
class Polished:
    genome: StoredGenome
    live: RuleSet = frozenset()
    fault: str = ""
    result: FitnessMetrics | None = None
    """If rules were trimmed. That goes by screening, which cannot see the depth that a cut takes away."""
    dullness: float = 0.0

    def of(self, rough: Candidate, brief: Brief) -> Candidate:
        changes: dict[str, Any] = {"genome": self.genome, "key": canonical(self.genome)[0], "live": self.live}
        if self.result:
            changes |= {"results": [self.result], "forecast": None, "dullness": self.dullness}
        return replace(rough, **changes, idle=(), is_original=brief.is_original(self.live), is_polished=True)


def _is_new(brief: Brief, genome: GameGenome, path: Path) -> bool:
    return any(is_within(path, at) or is_within(at, path) for at in added(brief.nearest(genome)[1], genome))


def _adds_a_choice(rule: object, genome: GameGenome, leaner: GameGenome) -> bool:
    """A phase does so even with the moves of another. Any other rule may only split one choice into cases."""
    more, fewer = (compile_genome(one).choices for one in (genome, leaner))
    return len(fewer) < len(more) if isinstance(rule, Phase) else len(set(fewer)) < len(set(more))


def _may_shape_the_score(genome: GameGenome, rule: Node) -> bool:
    """A price on cards, or a choice of what scores, may be all that makes a score an idea. A stock phase is neither."""
    return not isinstance(rule.value, Phase) or any(is_within(at, rule.path) for at, _, _ in facts_of(genome).texts)


def trim(brief: Brief, genome: GameGenome, uses: list[RuleUse]) -> GameGenome:
    """Without the rules that do not earn their words."""

    def fitness(one: GameGenome, attempt: int = 0) -> float:
        measured = measure_bred(brief, one, SCREEN, "trim", attempt).total_fitness
        return measured and measured - paper_dullness(brief, one)

    losses, bar = rough_twists(genome, uses, brief.seed_for("trim")), functools.cache(partial(fitness, genome))
    # What only shows cards has no twist to measure, and must earn its words by fitness.
    shows = (path for path, one in facts_of(genome).mechanisms if one.only_informs)
    losses |= dict.fromkeys(shows, NOTHING)
    for was in reversed(nodes_at(genome, losses)):  # so that a cut moves no rule that is still to come
        node = next((one for one in nodes_at(genome, [was.path]) if type(one.value) is type(was.value)), None)
        if not (node and is_removable(node) and (leaner := without_rule(genome, node))):
            continue
        if any(paper_faults(leaner, brief.aim)):
            continue
        saved, loss = word_count(genome) - word_count(leaner), losses[node.path]
        # Whoever ignores a choice makes it at random, so that any choice at all would seem to matter.
        adds_a_choice = _adds_a_choice(node.value, genome, leaner)
        is_a_twist = loss.value - loss.error > _EDGE_FOR_A_WORD * saved and not adds_a_choice
        # Screening is too rough to overrule a library game on such things as trumps or following suit.
        is_tried = not adds_a_choice and not _is_new(brief, genome, node.path) and loss is not NOTHING
        cost = max(_LEAST_FITNESS, FITNESS_FOR_A_WORD * saved * (_FOR_A_CHOICE if adds_a_choice else 1))
        if saved > 0 and (
            (loss is not NOTHING and same_winners(Game(genome), Game(leaner), brief.seed_for("trim"), FAINT))
            or (
                not (is_a_twist or is_tried)
                and not (_may_shape_the_score(genome, node) and any(score_faults(brief, leaner)))
                and any(fitness(leaner, n) > max(0, bar() - cost) for n in range(_CHANCES))
            )
        ):
            genome = leaner
            if not brief.is_new(rule_set(genome)):
                break
    return genome


def _ties(genome: GameGenome) -> Iterator[str]:
    games = play_batch(Game(genome), "greedy", _TIE_GAMES, 0, move_cap=MOVE_CAP, quick_fit=True)
    if ((games.by_side(facts_of(genome).sides).shares > 0).sum(axis=1) > 1).mean() > _MOST_SHARED:
        yield "it has no tie-break"


def polish(brief: Brief, genome: GameGenome) -> Polished:
    """A variant of a user's game loses only its idle rules, and may play much as that game does."""
    lean, uses = prune(genome if brief.origin else with_plainest_score(genome), brief.seed_for("prune"), brief.keeps)
    may_trim = not brief.origin and brief.is_new(live_rules(lean, uses))
    trimmed = trim(brief, lean, uses) if may_trim else lean
    if was_trimmed := trimmed is not lean:
        if not brief.is_new(rule_set(trimmed)):
            return Polished(trimmed, fault=_NOT_NEW)
        lean, uses = prune(trimmed, brief.seed_for("prune"))
    live, neat = live_rules(lean, uses), lean if brief.origin else tidy(lean)
    fitted = brief.fitted(neat, carefully=True)
    if not brief.is_new(live):
        return Polished(lean, fault=_NOT_NEW)
    may_break_ties = not brief.origin or fitted != neat or fitted.win_conditions != brief.origin.win_conditions
    if objection := next(chain(faults_on_sight(brief, fitted), _ties(fitted) if may_break_ties else ()), None):
        return Polished(lean, fault=objection)
    if not brief.origin and not surely_plays_apart(brief, fitted):
        return Polished(lean, fault="it plays like the game that it came from")
    if not was_trimmed:
        return Polished(fitted, live)
    result = remeasure(brief, fitted, canonical(fitted)[0], 1)
    if not result.valid:
        return Polished(fitted, live, result.violations[0], result)
    return Polished(fitted, live, "", result, dullness(brief, fitted, brief.seed_for("trim", 0)))
