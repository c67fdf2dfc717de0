"""Whatever is done to a file, it is either played or refused with a GenomeError."""

import copy
import re
from random import Random

import pytest

from darwindeck.genome.coherence import require_playable
from darwindeck.genome.serialization import GenomeError, genome_from_dict, genome_from_yaml, genome_to_dict
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES, ROOT

FILES = [path.read_text() for path in sorted(ROOT.glob("docs/examples/*.yaml")) + sorted(ROOT.glob("seeds/*.yaml"))]
WRITTEN = [text for text in FILES if "format_version: 2" in text and "terms:" in text]
TOKEN = re.compile(r'"[^"\n]*"|\w+|[^\w\s]')
ODD = [
    None,
    True,
    -1,
    0,
    61,
    10**12,
    1.5,
    "",
    " ",
    "me",
    "a b",
    "é",
    "\n",
    "{",
    "f(",
    "x(a, a)",
    [],
    [[]],
    {},
    {"": {}},
]
BIG = "(999999999 * 999999999 * 999999999)"


def is_played(load, given):
    try:
        genome = load(given)
        require_playable(genome)
    except GenomeError as error:
        assert all(problem.splitlines() == [problem] and len(problem) < 500 for problem in error.problems)
        return False
    assert to_markdown(genome)
    play_batch(Game(genome), "random", 2, 1, move_cap=200, log=True)
    return True


def mistyped(rng):
    """A written game with a word or two dropped, or replaced by others from the files."""
    text = rng.choice(WRITTEN)
    text = re.sub(r"(?m)#.*$|^description:.*$", "", text)
    for _ in range(rng.choice((1, 1, 2))):
        found = rng.choice(list(TOKEN.finditer(text)))
        words = [
            word for word in TOKEN.findall(rng.choice((text, *WRITTEN))) if word[0].isalnum() == found[0].isalnum()
        ]
        text = text[: found.start()] + rng.choice((*rng.sample(words, 8), "", BIG, "None")) + text[found.end() :]
    return text


def misshapen(rng):
    """Any game with one value or key replaced, by something odd or by a piece of another game."""

    def slots(holder):
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            yield from slots(holder[key]) if isinstance(holder[key], dict | list) else ()

    data, other = (genome_to_dict(rng.choice(list(GAMES.values()))) for _ in range(2))
    (holder, key), (source, name) = rng.choice(list(slots(data))), rng.choice(list(slots(other)))
    if isinstance(holder, dict) and rng.random() < 0.3:
        holder[rng.choice((name, name, rng.choice(ODD[:16])))] = rng.choice((holder.pop(key), source[name]))
    else:
        holder[key] = copy.deepcopy(rng.choice((source[name], rng.choice(ODD))))
    return data


@pytest.mark.parametrize(("load", "damage"), [(genome_from_yaml, mistyped), (genome_from_dict, misshapen)])
def test_a_damaged_file_is_played_or_refused(load, damage):
    assert 1 < sum(is_played(load, damage(Random(seed))) for seed in range(80)) < 60
