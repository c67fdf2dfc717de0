"""A bred game's hook and name come from the rule that it has and its nearest library game lacks."""

import json
from dataclasses import replace

import pytest

from darwindeck.evolution.names import introduced, name_for
from tests.games import variant

KIN = variant("whist", setup__teams=None)


def scored(*amounts, goal="high_score"):
    return variant(KIN, quotas=None, scoring=json.dumps(amounts), win_conditions=f"{{goal: {goal}, deals: 4}}")


@pytest.mark.parametrize(
    ("genome", "idea", "epithets"),
    [
        (
            scored("0 if my.won & queens else value(my.won)"),
            "Every card that you win earns its value, but if you take a queen, you get nothing.",
            ("Poison Queen", "Wicked Queen"),
        ),
        (
            scored("3 * len(my.won & hearts)", "-len(my.won)"),
            "Every card that you win costs 1 point, but each heart earns 3.",
            ("Golden Heart", "Lucky Heart"),
        ),
        (
            scored("3 * len(my.won & hearts)", "-len(my.won)", goal="low_score"),
            "Every card that you win earns 1 point, but each heart costs 3.",
            ("Poison Heart", "Wicked Heart"),
        ),
        (
            scored("0 if me in most(len(one_per_rank(p.won)) for p in everyone) else len(my.won)"),
            "but whoever has the most different ranks gets nothing.",
            ("Modest", "Runner-Up", "Second-Best"),
        ),
        (variant(KIN, phases__0__resolution__off_suit="wins"), "A card that breaks suit", ("Rebel", "Renegade")),
        (
            variant(KIN, phases__0__resolution__leads="sevens"),
            "The twist: a player who lost the trick with a card that is a 7 starts the next instead.",
            ("Wily Seven", "Sly Seven"),
        ),
    ],
)
def test_the_twist_gives_the_hook_and_the_name(genome, idea, epithets):
    game = introduced(genome, KIN, name_for(genome, KIN))
    assert idea in game.description and game.name.startswith(epithets)


def test_names_are_repeatable_and_never_shared():
    game, taken = variant(KIN, phases__0__resolution__off_suit="wins"), []
    assert name_for(game, KIN) == name_for(replace(game), KIN)
    for _ in range(30):
        taken.append(name_for(game, KIN, taken))
    assert len(set(taken)) == 30
