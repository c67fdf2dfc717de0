"""Games that play themselves, or whose deals end level, lose in the search."""

from dataclasses import replace

import pytest

from darwindeck.evolution.brief import Brief
from darwindeck.evolution.dullness import LIVELY_ENOUGH, TOO_DULL, _kin_marks, cost, dullness, in_play, on_paper
from darwindeck.evolution.finals import Finals
from darwindeck.evolution.measurements import screen
from darwindeck.evolution.search import Search
from darwindeck.evolution.selection.archive import Archive
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variation.lanes import Child
from darwindeck.genome.seeds import classics
from tests.evolution.candidates import candidate
from tests.evolution.test_publishing import AIM, BRIEF, PARENTS, WEAKEST_SUIT
from tests.games import variant


def test_a_draft_for_the_highest_cards_plays_itself_and_hearts_does_not():
    highest = variant(WEAKEST_SUIT, scoring="[value(my.won)]")
    assert in_play(highest, 1).rote > 0.7 and in_play(PARENTS["hearts"], 1).rote < 0.3


def test_a_coarse_score_leaves_deals_level():
    coarse = variant(WEAKEST_SUIT, scoring="[len(suits(my.won))]")
    assert in_play(coarse, 1).level > 0.9 and in_play(WEAKEST_SUIT, 1).level < 0.3


def test_a_second_kind_of_score_is_one_more_tally():
    both = variant(PARENTS["two_suits_only"], scoring="[-len(ranks(my.won))]")
    priced = variant(WEAKEST_SUIT, scoring='["3 * len(ranks(my.won))", "-len(my.won)"]')
    assert [on_paper(BRIEF, one).tallies for one in (both, priced)] == [1, 0]


def test_points_given_during_play_are_one_more_tally():
    running = variant(WEAKEST_SUIT, triggers='[{when: "play(card)", do: ["award(before(me), 1)"]}]')
    assert [on_paper(BRIEF, one).tallies for one in (WEAKEST_SUIT, running)] == [0, 1]


def test_two_unrelated_scores_are_two_tallies():
    assert on_paper(BRIEF, variant(WEAKEST_SUIT, scoring='["len(ranks(my.won))", "len(my.won & red)"]')).tallies == 1


@pytest.mark.parametrize(
    ("score", "is_fixed"),
    [
        ("2 * len(my.won & spades) - len(my.won)", True),
        ("value(my.won - red)", True),
        ("len(my.won & red) * len(my.won & black)", False),
        ("len(my.won - sets(my.won, 2))", False),
        ("0 if my.won & sixes else len(my.won)", False),
    ],
)
def test_prices_are_fixed_unless_a_cards_worth_turns_on_other_cards(score, is_fixed):
    assert on_paper(BRIEF, variant(WEAKEST_SUIT, scoring=f'["{score}"]')).fixed_prices == is_fixed


def test_the_marks_of_kin_are_for_library_games():
    assert _kin_marks() and set(_kin_marks()) <= set(classics())


def test_a_child_that_loses_its_parents_rules_of_play_is_duller():
    whole = PARENTS["hearts"]
    bare = replace(whole, turn_structure=replace(whole.turn_structure, phases=whole.turn_structure.phases[1:]))
    assert on_paper(BRIEF, whole).lost_rules == 0 < on_paper(BRIEF, bare).lost_rules
    assert cost(on_paper(BRIEF, whole)) < cost(on_paper(BRIEF, bare))


def test_liveliness_earns_no_more_once_a_game_has_enough():
    lively = WEAKEST_SUIT
    assert cost(on_paper(BRIEF, lively)) + cost(in_play(lively, 1)) < dullness(BRIEF, lively, 1) == LIVELY_ENOUGH


def test_a_well_marked_kin_does_not_make_a_game_that_plays_itself_lively():
    assert dullness(BRIEF, variant(WEAKEST_SUIT, scoring="[value(my.won)]"), 1) > LIVELY_ENOUGH / 2


def test_a_fitter_game_gives_up_first_place_only_to_one_that_is_livelier_by_more():
    def outshone(dull):
        shelf = [replace(candidate("whist", 0.7), dullness=dull), candidate("scopa", 0.65)]
        finals = Finals(Search(BRIEF, 8, None, SearchState()), 2, 1, _figures={c: c.screened for c in shelf})
        return [shelf.index(c) for c in finals._outshone(shelf)]

    assert (outshone(0.04), outshone(0.1)) == ([], [0])


def test_it_is_not_held_against_a_users_own_game_or_a_wish_for_luck():
    briefs = BRIEF, Brief(replace(AIM, skill=0.1), 4, 1), Brief(AIM, 4, 1, PARENTS["two_suits_only"])
    screened = [screen(brief, Child(WEAKEST_SUIT, "")) for brief in briefs]
    assert all(one.result.valid for one in screened)
    assert [one.dullness == 0 for one in screened] == [False, True, True]


def test_a_dull_game_ranks_lower_and_is_a_finalist_only_if_no_other_is_far_livelier():
    def finalists(*members):
        finals = Finals(Search(BRIEF, 8, None, SearchState(archive=Archive(list(members)))), 2, 1)
        return finals._finalists(2)

    dull = replace(candidate("whist", 0.7), dullness=TOO_DULL + 0.05, is_polished=True)
    lively = replace(candidate("scopa", 0.65), is_polished=True)
    assert lively.merit > dull.merit and dull.fitness == 0.7
    assert (finalists(dull, lively), finalists(dull)) == ([lively], [dull])
    nearly_as_dull = replace(lively, dullness=TOO_DULL)
    assert finalists(dull, nearly_as_dull) == [dull, nearly_as_dull]
