"""The actions and effects that no classic has, in stacked positions."""

import json

import pytest

from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.classics.records import after, deal
from tests.games import GAMES, variant


def hands(state):
    return [set(zone.cards) for zone in state.view(None).zones if zone.name == "hand"]


def mischief(card):
    """Seat 1 is to move, and holds that heart."""
    others = ("TC JC QC KC", "TD JD QD 3S", "TS JS QS KS")
    return deal(GAMES["mischief"], others[0], f"{card} AC AD AS", *others[1:], then="KD TH 4C 5C")


def test_a_block_cancels_a_forced_draw_or_a_skip():
    for card, submit, held in (("2H", "draw stock", 6), ("4H", "pass", 4)):
        state = after(mischief(card), f"pass, play {card}")
        assert state.legal_moves() == [submit, "play 3S"]
        assert (len(hands(state.apply(submit))[2]), state.apply(submit).to_move) == (held, 3)
        blocked = state.apply("play 3S")
        assert (len(hands(blocked)[2]), blocked.to_move) == (3, 3)
        assert "play TS" in blocked.apply("pass").legal_moves()


def test_an_extra_turn_is_one_more():
    state = after(mischief("5H"), "pass, play 5H")
    assert (state.to_move, after(state, "pass, draw stock").to_move) == (1, 2)


def test_a_forced_discard_is_the_targets_choice_and_stays_unseen():
    state = after(mischief("6H"), "pass, play 6H")
    assert (state.to_move, len(state.legal_moves())) == (0, 4)
    state = state.apply("discard JC")
    assert (state.to_move, hands(state)[0]) == (2, {"TC", "QC", "KC"})
    assert [state.view(seat).zone("out_of_play").cards for seat in (0, 2)] == [("JC",), ()]


def test_swapped_hands_are_known_to_those_who_held_them():
    state = after(mischief("7H"), "pass, play 7H")
    assert state.legal_moves() == ["choose 0", "choose 2", "choose 3"]
    state = state.apply("choose 3")
    assert (hands(state)[1], hands(state)[3]) == ({"TS", "JS", "QS", "KS"}, {"AC", "AD", "AS"})
    assert [len(state.view(seat).zone("hand", 3).cards) for seat in (0, 1)] == [0, 3]


def test_a_stolen_card_is_known_to_its_old_owner_alone():
    state = after(mischief("8H"), "pass, play 8H")
    (stolen,) = {"TD", "JD", "QD", "3S"} - hands(state)[2]
    assert [state.view(seat).zone("hand", 1).cards for seat in (2, 3)] == [(stolen,), ()]


def test_only_the_peeker_sees_the_hand():
    state = after(mischief("9H"), "pass, play 9H")
    assert [set(state.view(seat).zone("hand", 2).cards) for seat in (1, 3)] == [hands(state)[2], set()]


def test_swaps_with_the_table_and_with_the_player_before():
    start = mischief("9H")
    assert "give KD" not in start.apply("swap KD").legal_moves()
    state = after(start, "swap KD, give AC")
    assert (state.view(0).zone("table").cards, state.view(0).zone("hand", 1).cards) == (("AC",), ("KD",))
    theirs, mine, *_ = hands(start.apply("swap AC"))
    assert (theirs - hands(start)[0], len(mine & hands(start)[0]), len(mine)) == ({"AC"}, 1, 4)


def test_a_queen_flips_a_climb():
    state = deal(variant("flipping_climb", setup__hand_size="3"), "2C 3C 4C", "9D QD 5D", "KH JH 6H")
    assert state.apply("play 9D").legal_moves() == ["play JH", "play KH", "pass"]
    assert state.apply("play QD").legal_moves() == ["play 6H", "play JH", "pass"]


def tricks_with(effect):
    per_trick = "{when: trick_won, effect: {type: score, points: 1}}"
    rules = f"[{per_trick}, {{when: play, cards: {{rank: 2}}, effect: {effect}}}]"
    genome = variant("german_whist", setup="{hand_size: 2, trump: S}", phases__0__refill=None, special_effects=rules)
    return deal(genome, "2H 9H", "AC KC")


@pytest.mark.parametrize(
    ("effect", "moves", "scores"),
    [
        ("{type: change_trump}", "", (1, 0)),
        ("{type: change_trump, names_suit: true}", ", name D", (0, 1)),
        ("{type: change_trump, names_suit: true}", ", name H", (1, 0)),
    ],
)
def test_new_trumps_count_in_the_same_trick(effect, moves, scores):
    assert after(tricks_with(effect), f"play AC, play 2H{moves}").scores == scores


def test_ending_the_deal_lets_the_trick_finish():
    state = after(tricks_with("{type: end_deal}"), "play AC, play 2H")
    assert (state.is_over, state.scores) == (True, (0, 1))


@pytest.mark.parametrize(
    ("evaluation", "gain"),
    [("{method: none}", 0), ("{method: high_card}", 10), ("{method: high_card, lowest_wins: true}", -10)],
)
def test_hands_tie_or_rank_either_way(evaluation, gain):
    state = after(
        deal(variant("betting_war", hand_evaluation=evaluation, win_conditions__deals=None), "AC", "2C"), "check, check"
    )
    assert state.scores == (500 + gain, 500 - gain)


def test_a_count_of_cards_can_be_the_hand():
    genome = variant(
        "crazy_eights",
        player_count="2",
        setup__hand_size="2",
        phases="[{type: play, turn: [{one_of: [{type: play}, {type: draw}]}], resolution: {type: pile},"
        " until: first_out}, {type: showdown, scores: margin}]",
        special_effects=None,
        hand_evaluation="{method: card_count, lowest_wins: true}",
        win_conditions="{goal: high_score}",
    )
    assert after(deal(genome, "2C 3C", "4C 5C"), "play 4C, draw stock, play 5C").scores == (0, 3)


def test_a_last_round_ends_before_the_knockers_next_turn():
    genome = variant("knock_rummy", phases__0__turn__1__one_of__1="{type: knock, last_round: true}")
    state, movers = after(Game(genome).start(1), "draw stock, knock"), []
    while not state.view(0).counters["deals_done"]:
        assert "knock" not in state.legal_moves()
        movers.append(state.to_move)
        state = state.apply(state.legal_moves()[0])
    assert movers == [2, 2, 0, 0]


def test_extra_turns_do_not_use_up_the_rounds():
    genome = variant("go_fish", phases__0__until="rounds", phases__0__rounds="1")
    games = [json.loads(line) for line in play_batch(Game(genome), "random", 30, 1, log=True).log.splitlines()]
    movers = [[move["seat"] for move in game["deals"][0]["moves"]] for game in games]
    assert all(list(dict.fromkeys(seats)) == [1, 2, 3, 0] for seats in movers)
    assert max(map(len, movers)) > 4


def test_play_at_once_ends_when_nobody_has_a_card():
    genome = variant("goofspiel", setup__hand_size="2", phases__0__until="stock_empty")
    batch = play_batch(Game(genome), "random", 5, 1)
    assert (batch.moves.tolist(), batch.capped.any()) == ([4] * 5, False)
