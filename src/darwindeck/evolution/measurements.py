"""The measurements that a search asks of its workers. Each depends on the brief and the game alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from darwindeck.analysis.effort import SCREEN, SEARCH, TRAINING, Effort
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.twists import Twist, cost_of_mistaking, twists
from darwindeck.analysis.usage import RuleUse, rule_usage, same_winners
from darwindeck.analysis.verdict import flaws
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import RuleSet, added, live_rules
from darwindeck.evolution.dullness import dullness
from darwindeck.evolution.plain_scores import score_faults
from darwindeck.evolution.variation.lanes import Child
from darwindeck.evolution.variation.length import fit_length
from darwindeck.evolution.variation.scores import without_bets
from darwindeck.genome.canonical import canonical
from darwindeck.genome.removal import nodes_at, without_faults, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.language.tree import Path
from darwindeck.rulebook.book import word_count
from darwindeck.simulation import Game

UNMEASURED = FitnessMetrics(violations=("it could not be measured",))
FAINT = 0.3  # a rule that changes the winner less than this share as often as chance does
FITNESS_FOR_A_WORD = 0.0007  # what a rule must add to the game, to earn its words
_USAGE_DEALS, _MOST_CUTS = 160, 3
_LEAST_APART = 0.03  # a rough figure, so this turns away only most of the games in disguise
_WORTH_ANOTHER_LOOK, _MORE_LOOKS = 0.06, 2
# A shorter training would halve the cost, but treble the error, and fail the games that have most to learn.
_SEARCH = replace(SEARCH, moves=6_000_000, training=TRAINING, limit=60_000_000)
_WITHOUT_SKILL = replace(_SEARCH, moves=2 * SCREEN.moves, training=TRAINING // 5)


@dataclass(frozen=True)
class Screened:
    child: Child
    result: FitnessMetrics
    dullness: float = 0.0

    @property
    def worth(self) -> float:
        return max(0, self.result.total_fitness - self.dullness)


@dataclass(frozen=True)
class Examined:
    genome: GameGenome
    """Without the rules that were idle."""
    live: RuleSet
    idle: tuple[Path, ...]
    result: FitnessMetrics


def measure_bred(brief: Brief, genome: GameGenome, effort: Effort, *purpose: object) -> FitnessMetrics:
    """A flaw that `analyze` would only remark on is a gate for a bred game."""
    if brief.games and effort.limit:
        more = max(1, brief.games // effort.least_games)
        effort = replace(effort, least_games=brief.games, limit=more * effort.limit)
    result = measure(genome, brief.aim, effort, brief.seed_for(*purpose))
    if result.valid and result.findings and (found := tuple(flaws(genome, result.findings))):
        return FitnessMetrics(violations=found, moves=result.moves)
    return replace(result, findings=None)


def faults_on_sight(brief: Brief, genome: GameGenome) -> Iterator[str]:
    """Those that need no learned player."""
    return chain(brief.objections(genome), score_faults(brief, genome))


def screen(brief: Brief, child: Child) -> Screened:
    """With its length set."""
    if (whole := without_faults(child.genome)) is None:
        return Screened(child, FitnessMetrics(violations=("its advice to the players does not compile",)))
    genome = brief.fitted(whole)
    fitted = replace(child, genome=genome, key=canonical(genome)[0])
    if objection := next(faults_on_sight(brief, genome), None):
        return Screened(fitted, FitnessMetrics(violations=(objection,)))
    result = measure_bred(brief, genome, SCREEN, "screen", fitted.key)
    if not result.valid:
        return Screened(fitted, result)
    return Screened(fitted, result, dullness(brief, genome, brief.seed_for("screen", fitted.key)))


def _searching(brief: Brief) -> Effort:
    return _SEARCH if brief.aim.with_skill else _WITHOUT_SKILL


def measure_leader(brief: Brief, genome: GameGenome, effort: Effort, *purpose: object) -> FitnessMetrics:
    """A fault counts only if it is found again, on other deals and with the players trained afresh.

    The best games are measured most often, so if one rough measurement could put a game out, they would go first.
    """
    if (first := measure_bred(brief, genome, effort, *purpose)).valid:
        return first
    second = measure_bred(brief, genome, _searching(brief), "again", *purpose)
    return replace(second, moves=first.moves + second.moves)


def remeasure(brief: Brief, genome: GameGenome, key: str, times_before: int) -> FitnessMetrics:
    measuring = measure_leader if times_before else measure_bred
    return measuring(brief, genome, _searching(brief), "search", key, times_before)


def plays_apart(brief: Brief, genome: GameGenome, purpose: str, carefully: bool = False) -> Estimate:
    """What a player loses who takes the game for the nearest known one. In a mere disguise, that is nothing."""
    return cost_of_mistaking(genome, brief.nearest(genome)[1], brief.seed_for(purpose), 3 if carefully else 1)


def surely_plays_apart(brief: Brief, genome: GameGenome) -> bool:
    """A loss that looks large but is not sure is measured again, since few deals of a long game fit the budget."""
    first = plays_apart(brief, genome, "polish", carefully=True)
    if first.low > 0 or first.value < _WORTH_ANOTHER_LOOK:
        return first.low > 0
    looks = [first, *(plays_apart(brief, genome, f"polish {look}", carefully=True) for look in range(_MORE_LOOKS))]
    return Estimate.weighted_sum((1 / len(looks), look) for look in looks).low > 0


def _leaner(brief: Brief, genome: GameGenome, uses: Sequence[RuleUse], seed: int) -> Iterator[GameGenome]:
    """Without one rule that is idle, or that is new and hardly ever changes the winner."""
    idle, new = {use.path for use in uses if use.is_idle}, added(brief.nearest(genome)[1], genome)
    for node in nodes_at(genome, (use.path for use in uses if use.is_idle or use.path in new)):
        lean = without_rule(genome, node)
        if lean and (node.path in idle or same_winners(Game(genome), Game(lean), seed, FAINT)):
            yield lean


def _with_bets_that_earn_their_words(brief: Brief, genome: GameGenome) -> GameGenome:
    """They cannot be taken out as other rules are, since the goal goes with them."""
    if brief.origin or brief.aim.style.needs_bluffs or (bare := without_bets(genome)) in (None, genome):
        return genome
    assert bare
    bare = fit_length(bare, brief.aim)
    own, other = (measure_bred(brief, one, SCREEN, "bets").total_fitness for one in (genome, bare))
    return bare if other > max(0, own - FITNESS_FOR_A_WORD * (word_count(genome) - word_count(bare))) else genome


def examine(brief: Brief, child: Child) -> Examined:
    """Idle rules go at once, or its children would inherit them."""
    genome, seed = _with_bets_that_earn_their_words(brief, child.genome), brief.seed_for("usage")
    uses = rule_usage(genome, seed, deals=_USAGE_DEALS)
    for _ in range(_MOST_CUTS * (not brief.origin)):
        if (
            not brief.is_new(live_rules(genome, uses))
            or (lean := next(_leaner(brief, genome, uses, seed), None)) is None
        ):
            break
        genome, uses = lean, rule_usage(lean, seed, deals=_USAGE_DEALS)
    live, idle = live_rules(genome, uses), tuple(use.path for use in uses if use.is_idle)
    if not brief.is_new(live):
        result = FitnessMetrics(violations=("it is new only by rules that do not matter",))
    elif genome is not child.genome and (fault := next(faults_on_sight(brief, genome), None)):
        result = FitnessMetrics(violations=(fault,))
    elif not brief.origin and plays_apart(brief, genome, "apart").value < _LEAST_APART:
        result = FitnessMetrics(violations=("it plays like the game that it came from",))
    else:
        result = remeasure(brief, genome, child.key, 0)
    return Examined(genome, live, idle, result)


def own_twists(brief: Brief, genome: GameGenome, uses: Sequence[RuleUse], moves: int) -> list[Twist]:
    """There may be no game without a new rule. To ignore the first such is to play as in the nearest known game."""
    found = twists(genome, uses, brief.seed_for("twists"), moves=moves)
    needed = {use.path for use in uses if use.fires is None}
    for path in [path for path in added(brief.nearest(genome)[1], genome) if path in needed][:1]:
        found.append(Twist(path, plays_apart(brief, genome, "twists", carefully=True)))
    return sorted(found, key=lambda twist: -twist.edge.value)
