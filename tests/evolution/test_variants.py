"""What the variants of a user's game keep of it."""

from dataclasses import replace
from random import Random

import pytest

from darwindeck.evolution.variants import losses, strongest_twist, variation
from darwindeck.evolution.variation.mutate import mutate
from darwindeck.genome.removal import with_statements
from darwindeck.language.fields import as_written
from darwindeck.language.tree import dotted, walk
from tests.evolution.test_publishing import AIM, BRIEF
from tests.games import CLASSICS, every_third, variant

HEARTS, PAY = variant("hearts"), variant("pay_or_take")


@pytest.mark.parametrize("name", every_third(CLASSICS))
def test_any_place_can_be_kept_and_a_game_keeps_its_own(name):
    genome = CLASSICS[name]
    places = {dotted(as_written(genome, node.path)) for node in with_statements(genome, walk(genome))} - {""}
    assert places and not list(losses(genome, genome, tuple(places)))


def test_a_kept_rule_may_move_but_not_change():
    moved = variant(HEARTS, card_scoring__0=None)
    assert not list(losses(moved, HEARTS, ("card_scoring[1]",)))
    assert list(losses(moved, HEARTS, ("card_scoring[0]",))) == [
        "it changes a rule that is to be kept: card_scoring[0]"
    ]
    assert list(losses(variant(HEARTS, card_scoring__1__points="7"), HEARTS, ("card_scoring[1]",)))


def test_what_a_kept_rule_relies_on_is_kept_with_it():
    richer = variant(PAY, setup__counters__tokens__starts="9")
    assert list(losses(richer, PAY, ("scoring",))) == ["it changes a rule that is to be kept: tokens"]
    assert not list(losses(richer, PAY, ("setup.suits",)))


def test_the_kind_of_play_is_kept_with_nothing_named():
    assert "same kind" in next(losses(CLASSICS["crazy_eights"], HEARTS, ()))


def test_no_child_that_a_brief_takes_has_changed_the_kept_rule():
    brief = replace(BRIEF, origin=HEARTS, kept=("card_scoring",))
    children = [mutate(HEARTS, Random(seed)) for seed in range(80)]
    taken = [child for child in children if brief.keeps(child)]
    assert 10 < len(taken) < len(children) and all(one.card_scoring == HEARTS.card_scoring for one in taken)


def test_the_strongest_twist_is_a_place_that_can_be_kept():
    (place,) = strongest_twist(HEARTS, 1)
    assert place.startswith(("card_scoring", "turn_structure")) and not list(losses(HEARTS, HEARTS, (place,)))


def test_a_variation_says_what_changed_and_what_that_did():
    lines = variation(PAY, variant(PAY, win_conditions__deals="9"), AIM, 1, 0.05).lines
    assert "nine deals" in lines[0] and any(line.startswith("It takes longer") for line in lines)
