"""The measurements that a search asks of its workers. Each depends on the brief and the game alone."""

from dataclasses import dataclass, replace

from darwindeck.analysis.effort import SCREEN, SEARCH, TRAINING, Effort
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.usage import rule_usage
from darwindeck.analysis.verdict import flaws
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import RuleSet, live_rules
from darwindeck.evolution.variation.lanes import Child
from darwindeck.genome.root import GameGenome
from darwindeck.language.tree import Path

_USAGE_DEALS = 160
_WITHOUT_SKILL = replace(SEARCH, moves=3 * SCREEN.moves)
# Search gains more on a greedy player with the quick fit, so a game that stays near the top meets the full one.
_QUICK_LOOKS, _CLOSER = 2, replace(SEARCH, moves=2 * SEARCH.moves, training=TRAINING)


@dataclass(frozen=True)
class Screened:
    child: Child
    result: FitnessMetrics


@dataclass(frozen=True)
class Examined:
    live: RuleSet
    idle: tuple[Path, ...]
    result: FitnessMetrics | None
    """None if the game is new only by rules that do not matter."""


def measure_bred(brief: Brief, genome: GameGenome, effort: Effort, *purpose: object) -> FitnessMetrics:
    """A flaw that `analyze` would only remark on is a gate for a bred game."""
    if brief.games and effort.limit:
        more = max(1, brief.games // effort.least_games)
        effort = replace(effort, least_games=brief.games, limit=more * effort.limit)
    result = measure(genome, brief.aim, effort, brief.seed_for(*purpose))
    if result.valid and result.findings and (found := tuple(flaws(genome, result.findings))):
        return FitnessMetrics(violations=found, moves=result.moves)
    return replace(result, findings=None)


def screen(brief: Brief, child: Child) -> Screened:
    """It is the canonical form that is played, so a cached result is the one that playing would give."""
    return Screened(child, measure_bred(brief, child.canonical, SCREEN, "screen", child.key))


def remeasure(brief: Brief, genome: GameGenome, key: str, times_before: int) -> FitnessMetrics:
    effort = (_CLOSER if times_before >= _QUICK_LOOKS else SEARCH) if brief.aim.with_skill else _WITHOUT_SKILL
    return measure_bred(brief, genome, effort, "search", key, times_before)


def examine(brief: Brief, child: Child) -> Examined:
    uses = rule_usage(child.genome, brief.seed_for("usage"), deals=_USAGE_DEALS)
    live, idle = live_rules(child.genome, uses), tuple(use.path for use in uses if use.is_idle)
    return Examined(live, idle, remeasure(brief, child.genome, child.key, 0) if brief.is_new(live) else None)
