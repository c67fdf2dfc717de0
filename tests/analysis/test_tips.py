"""Tips for games whose best play is known."""

import pytest

from darwindeck.analysis.maxims import follower, maxims
from darwindeck.analysis.move_words import doing, imperative, which
from darwindeck.analysis.tips import tips
from darwindeck.compiler.text import Verb
from darwindeck.language.kinds import Kind
from tests.analysis.plain_games import BANK, WAIT, sampler, turns

MOVES = 600_000


@pytest.mark.parametrize(("goal", "way"), [("high_score", "high"), ("low_score", "low")])
def test_the_first_tip_is_the_whole_of_a_plain_game(goal, way):
    first, *rest = tips(sampler(turns(3, BANK), goal=goal), MOVES)
    assert (first.text, first.against) == (f"Bank as {way} a card as you can.", "random")
    assert first.edge.low > 0.6
    assert not any("high card" in tip.text for tip in rest)


def test_no_tip_is_given_where_no_choice_matters():
    assert tips(sampler(turns(3, BANK), scoring="height(my.won) + height(my.hand)"), MOVES) == []


def test_a_kind_of_move_comes_first_and_others_must_add_to_it():
    grab = {"verb": "grab", "do": ["award(me, 8)"]}
    skip = {"verb": "skip", "do": ["award(me, 0)"]}
    verbs = {"grab": {"offer": "grab it"}, "skip": {"tags": ["wager"]}}  # even the careless make any wager
    first, second, *_ = tips(sampler(turns(3, grab, skip), turns(2, BANK), verbs=verbs), MOVES)
    assert first.text == "Grab it rather than skip when you can."
    assert (second.text, second.against) == ("Bank as high a card as you can.", "random, on top of the first tip")


def test_one_told_to_play_a_low_card_plays_the_lowest_and_does_not_pass():
    plain = sampler(turns(3, BANK, WAIT), scoring="20 * len(my.won) - height(my.won)")
    game, games = plain.game, plain.play("games", "greedy", 20, probes=1)
    rule = next(one for one in maxims(game, games, []) if one.text == "Bank as low a card as you can.")
    text = game._compiled.text
    for seed in range(5):
        state = game.start(seed)
        made = state._name(state._describe(adviser=follower(text, [], rule=rule), quickFit=True).advice)
        ranks = [move.split()[1][0] for move in state.legal_moves() if move != "wait"]
        assert made.startswith(f"bank {min(ranks, key=text.ranks.index)}")


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("is harder to beat in its suit", "play a card that is harder to beat in its suit"),
        ("is of a suit in which you are longer", "play a card of a suit in which you are longer"),
        ("leaves you less deadwood", "keep as little deadwood as possible"),
        ("leaves you more of your own suit", "keep as much of your own suit as possible"),
        ("puts more points in this trick", "put as many points in this trick as possible"),
        ("wins you more lanes", "win as many lanes as possible"),
        ("makes you the declarer", "make yourself the declarer"),
        ("leaves a lower card to beat", "leave as low a card to beat as possible"),
        ("does not risk going bust", "do not risk going bust"),
    ],
)
def test_a_quantitys_words_become_an_order(said, told):
    assert imperative(said) == told


def test_a_verbs_words_cannot_drive_the_terminal():
    verb = Verb("take", Kind.PLACE, False, "takes\x1b\n row {}", "take {}", frozenset())
    assert (doing(verb), which(verb)) == ("take a row", "which row to take")
