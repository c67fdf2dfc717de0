"""Betting: hard positions, and a referee for every legal move and every chip."""

import itertools
from collections import Counter

import pytest

from darwindeck.simulation import Game
from tests.classics.pokers import poker_hand
from tests.classics.records import ACE_HIGH, Transcript, after, deal, left_of, logged_games
from tests.games import GAMES, variant


def test_raises_are_limited_and_only_a_bet_can_be_folded_to():
    state = Game(GAMES["simple_poker"]).start()
    assert state.legal_moves() == ["check", "bet"]
    assert after(state, "bet, raise, raise, raise").legal_moves() == ["call", "fold"]


@pytest.mark.parametrize(
    ("other", "winner"), [("KC KD KH QS JS", 0), ("2H 3S 4C 5D 6H", 1)], ids=["three of a kind", "six high"]
)
def test_the_wheel_is_the_lowest_straight(other, winner):
    scores = after(deal(GAMES["simple_poker"], "AC 2D 3H 4S 5C", other), "check, check").scores
    assert scores[winner] - scores[1 - winner] == 20


def test_a_short_all_in_wins_only_the_main_pot():
    genome = variant(
        "betting_war",
        player_count="3",
        setup="{hand_size: 1, starting_chips: 60}",
        phases__0="{type: betting, min_bet: 50, max_raises: 0}",
        win_conditions__deals="2",
    )
    # Only a first deal can be stacked. It leaves seat 0 short, and a seed is found that deals the second as wanted.
    for seed in itertools.count():
        state = after(deal(genome, "2C", "AC", "3C", seed=seed), "bet, fold, call")
        a, b, c = (ACE_HIGH.index(state.view(seat).hand[0][0]) for seat in range(3))
        if a > b > c:
            break
    assert state.scores == (10, 110, 60)
    assert after(state, "bet, all_in, call").scores == (30, 110 - 50 + 80, 60 - 50)


class Pot:
    """One hand of fixed-limit betting."""

    def __init__(self, log, chips, ante):
        self.log, self.chips = log, chips
        self.staked = [min(ante, stack) for stack in chips]
        self.playing = [seat for seat in left_of(log.dealer, len(chips)) if chips[seat]]

    def betting_round(self, bet, raises):
        chips, staked, bets = self.chips, self.staked, 0
        waiting = list(self.playing)
        while waiting and len(self.playing) > 1:
            seat, level = waiting.pop(0), max(staked)
            contested = any(chips[other] > level for other in self.playing if other != seat)
            if staked[seat] == chips[seat] or (staked[seat] == level and not contested):
                continue
            if staked[seat] == level:
                legal = ["check", "bet" if chips[seat] >= level + bet else "all_in"]
            else:
                legal = ["fold", "call" if chips[seat] >= level else "all_in"]
                legal += ["raise"] * (contested and bets <= raises and chips[seat] >= level + bet)
            move = self.log.turn(seat, legal)
            if move == "fold":
                self.playing.remove(seat)
            else:
                staked[seat] = min(chips[seat], level if move in ("check", "call") else level + bet)
            if staked[seat] > level:
                bets += 1
                waiting = [other for other in left_of(seat, len(chips))[:-1] if other in self.playing]

    def gains(self, worth, met):
        gains, floor = [-stake for stake in self.staked], 0
        for level in sorted({self.staked[seat] for seat in self.playing}):
            pot = sum(min(stake, level) - min(stake, floor) for stake in self.staked)
            hands = {seat: worth(self.log.hands[seat]) for seat in self.playing if self.staked[seat] >= level}
            best = [seat for seat in hands if hands[seat] == max(hands.values())]
            for place, seat in enumerate(best):
                gains[seat] += pot // len(best) + (place < pot % len(best))
            met.update({"side pot": floor > 0 and len(hands) > 1, "split": len(best) > 1, "odd chip": pot % len(best)})
            floor = level
        return gains


def high_card(hand):
    return max(ACE_HIGH.index(card[0]) for card in hand)


def referee(genome, games, worth, *, chips, ante, bet, raises, cards, changes=0):
    met = Counter()
    for game in logged_games(genome, games):
        stacks = [chips] * genome.player_count
        for log in map(Transcript, game["deals"]):
            assert [len(hand) for hand in log.hands] == [cards * (stack > 0) for stack in stacks]
            pot = Pot(log, stacks, ante)
            pot.betting_round(bet, raises)
            if changes and len(pot.playing) > 1:
                for seat in pot.playing:
                    hand = log.hands[seat]
                    while len(hand) > cards - changes and log.give_up(seat, "discard", hand, "pass"):
                        met["change"] += 1
                    while len(hand) < cards:
                        log.draw(seat)
                pot.betting_round(bet, raises)
            log.end(gains := pot.gains(worth, met))
            stacks = [stack + gain for stack, gain in zip(stacks, gains, strict=True)]
        assert len(game["deals"]) == 10 or stacks.count(0) == len(stacks) - 1
    return met


def test_betting_war_is_played_by_the_rules():
    met = referee(GAMES["betting_war"], 60, high_card, chips=500, ante=10, bet=10, raises=2, cards=1)
    assert met["split"] > 5


def test_draw_poker_is_played_by_the_rules():
    met = referee(GAMES["draw_poker"], 30, poker_hand, chips=1000, ante=10, bet=20, raises=3, cards=5, changes=3)
    assert met["change"] > 100


def test_short_stacks_make_side_pots_and_odd_chips_go_to_the_earliest_seats():
    genome = variant(
        "simple_poker",
        player_count="4",
        setup="{hand_size: 1, ranks: [J, Q, K], starting_chips: 47, ante: 3}",
        hand_evaluation="{method: high_card}",
    )
    met = referee(genome, 200, high_card, chips=47, ante=3, bet=10, raises=3, cards=1)
    assert min(met["side pot"], met["odd chip"]) > 20


def test_a_player_who_is_all_in_still_changes_cards():
    genome = variant("draw_poker", setup__starting_chips="95")
    met = referee(genome, 40, poker_hand, chips=95, ante=10, bet=20, raises=3, cards=5, changes=3)
    assert met["side pot"] > 5
