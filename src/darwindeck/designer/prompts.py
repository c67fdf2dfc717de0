"""What a model is told about the run and its games."""

import json
from typing import Any

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.brief import Brief
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import genome_to_dict


def wanted(brief: Brief, words: str | None) -> str:
    aim = brief.aim
    weights = ", ".join(f"{name} {weight:.2f}" for name, weight in aim.weights().items())
    return (
        f"Wanted: a new {aim.style.name} game for {brief.players} players and one 52-card deck,"
        f" of {aim.wanted_minutes[0]:g} to {aim.wanted_minutes[1]:g} minutes, told in {brief.most_words} words."
        f" Fitness is measured by play, and weighs {weights}." + (f" The user's own words: {words!r}" if words else "")
    )


def genome_text(genome: GameGenome) -> str:
    data = {key: value for key, value in genome_to_dict(genome).items() if key not in ("format_version", "name")}
    return json.dumps(data, separators=(",", ":"))


def measurements(result: FitnessMetrics) -> dict[str, Any]:
    if not result.valid:
        return {"fitness": 0, "gated_because": result.violations}
    figures = {"fitness": result.total_fitness, **result.metrics, "minutes": result.minutes}
    return {name: round(value, 2) for name, value in figures.items()}
