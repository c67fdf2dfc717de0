import pytest

from darwindeck.genome.serialization import GenomeError
from darwindeck.simulation import Game
from tests.games import variant


@pytest.mark.parametrize(
    ("effects", "place"),
    [
        ("if my.hand & aces:\\n  n = 1; award(me, n)", "line 2, column 10"),
        ("n = 1\\npot = value(strongest(n))", "line 2, column 13"),
    ],
)
def test_a_fault_inside_a_common_name_is_placed_where_it_is_called(effects, place):
    with pytest.raises(GenomeError, match=rf"after_play\[0\]: {place}: "):
        Game(variant("pay_or_take", setup__hand_size="1", after_play=f'"{effects}"'))
