"""The five styles: how much each metric counts, and what a game must have."""

from dataclasses import dataclass

METRICS = (
    "skill_vs_luck",
    "decision_density",
    "comeback_potential",
    "tension_curve",
    "interaction_frequency",
    "rules_complexity",
    "session_length",
)
TITLES = dict(
    zip(METRICS, ("Skill", "Decisions", "Comebacks", "Tension", "Interaction", "Simplicity", "Length"), strict=True)
)


@dataclass(frozen=True)
class Style:
    name: str
    weights: tuple[float, ...]
    players: int = 4
    """How many a run breeds for, unless told."""
    needs_bluffs: bool = False
    needs_tricks: bool = False


STYLES = {
    style.name: style
    for style in (
        Style("balanced", (0.30, 0.20, 0.10, 0.10, 0.10, 0.15, 0.05)),
        Style("strategic", (0.40, 0.25, 0.05, 0.10, 0.10, 0.05, 0.05), players=2),
        Style("bluffing", (0.15, 0.15, 0.10, 0.15, 0.30, 0.10, 0.05), needs_bluffs=True),
        Style("party", (0.05, 0.10, 0.25, 0.15, 0.15, 0.20, 0.10)),
        Style("trick-taking", (0.15, 0.15, 0.15, 0.15, 0.25, 0.10, 0.05), needs_tricks=True),
    )
}


def find_style(name: str) -> Style:
    key = name.strip().lower().replace("_", "-").replace(" ", "-")
    if key not in STYLES:
        raise ValueError(f"unknown style {name!r}; use one of {', '.join(STYLES)}")
    return STYLES[key]
