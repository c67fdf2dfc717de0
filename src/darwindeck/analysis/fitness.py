"""Measures one game, and judges it by an aim."""

from dataclasses import dataclass, field, replace

from darwindeck.analysis import gates
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import appeal
from darwindeck.analysis.effort import Depth, Effort
from darwindeck.analysis.findings import Findings
from darwindeck.analysis.measures import measures
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.sampling import OverBudgetError, Progress, Sampler
from darwindeck.analysis.scheduler import Scheduler
from darwindeck.analysis.styles import METRICS
from darwindeck.analysis.usage import rule_usage
from darwindeck.genome.root import GameGenome
from darwindeck.language.fault import GenomeError
from darwindeck.simulation import Game

# Players learn such a rule for nothing. It changes no play, so no other figure can show it.
_KEPT_WITH_A_DEAD_RULE = 0.85


@dataclass(frozen=True)
class FitnessMetrics:
    """The seven metrics, appeal, and the fitness that joins them, each from 0 to 1.

    A game that is invalid or fails a gate has `valid` false, fitness 0 and its reasons in
    `violations`. Measuring may stop there, and metrics that it had not reached are 0.
    """

    valid: bool = False
    violations: tuple[str, ...] = ()
    total_fitness: float = 0.0
    fitness_interval: tuple[float, float] = (0.0, 0.0)
    skill_vs_luck: float = 0.0
    decision_density: float = 0.0
    comeback_potential: float = 0.0
    tension_curve: float = 0.0
    interaction_frequency: float = 0.0
    rules_complexity: float = 0.0
    session_length: float = 0.0
    games_simulated: int = 0
    """Whole games of greedy against greedy."""
    moves: int = 0
    """What the measurement cost."""
    minutes: float = 0.0
    findings: Findings | None = field(default=None, repr=False)
    appeal: float = 0.0
    appeal_interval: tuple[float, float] = (0.0, 0.0)
    measures: dict[str, float] = field(default_factory=dict, repr=False, hash=False)
    """What appeal is made from. Empty if the game was not played, or was measured by a version without appeal."""

    @property
    def metrics(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in METRICS}

    @property
    def margin(self) -> float:
        """How far the interval reaches above the fitness."""
        return self.fitness_interval[1] - self.total_fitness

    @property
    def searched(self) -> bool:
        """Whether the ladder went above greedy."""
        return self.findings is not None and self.findings.ladder.searched


def measure(
    genome: GameGenome, aim: Aim, effort: Effort, seed: int, workers: int = 1, progress: Progress | None = None
) -> FitnessMetrics:
    try:
        sampler = Sampler(Game(genome), effort, seed, workers, progress)
    except GenomeError as error:
        return FitnessMetrics(violations=error.problems)
    on_paper = tuple(gates.paper_faults(genome, aim))
    if on_paper and effort.depth is not Depth.WHOLE:
        return FitnessMetrics(violations=on_paper)
    try:
        if faults := gates.first_look(sampler, aim):
            return FitnessMetrics(violations=on_paper + faults, moves=sampler.spent)
        found = Scheduler(sampler, aim).run()
        if effort.depth is Depth.WHOLE:
            found = replace(found, uses=tuple(rule_usage(genome, seed % (1 << 64), workers)))
        return replace(judge(genome, found, aim), moves=sampler.spent)
    except OverBudgetError:
        return FitnessMetrics(violations=(f"it overran its budget: {effort.limit:,} moves",), moves=sampler.spent)


def judge(genome: GameGenome, found: Findings, aim: Aim) -> FitnessMetrics:
    estimates = metrics(genome, found, aim)
    faults = (*gates.paper_faults(genome, aim), *gates.play_faults(genome, found, aim))
    values = {name: estimate.value for name, estimate in estimates.items()} | {"minutes": found.minutes.value}
    measured = FitnessMetrics(violations=faults, games_simulated=found.games, findings=found, **values)  # type: ignore[arg-type]
    taken = measures(found)
    liked = appeal(taken, aim.taste)
    plain = {name: estimate.value for name, estimate in taken.items()}
    measured = replace(measured, appeal=liked.value, appeal_interval=liked.interval(), measures=plain)
    if faults:
        return measured
    dead = sum(use.verdict == "dead" for use in found.uses)
    total = aim.fitness(estimates, liked).times(_KEPT_WITH_A_DEAD_RULE**dead)
    return replace(measured, valid=True, total_fitness=total.value, fitness_interval=total.interval())
