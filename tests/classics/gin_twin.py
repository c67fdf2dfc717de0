"""Gin rummy replayed in OpenSpiel, where melds and lay-offs are moves and the best of them are found by search."""

import random

import pyspiel
from pyspiel import gin_rummy as gin

from darwindeck.language.cards import CARDS
from darwindeck.simulation import Game
from tests.classics.records import ACE_LOW, left_of
from tests.games import variant

REPEATED_DRAWS = "ends on repeated draws of the upcard"
LEVEL_KNOCK = "no undercut on level deadwood"
MISSED_KNOCK = "misses a legal knock"

TWIN = pyspiel.load_game("gin_rummy")
UTILS = gin.GinRummyUtils(13, 4, 10)


def number(card):
    return 13 * "SCDH".index(card[-1]) + ACE_LOW.index(card[-2])


def action(move, at_wall):
    """Its knock is a move before the discard, and at the wall it takes the upcard too."""
    if move == "draw discard":
        return gin.KNOCK_ACTION if at_wall else gin.DRAW_UPCARD_ACTION
    if move.startswith("knock"):
        return gin.KNOCK_ACTION
    return {"draw stock": gin.DRAW_STOCK_ACTION, "pass": gin.PASS_ACTION}.get(move) or number(move)


def lines(state, least_meld=0):
    """Every way for the mover to finish laying down cards. Melds are tried in one order only."""
    mover = state.current_player()
    for move in state.legal_actions():
        if gin.MELD_ACTION_BASE <= move < least_meld:
            continue
        child = state.child(move)
        if child.current_player() == mover:
            yield from lines(child, move if move >= gin.MELD_ACTION_BASE else 0)
        else:
            yield child


def best_ending(state):
    """The knocker takes the least deadwood and, among equals, leaves the other player's best reply the most."""
    knocker = state.current_player()
    spreads = list(lines(state))
    least = min(spread.deadwood()[knocker] for spread in spreads)

    def left(ending):
        return ending.deadwood()[1 - knocker]

    return max((min(lines(spread), key=left) for spread in spreads if spread.deadwood()[knocker] == least), key=left)


def gin_rummy(deal):
    seats, stock = left_of(deal["dealer"], 2), iter(deal["piles"]["stock"])
    state, at_wall = TWIN.new_initial_state(), False
    for card in deal["hands"][seats[0]] + deal["hands"][seats[1]] + deal["piles"]["turn_up"]:
        state.apply_action(number(card))

    for entry in deal["moves"]:
        if state.is_terminal():
            break
        assert seats[state.current_player()] == entry["seat"], (entry, str(state))
        if state.current_phase() == gin.Phase.KNOCK:  # the upcard was taken at the wall
            assert all(move.startswith("knock") for move in entry["legal"]), (entry, str(state))
        else:
            at_wall = state.current_phase() == gin.Phase.WALL
            ours = {action(move, at_wall) for move in entry["legal"]}
            if ours - set(state.legal_actions()) == {gin.KNOCK_ACTION}:
                # It melds eleven cards before it picks the discard. Its count of ten cards allows the knock.
                assert UTILS.legal_discards(state.hands()[state.current_player()] + [state.upcard()] * at_wall, 10)
                return {MISSED_KNOCK: True}
            assert set(state.legal_actions()) == ours, (entry, str(state))
            state.apply_action(action(entry["move"], at_wall))
        if knocks := sorted(number(move) for move in entry["legal"] if move.startswith("knock")):
            if entry["move"].startswith("knock"):
                assert state.legal_actions() == knocks, (entry, str(state))
                state.apply_action(number(entry["move"]))
            else:
                held = [*state.hands()[seats.index(entry["seat"])], number(entry["move"])]
                assert UTILS.legal_discards(held, 10) == knocks, (entry, str(state))
        if state.is_chance_node():
            state.apply_action(number(next(stock)))

    if state.is_terminal() and not at_wall:
        taken = [entry["move"] for entry in deal["moves"]].count("draw discard")
        assert taken >= gin.MAX_NUM_DRAW_UPCARD_ACTIONS or state.upcard() == state.prev_upcard(), str(state)
        return {REPEATED_DRAWS: True}
    if not any(state.knocked()):
        assert state.is_terminal() or state.legal_actions() == [gin.PASS_ACTION], str(state)
        assert deal["scores"] == [0, 0]
        return {"wall": True}

    knocker, ending = state.current_player(), best_ending(state)
    own, other = ending.deadwood()[knocker], ending.deadwood()[1 - knocker]
    scores = [max(0, points) for points in ending.returns()]  # it takes the points from the loser too
    if level := 0 < own == other:
        scores[1 - knocker] += 25
    assert scores == [deal["scores"][seat] for seat in seats], (deal["scores"], str(state), str(ending))
    return {
        "knock": 0 < own < other,
        "gin": own == 0,
        "undercut": own > other,
        "lay-off": bool(ending.layoffs()),
        "knock at the wall": at_wall,
        LEVEL_KNOCK: level,
    }


def sensible_move(legal, hand, upcard, knock_at):
    """Cuts the deadwood, and knocks when it is down to `knock_at` or there is no other move."""

    def without(card, cards):
        return UTILS.min_deadwood([number(other) for other in cards if other != card])

    if legal[0].startswith(("discard", "knock")):
        left, card = min((without(move[-2:], hand), move[-2:]) for move in legal)
        knock = f"knock {card}"
        return knock if knock in legal and (left <= knock_at or f"discard {card}" not in legal) else f"discard {card}"
    melds = any(number(upcard) in meld for meld in UTILS.all_melds([*map(number, hand), number(upcard)]))
    gains = melds and min(without(card, [*hand, upcard]) for card in hand) < without(None, hand)
    if "draw discard" in legal and (gains or "pass" in legal):
        return "draw discard"
    return "draw stock" if "draw stock" in legal else "pass"


def steered_deals(seed):
    """First deals in the form of the log, between players who knock early, late, for gin or only at the wall."""
    game, rng = Game(variant("gin_rummy", win_conditions__deals="1")), random.Random(seed)
    while True:
        deck = rng.sample(CARDS, 52)
        state, knock_at = game.start(deck=deck), rng.choice([(10, 10), (10, 0), (0, 10), (5, 10), (0, 0), (-1, -1)])
        hands, upcard, stock, entries = [deck[1:20:2], deck[0:20:2]], deck[20], deck[21:], []
        deal = {
            "number": 0,
            "dealer": 0,
            "hands": [*map(list, hands)],
            "piles": {"turn_up": [upcard], "stock": deck[21:]},
        }
        while not state.is_over:
            seat, legal = state.to_move, state.legal_moves()
            move = sensible_move(legal, hands[seat], upcard, knock_at[seat])
            entries.append({"seat": seat, "move": move, "legal": legal})
            state = state.apply(move)
            if move.startswith("draw"):
                hands[seat].append(stock.pop(0) if move == "draw stock" else upcard)
            elif move != "pass":
                hands[seat].remove(upcard := move[-2:])
        yield deal | {"moves": entries, "scores": list(state.scores)}
