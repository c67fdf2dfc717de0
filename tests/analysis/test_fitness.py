from dataclasses import replace

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.complexity import simplicity
from darwindeck.analysis.effort import SCREEN, SEARCH, TRAINING, Depth, Effort
from darwindeck.analysis.fitness import judge, measure
from darwindeck.analysis.styles import METRICS, STYLES
from darwindeck.genome.canonical import SUIT_RENAMINGS, rename_suits
from tests.games import CLASSICS, GAMES, every_third, variant

CAREFUL = Effort(3_000_000, Depth.GREEDY, least_games=48)
BALANCED, STRATEGIC = Aim(STYLES["balanced"]), Aim(STYLES["strategic"])
# What each is gated for. None of these is well rated.
FAULTS = {
    "war": ["it offers no real choices"],
    "beggar_my_neighbour": ["it offers no real choices"],
    "old_maid": ["it is mostly dealing", "it offers no real choices"],
}
MAY_HAVE = {"blackjack": "it is solitaire side by side", "kings_in_the_corner": "it has a move that only loses"}


def measured(genome, style="balanced", effort=CAREFUL, **options):
    return measure(genome, Aim(STYLES[style], **options), effort, 1)


def reasons(genome, style="balanced"):
    result = measured(genome, style)
    assert (result.valid, result.total_fitness) == (False, 0)
    return " | ".join(result.violations)


@pytest.mark.parametrize("name", ["war", "old_maid"])
def test_a_game_with_no_choices_has_no_decisions_and_no_skill(name):
    result = measured(GAMES[name], effort=replace(CAREFUL, depth=Depth.WHOLE))
    assert result.games_simulated > 0 and result.searched and not result.valid
    assert (result.decision_density, result.interaction_frequency, result.skill_vs_luck) == (0, 0, 0)


@pytest.mark.parametrize("name", every_third(CLASSICS, always={*FAULTS, *MAY_HAVE}))
def test_a_classic_is_gated_only_for_faults_that_it_has(name):
    result = measured(GAMES[name], effort=replace(CAREFUL, fits=2, training=TRAINING))
    faults = [fault.partition(":")[0] for fault in result.violations]
    assert [fault for fault in faults if fault != MAY_HAVE.get(name)] == FAULTS.get(name, [])
    assert all(0 <= value <= 1 for value in result.metrics.values())
    if result.valid:
        weights = zip(STYLES["balanced"].weights, METRICS, strict=True)
        fit = sum(weight * result.metrics[name] for weight, name in weights)
        assert result.total_fitness**2 == pytest.approx(result.appeal * fit)
        assert result.fitness_interval[0] < result.total_fitness < result.fitness_interval[1]


def test_games_of_skill_rank_above_games_of_luck():
    fitness = {
        name: measured(GAMES[name], "strategic", replace(SEARCH, moves=25_000_000, training=TRAINING)).total_fitness
        for name in ("oh_hell", "german_whist", "crazy_eights", "betting_war")
    }
    assert min(fitness["oh_hell"], fitness["german_whist"]) > max(fitness["crazy_eights"], fitness["betting_war"])


def test_without_skill_the_other_weights_are_rescaled():
    result = measured(GAMES["oh_hell"], "strategic", replace(CAREFUL, depth=Depth.SEARCH), with_skill=False)
    weights = zip(STYLES["strategic"].weights, METRICS, strict=True)
    assert not result.searched
    fit = sum(weight * result.metrics[name] for weight, name in weights) / 0.6
    assert result.total_fitness**2 == pytest.approx(result.appeal * fit)


def test_aims_move_fitness_toward_what_is_wanted():
    genome = GAMES["crazy_eights"]
    found = measured(genome).findings

    def fitness(**wishes):
        return judge(genome, found, replace(BALANCED, **wishes)).total_fitness

    assert fitness(minutes=(1, 4)) > fitness() > fitness(minutes=(60, 90))
    assert fitness(complexity="light") > fitness() > fitness(complexity="heavy")
    assert fitness(skill=0.1) > fitness() > fitness(skill=1)


def test_renaming_reordering_and_dead_rules_do_not_raise_fitness():
    hearts, effort = variant("hearts", win_conditions__target="30"), replace(SEARCH, fits=3)
    alike = [
        rename_suits(hearts, SUIT_RENAMINGS[5]),
        replace(hearts, card_scoring=hearts.card_scoring[::-1]),
        variant(hearts, quotas="[{of: tricks, over: 12, points: 1}]"),
    ]
    plain, *others = (measure(genome, STRATEGIC, effort, 1) for genome in (hearts, *alike))
    margin = plain.fitness_interval[1] - plain.total_fitness
    assert hearts not in alike
    assert all(0 < other.total_fitness < plain.total_fitness + 2**0.5 * margin for other in others)
    assert others[-1].rules_complexity < plain.rules_complexity


def test_a_budget_is_kept_and_more_of_it_narrows_the_interval():
    small, large = (measured(GAMES["scopa"], effort=Effort(n, Depth.SEARCH)) for n in (10_000_000, 40_000_000))
    assert 0.9 < large.moves / 40_000_000 < 1.1
    assert large.margin < 0.7 * small.margin
    assert "overran" in measured(GAMES["scopa"], effort=replace(SCREEN, limit=1000)).violations[0]


def test_each_styles_weights_add_up_to_one():
    assert [round(sum(style.weights), 9) for style in STYLES.values()] == [1] * 5


def test_styles_demand_their_mechanic():
    assert "no tricks" in reasons(GAMES["scopa"], "trick-taking")
    assert "no betting" in reasons(GAMES["hearts"], "bluffing")
    assert measured(GAMES["simple_poker"], "bluffing").valid
    assert measured(GAMES["oh_hell"], "trick-taking").valid


def test_betting_before_any_card_is_dealt_is_no_bluffing():
    phases = "[{type: betting}, {type: do, do: ['for me in everyone: draw(stock, my.hand, 5)']}, {type: showdown}]"
    blind = variant("simple_poker", setup__hand_size=None, turn_structure=f"{{phases: {phases}}}")
    assert "nothing to bluff about" in reasons(blind, "bluffing")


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


def test_more_rules_are_harder():
    assert simplicity(GAMES["war"]) > simplicity(GAMES["crazy_eights"]) > simplicity(GAMES["switch"])
