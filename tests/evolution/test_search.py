from dataclasses import replace
from random import Random

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution import ParallelFitnessEvaluator
from darwindeck.evolution.finishing import fit_length, prune
from darwindeck.evolution.kinship import differences, distance, nearest, novelty
from darwindeck.evolution.names import name_for
from darwindeck.evolution.selection import Candidate, best_and_different, tournament
from tests.games import CLASSICS, GAMES, variant


def test_only_the_best_are_searched_and_an_invalid_genome_is_not_played():
    genomes = [
        variant("hearts", setup__hand_size="20"),
        *(GAMES[n] for n in ("war", "switch", "oh_hell", "hearts")),
    ]
    with ParallelFitnessEvaluator("strategic", workers=2) as evaluator:
        results = evaluator.evaluate(genomes, seed=1)
    assert results == ParallelFitnessEvaluator("strategic", workers=1).evaluate(genomes, seed=1)
    invalid = results[0]
    assert (invalid.valid, invalid.total_fitness, invalid.games_simulated) == (False, 0, 0)
    assert "needs 80 cards" in invalid.violations[0]
    assert [result.searched for result in results] == [False, False, False, True, False]


def test_reverse_is_dead_with_two_players_and_alive_with_four():
    duel = prune(variant("switch", player_count="2"))
    assert [rule.effect.type for rule in duel.special_effects] == ["wild", "draw", "skip"]
    assert prune(GAMES["switch"]) == GAMES["switch"]


def test_points_are_put_in_lowest_terms():
    scaled = variant("german_whist", special_effects__0__effect__points="5", win_conditions__target="99")
    assert prune(scaled) == variant("german_whist", win_conditions__target="20")
    losses = variant("german_whist", special_effects__0__effect__points="-3")
    assert prune(losses) == variant("german_whist", win_conditions__goal="low_score")


def test_a_short_game_gets_more_deals_and_everyone_deals_equally():
    assert fit_length(GAMES["crazy_eights"]).win_conditions.deals == 8
    assert fit_length(GAMES["hearts"]) == GAMES["hearts"]


def test_numbers_do_not_make_a_game_new():
    tuned = variant("oh_hell", setup__hand_size="7", contract__bonus="5", win_conditions__deals="8")
    assert distance(tuned, GAMES["oh_hell"]) == 0
    assert distance(GAMES["switch"], GAMES["crazy_eights"]) == 3
    assert novelty(variant("hearts", slam=None, phases__0=None), CLASSICS) == 0
    assert novelty(GAMES["switch"], {"eights": GAMES["crazy_eights"]}) == 3
    assert nearest(tuned, CLASSICS) == "oh_hell"
    assert len(differences(GAMES["switch"], GAMES["crazy_eights"])) == 3


def candidate(genome, fitness):
    return Candidate(genome, results=[FitnessMetrics(valid=fitness > 0, total_fitness=fitness)])


def test_selection_prefers_the_fit_and_passes_over_copies():
    best, copy = candidate(GAMES["oh_hell"], 0.9), candidate(variant("oh_hell", setup__hand_size="9"), 0.8)
    other, gated = candidate(GAMES["scopa"], 0.5), candidate(GAMES["war"], 0)
    population = [gated, copy, other, best]
    assert best_and_different(population, 2) == [best, other]
    assert best_and_different(population, 9) == [best, copy, other]
    rng = Random(1)
    winners = [tournament(population, rng) for _ in range(300)]
    assert winners.count(best) > winners.count(copy) > winners.count(other) > winners.count(gated)


def test_names_are_repeatable_and_never_shared():
    name = name_for(GAMES["hearts"])
    assert name == name_for(replace(GAMES["hearts"])) != name_for(GAMES["hearts"], [name])
