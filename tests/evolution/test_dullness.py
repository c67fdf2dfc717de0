"""Games that play themselves, or whose deals end level, lose in the search."""

from dataclasses import replace

from darwindeck.evolution.brief import Brief
from darwindeck.evolution.dullness import TOO_DULL, USUAL_DULLNESS, dullness
from darwindeck.evolution.finals import Finals
from darwindeck.evolution.measurements import screen
from darwindeck.evolution.search import Search
from darwindeck.evolution.selection.archive import Archive
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variation.lanes import Child
from tests.evolution.candidates import candidate
from tests.evolution.test_publishing import AIM, BRIEF, PARENTS, WEAKEST_SUIT
from tests.games import variant


def test_a_draft_for_the_highest_cards_plays_itself_and_hearts_does_not():
    highest = variant(WEAKEST_SUIT, scoring="[value(my.won)]")
    assert dullness(highest, 1).rote > 0.7 and dullness(PARENTS["hearts"], 1).rote < 0.3


def test_a_coarse_score_leaves_deals_level():
    coarse = variant(WEAKEST_SUIT, scoring="[len(suits(my.won))]")
    assert dullness(coarse, 1).level > 0.9 and dullness(WEAKEST_SUIT, 1).level < 0.3


def test_a_second_kind_of_score_is_one_more_tally():
    both = variant(PARENTS["two_suits_only"], scoring="[-len(ranks(my.won))]")
    priced = variant(WEAKEST_SUIT, scoring='["3 * len(ranks(my.won))", "-len(my.won)"]')
    assert [dullness(one, 1).tallies for one in (both, priced)] == [2, 1]


def test_it_is_not_held_against_a_users_own_game_or_a_wish_for_luck():
    briefs = BRIEF, Brief(replace(AIM, skill=0.1), 4, 1), Brief(AIM, 4, 1, PARENTS["two_suits_only"])
    screened = [screen(brief, Child(WEAKEST_SUIT, "")) for brief in briefs]
    assert all(one.result.valid for one in screened)
    assert [one.dullness == USUAL_DULLNESS for one in screened] == [False, True, True]


def test_a_dull_game_ranks_lower_and_is_a_finalist_only_if_no_other_is_left():
    def finalists(*members):
        finals = Finals(Search(BRIEF, 8, None, SearchState(archive=Archive(list(members)))), 2, 1)
        return finals._finalists(2)

    dull = replace(candidate("whist", 0.7), dullness=TOO_DULL + 0.01, is_polished=True)
    lively = replace(candidate("scopa", 0.65), is_polished=True)
    assert lively.merit > dull.merit and dull.fitness == 0.7
    assert (finalists(dull, lively), finalists(dull)) == ([lively], [dull])
