"""Deals of hold'em, replayed in PokerKit: who acts, what they may do, and the stacks that are left."""

import itertools
import warnings
from collections import Counter
from fractions import Fraction

import pokerkit
from pokerkit import Automation

from darwindeck.genome.player_counts import for_players
from tests.classics.pokers import spelled
from tests.classics.records import left_of, logged_deals
from tests.games import GAMES, variant

DEALING = {Automation.HOLE_DEALING, Automation.BOARD_DEALING}
SHORT_BLIND = "short big blind"
"""PokerKit lets the others call only what was posted, where the rules have them call a whole big blind."""
STACKS = (300, 95, 47)  # the game's own, and some that soon run short by odd amounts


def table(stacks):
    """Its player 0 is left of the dealer. Its cap counts the bet among the raises, but not the big blind."""
    rounds = [((False, False), 0, 10, 3), ((), 3, 10, 4), ((), 1, 20, 4), ((), 1, 20, 4)]
    streets = (
        pokerkit.Street(False, hole, board, False, pokerkit.Opening.POSITION, *limits)
        for hole, board, *limits in rounds
    )
    return pokerkit.State(
        tuple(set(Automation) - DEALING),
        pokerkit.Deck.STANDARD,
        (pokerkit.StandardHighHand,),
        tuple(streets),
        pokerkit.BettingStructure.FIXED_LIMIT,
        True,
        0,
        (5, 10),
        0,
        [Fraction(stack) for stack in stacks],
        len(stacks),
    )


def offered(state):
    """Each of PokerKit's actions, under our name for it."""
    seat, highest = state.actor_index, max(state.bets)
    owed = highest - state.bets[seat]
    moves = {"check" if not owed else "call" if state.stacks[seat] >= owed else "all_in": state.check_or_call}
    if owed:
        moves["fold"] = state.fold
    if state.can_complete_bet_or_raise_to():
        added = state.min_completion_betting_or_raising_to_amount - highest
        whole = added == state.street.min_completion_betting_or_raising_amount
        moves["all_in" if not whole else "raise" if highest else "bet"] = state.complete_bet_or_raise_to
    return moves


def replay_deal(deal, chips, met):
    seats = [seat for seat in left_of(deal["dealer"], len(chips)) if chips[seat]]
    if chips[seats[0 if len(seats) == 2 else 1]] < 10:
        met[SHORT_BLIND] += 1
        return
    state, entries, stock = table([chips[seat] for seat in seats]), list(deal["moves"]), list(deal["piles"]["stock"])
    for player, seat in enumerate(seats):
        state.deal_hole(spelled(deal["hands"][seat]), player)
    while state.status:
        if state.actor_index is None:
            state.deal_board(spelled(stock.pop(0) for _ in range(state.board_dealing_count)))
        elif list(moves := offered(state)) == ["check"]:  # the engine does not ask for that
            state.check_or_call()
        else:
            entry = entries.pop(0)
            assert (entry["seat"], set(entry["legal"])) == (seats[state.actor_index], set(moves)), (deal, chips, entry)
            met["short raise"] += entry["move"] == "all_in" and "call" in moves
            moves[entry["move"]]()
    assert entries == [], (deal, chips)
    pushes = [step for step in state.operations if isinstance(step, pokerkit.ChipsPushing)]
    splits = sum(sum(map(bool, push.amounts)) > 1 for push in pushes)
    for seat, stack in zip(seats, state.stacks, strict=True):  # it plays in fractions, and so has no odd chips
        assert abs(chips[seat] + deal["scores"][seat] - stack) < (len(seats) - 1 if splits else 1e-9), (deal, chips)
    cases = {
        "split": splits > 0,
        "side pot": len(pushes) > 1,
        "heads up": len(seats) == 2,
        "showdown": len(stock) + 5 == len(deal["piles"]["stock"]),
    }
    met.update({"deals": 1, **{case: int(found) for case, found in cases.items()}})


def replay_holdem(deals, stacks=STACKS, players=("random", "greedy")):
    """As many at each number of players, with each stack and by each computer player. A disagreement fails."""
    met = Counter()
    tables = list(itertools.product(range(2, 7), stacks, players))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "A card being dealt")
        for i, (seats, stack, player) in enumerate(tables, 1):
            genome = variant(for_players(GAMES["holdem"], seats), setup__starting_chips=str(stack))
            played = logged_deals(genome, player)
            while met["deals"] < deals * i // len(tables):
                deal = next(played)
                replay_deal(deal, [stack + gain for gain in deal["before"]], met)
    return +met
