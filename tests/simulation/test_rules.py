"""Known values, and positions where card game programs go wrong."""

import json
import random

import numpy as np
import pytest
from pokerkit import StandardHighHand

from darwindeck.genome.cards import CARDS
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import GAMES, variant


def deal(genome, *hands, then=""):
    """The first position with these hands, by seat, and `then` next off the deck."""
    columns = [hand.split() for hand in (*hands[1:], hands[0])]
    return Game(genome).start(deck=[card for row in zip(*columns, strict=True) for card in row] + then.split())


def after(state, moves):
    for move in moves.split(", "):
        state = state.apply(move)
    return state


def test_the_moon_is_shot_as_often_as_known():
    scores = play_batch(Game(GAMES["hearts"]), "random", 400_000, 1, first_deal_only=True, workers=2).scores
    moon = scores.sum(axis=1) == 78
    assert moon.mean() == pytest.approx(0.0109, abs=0.0006)
    assert (np.sort(scores[moon]) == [0, 26, 26, 26]).all()
    assert (scores[~moon].sum(axis=1) == 26).all()
    assert (scores[~moon].max(axis=1) < 26).all()


def test_a_random_seat_at_oh_hell_scores_as_known():
    scores = play_batch(Game(GAMES["oh_hell"]), "random", 20_000, 1, first_deal_only=True).scores
    assert scores.mean() == pytest.approx(3.37, abs=0.09)


def test_war_lasts_as_long_as_known():
    batch = play_batch(Game(GAMES["war"]), "random", 30_000, 1, workers=2)
    counted = variant(
        "war",
        win_conditions="{goal: high_score}",
        special_effects="[{when: trick_won, effect: {type: score, points: 1}}]",
    )
    tally = play_batch(Game(counted), "random", 30_000, 1, workers=2)
    assert (tally.moves == batch.moves).all()
    assert tally.scores.sum(axis=1).mean() == pytest.approx(237, abs=3.5)
    assert not batch.capped.any()


def test_a_player_with_too_few_cards_for_a_war_loses():
    state = deal(variant("war", setup__hand_size="5"), "2C 3C 4C 5C AC", "AD 3D 4D 5D 2D")  # top last
    state = after(state, "flip, flip, flip, flip")
    assert (state.ended, state.winners) == ("win", (0,))


def test_a_discarded_heart_breaks_hearts():
    genome = variant("hearts", setup__hand_size="4", player_count="2", phases__0=None)
    start = deal(genome, "2C 3D 2H 3H", "AC KC 4H 5S")
    state = after(start, "play 2C, play AC")
    assert "play 4H" not in state.legal_moves()
    assert "play 4H" in after(state, "play KC, play 2H").legal_moves()
    assert "play 4H" not in after(state, "play KC, play 3D").legal_moves()


EIGHTS = ("2D 3D 4D 5D 6D", "8C 9S 7S KS QS", "2C 3C 2H 8D KD", "4S 5S 6S JS TS")


def test_the_next_card_follows_the_named_suit():
    state = after(deal(GAMES["crazy_eights"], *EIGHTS, then="AH"), "play 8C, name H")
    assert state.legal_moves() == ["play 8D", "play 2H"]


def test_a_drawn_card_is_played_only_if_it_fits():
    moves = "play 8C, name H, play 2H, draw stock"
    assert after(deal(GAMES["crazy_eights"], *EIGHTS, then="AH 9H"), moves).legal_moves() == ["play 9H"]
    assert after(deal(GAMES["crazy_eights"], *EIGHTS, then="AH 9C"), moves).to_move == 0


def test_a_turned_up_eight_has_no_effect():
    assert deal(GAMES["crazy_eights"], *EIGHTS, then="8H").legal_moves() == ["play 8C"]


def test_with_stock_and_discards_empty_nothing_is_drawn():
    stuck = variant("crazy_eights", setup__ranks="[2, 3, 4, 5]", player_count="3", special_effects=None)
    state = deal(stuck, "2D 2H 2S 3C 4C", "3D 3H 3S 4D 4H", "4S 5C 5D 5H 5S", then="2C")
    assert state.legal_moves() == ["pass"]
    assert state.apply("pass").legal_moves() == ["play 5C"]


def test_switch_twos_add_up_queens_skip_and_aces_reverse():
    start = deal(GAMES["switch"], "3D 4D 5D 6D 7D", "2H QH AH 9S 7S", "2C 3C 4C 8D KD", "4S 5S 6S JS 3H", then="9H")
    state = start.apply("play 2H")
    assert state.legal_moves() == ["draw stock", "play 2C"]
    state = after(state, "play 2C, draw stock")
    assert (state.view(3).zone("hand", 3).size, state.to_move) == (9, 0)
    assert start.apply("play QH").to_move == 3
    assert start.apply("play AH").to_move == 0


def test_german_whist_gives_the_winner_the_face_up_card():
    state = deal(variant("german_whist", setup__hand_size="2"), "2C 3D", "AC 4D", then="9H KS 7S")
    state = after(state, "play AC, play 2C, take 9H")
    view = state.view(1)
    assert (view.hand, view.zone("table").cards, view.counters["trump"]) == (("4D", "9H"), ("7S",), "H")
    assert (view.zone("hand", 0).cards, state.view(0).hand) == ((), ("3D", "KS"))
    assert state.view(0).zone("hand", 1).cards == ("9H",)
    assert (play_batch(Game(GAMES["german_whist"]), "random", 200, 1).scores.sum(axis=1) == 13).all()


