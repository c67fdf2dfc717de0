import numpy as np
import pytest

from darwindeck.analysis.agreement import rank_agreement
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.usage import rule_usage
from tests.games import variant


@pytest.mark.parametrize("spread_of_fits", [0, 0.2])
def test_intervals_cover_the_truth_even_where_fits_differ(spread_of_fits):
    rng, fits = np.random.default_rng(1), np.arange(600) % 6
    estimates = [
        Estimate.mean(rng.normal(size=600) + spread_of_fits * rng.normal(size=6)[fits], fits) for _ in range(400)
    ]
    assert 0.87 < np.mean([e.low < 0 < e.high for e in estimates]) < 0.995


def test_what_the_fits_do_to_two_terms_can_cancel():
    one = Estimate(1, 0.01, (0.2, -0.2))
    assert (one.error, (one - one).error) == pytest.approx((0.2, 0.01 * 2**0.5))


def test_rank_agreement_shares_ties_and_waits_for_enough_games():
    ratings = [1, 2, 2, 3, 4, 4, 5, 5]
    assert rank_agreement(ratings, [r**3 for r in ratings]).correlation == pytest.approx(1)
    assert rank_agreement(ratings, [3, 1, 2, 5, 4, 8, 6, 7]).correlation == pytest.approx(32 / (40.5 * 42) ** 0.5)
    assert rank_agreement(ratings[:7], ratings[:7]) is rank_agreement(ratings, [1] * 8) is None


def test_a_rule_fires_as_often_as_the_cards_say():
    """The turned card is an ace in one deal in 13, and of ten tricks someone must take three."""
    genome = variant(
        "oh_hell",
        phases="[{type: reveal}, {type: bid}, "
        "{type: play, turn: [{one_of: [{type: play}]}], resolution: {type: trick}}]",
        special_effects="[{when: reveal, cards: {rank: A}, effect: {type: score, points: 3}}]",
        quotas="[{of: tricks, over: 9, points: 1}, {of: tricks, over: 2, points: 1}]",
        setup__hand_size="10",
    )
    uses = {use.path: use for use in rule_usage(genome)}
    ace = uses["special_effects", 0]
    assert ace.verdict == "rare" and abs(ace.fires.value - 1 / 13) < 3 * ace.fires.error
    assert (uses["quotas", 1].verdict, uses["quotas", 1].fires.value) == ("matters", 1)
    assert uses["quotas", 0].verdict in ("rare", "dead")


def test_points_that_everyone_gets_are_a_dead_rule():
    """With two players and one pack of 26 tricks, each all but always takes one."""
    genome = variant("german_whist", quotas="[{of: tricks, over: 0, points: 1}]", special_effects__0__only=None)
    (use,) = (use for use in rule_usage(genome, deals=200) if use.path == ("quotas", 0))
    assert use.fires.value < 0.02
