"""The seven metrics, from what play showed."""

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.complexity import simplicity
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.findings import Findings
from darwindeck.genome.root import GameGenome


def metrics(genome: GameGenome, found: Findings, aim: Aim) -> dict[str, Estimate]:
    return {
        "skill_vs_luck": found.ladder.skill() if aim.with_skill else Estimate(0),
        "decision_density": found.choices.density,
        "comeback_potential": found.drama.comeback(),
        "tension_curve": found.drama.tension(),
        "interaction_frequency": found.choices.interaction,
        "rules_complexity": Estimate(simplicity(genome)),
        "session_length": aim.length_fit(found.minutes),
    }
