from dataclasses import replace

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.variation.length import fit_length
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES, variant

AIM = Aim(STYLES["balanced"])


def test_deals_are_set_to_suit_the_minutes_and_everyone_deals_equally():
    short, usual = (fit_length(GAMES["oh_hell"], replace(AIM, minutes=m)) for m in ((4, 9), (25, 40)))
    assert (short.win_conditions.deals, usual.win_conditions.deals) == (2, 8)


def test_bred_games_have_chips_to_last_and_no_end_that_cannot_come():
    poker = fit_length(variant("draw_poker", setup__starting_chips="100"), AIM)
    assert "all in" not in to_markdown(poker)
    assert fit_length(GAMES["spades"], AIM).win_conditions.floor is None


def test_ties_are_played_off_but_where_that_would_need_rules_for_running_out_of_chips():
    assert fit_length(GAMES["fan_tan"], AIM).win_conditions.play_off_ties
    poker = fit_length(GAMES["simple_poker"], replace(AIM, minutes=(1, 2)))
    assert "of those who tie, the first from the" in to_markdown(poker) and "all in" not in to_markdown(poker)
    drawn = replace(poker, win_conditions=replace(poker.win_conditions, seat_breaks_ties=False))
    settled, unsettled = (play_batch(Game(one), "random", 400, 1) for one in (poker, drawn))
    assert unsettled.drawn.any() and not settled.drawn.any()
    assert (unsettled.shares[settled.shares > 0] > 0).all()


def test_a_target_is_kept_only_if_it_gives_the_length():
    assert fit_length(GAMES["hearts"], replace(AIM, minutes=(40, 70))).win_conditions.target == 100
    for genome in (GAMES["hearts"], variant("hearts", win_conditions__target="3")):
        end = fit_length(genome, AIM).win_conditions
        assert (end.target, end.deals) == (None, 4)


def test_a_race_that_is_too_long_or_can_never_be_won_is_played_for_the_highest_score():
    losses = {"card_scoring": "[{condition: {rank: J}, points: -1, trigger: trick_win}]"}
    hopeless = variant("hearts", slam=None, **losses, win_conditions="{goal: first_to_score, target: 7, deals: 5}")
    for genome in (hopeless, variant("cribbage", win_conditions__target="1000")):
        end = fit_length(genome, AIM).win_conditions
        assert (end.goal.value, end.target) == ("high_score", None) and end.deals > 1
