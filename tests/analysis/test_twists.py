import pytest

from darwindeck.analysis import twists as module
from darwindeck.analysis.effort import TRAINING
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.twists import twists
from darwindeck.analysis.usage import RuleUse
from darwindeck.genome.removal import rules
from tests.games import GAMES, variant


def live(*paths):
    return [RuleUse(path, Estimate(1.0)) for path in paths]


@pytest.fixture
def brief_training(monkeypatch):
    monkeypatch.setattr(module, "_TRAINING", 30_000)


def test_ignoring_trumps_loses():
    (twist,) = twists(GAMES["whist"], live(("setup", "trump")), 0, moves=2_000_000)
    assert twist.path == ("setup", "trump") and twist.edge.low > 0


def test_ignoring_the_queen_of_spades_loses_among_well_trained_players(monkeypatch):
    """It loses only about 0.04, which the luck of the usual short training hides."""
    monkeypatch.setattr(module, "_TRAINING", TRAINING)
    (twist,) = twists(GAMES["hearts"], live(("card_scoring", 1)), 0, moves=8_000_000)
    assert twist.edge.low > 0


def test_points_that_no_choice_bears_on_are_paint(brief_training):
    genome = variant("german_whist", setup__hand_size="3", setup__prepare="['for me in everyone: award(me, 1)']")
    (twist,) = twists(genome, live(("setup", "prepare", 0)), 0, moves=300_000)
    assert twist.edge.low <= 0 <= twist.edge.high


def test_dead_rules_and_those_that_the_game_needs_are_not_played(monkeypatch):
    monkeypatch.setattr(module, "Sample", None)
    uses = [RuleUse(("setup", "trump"), Estimate(0.0)), RuleUse(("quotas", 0), None)]
    assert twists(GAMES["whist"], uses, 0) == [module.Twist(("setup", "trump"), Estimate(0.0))]


@pytest.mark.parametrize("name", ["crazy_eights", "euchre"])
def test_twists_come_biggest_first_whatever_the_workers(name, brief_training):
    uses = live(*(node.path for node in rules(GAMES[name])))[:6]
    found = twists(GAMES[name], uses, 3, moves=1)
    edges = [twist.edge.value for twist in found]
    assert len(set(edges)) > 1 and edges == sorted(edges, reverse=True)
    assert found == twists(GAMES[name], uses, 3, workers=2, moves=1)
