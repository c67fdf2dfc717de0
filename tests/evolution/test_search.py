from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution import ParallelFitnessEvaluator
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Ancestry, Birth
from darwindeck.evolution.distance import rule_set
from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.search import Search, SearchListener
from darwindeck.evolution.state import Generation, SearchState, remember
from darwindeck.evolution.variation import lanes
from darwindeck.workers.pool import Here
from tests.games import GAMES, variant

AIM = Aim(STYLES["balanced"])


def test_only_the_best_are_searched_and_an_invalid_genome_is_not_played():
    genomes = [
        variant("hearts", setup__hand_size="20"),
        *(GAMES[n] for n in ("war", "switch", "oh_hell", "go_fish")),
    ]
    with ParallelFitnessEvaluator("strategic", workers=2) as evaluator:
        results = evaluator.evaluate(genomes, seed=1)
    assert results == ParallelFitnessEvaluator("strategic", workers=1).evaluate(genomes, seed=1)
    invalid = results[0]
    assert (invalid.valid, invalid.total_fitness, invalid.games_simulated) == (False, 0, 0)
    assert "needs 80 cards" in invalid.violations[0]
    assert [result.searched for result in results] == [False, False, False, True, False]


class Notes(SearchListener):
    def __init__(self):
        self.entries, self.faults = [], []

    def generation_done(self, generation, entries):
        self.entries += entries

    def set_aside(self, genome, doing, error):
        self.faults.append((doing, type(error)))


def one_generation(size=24):
    search = Search(Brief(replace(AIM, with_skill=False), 3, 7), size, Here(), SearchState(), Notes())
    search.advance()
    return search


def test_a_lane_that_fails_loses_and_the_rest_go_on(monkeypatch):
    monkeypatch.setitem(lanes.LANES, "crossover", lambda order, rng: 1 / 0)
    search = one_generation()
    broken = [entry for entry in search.listener.entries if entry.lane == "crossover"]
    assert broken and not any(entry.won for entry in broken)
    assert search.listener.faults == [("breeding from it by crossover", ZeroDivisionError)] * len(broken)
    assert search.state.archive.members


def test_every_child_is_played_but_only_the_likeliest_meet_learned_players():
    search = one_generation(40)
    (done,), entries = search.state.progress, search.listener.entries
    assert (
        search.state.evaluated > done.sound > done.screened == 8 >= done.passed >= len(search.state.archive.members) > 0
    )
    assert sum(entry.cost > 500_000 for entry in entries) <= 8 < sum(entry.cost > 0 for entry in entries)
    assert search.state.predictor.crossed and "graft" in search.state.payoffs.records


def test_what_a_search_remembers_stays_bounded():
    state, ancestry = SearchState(), Ancestry("war")
    for number in range(1, 3001):
        state.add(Generation(number, 1, 1, 0.5, 0.5, 1, 10, Counter()))
        ancestry = ancestry.then(Birth("tuning", number, "", "", 0.5))
        for key in range(10):
            remember(state.screened, f"{number} {key}", None)
    assert (state.completed, state.moves, len(state.screened)) == (3000, 30_000, 20_000)
    assert 50 <= len(state.progress) <= 101 and (state.progress[0].number, state.progress[-1].number) == (1, 3000)
    assert (len(ancestry.births), ancestry.untold, ancestry.births[-1].generation) == (20, 2980, 3000)


@pytest.mark.parametrize("lane", lanes.LANES)
def test_each_lane_breeds_a_new_game_that_suits_the_brief(lane):
    brief = Brief(Aim(STYLES["trick-taking"]), 4, 1)
    parent = variant(
        adapted_classics(4)["briscola"], card_scoring="[]", scoring="[2 * len(my.won & red) - len(my.won)]"
    )
    children = []
    for seed in range(0, 60, 10):
        with suppress(lanes.NoChildError):
            children.append(lanes.breed(lanes.Order(brief, lane, parent, GAMES["hearts"], (), seed)).genome)
    assert children
    assert all(child != parent and brief.admits(child) and brief.is_new(rule_set(child)) for child in children)
    kept_their_rules = [rule_set(child) == rule_set(parent) for child in children]
    assert sum(kept_their_rules) > len(children) / 2 if lane == "tuning" else not all(kept_their_rules)
