"""Small games in the core, written inline."""

import textwrap

import pytest

from darwindeck.genome.serialization import GenomeError, genome_from_dict
from darwindeck.genome.yaml_text import read_yaml
from darwindeck.simulation import Game


def core_genome(do, players=3, deals=1, *, zones="{}", counters="{}", setup="{hand_size: 4}", **more):
    """One phase of effects. Each other argument is YAML."""
    return genome_from_dict(
        {
            "format_version": 2,
            "name": "Sketch",
            "player_count": players,
            "setup": {"zones": read_yaml(zones), "counters": read_yaml(counters), **read_yaml(setup)},
            "turn_structure": {"phases": [{"type": "do", "do": textwrap.dedent(do).strip("\n")}]},
            "scoring": ["0"],
            "win_conditions": {"goal": "high_score", "deals": deals},
            **{key: read_yaml(textwrap.dedent(text)) for key, text in more.items()},
        }
    )


def core_game(*arguments, **options):
    return Game(core_genome(*arguments, **options))


def refusal(*arguments, **options):
    with pytest.raises(GenomeError) as error:
        core_game(*arguments, **options)
    (problem,) = error.value.problems
    return problem


def after(state, *moves):
    for move in moves:
        state = state.apply(move)
    return state
