"""Positions that self-play seldom reaches of itself, and the right moves in them."""

import functools
from collections import Counter

import pytest

from darwindeck.genome.serialization import genome_from_yaml
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.games import CLASSICS

PLAYERS = ("greedy", "mcts", "expert:300")
SEEDS = range(20)

SWAP_OR_KNOCK = """
format_version: 2
name: Swap or Knock
player_count: 3
setup: {hand_size: 3, table_cards: 3}
turn_structure:
  phases:
    - type: play
      turn:
        - one_of: [{type: swap}, {type: pass}, {type: knock}]
      resolution: {type: pile}
      until: knock
    - {type: showdown, scores: margin}
hand_evaluation: {method: point_total}
win_conditions: {goal: high_score}
"""


@functools.cache
def game(name):
    return Game(CLASSICS[name])


def dealt(name, seed, hands):
    """The first position, in which some seats hold at least these cards."""
    rules = game(name)
    seats, size = rules.genome.player_count, rules.genome.setup.hand_size
    wanted = {seat: cards.split() for seat, cards in hands.items()}
    view = rules.start(seed).view(None)
    spare = [card for zone in view.zones for card in zone.cards if all(card not in cards for cards in wanted.values())]
    held = {seat: wanted.get(seat, []) for seat in range(seats)}
    held = {seat: cards + [spare.pop() for _ in range(size - len(cards))] for seat, cards in held.items()}
    return rules.start(seed, [held[(turn + 1) % seats][turn // seats] for turn in range(seats * size)])


def after(state, *moves):
    return functools.reduce(lambda position, move: position.apply(move), moves, state)


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize(
    ("hand", "spare"),
    [
        ("AC AD AH AS 3C", "3C"),
        ("6C 6D 6H 6S KD", "KD"),
        ("KC KD KH 4S 4C", ""),
        ("3C 3D 3H QS QC", ""),
        ("2H 6H 9H JH KH", ""),
    ],
)
def test_a_made_poker_hand_is_kept_when_all_have_checked(player, hand, spare):
    for seed in SEEDS:
        state = after(dealt("draw_poker", seed, {1: hand}), *["check"] * 4)
        while state.to_move == 1 and "pass" in state.legal_moves():
            move = state.suggest(player, seed)
            assert move in ("pass", f"discard {spare}"), seed
            state = state.apply(move)


def spades(seed, hands, bids, cards):
    return after(dealt("spades", seed, hands), *(f"bid {n}" for n in bids), *(f"play {card}" for card in cards.split()))


@pytest.mark.parametrize("player", PLAYERS)
def test_a_partners_nil_is_covered(player):
    hands = {0: "5D JD KD AD", 1: "4D 2D 3D", 2: "9D TD QD", 3: "6D 7D 8D"}
    moves = Counter(spades(seed, hands, (3, 0, 3, 4), "4D 9D 6D").suggest(player, seed) for seed in SEEDS)
    assert "play 5D" not in moves


@pytest.mark.parametrize("player", PLAYERS)
def test_a_player_on_nil_ducks(player):
    hands = {0: "5D JD KD 2C 3C 4C 6C 2H 3H 5H 7H 2S 3S", 1: "4D 2D 3D", 2: "7D TD QD AD", 3: "6D 9D 8D"}
    moves = Counter(spades(seed, hands, (3, 4, 3, 0), "4D 7D 9D").suggest(player, seed) for seed in SEEDS)
    assert set(moves) == {"play 5D"}


@pytest.mark.parametrize("player", PLAYERS)
def test_nil_is_bid_on_a_hand_that_can_win_nothing_and_not_on_a_strong_one(player):
    def bids(hand):
        return Counter(dealt("spades", seed, {1: hand}).suggest(player, seed) for seed in range(5))

    assert set(bids("2C 3C 4C 6C 2D 3D 5D 7D 2H 3H 4H 6H 2S")) == {"bid 0"}
    assert "bid 0" not in bids("AC KC 4C 6C AD 3D 5D 2H 3H AS KS 9S 2S")


@pytest.mark.parametrize("quick", [True, False])
@pytest.mark.parametrize("player", ["greedy", "mcts:50", "expert:20"])
def test_nobody_goes_round_in_circles_who_could_end_the_deal(player, quick):
    games = play_batch(Game(genome_from_yaml(SWAP_OR_KNOCK)), player, 50, 1, quick_fit=quick)
    assert not games.capped.any()
    assert games.moves.mean() < 40
