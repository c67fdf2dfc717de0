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
        ("['if offer: pot = 1', 'else: pot = 2']", "keep it in one text with its 'if'"),
        ("pot = len(1..3)", "write range(1, 4) for 1 to 3"),
        ("pot = sum(card.value for card in offer)", "value does not go after a dot; write value(...)"),
        ("pot = sum(offer)", "add them up with value(...)"),
        ("pot = rank(highest(offer)) > 7", "take the card's value(...) or height(...)"),
        ("pot = offer == 0", "count the cards with len(...)"),
        ("pot = QS in offer", 'put a card in quotes, as in "QS"'),
        ("pot = value(discard[0])", "take its top(...)"),
        ("pot = (me + 1).tokens", "after(...) or before(...)"),
    ],
)
def test_a_slip_in_effects_is_given_its_fix(effects, advice):
    with pytest.raises(GenomeError, match=re.escape(advice)):
        Game(variant("pay_or_take", after_play=effects))


@pytest.mark.parametrize(
    ("game", "key", "place"),
    [
        ("pay_or_take", "phases__0__until", "phases[0].until"),
        ("pay_or_take", "phases__0__starts", "phases[0].starts"),
        ("pay_or_take", "win_conditions__ends_when", "win_conditions.ends_when"),
        ("crazy_eights", "phases__0__ends_when", "phases[0].ends_when"),
    ],
)
def test_a_leak_through_a_hole_is_placed_at_the_hole(game, key, place):
    leak = "me if stock & aces else dealer"
    with pytest.raises(GenomeError, match=re.escape(f"{place}: column 1: ") + ".*hidden"):
        Game(variant(game, **{key: leak}))
