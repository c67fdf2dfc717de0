import pytest

from darwindeck.genome.seeds import index
from tests.games import CLASSICS
from tests.library.index import entry


def test_the_index_lists_every_game():
    assert sorted(one.name for one in index()) == list(CLASSICS), "run `make index`"


@pytest.mark.parametrize("listed", index(), ids=lambda one: one.name)
def test_an_entry_is_true_of_its_game(listed):
    found = entry(listed.name)
    assert listed == found._replace(minutes=pytest.approx(found.minutes, rel=0.25, abs=1)), "run `make index`"