def test_scopa_takes_an_equal_card_before_a_sum():
    start = deal(GAMES["scopa"], "2H 3H 4H", "5C 6C KC", then="5D 2D 3D AD")
    assert start.apply("play 5C").legal_moves() == ["take 5D"]
    state = start.apply("play 6C")
    assert state.legal_moves() == ["take 2D", "take 3D", "take 5D", "take AD"]
    assert state.apply("take 2D").legal_moves() == ["take 3D", "take AD"]
    assert after(state, "take AD, take 5D").to_move == 0


PRIMIERA = dict(zip("76A5432JQK", (21, 18, 16, 15, 14, 13, 12, 10, 10, 10), strict=True))


def test_scopa_scores_agree_with_a_count_made_from_the_log():
    log = play_batch(Game(GAMES["scopa"]), "random", 300, 1, first_deal_only=True, log=True).log
    for line in log.splitlines():
        (record,) = json.loads(line)["deals"]
        table, won, scores, plays = set(record["piles"]["table"]), [set(), set()], [0, 0], 0
        for entry in record["moves"]:
            (verb, card), seat = entry["move"].split(), entry["seat"]
            if verb == "play":
                played, plays = card, plays + 1
                table.add(card)
            else:
                table -= {card, played}
                won[seat] |= {card, played}
                last = seat
                scores[seat] += not table and plays < 36
        won[last] |= table
        for measure in (
            len,
            lambda cards: sum(card[1] == "D" for card in cards),
            lambda cards: "7D" in cards,
            lambda cards: sum(max((PRIMIERA[c[0]] for c in cards if c[1] == suit), default=0) for suit in "CDHS"),
        ):
            if measure(won[0]) != measure(won[1]):
                scores[measure(won[1]) > measure(won[0])] += 1
        assert (plays, record["scores"]) == (36, scores)


def test_showdowns_agree_with_pokerkit():
    game, rng = Game(GAMES["simple_poker"]), random.Random(1)
    for i in range(400):
        deck = rng.sample(CARDS if i % 2 else [card for card in CARDS if card[0] in "A23456"], 10)
        first, second = (StandardHighHand("".join(card[0] + card[1].lower() for card in deck[s::2])) for s in (1, 0))
        scores = after(game.start(deck=deck), "check, check").scores
        assert scores[0] - scores[1] == 20 * ((first > second) - (first < second))


def test_raises_are_limited_and_only_a_bet_can_be_folded_to():
    state = Game(GAMES["simple_poker"]).start()
    assert state.legal_moves() == ["check", "bet"]
    assert after(state, "bet, raise, raise, raise").legal_moves() == ["call", "fold"]


def test_pots_agree_with_a_count_made_from_the_log():
    """Short stacks, so that all-ins, side pots, splits and odd chips all come up."""
    genome = variant(
        "simple_poker",
        player_count="4",
        setup="{hand_size: 1, ranks: [J, Q, K], starting_chips: 47, ante: 3}",
        hand_evaluation="{method: high_card}",
    )
    side_pots = odd_chips = 0
    for line in play_batch(Game(genome), "random", 300, 1, log=True).log.splitlines():
        chips = [47] * 4
        for record in json.loads(line)["deals"]:
            staked = [min(3, stack) for stack in chips]
            playing = [seat % 4 for seat in range(record["dealer"] + 1, record["dealer"] + 5) if chips[seat % 4]]
            for entry in record["moves"]:
                seat, move, level = entry["seat"], entry["move"], max(staked)
                if move == "fold":
                    playing.remove(seat)
                elif move != "check":
                    staked[seat] = {"call": level, "all_in": chips[seat]}.get(move, level + 10)
                    assert staked[seat] <= chips[seat]
            gains, floor = [-stake for stake in staked], 0
            for level in sorted({staked[seat] for seat in playing}):
                pot = sum(min(stake, level) - min(stake, floor) for stake in staked)
                ranks = {seat: "JQK".index(record["hands"][seat][0][0]) for seat in playing if staked[seat] >= level}
                best = [seat for seat in ranks if ranks[seat] == max(ranks.values())]
                for place, seat in enumerate(best):
                    gains[seat] += pot // len(best) + (place < pot % len(best))
                side_pots, odd_chips, floor = side_pots + (floor > 0), odd_chips + pot % len(best), level
            assert record["scores"] == gains
            chips = [stack + gain for stack, gain in zip(chips, gains, strict=True)]
    assert min(side_pots, odd_chips) > 20


def test_a_stalled_game_is_capped_and_nobody_wins():
    genome = variant(
        "crazy_eights",
        phases__0__turn="[{one_of: [{type: play, match: [higher], if_none: pass}]}]",
        special_effects=None,
        setup__reshuffle=None,
    )
    state = after(deal(genome, *EIGHTS, then="AH"), "pass, pass, pass, pass")
    assert (state.is_over, state.ended, state.winners) == (True, "capped", ())
