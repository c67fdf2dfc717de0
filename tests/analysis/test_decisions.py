"""The central decision and the dull parts of games that were written to have them."""

from dataclasses import replace

import numpy as np

from darwindeck.analysis.decisions import central_decision, drags
from tests.analysis.plain_games import BANK, WAIT, WASTE, sampler, turns


def played(*phases, **more):
    plain = sampler(*phases, **more)
    return plain.game, plain.play("games", "greedy", 120, probes=8)


def test_the_choice_that_scores_is_central_and_the_one_that_does_not_drags():
    game, games = played(turns(4, BANK), turns(2, WASTE))
    assert central_decision(game, games).startswith("the central decision is which card to bank, with ")
    end, wasting = drags(game, games)
    assert end.startswith("the end of a deal drags: 0% ± 1 of greedy's turns")
    assert wasting.startswith("which card to waste is 3")


def test_a_game_whose_every_turn_matters_does_not_drag():
    game, games = played(turns(3, BANK))
    assert "which card to bank, with all of what is at stake" in central_decision(game, games)
    assert drags(game, games) == []


def test_forced_turns_are_counted():
    forced, *_ = drags(*played(turns(1, BANK), turns(3, WAIT)))
    assert forced.endswith("of the turns in greedy's games are forced") and 70 < int(forced[:2]) < 80


def test_a_game_has_no_central_decision_if_no_choice_matters():
    assert central_decision(*played(turns(3, BANK), scoring="height(my.won) + height(my.hand)")) == ""
    game, games = played(turns(3, WAIT))
    assert (central_decision(game, games), drags(game, games)) == ("", ["no turn in greedy's games offers a choice"])


def test_moves_offered_together_are_one_choice_in_the_games_own_words():
    stick = {"verb": "stick", "do": ["award(me, 6)"]}
    game, games = played(turns(8, BANK, stick), verbs={"stick": {"offer": "take six"}})
    assert "whether to bank a card or take six, and which card," in central_decision(game, games)


def test_a_dilemma_is_told_by_its_two_reasons_unless_they_are_twins():
    game, games = played(turns(3, BANK))
    words = [quantity.about for quantity in game._compiled.text.quantities]
    high, suits, falls = words.index("is a [higher|lower] card"), words.index("leaves you [more|fewer] suits"), 1024

    def torn(one, other):
        fill = np.ones_like(games.probe_for)
        dilemmas = replace(games, probe_pull=fill * 1.0, probe_for=fill * one, probe_against=fill * other)
        return central_decision(game, dilemmas)

    assert torn(high, suits + falls).endswith("a move that is a higher card and one that leaves you fewer suits")
    assert "torn" not in torn(high, high + falls) + torn(high, -1)
