from dataclasses import replace

from hypothesis import given

from darwindeck.genome.canonical import SUIT_RENAMINGS, canonical, rename_suits
from darwindeck.genome.coherence import is_playable
from tests.breeding import bred, seeded
from tests.games import GAMES, variant


def key(genome):
    return canonical(genome)[0]


def test_names_suits_and_the_order_of_independent_rules_make_no_difference():
    hearts = GAMES["hearts"]
    alike = [rename_suits(hearts, suits) for suits in SUIT_RENAMINGS]
    assert len(set(alike)) == 8
    assert set(map(key, [*alike, replace(hearts, name="Other", card_scoring=hearts.card_scoring[::-1])])) == {
        key(hearts)
    }


def test_games_that_differ_have_different_keys():
    switch = GAMES["switch"]
    others = [variant("hearts", card_scoring__1__condition="{rank: Q, suit: D}"), variant("hearts", slam=None)]
    others.append(replace(switch, special_effects=switch.special_effects[::-1]))
    assert len(set(map(key, [*GAMES.values(), *others]))) == len(GAMES) + len(others)


def test_a_written_game_is_keyed_by_its_rules_and_not_its_wording_or_layout():
    game = GAMES["pay_or_take"]
    take = "|\n  move( offer,my.taken )  # and the tokens\n  give(pot, pot, my.tokens); again()"
    reworded = variant(game, verbs=None, description=None, setup__zones__offer="{}", phases__0__one_of__1__do=take)
    assert key(reworded) == key(game) != key(variant(game, phases__0__one_of__0__if="my.tokens > 1"))


def test_suits_keep_their_names_where_a_written_rule_may_name_one():
    game = variant("hearts", scoring="[len(my.won & hearts)]")
    assert len({key(rename_suits(game, suits)) for suits in SUIT_RENAMINGS}) == len(SUIT_RENAMINGS)


@seeded(40)
@given(bred)
def test_the_canonical_form_is_playable_and_its_own(genome):
    name, form = canonical(genome)
    assert is_playable(form) and canonical(form) == (name, form)
