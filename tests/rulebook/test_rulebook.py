from dataclasses import replace
from random import Random

import pytest

from darwindeck.evolution.operators import mutate
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES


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
