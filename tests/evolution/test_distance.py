import pytest

from darwindeck.evolution.distance import changes, differences, distance, live_rules, novelty, rule_set
from darwindeck.evolution.first_parents import nearest_classic
from darwindeck.evolution.variation.pruning import prune
from tests.analysis.traps import BETTING_WHIST, TRICKS, WHIST
from tests.games import CLASSICS, GAMES, variant


def test_numbers_ranks_and_suits_do_not_make_a_game_new():
    tuned = variant("oh_hell", setup__hand_size="7", contract__bonus="5", win_conditions__deals="8")
    assert rule_set(tuned) == rule_set(GAMES["oh_hell"])
    assert rule_set(variant("switch", special_effects__2__cards="{rank: J}")) == rule_set(GAMES["switch"])
    assert rule_set(variant("hearts", card_scoring__0__condition="{suit: C}")) == rule_set(GAMES["hearts"])
    assert distance(rule_set(GAMES["switch"]), rule_set(GAMES["crazy_eights"])) == 3
    assert novelty(rule_set(variant("hearts", slam=None, phases__0=None)), map(rule_set, CLASSICS.values())) == 0
    assert nearest_classic(tuned) == "oh_hell"
    assert len(differences(GAMES["switch"], GAMES["crazy_eights"])) == 3
    assert changes(GAMES["switch"], variant("switch", special_effects__2=None)) == "drops the queen's skip"
    lowest = variant("whist", win_conditions__goal="low_score")
    assert changes(GAMES["whist"], lowest) == "adds the goal of the lowest score; drops the goal of the highest score"


@pytest.mark.parametrize(
    "retold",
    [
        {"quotas": "[{of: cards, over: 0, points: 1, each: true}]"},
        {"special_effects": "[{when: trick_won, effect: {type: score, points: 2}}]"},
        {"card_scoring": "[{condition: {}, points: 1, trigger: trick_win}]"},
        {"majorities": "[{cards: {}, points: 1}]"},
        {"win_conditions": "{goal: most_captured}"},
        {"phases": f"[{TRICKS}, {{type: showdown, cards: won, points: 1}}]", "hand_evaluation": "{method: card_count}"},
    ],
)
def test_another_way_to_count_tricks_is_not_new(retold):
    assert rule_set(variant("whist", **{"quotas": None, **retold})) == rule_set(GAMES["whist"])


def test_scoring_some_cards_is_new_and_so_once_is_matching_by_any_other_rank():
    whist = [rule_set(GAMES["whist"])]
    for rule in ("condition: {suit: red}", "condition: {}, by_value: true"):
        assert (
            novelty(rule_set(variant("whist", card_scoring=f"[{{{rule}, points: 1, trigger: trick_win}}]")), whist) == 1
        )
    assert novelty(rule_set(variant("whist", phases__0__turn__0__one_of__0__match="[higher, lower]")), whist) == 1


def test_a_phase_and_what_it_cannot_do_without_are_one_new_rule():
    showdown = f"[{TRICKS}, {{type: showdown, cards: won, points: 3}}]"
    # To show the cards won, and not the hand, is a rule of its own.
    shown = variant(WHIST, phases=showdown, hand_evaluation="{method: point_total}")
    bid = variant(WHIST, phases=f"[{{type: bid}}, {TRICKS}]", contract="{bonus: 5}")
    staked = variant(BETTING_WHIST, setup__ante="0")
    assert [novelty(rule_set(one), [rule_set(WHIST)]) for one in (shown, bid, staked)] == [2, 1, 1]


def test_only_rules_that_matter_count_as_new():
    hearts = GAMES["hearts"]
    lost = rule_set(hearts) - live_rules(*prune(hearts))
    assert "slam True" in lost and len(lost) <= 2


def test_a_written_rule_is_new_by_its_form_and_not_by_its_numbers():
    game = GAMES["pay_or_take"]
    scaled = variant(
        game, scoring="[2 * value(run_bottoms) - my.tokens + 1]", phases__0__one_of__0__if="my.tokens >= 2"
    )
    assert rule_set(scaled) == rule_set(game)
    block = "|\n  give(1, my.tokens, pot)\n  if offer & hearts:\n      give(1, my.tokens, pot)\n      again()"
    twisted = variant(game, phases__0__one_of__0__do=block)
    assert novelty(rule_set(twisted), [rule_set(game)]) == 2
    assert changes(game, twisted) == "adds the rule “if there is a heart in the offer: give one token to the…”"
