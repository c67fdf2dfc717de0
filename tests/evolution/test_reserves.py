"""A game that falls in the finals gives its place to the next."""

from dataclasses import replace

from darwindeck.evolution.finals import Finals
from darwindeck.evolution.search import Search
from darwindeck.evolution.selection.archive import Archive
from darwindeck.evolution.state import SearchState
from tests.evolution.candidates import candidate, result
from tests.evolution.test_publishing import BRIEF, PARENTS


def test_a_reserve_takes_the_place_of_a_game_that_is_worse_than_its_parent():
    fitness = {"hearts": 0.8, "scopa": 0.7, "long_line": 0.65, "big_two": 0.6}
    members = [replace(candidate(PARENTS[name], f), key=name, is_polished=True) for name, f in fitness.items()]

    class Foregone(Finals):
        def _measured(self, doing, tasks):
            named = (task.split()[:2] for task in tasks)
            parent = {"scopa": 0.9}
            return [result(parent.get(name, 0.5) if kind == "parent" else fitness[name]) for kind, name in named]

    finals = Foregone(Search(BRIEF, 8, None, SearchState(archive=Archive(members))), 2, 1, with_bracket=False)
    assert [c.key for c in finals._shelf()] == ["hearts", "long_line"]
    assert {c.key: why for c, why in finals.fallen.items()} == {"scopa": "it is worse than the game that it came from"}
