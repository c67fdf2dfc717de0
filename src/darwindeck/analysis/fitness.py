"""Measures one game, and weighs the metrics by a style."""

from dataclasses import dataclass, replace

from darwindeck.analysis import drama, gates, pace
from darwindeck.analysis.choices import Choices
from darwindeck.analysis.complexity import simplicity
from darwindeck.analysis.effort import Effort, Sampler
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.ladder import Rung, climb, skill
from darwindeck.analysis.styles import METRICS, Style
from darwindeck.genome.fault import GenomeError
from darwindeck.genome.schema import GameGenome
from darwindeck.simulation import Game

_PROBES_PER_DEAL = 3


@dataclass(frozen=True)
class FitnessMetrics:
    """The seven metrics, each from 0 to 1, and their weighted sum.

    A game that is invalid or fails a gate has `valid` false, fitness 0 and its reasons in
    `violations`. Measuring stops there, and metrics that it had not reached are 0.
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
    minutes: float = 0.0
    seat_shares: tuple[float, ...] = ()
    ladder: tuple[Rung, ...] = ()

    @property
    def metrics(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in METRICS}

    @property
    def searched(self) -> bool:
        """Whether the ladder went above greedy."""
        return len(self.ladder) > 1


def measure(genome: GameGenome, style: Style, effort: Effort, seed: int, with_skill: bool = True) -> FitnessMetrics:
    try:
        game = Game(genome)
    except GenomeError as error:
        return FitnessMetrics(violations=error.problems)
    if faults := tuple(gates.paper_faults(genome, style)):
        return FitnessMetrics(violations=faults)
    sampler = Sampler(game, effort, seed)
    for first_deal_only, least in ((True, 12), (False, 4)):
        few = sampler.play("greedy", 0, least, first_deal_only=first_deal_only)
        if faults := tuple(gates.runaway_faults(genome, few)):
            return FitnessMetrics(violations=faults)

    games = sampler.play("greedy", effort.games, effort.least_games, checkpoints=drama.CHECKPOINTS)
    probed = sampler.play(
        "greedy",
        effort.probes,
        12,
        400,
        first_deal_only=True,
        probes=_PROBES_PER_DEAL,
        informed=style.needs_bluffs,
    )
    choices = Choices(probed, game._compiled.verbs)
    length = Estimate.mean(pace.minutes(genome, games))
    by_side = games.by_side(sampler.sides)
    faults = (
        *gates.play_faults(genome, by_side),
        *gates.thin_deal_faults(genome, probed),
        *gates.choice_faults(sampler, choices, style),
    )
    ladder = climb(sampler, with_search=with_skill and not faults)
    estimates = {
        "skill_vs_luck": skill(ladder, sampler.sides) if with_skill else Estimate(0),
        "decision_density": choices.density(),
        "comeback_potential": drama.comeback(by_side),
        "tension_curve": drama.tension(by_side),
        "interaction_frequency": choices.interaction(),
        "rules_complexity": Estimate(simplicity(genome)),
        "session_length": pace.length_fit(length),
    }
    measured = FitnessMetrics(
        violations=faults,
        games_simulated=len(games),
        minutes=length.value,
        seat_shares=tuple(games.shares.mean(axis=0).tolist()),
        ladder=ladder,
        **{name: estimate.value for name, estimate in estimates.items()},  # type: ignore[arg-type]
    )
    if faults:
        return measured
    total = Estimate.weighted_sum((weight, estimates[name]) for name, weight in style.weighting(with_skill).items())
    return replace(measured, valid=True, total_fitness=total.value, fitness_interval=(total.low, total.high))
