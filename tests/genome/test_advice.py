"""Slips that are easy to make in a first game, and what is said of each."""

import re

import pytest

from darwindeck.genome.serialization import GenomeError
from darwindeck.simulation import Game
from tests.games import variant


@pytest.mark.parametrize(
    ("effects", "advice"),
    [
        ("[move(offer, discard)]", "a rule that holds a comma needs quotes"),
        ('move(choose("throw", offer), discard)', 'write picked = choose("verb", options), then use picked'),
    ],
)
def test_a_slip_in_effects_is_given_its_fix(effects, advice):
    with pytest.raises(GenomeError, match=re.escape(advice)):
        Game(variant("pay_or_take", after_play=effects))
