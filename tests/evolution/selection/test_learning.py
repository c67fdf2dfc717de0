"""What a run learns as it goes: the odds of each change, and which children to screen."""

import json
from collections import Counter
from importlib.resources import files

import numpy as np

from darwindeck.evolution.selection import prediction
from darwindeck.evolution.selection.payoffs import Payoffs
from darwindeck.evolution.variation.dice import Dice, one_change


def test_a_change_that_has_paid_is_drawn_more_often_and_none_is_starved():
    payoffs = Payoffs()
    payoffs.add([(["good"], 0.1)] * 100 + [(["bad"], 0.0)] * 100)
    dice = Dice(1, payoffs.odds())
    for _ in range(1000):
        one_change(dice, None, dict.fromkeys(("good", "bad", "untried"), object) | {"idle": lambda: None})
    drawn = Counter(dice.changes)
    assert drawn["good"] > drawn["untried"] > drawn["bad"] > 20 and not drawn["idle"]


def test_what_is_no_longer_tried_is_forgotten():
    payoffs = Payoffs()
    for generation in range(200):
        payoffs.add([([f"rule {generation}"], 0.1)])
    assert len(payoffs.records) < 30


def test_the_stored_weights_are_for_todays_clues():
    stored = json.loads(files(prediction.__package__).joinpath("prediction.json").read_bytes())
    assert tuple(stored) == prediction.NAMES


def test_the_prediction_learns_what_the_stored_weights_do_not_know():
    rows = np.random.default_rng(1).random((600, len(prediction.NAMES)))
    truth, predictor = rows[:, 5] - rows[:, 9], prediction.Predictor()
    before = np.abs(predictor.predict(rows[500:]) - truth[500:]).mean()
    predictor.learn(rows[:500], truth[:500])
    assert np.abs(predictor.predict(rows[500:]) - truth[500:]).mean() < before / 5
