from dataclasses import replace
from random import Random

import pytest

from darwindeck.evolution.operators import mutate
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES, variant


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        (
            "hearts",
            ["holds the 2 of clubs", "13 points for the queen of spades", "100 or more", "lowest score wins"],
        ),
        (
            "oh_hell",
            ["from 0 to 10", "may not make the bids add up to 10", "exactly as many tricks", "four deals"],
        ),
        ("german_whist", ["Its suit is trumps", "each trick you win while the stock is empty"]),
        ("switch", ["you name a suit", "draws two cards", "loses their turn", "the other way round"]),
        ("scopa", ["leaving 40 cards", "jack = 8", "7 = 21", "unless it is the very last card played"]),
        ("simple_poker", ["1000 chips", "At most three raises", "a run of five in one suit"]),
        ("war", ["face-down pack", "put three cards face down", "last player with cards wins"]),
    ],
)
def test_a_classics_rules_are_told(name, phrases):
    text = to_markdown(GAMES[name])
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_special_cards_say_how_they_work_within_a_trick():
    effects = "[{when: play, cards: {rank: 8}, effect: {type: wild, names_suit: true}}, %s]"
    text = to_markdown(
        variant("hearts", special_effects=effects % "{when: play, cards: {rank: A}, effect: {type: reverse}}")
    )
    assert "On the last turn of a trick, no suit is named." in text
    assert "does not change which card wins" in text
    assert "those who have yet to play to the trick" in text


def test_cards_left_on_the_table_are_told_as_captured():
    assert "captures the cards left on the table (not a sweep)" in to_markdown(GAMES["scopa"])


@pytest.mark.parametrize(
    ("breakers", "text"),
    [("[{}]", "lead a heart to the first trick,"), ("[{rank: A, suit: H}]", "lead a heart until a heart has been")],
)
def test_a_condition_that_another_covers_is_not_told(breakers, text):
    assert text in to_markdown(variant("hearts", phases__1__resolution__hold_back__1__also_broken_by=breakers))


def test_what_cannot_arise_is_left_out():
    text = to_markdown(GAMES["hearts"])
    assert [word for word in ("stock", "trump", "chips", "no cards") if word in text] == []


def test_a_name_stays_text():
    title = to_markdown(replace(GAMES["war"], name="[a](b) <script> *c*")).splitlines()[0]
    assert title == r"# \[a\]\(b\) \<script\> \*c\*"


def test_a_mutation_that_changes_the_play_changes_the_rulebook():
    def digests(genome):
        return play_batch(Game(genome), "random", 10, 1, digest=True, move_cap=300).digest.tolist()

    rng = Random(1)
    for genome in list(GAMES.values()) * 6:
        for _ in range(12):
            child = mutate(genome, rng)
            assert to_markdown(child) != to_markdown(genome) or digests(child) == digests(genome), (
                genome,
                child,
            )
            genome = child
