"""Analysis of games that are written in the core, and of their mutants."""

import json
from random import Random

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.analysis import analyze
from darwindeck.analysis.complexity import rule_cost
from darwindeck.analysis.effort import SCREEN, Depth, Effort
from darwindeck.analysis.fitness import measure
from darwindeck.analysis.styles import METRICS, STYLES
from darwindeck.designer.description import describe
from darwindeck.evolution.variation.mutate import mutate
from tests.games import GAMES, every_third, variant

AIM, WRITTEN = Aim(STYLES["balanced"], with_skill=False), ("pay_or_take", "sixth_card", "written_golf")


@pytest.mark.parametrize("name", every_third(WRITTEN))
def test_a_written_game_and_its_mutants_are_analysed_and_described(name):
    rng, genome = Random(1), GAMES[name]
    for generation in range(2):
        analysis = analyze(genome, AIM, Effort(500_000, Depth.WHOLE), 1)
        told = json.loads(json.dumps(analysis.to_dict(), allow_nan=False))
        assert told["valid"] or told["violations"]
        assert describe(analysis)[1].startswith("What is new")
        if generation == 0:
            assert tuple(told["metrics"]) == METRICS
            assert told["rules"] and not told["dead_rules"]
        genome = mutate(genome, rng)


def test_a_pick_of_a_card_counts_as_a_choice_of_card():
    cards, tokens = (measure(GAMES[name], AIM, SCREEN, 1).findings.choices for name in ("sixth_card", "pay_or_take"))
    assert cards.card_density.low > 0
    assert tokens.card_density.value == 0 < tokens.density.low


def test_a_written_game_is_gated_as_solitaire_only_if_its_moves_share_no_cards():
    keep = "[{verb: keep, pick: card in my.hand, do: ['move(card, my.won)']}]"
    alone = variant("sixth_card", phases=f"[{{type: turns, rounds: 6, one_of: {keep}}}]", terms=None, verbs=None)
    alone = variant(alone, setup="{hand_size: 9}", tables=None, scoring="[value(my.won)]")
    shared, solitaire = (measure(genome, AIM, SCREEN, 1) for genome in (GAMES["sixth_card"], alone))
    assert shared.valid
    assert "solitaire" in " ".join(solitaire.violations)


def test_the_cards_of_a_written_game_must_matter():
    blind = variant("pay_or_take", terms=None, scoring="[3 * len(my.taken) - my.tokens]")
    assert "the cards hardly matter" in " ".join(measure(blind, AIM, SCREEN, 1).violations)


def test_a_written_rule_costs_by_its_size_and_words_cost_nothing():
    game = GAMES["pay_or_take"]
    longer = variant(game, scoring="[value(run_bottoms) - my.tokens + len(my.taken & hearts)]")
    assert rule_cost(longer) > rule_cost(game) == rule_cost(variant(game, verbs=None, description=None))
