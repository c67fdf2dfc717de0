"""The measurements that a search asks of its workers. Each depends on the brief and the game alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from darwindeck.analysis.effort import SCREEN, SEARCH, TRAINING, Effort
from darwindeck.analysis.findings import Findings
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.gates import LEAST_BLUFFING, LEAST_DENSITY
from darwindeck.analysis.usage import rule_usage
from darwindeck.analysis.verdict import flaws
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import RuleSet, live_rules
from darwindeck.evolution.variation.lanes import Child
from darwindeck.genome.root import GameGenome
from darwindeck.language.tree import Path
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift

_USAGE_DEALS, _LEAST_SKILL, _LEAST_GAIN = 160, 0.2, 0.03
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
    if result.valid and result.findings and (found := tuple(_faults(brief, genome, result.findings))):
        return FitnessMetrics(violations=found, moves=result.moves)
    return replace(result, findings=None)


def _faults(brief: Brief, genome: GameGenome, found: Findings) -> Iterator[str]:
    yield from flaws(genome, found, ())
    # Every bet counts as interaction, so a bare wager would outscore any game with something to think about.
    wants_skill = brief.aim.skill is None and brief.aim.style.name != "party"
    if wants_skill and found.ladder.searched and found.ladder.skill().high < _LEAST_SKILL:
        yield "it rewards too little skill"
    # A choice with a plain answer counts as a decision, and as an edge over random play.
    if brief.aim.skill is None and found.ladder.searched and found.ladder.gain.high < _LEAST_GAIN:
        yield "its choices are plain: search gains next to nothing on looking one move ahead"
    # For the same reason, play that is all blind draws would cost a bluffing game nothing. A limit makes them a gamble.
    facts = facts_of(genome)
    draws_only = found.choices.card_density.high < LEAST_DENSITY and not facts.gives(Gift.BUSTS)
    if brief.aim.style.needs_bluffs and facts.folds and facts.gives(Gift.PLAY) and draws_only:
        yield "its play adds nothing to the bets: no choice of card in it matters"
    # With the benefit of the doubt, a line would climb on small samples and then fail the gate in the finals.
    if brief.aim.style.needs_bluffs and found.choices.bluffing.value < LEAST_BLUFFING:
        yield "there is too little to bluff about"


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
