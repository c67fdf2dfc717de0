from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Forecast
from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.measurements import Screened
from darwindeck.evolution.selection.contests import draw_contests
from darwindeck.evolution.selection.picking import one_of_the_best
from darwindeck.evolution.selection.racing import forecast, in_doubt, most_promising, quotas, to_screen
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variation import lanes
from tests.evolution.candidates import TWISTS, candidate, result
from tests.games import GAMES, variant

AIM = Aim(STYLES["strategic"])
TUNED, TWISTED = variant("oh_hell", setup__hand_size="9"), variant("oh_hell", special_effects=f"[{', '.join(TWISTS)}]")


def screened(genome, fitness):
    return Screened(lanes.Child(genome, ""), result(fitness, 0.02))


def measured(name, at_first, *later, expected=None):
    return replace(candidate(name, at_first), results=[result(one, 0.1) for one in later], forecast=expected)


def test_a_child_is_expected_to_have_its_parents_skill_as_far_as_they_are_alike():
    parent = measured("oh_hell", 0.5, 0.75, 0.75, 0.75, 0.75)
    near, far, stranger = (forecast(screened(g, 0.5), parent, []) for g in (TUNED, TWISTED, GAMES["scopa"]))
    orphan = forecast(screened(TUNED, 0.5), None, [])
    assert 0.75 > near.fitness > far.fitness > stranger.fitness > orphan.fitness == 0.5
    assert near.error < far.error < stranger.error


def test_a_kin_that_screening_underrates_is_expected_to_gain_again():
    members = [measured("oh_hell", 0.5, 0.7), measured("oh_hell", 0.6, 0.7)]
    assert forecast(screened(TUNED, 0.5), None, members).fitness == pytest.approx(0.6)
    assert forecast(screened(GAMES["scopa"], 0.5), None, members).fitness == 0.5


def test_a_first_parent_whose_children_never_fit_is_seldom_bred_from():
    def parents(state):
        return Counter(one.parent for one in draw_contests(Brief(AIM, 4, 1), state, 3000, [], False))

    (favourite, before), *_ = parents(SearchState()).most_common()
    taught = SearchState()
    taught.fertility.add([([favourite], False), (["war"], True)] * 18)
    assert parents(taught)[favourite] < before / 3


def test_one_lucky_measurement_does_not_displace_a_proven_game():
    expected = Forecast(0.6, 0.05, 0.03)
    lucky, proven = (
        measured("hearts", 0.5, 0.8, expected=expected),
        measured("hearts", 0.5, *[0.74] * 6, expected=expected),
    )
    assert lucky.fitness > proven.fitness > proven.belief.value > lucky.belief.value > 0.6
    assert proven.merit > lucky.merit
    assert in_doubt([proven, lucky], 2) == [lucky]


def test_a_forecast_and_a_measurement_that_are_equally_sure_count_equally():
    belief = measured("hearts", 0.5, 0.8, expected=Forecast(0.6, 0.1 / 1.96, 0)).belief
    assert (belief.value, belief.error) == pytest.approx((0.7, 0.1 / 1.96 / 2**0.5))


def test_a_bold_change_races_before_a_slight_one_and_one_make_does_not_take_every_place():
    slight = variant("oh_hell", special_effects=f"[{TWISTS[0]}]")
    hopes = {"slight": (slight, 0.7, 0.01), "bold": (TWISTED, 0.68, 0.05), "other": (GAMES["scopa"], 0.69, 0.01)}
    entrants = {name: (screened(g, 0.5), Forecast(fitness, error, 0), 0) for name, (g, fitness, error) in hopes.items()}
    assert most_promising(entrants, 2) == ["bold", "other"]


def test_the_best_game_has_a_quarter_of_the_picks_however_large_the_archive():
    rng = Random(1)
    for size in (15, 300):
        assert 200 < Counter(one_of_the_best(range(size), rng) for _ in range(1000))[0] < 300


def test_classics_are_most_of_the_parents_at_first_and_a_few_ever_after():
    members = [candidate("oh_hell", 0.5)] * 20

    def classics_among_100(evaluated):
        contests = draw_contests(Brief(AIM, 4, 1), SearchState(evaluated=evaluated), 600, members, False)
        return sum(contest.bred_parent is None for contest in contests)

    assert classics_among_100(200) > 80 and 10 < classics_among_100(50_000) < 30


def test_the_queue_takes_the_likeliest_of_each_kin_and_a_few_by_lot():
    hopes = {i: ("whist" if i < 50 else f"kin {i}", 1 - i / 1000) for i in range(100)}
    queues = [to_screen(hopes, 10, Random(seed)) for seed in range(2)]
    assert queues[0][:9] == queues[1][:9] == [0, 1, 50, 51, 52, 53, 54, 55, 56] and queues[0] != queues[1]


def test_quotas_keep_their_shares_over_a_run_and_a_small_generation_gets_more():
    assert sum(quotas(100, completed).measured_again for completed in range(100)) == 15
    assert (quotas(8, 0), quotas(1000, 0)) == ((8, 4, 0, 0), (58, 16, 1, 4))


def test_a_lane_does_not_make_a_child_that_was_tried():
    parent = variant(
        adapted_classics(4)["briscola"], card_scoring="[]", scoring="[len(my.won & red) - 2 * len(my.won & spades)]"
    )
    order = lanes.Order(Brief(AIM, 4, 1), "tuning", parent, GAMES["hearts"], (), 3)
    first = lanes.breed(order).key
    assert lanes.breed(order).key == first != lanes.breed(replace(order, tried=first)).key
    (contest,) = draw_contests(order.brief, SearchState(screened={first: None}), 1, [], False)
    assert contest.orders[0].tried == first[: lanes.KEY_START]
