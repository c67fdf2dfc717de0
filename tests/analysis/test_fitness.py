from dataclasses import replace

import pytest

from darwindeck.analysis.complexity import PART_COSTS, simplicity
from darwindeck.analysis.effort import SCREEN, SEARCH
from darwindeck.analysis.fitness import measure
from darwindeck.analysis.styles import METRICS, STYLES
from darwindeck.genome import schema
from tests.games import CLASSICS, GAMES, PARTS, variant

CAREFUL = replace(SCREEN, probes=1_500_000, least_games=200)


def measured(genome, style="balanced", effort=CAREFUL, **options):
    return measure(genome, STYLES[style], effort, 1, **options)


def reasons(genome, style="balanced"):
    result = measured(genome, style)
    assert (result.valid, result.total_fitness) == (False, 0)
    return " | ".join(result.violations)


@pytest.mark.parametrize("name", ["war", "old_maid"])
def test_a_game_with_no_choices_has_no_decisions_and_no_skill(name):
    result = measured(GAMES[name])
    assert result.games_simulated > 0
    assert (result.decision_density, result.interaction_frequency, result.skill_vs_luck) == (0, 0, 0)
    assert result.violations == ("it offers no real choices",)


def test_those_knocked_out_are_left_watching():
    assert "watching" in reasons(GAMES["knockout_whist"])


@pytest.mark.parametrize("name", sorted(set(CLASSICS) - {"war", "old_maid", "knockout_whist"}))
def test_the_other_classics_pass_the_gates(name):
    result = measured(GAMES[name])
    assert result.violations == ()
    assert all(0 <= value <= 1 for value in result.metrics.values())
    assert min(result.skill_vs_luck, result.decision_density, result.interaction_frequency) > 0
    weights = zip(STYLES["balanced"].weights, METRICS, strict=True)
    assert result.total_fitness == pytest.approx(sum(weight * result.metrics[name] for weight, name in weights))
    assert result.fitness_interval[0] < result.total_fitness < result.fitness_interval[1]


def test_search_finds_more_skill_in_german_whist_than_in_crazy_eights():
    whist, eights = (measured(GAMES[name], "strategic", SEARCH) for name in ("german_whist", "crazy_eights"))
    assert whist.skill_vs_luck > eights.skill_vs_luck + 0.2
    assert whist.decision_density > eights.decision_density + 0.1


def test_without_skill_the_other_weights_are_rescaled():
    result = measured(GAMES["oh_hell"], "strategic", SEARCH, with_skill=False)
    weights = zip(STYLES["strategic"].weights, METRICS, strict=True)
    assert not result.searched
    assert result.total_fitness == pytest.approx(sum(weight * result.metrics[name] for weight, name in weights) / 0.6)


def test_each_styles_weights_add_up_to_one():
    assert [round(sum(style.weights), 9) for style in STYLES.values()] == [1] * 5


def test_styles_demand_their_mechanic():
    assert "no tricks" in reasons(GAMES["scopa"], "trick-taking")
    assert "no betting" in reasons(GAMES["hearts"], "bluffing")
    assert measured(GAMES["simple_poker"], "bluffing").valid
    assert measured(GAMES["oh_hell"], "trick-taking").valid


def test_a_race_in_which_cards_never_matter_is_gated():
    race = variant(
        "crazy_eights",
        phases__0__turn="[{one_of: [{type: play}]}]",
        special_effects=None,
        setup__restock=None,
    )
    found = reasons(race)
    assert "no real choices" in found
    assert "seat 1 wins 100%" in found


def test_betting_on_cards_that_always_tie_is_gated():
    values = "[{rank: J, value: 1}, {rank: Q, value: 1}, {rank: K, value: 1}]"
    tied = variant(
        "simple_poker", setup__ranks="[J, Q, K]", hand_evaluation=f"{{method: point_total, values: {values}}}"
    )
    assert "nothing to bluff about" in reasons(tied, "bluffing")


def test_a_hand_too_large_to_hold_is_gated():
    assert "more than a hand can hold" in reasons(variant("hearts", player_count="2", setup__hand_size="26"))


def test_betting_with_nothing_in_the_pot_is_gated():
    assert "no ante" in reasons(variant("simple_poker", setup__ante=None))


def test_a_game_that_stalls_is_gated():
    turn = "[{one_of: [{type: play, match: [higher], if_none: pass}]}]"
    assert "does not end" in reasons(
        variant("crazy_eights", phases__0__turn=turn, special_effects=None, setup__restock=None)
    )


def test_many_deals_of_a_thin_game_are_gated():
    assert "mostly dealing" in reasons(variant("oh_hell", setup__hand_size="2", win_conditions__deals="12"))


def test_a_suicide_move_buys_no_skill_and_few_decisions():
    honest = measured(GAMES["german_whist"])
    trap = measured(
        variant("german_whist", phases__0__turn="[{one_of: [{type: play, match: [suit]}, {type: discard}]}]")
    )
    assert trap.skill_vs_luck <= honest.skill_vs_luck
    assert trap.decision_density < honest.decision_density + 0.1


def test_solitaire_side_by_side_has_no_interaction():
    solitaire = variant(
        "oh_hell",
        setup="{hand_size: 10}",
        phases="[{type: play, turn: [{one_of: [{type: play}]}], resolution: {type: pile}, until: rounds, rounds: 5}]",
        special_effects="[{when: play, cards: {suit: red}, effect: {type: score, points: 1}}]",
        contract=None,
    )
    assert measured(solitaire).interaction_frequency < 0.1 < measured(GAMES["oh_hell"]).interaction_frequency


def test_every_part_has_a_cost_and_more_rules_are_harder():
    assert set(PART_COSTS) == set(PARTS) - {schema.GameGenome}
    assert simplicity(GAMES["war"]) > simplicity(GAMES["crazy_eights"]) > simplicity(GAMES["switch"])
