"""Showdowns, and whole hands of betting, compared with PokerKit."""

import itertools
import random
from collections import Counter
from fractions import Fraction

import pokerkit
import pytest
from pokerkit import Automation

from darwindeck.language.cards import CARDS
from darwindeck.simulation import Game
from tests.classics.holdem_twin import replay_holdem
from tests.classics.pokers import poker_hand, spelled
from tests.classics.records import after, left_of, logged_deals
from tests.games import GAMES, variant

# Narrow decks bring up the rare hands, and ties.
DECKS = [
    CARDS,
    *([card for card in CARDS if card[0] in ranks] for ranks in ("A23456", "9TJQKA")),
    [card for card in CARDS if card[1] in "HS"],
]
DEALING = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}


@pytest.mark.parametrize(("name", "moves"), [("simple_poker", "check"), ("draw_poker", "check pass check")])
def test_showdowns_agree(name, moves):
    game, seats = Game(variant(name, win_conditions__deals="1")), GAMES[name].player_count
    rng, kinds = random.Random(1), set()
    for i in range(400 // len(moves.split())):
        deck = rng.sample(DECKS[i % 4], 5 * seats)
        hands = [poker_hand(deck[(seat - 1) % seats :: seats]) for seat in range(seats)]
        state = after(game.start(deck=deck), ", ".join(move for move in moves.split() for _ in range(seats)))
        assert [score > 990 for score in state.scores] == [hand == max(hands) for hand in hands], deck
        kinds.add(max(hands).entry.label)
    assert len(kinds) >= 7


def table(genome, stacks):
    """Fixed limit with antes alone, so that its player 0 opens. It counts the bet among the raises."""
    betting = genome.turn_structure.phases[0]
    limits = (pokerkit.Opening.POSITION, betting.min_bet, betting.max_raises + 1)
    streets = [pokerkit.Street(False, (False,) * 5, 0, False, *limits)]
    if len(genome.turn_structure.phases) > 2:
        streets.append(pokerkit.Street(False, (), 0, True, *limits))
    return pokerkit.State(
        tuple(set(Automation) - DEALING),
        pokerkit.Deck.STANDARD,
        (pokerkit.StandardHighHand,),
        tuple(streets),
        pokerkit.BettingStructure.FIXED_LIMIT,
        True,  # a short ante wins only as much from each of the others
        genome.setup.ante,
        0,
        0,
        [Fraction(stack) for stack in stacks],
        len(stacks),
    )


def bet(state, entry, met):
    """Makes one betting move, having compared what may be done."""
    legal, move = set(entry["legal"]), entry["move"]
    owed, stack = state.checking_or_calling_amount, state.stacks[state.actor_index]
    raising = {"bet", "raise"} | ({"all_in"} if not owed else set())
    assert ("fold" in legal) == (owed > 0)
    assert state.can_complete_bet_or_raise_to() or not legal & raising
    if state.can_complete_bet_or_raise_to() and not legal & raising:
        assert stack < owed + state.street.min_completion_betting_or_raising_amount
        met["short raise"] += 1
    if move == "fold":
        state.fold()
    elif move in raising:
        state.complete_bet_or_raise_to()
    else:
        state.check_or_call()


def replay(genome, deal, met):
    chips = [genome.setup.starting_chips + gain for gain in deal["before"]]
    seats = [seat for seat in left_of(deal["dealer"], len(chips)) if chips[seat]]
    state = table(genome, [chips[seat] for seat in seats])
    entries, stock = list(deal["moves"]), list(deal["piles"].get("stock", ()))
    for player, seat in enumerate(seats):
        state.deal_hole(spelled(deal["hands"][seat]), player)
    while state.status:
        if state.actor_index is not None:
            assert entries[0]["seat"] == seats[state.actor_index]
            bet(state, entries.pop(0), met)
        elif (player := state.stand_patter_or_discarder_index) is not None:
            turn = []
            while entries and entries[0]["seat"] == seats[player] and "pass" in entries[0]["legal"]:
                turn.append(entries.pop(0)["move"])
            assert turn
            state.stand_pat_or_discard(spelled(move[-2:] for move in turn if move != "pass"))
        else:
            player = state.hole_dealee_index
            state.deal_hole(spelled(stock.pop(0) for _ in state.hole_dealing_statuses[player]), player)
    assert entries == []

    pushes = [step for step in state.operations if isinstance(step, pokerkit.ChipsPushing)]
    split = any(sum(map(bool, push.amounts)) > 1 for push in pushes)
    for seat, stack in zip(seats, state.stacks, strict=True):
        ours = chips[seat] + deal["scores"][seat]
        assert abs(ours - stack) < (len(seats) - 1 if split else 1e-9), (deal, state.stacks)
    met.update(
        {"split": split, "side pot": len(pushes) > 1, "all in": any(e["move"] == "all_in" for e in deal["moves"])}
    )


def shown(deal):
    folded = {entry["seat"] for entry in deal["moves"] if entry["move"] == "fold"}
    return [hand for seat, hand in enumerate(deal["hands"]) if hand and seat not in folded]


def all_in_showdown(deal):
    return len(shown(deal)) >= min(3, len(deal["hands"])) and any(entry["move"] == "all_in" for entry in deal["moves"])


def level_hands(deal):
    ranks = ["".join(sorted(card[0] for card in hand)) for hand in shown(deal)]
    return len(set(ranks)) < len(ranks)


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize(
    ("name", "seats"), [("simple_poker", 2), ("simple_poker", 3), ("simple_poker", 4), ("draw_poker", 4)]
)
def test_hands_of_betting_leave_the_same_stacks(name, seats):
    """Two of PokerKit's conventions differ.

    It gives all of a pot's odd chips to one seat, so here it plays in fractions, and a split may differ by less
    than a chip for each pot. It lets a stack too short for a full raise go all in for more than the call.
    """
    changes = {"setup__starting_chips": "47", "setup__ante": "3", "phases__0__min_bet": "10"}
    changes |= {"phases__2__min_bet": "10"} if name == "draw_poker" else {"setup__ranks": "[T, J, Q, K, A]"}
    genome, met = variant(name, player_count=str(seats), **changes), Counter()
    deals = list(itertools.islice(logged_deals(genome, "random"), 4000))
    for wanted in (shown, all_in_showdown, level_hands):  # random players fold too often to leave this to chance
        for deal in itertools.islice(filter(wanted, deals), 50):
            replay(genome, deal, met)
    assert met["all in"] > 20
    assert met["side pot"] > 5 or seats == 2
    assert met["split"] > 5 or name == "draw_poker"


def test_holdem_deals_agree_at_every_count():
    met = replay_holdem(150, stacks=(47,), players=("random",))
    assert met["deals"] == 150
    assert all(met[case] for case in ("heads up", "showdown", "side pot", "short raise"))
