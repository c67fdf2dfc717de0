import numpy as np
import pytest

from benchmarks.peers import twin
from benchmarks.search_strength import peer
from darwindeck.analysis.estimate import Estimate
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import CLASSICS
from tests.strength import interval, leads

NO_CHOICES = {"war", "old_maid", "beggar_my_neighbour"}
# Random play says little about these, so a player that learned them badly would go round in circles.
GUIDED = {"gin_rummy", "rummy", "cheat"}


@pytest.mark.parametrize("name", [pytest.param(one, marks=[pytest.mark.slow] * (one == "cheat")) for one in CLASSICS])
def test_greedy_finishes_and_thinking_outscores_random(name):
    game = Game(CLASSICS[name])
    games = play_batch(game, "greedy", 120, 1, quick_fit=True)
    assert games.capped.mean() < 0.01
    assert (games.choices.sum() == 0) == (name in NO_CHOICES)
    for player in () if name in NO_CHOICES else ("greedy", "mcts:200"):
        assert outscores_random(game, player), player


def outscores_random(game, player):
    """A small sample must clear its interval by some way. Failing that, a fresh and larger one is tried.

    The last has fully trained players, since a quick training can miss a small edge.
    """
    sample, work = leads(game, player, 2, 1, quick_fit=True)
    for seed, budget, margins in ((2, 2_000_000, 1.5), (3, 10_000_000, 1.3), (4, 40_000_000, 1)):
        if (rotations := min(2000, 2 * budget // work)) > 2 or margins == 1:
            sample, _ = leads(game, player, max(3, rotations), seed, quick_fit=margins > 1)
        mean, margin = interval(sample)
        if mean > margins * margin:
            return True
    return False


@pytest.mark.parametrize("name", sorted(GUIDED))
def test_greedy_finishes_with_its_full_fit_too(name):
    assert play_batch(Game(CLASSICS[name]), "greedy", 120, 2).capped.mean() < 0.01


@pytest.mark.parametrize("name, training", [("bridge", 0), ("skat", 10_000_000)])
def test_players_do_not_settle_on_throwing_every_deal_in(name, training):
    games = play_batch(
        Game(CLASSICS[name]), "greedy", 240, 1, training=training, quick_fit=True, fits=4, first_deal_only=True
    )
    assert games.scores.any(axis=1).mean() > 0.5


def test_greedy_players_with_like_hands_do_not_mirror_each_other():
    assert play_batch(Game(CLASSICS["goofspiel"]), "greedy", 200, 1, quick_fit=True).drawn.mean() < 0.15


def test_a_small_search_scores_nine_at_oh_hell():
    """To within this sample's interval of about 0.13; benchmarks/search_strength.py plays ten times as many."""
    deals = 5000
    options = {"duplicate": True, "first_deal_only": True}
    batch = play_batch(Game(CLASSICS["oh_hell"]), "mcts:100,random,random,random", deals, 1, **options)
    assert Estimate.mean(batch.scores[np.arange(deals), np.arange(deals) % 4]).high >= 9


def test_openspiels_search_scores_as_known_at_oh_hell():
    points = Estimate.mean(np.array([peer(twin("oh_hell"), "oh_hell", 100, deal)[0] for deal in range(100)]))
    assert points.low < 9.4 < points.high
