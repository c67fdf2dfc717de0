"""The games that tests share: the classics, the hybrids, other traditional games, and variants written inline."""

from pathlib import Path

import pytest

from darwindeck.genome import schema
from darwindeck.genome.player_counts import for_one_table
from darwindeck.genome.seeds import classics, load_game
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict
from darwindeck.genome.yaml_text import read_yaml
from darwindeck.language.tree import kinds_of_part

ROOT = Path(__file__).parent.parent
CLASSICS = classics()
GAMES = CLASSICS | {path.stem: load_game(path) for path in sorted(ROOT.glob("tests/*/*.yaml"))}
PARTS = kinds_of_part(schema.GameGenome)


def every_third(names, always=()):
    """Parameters for a costly test. The others are left to `make test-slow`."""
    return [
        name if i % 3 == 0 or name in always else pytest.param(name, marks=pytest.mark.slow)
        for i, name in enumerate(names)
    ]


def variant(game, /, **changes):
    """A game with some fields replaced by YAML; `setup__ante="5"` names a nested one, and None drops it."""
    data = genome_to_dict(GAMES.get(game, game))
    if not changes.keys() & {"player_range", "other_counts"}:  # a variant is for one table, unless it says otherwise
        data = genome_to_dict(for_one_table(GAMES.get(game, game)))
    for dotted, text in changes.items():
        *parents, last = (int(step) if step.isdigit() else step for step in dotted.split("__"))
        holder = data["turn_structure"] if (*parents, last)[0] == "phases" else data
        for step in parents:
            holder = holder[step]
        if text is None:
            del holder[last]
        else:
            holder[last] = read_yaml(text)
    return genome_from_dict(data)
