"""Lives, and the goal of any game that points do not decide."""

import re

import pytest

from darwindeck.genome.serialization import GenomeError, genome_from_yaml
from darwindeck.mechanisms.scoring import lives
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.conformance.suite import CHECKS
from tests.games import variant

BOTTOM_CARD = genome_from_yaml(re.search(r"```yaml\n(.*?)```", lives.__doc__, re.DOTALL)[1])


def with_lives(keys, **changes):
    return variant(BOTTOM_CARD, win_conditions__lives=keys, **changes)


def first_deals(genome):
    return play_batch(Game(genome), "random", 20, 1, first_deal_only=True).scores.tolist()


def test_the_worst_lose_lives_until_one_is_left():
    for check in CHECKS:
        check(Game(BOTTOM_CARD), 1)
    batch = play_batch(Game(BOTTOM_CARD), "random", 50, 1)
    assert ((batch.scores > 0) == (batch.shares == 1)).all()
    assert "Anyone who won the fewest tricks loses a life." in to_markdown(BOTTOM_CARD)


def test_the_holes_say_who_loses_and_what_follows():
    genome = with_lives("{lost_by: dealer, then: 'after(me).lives += 2'}")
    assert first_deals(genome) == [[2, 5, 3, 3]] * 20
    assert "The dealer loses a life." in to_markdown(genome)


def test_no_loss_puts_everyone_out_or_a_count_below_0():
    assert first_deals(with_lives("{each: 1, lost_by: everyone}", win_conditions__deals="1")) == [[1] * 4] * 20
    assert first_deals(with_lives("{}", after_play="lose_lives(dealer, 9)")) == [[0, 3, 3, 3]] * 20


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"win_conditions__goal": "most_captured"}, "lives: lives are for the goal last_one_in"),
        ({"win_conditions__knock_out": "worst"}, "knock_out: lives already say who is out"),
        ({"win_conditions__lives": "{lost_by: 'holders(hand, aces)'}"}, "lives.lost_by"),
        ({"win_conditions__lives": "{then: 'lose_life(me)'}"}, "lives.then"),
    ],
)
def test_faulty_lives_are_refused_at_their_place(changes, fault):
    with pytest.raises(GenomeError, match=re.escape(fault)):
        Game(variant(BOTTOM_CARD, **changes))


def written(do, **changes):
    phase = f"{{type: turns, rounds: 3, one_of: [{{verb: take, do: {do}}}]}}"
    changes = {"win_conditions": "{goal: high_score}"} | changes
    return to_markdown(variant(BOTTOM_CARD, phases__0=phase, **changes))


@pytest.mark.parametrize(
    ("do", "goal"),
    [
        ("['draw(stock)', 'if len(my.hand) == 7: win(me)']", "Be the first for whom this is true: your hand has"),
        ("['card = draw(stock, table)', 'if card in aces: win(me)']", "Win outright"),
        ("['if draw(stock, table) & aces: win(after(me))']", "Win outright"),
    ],
)
def test_a_game_won_outright_is_not_said_to_go_by_points(do, goal):
    text = written(do)
    assert f"## Goal\n\n{goal}" in text
    assert "most points" not in text and "highest score" not in text


@pytest.mark.parametrize(
    ("ending", "goal"),
    [
        ("ends_when: 'len(holders(candles)) <= 1'", "Be the last player with any candles left."),
        ("deals: 2", "Finish with the most candles."),
    ],
)
def test_a_game_that_goes_by_its_own_counter_names_it(ending, goal):
    text = written(
        "'my.candles -= 1'",
        setup__counters="{candles: {per: seat, starts: 6, lasts: game}}",
        win_conditions=f"{{goal: high_score, score: candles, {ending}}}",
    )
    assert f"## Goal\n\n{goal}" in text
    assert "points" not in text
