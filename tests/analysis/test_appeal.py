"""Appeal's scale, and how it moves toward simulated raters."""

import numpy as np
import pytest

from darwindeck.analysis.agreement import rank_agreement
from darwindeck.analysis.appeal import WELL_RATED, Scale, appeal, library, most_alike, scale
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.ladder import Rung
from darwindeck.analysis.measures import LIMITED, MEASURES, WEIGHED
from darwindeck.analysis.skill import Ladder
from darwindeck.analysis.taste import learn_taste
from tests.games import CLASSICS

KNOWN = {game.name: game for game in library()}


def appeal_of(measures, taste=None, **changes):
    return appeal({name: Estimate(value) for name, value in (measures | changes).items()}, taste).value


def test_the_stored_measures_are_of_library_games_and_of_todays_measures():
    assert set(KNOWN) <= set(CLASSICS) and sum(game.rating is not None for game in library()) > 40
    assert all(list(game.measures) == list(MEASURES) for game in library())
    assert len(scale().weights) <= 8 and min(scale().weights) >= 0


def test_a_measure_earns_nothing_beyond_the_range_of_well_rated_games():
    whist = KNOWN["whist"].measures
    for name in ("depth", "room", "stakes"):
        most = max(game.measures[name] for game in library() if (game.rating or 0) > WELL_RATED)
        usual, high, higher, absurd = (
            appeal_of(whist, **{name: x}) for x in (whist[name], most, 1.1 * most, 20 * most)
        )
        assert usual < high >= higher > absurd


def test_choices_earn_credit_only_where_they_are_not_plain():
    whist = KNOWN["whist"].measures
    assert appeal_of(whist, depth=0, room=6) == appeal_of(whist, depth=0, room=4) > appeal_of(whist, depth=0, room=1.5)
    assert appeal_of(whist, depth=0.3, room=6) > appeal_of(whist, depth=0.3, room=4)


@pytest.mark.parametrize(
    "name, fine, bad",
    [("secrets", 1, 0), ("dealt", 5, 17), ("held", 3, 14), ("draws", 0, 0.24), ("dealing", 0.1, 0.6)],
)
def test_a_limit_costs_outside_that_range_and_earns_nothing_within_it(name, fine, bad):
    whist = KNOWN["whist"].measures
    assert name in LIMITED
    assert appeal_of(whist, **{name: bad}) + 0.05 < appeal_of(whist) == appeal_of(whist, **{name: fine})


def test_a_weight_follows_the_ratings_but_keeps_its_sign():
    def weight_of_room(sign):
        games = [g._replace(rating=WELL_RATED + sign * (g.measures["room"] - 3.5)) for g in library()] * 60
        return Scale.fitted(games).weights[list(WEIGHED).index("room")]

    assert weight_of_room(-1) == 0 and weight_of_room(1) > 0.6


def test_a_lead_on_a_few_rules_of_thumb_is_depth_only_as_far_as_search_gains_too():
    def depth(gain):
        edges = {("greedy", "random"): 0.9, ("greedy", "greedy:2"): 0.6, ("greedy", "greedy:4"): 0.4}
        edges["mcts:200", "greedy"] = gain
        return Ladder(rungs=tuple(Rung(*names, Estimate(0.5), Estimate(e)) for names, e in edges.items())).depth.value

    assert (depth(0), depth(0.2)) == pytest.approx((0.15, 0.7))


def test_games_feel_like_their_kin():
    assert most_alike(KNOWN["spades"].measures)[0] == "spades"
    assert "switch" in most_alike(KNOWN["crazy_eights"].measures)[:3]


def simulated_ratings(likes, games, rng):
    """By a simulated rater who cares for one measure alone, and is out by about a point at a sitting."""
    liking = np.array([scale().standing(likes, game.measures[likes]) for game in games])
    stars = np.clip(np.round(3 + liking + rng.normal(0, 0.8, len(games))), 1, 5).astype(int)
    return [(game.measures, [int(rating)]) for game, rating in zip(games, stars, strict=True)]


@pytest.mark.parametrize("likes", WEIGHED)
def test_a_simulated_raters_taste_moves_the_weights_little_for_few_ratings_and_more_for_many(likes):
    rng, at, usual = np.random.default_rng(1), list(WEIGHED).index(likes), scale().weights
    moved = {}
    for count in (3, 15, 50):
        picks = ([library()[i] for i in rng.permutation(len(library()))[:count]] for _ in range(30))
        tastes = [learn_taste(simulated_ratings(likes, games, rng)) for games in picks]
        assert all(sum(taste) == pytest.approx(sum(usual), abs=1e-4) and min(taste) >= 0 for taste in tastes)
        moved[count] = np.mean([taste[at] - usual[at] for taste in tastes])
    assert 0 < 2 * moved[3] < moved[15] < moved[50] and 3 * moved[3] < moved[50]
    assert usual[at] + moved[50] > 3 * min(usual)


def test_a_simulated_raters_taste_predicts_the_games_that_it_did_not_rate():
    rng, gains = np.random.default_rng(2), []
    for likes in WEIGHED:
        taste, others = learn_taste(simulated_ratings(likes, library()[::2], rng)), library()[1::2]
        truth = [scale().standing(likes, game.measures[likes]) for game in others]
        own, usual = ([appeal_of(game.measures, weights) for game in others] for weights in (taste, None))
        gains.append(rank_agreement(truth, own).correlation - rank_agreement(truth, usual).correlation)
    # The usual weights already favour depth, so they leave little to gain for a rater who does too.
    assert gains[0] > -0.02 and min(gains[1:]) > 0 and np.mean(gains) > 0.15


def test_ratings_that_are_all_alike_move_nothing_and_one_game_rated_often_counts_for_little():
    whist, go_fish = KNOWN["whist"].measures, KNOWN["go_fish"].measures
    assert learn_taste([]) == learn_taste([(whist, [5]), (go_fish, [5, 5])]) == scale().weights
    often, oftener = (learn_taste([(whist, [1] * times), (go_fish, [5] * times)]) for times in (50, 5000))
    assert often != scale().weights and often == pytest.approx(oftener, abs=0.005)
