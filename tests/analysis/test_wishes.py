from darwindeck.analysis.aim import Aim
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.styles import STYLES
from darwindeck.analysis.wishes import missed_wishes, shortfall

GAME = FitnessMetrics(True, minutes=7.2, rules_complexity=0.7, skill_vs_luck=0.6)


def missed(**wishes):
    return missed_wishes(Aim(STYLES["balanced"], **wishes), GAME)


def test_each_missed_wish_says_by_how_much():
    assert [miss.text for miss in missed(minutes=(1, 2), complexity="light", skill=0)] == [
        "It takes 7 minutes, 5 over the 1 to 2 that were wanted.",
        "Its simplicity is 0.70, 0.10 under the 0.80 to 1.00 of light rules.",
        "Its skill is 0.60, 0.60 over the 0 that was wanted.",
    ]


def test_only_what_was_asked_for_is_a_wish_and_a_wider_miss_costs_more():
    assert missed() == missed(minutes=(5, 7), complexity="medium", skill=0.5) == []
    assert shortfall(missed(skill=0)) > shortfall(missed(skill=1)) > 0
