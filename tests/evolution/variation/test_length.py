from dataclasses import replace

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.variation.length import fit_length
from darwindeck.rulebook import to_markdown
from tests.games import GAMES, variant

AIM = Aim(STYLES["balanced"])


def test_deals_are_set_to_suit_the_minutes_and_everyone_deals_equally():
    short, usual = (fit_length(GAMES["oh_hell"], replace(AIM, minutes=m)) for m in ((4, 9), (25, 40)))
    assert (short.win_conditions.deals, usual.win_conditions.deals) == (2, 8)


def test_bred_games_have_chips_to_last_and_no_end_that_cannot_come():
    poker = fit_length(variant("draw_poker", setup__starting_chips="100"), AIM)
    assert "all in" not in to_markdown(poker)
    assert fit_length(GAMES["spades"], AIM).win_conditions.floor is None


def test_frequent_ties_are_played_off():
    assert fit_length(GAMES["fan_tan"], AIM).win_conditions.play_off_ties
    assert not fit_length(GAMES["hearts"], AIM).win_conditions.play_off_ties
    brief, usual = (fit_length(GAMES["simple_poker"], replace(AIM, minutes=m)) for m in ((1, 2), (10, 30)))
    assert brief.win_conditions.play_off_ties and not usual.win_conditions.play_off_ties


def test_a_target_is_kept_only_if_it_gives_the_length():
    assert fit_length(GAMES["hearts"], replace(AIM, minutes=(40, 70))) == GAMES["hearts"]
    for genome in (GAMES["hearts"], variant("hearts", win_conditions__target="3")):
        end = fit_length(genome, AIM).win_conditions
        assert (end.target, end.deals) == (None, 4)
