"""Logged deals replayed in OpenSpiel: the same seat to move, the same legal moves and the same scores.

Each replay gives the names of what it met: rare cases that should be covered, and departures.
"""

import itertools
from collections import Counter
from functools import cache, partial

import pyspiel

from tests.classics import bridge_twin, gin_twin, skat_twin
from tests.classics.records import ACE_HIGH, ACE_LOW, left_of, logged_deals, mixed, pips, steered_deals
from tests.games import GAMES

CRIB_FLUSH, PAST_121 = "four-card flush in the crib", "plays on past 121"
# Where OpenSpiel departs from the real rules, which win. The replay checks the real rule in its place, or for
# gin's repeated draws and missed knock stops there. Any other difference fails it.
NEVER_BROKEN = "spades are never broken"
DEPARTURES = {CRIB_FLUSH, PAST_121, NEVER_BROKEN, gin_twin.REPEATED_DRAWS, gin_twin.LEVEL_KNOCK, gin_twin.MISSED_KNOCK}
DEPARTURES |= {skat_twin.NO_AUCTION, skat_twin.NO_HAND_GAMES, skat_twin.NO_GAME_VALUES}

load = cache(pyspiel.load_game)


def start(game, actions):
    state = load(game).new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def round_robin(deal, seats):
    return [card for cards in zip(*(deal["hands"][seat] for seat in seats), strict=True) for card in cards]


def follow(state, entries, action, seats=range(4)):
    """OpenSpiel's player i is our seats[i]."""
    for entry in entries:
        assert not state.is_terminal() and seats[state.current_player()] == entry["seat"], (entry, str(state))
        assert state.legal_actions() == sorted(map(action, entry["legal"])), (entry, str(state))
        state.apply_action(action(entry["move"]))


def agree(state, theirs, deal, seats=range(4)):
    assert state.is_terminal(), str(state)
    assert list(theirs) == [deal["scores"][seat] for seat in seats], (theirs, deal["scores"], str(state))


def hearts(deal):
    def action(move):
        return 4 * ACE_HIGH.index(move[-2]) + "CDHS".index(move[-1])

    direction = (1, 3, 2, 0)[deal["number"] % 4]  # left, right, across, none
    state = start("hearts", [direction, *map(action, round_robin(deal, range(4)))])
    follow(state, deal["moves"], action)
    agree(state, [26 - points for points in state.returns()], deal)
    return {"moon": sum(deal["scores"]) == 78, "no pass": direction == 0}


def oh_hell_action(move):
    return 52 + int(move[4:]) if move[:3] == "bid" else 4 * ACE_HIGH.index(move[-2]) + "CDSH".index(move[-1])


def oh_hell_start(deal):
    seats = len(deal["hands"])
    cards = round_robin(deal, range(seats)) + deal["piles"]["turn_up"]
    return start(f"oh_hell(players={seats},num_tricks_fixed=10)", [10, deal["dealer"], *map(oh_hell_action, cards)])


def oh_hell(deal):
    state = oh_hell_start(deal)
    follow(state, deal["moves"], oh_hell_action)
    agree(state, state.returns(), deal)
    return {"dealer barred a bid": len(deal["moves"][3]["legal"]) == 10}


def spades(deal):
    def action(move):
        return 52 + int(move[4:]) if move[:3] == "bid" else 13 * "CDHS".index(move[-1]) + ACE_HIGH.index(move[-2])

    seats = left_of(deal["dealer"])
    state = start("spades", map(action, round_robin(deal, seats)))
    # OpenSpiel reads the bags from a score's last digit, which fails below zero, so it is given the bags alone.
    bags = [deal["before"][seat] % 10 for seat in seats[:2]]
    state.set_current_scores(bags)
    follow(state, deal["moves"][:4], action, seats)
    unplayed, barred = {card for card in round_robin(deal, seats) if card[1] == "S"}, False
    for i, entry in enumerate(deal["moves"][4:]):
        held = unplayed.intersection(deal["hands"][entry["seat"]])
        plain = [move for move in entry["legal"] if move[-1] != "S"]
        if i % 4 == 0 and len(unplayed) < 13 and held and plain:  # it bars these leads, but plays them when told to
            assert {move[-2:] for move in entry["legal"] if move not in plain} == held, (entry, str(state))
            entry, barred = entry | {"legal": plain}, True
        follow(state, [entry], action, seats)
        unplayed.discard(entry["move"][-2:])
    gains = [score - carried for score, carried in zip(state.get_current_scores(), bags, strict=True)]
    agree(state, gains * 2, deal, seats)
    return {
        NEVER_BROKEN: barred,
        "nil": any(entry["move"] == "bid 0" for entry in deal["moves"]),
        "tenth bag": any(carried + gain % 10 >= 10 for carried, gain in zip(bags, gains, strict=True)),
    }


def euchre_card(card):
    return 4 * "9TJQKA".index(card[0]) + "CDHS".index(card[1])


def euchre_action(state, move):
    if move == "pass":
        return 30 if state.current_phase() == pyspiel.euchre.Phase.GO_ALONE else 24
    if move == "alone":
        return 29
    return 25 + "CDHS".index(move[-1]) if move[:4] == "name" else euchre_card(move[-2:])


def euchre_start(deal):
    cards = round_robin(deal, left_of(deal["dealer"] - 1)) + deal["piles"]["turn_up"]
    return start("euchre", [deal["dealer"], *map(euchre_card, cards)])


def euchre(deal):
    state = euchre_start(deal)
    follow(state, deal["moves"], partial(euchre_action, state))
    agree(state, [max(0, points) for points in state.returns()], deal)  # it takes the points from the losers too
    return {
        "alone": state.declarer_go_alone(),
        "second round": state.num_passes() >= 4,
        "dealer stuck": state.num_passes() == 7,
        "euchred": state.returns()[state.declarer()] < 0,
    }


def show(hand, starter, crib=False):
    """A cribbage hand's count. OpenSpiel adds the three hands at once, and this tells them apart."""
    cards = [*hand, starter]
    groups = [group for size in range(2, 6) for group in itertools.combinations(cards, size)]
    ranks = ["".join(sorted((card[0] for card in group), key=ACE_LOW.index)) for group in groups]
    runs = [len(run) for run in ranks if len(run) >= 3 and run in ACE_LOW]
    suits = {card[1] for card in hand}
    return (
        2 * sum(sum(map(pips, group)) == 15 for group in groups)
        + 2 * sum(pair == 2 * pair[0] for pair in ranks)
        + sum(length for length in runs if length == max(runs))
        + (5 if suits == {starter[1]} else 4 if len(suits) == 1 and not crib else 0)
        + ("J" + starter[1] in hand)
    )


def cribbage(deal):
    def action(move):
        return 2756 if move == "pass" else 13 * "CDHS".index(move[-1]) + ACE_LOW.index(move[-2])

    seats, starter = left_of(deal["dealer"] + 1, 2), deal["piles"]["stock"][0]  # its player 0 deals
    state = start("cribbage", [action(card) for seat in seats for card in deal["hands"][seat]])
    crib, entries = [], deal["moves"][4:]
    for seat in seats:  # it lays two cards away in one move
        first, second = (entry for entry in deal["moves"][:4] if entry["seat"] == seat)
        pairs = {frozenset(state.action_to_string(a).split()[1:]): a for a in state.legal_actions()}
        assert set(pairs) == set(map(frozenset, itertools.combinations((move[-2:] for move in first["legal"]), 2)))
        assert set(second["legal"]) == set(first["legal"]) - {first["move"]}
        crib += [first["move"][-2:], second["move"][-2:]]
        state.apply_action(pairs[frozenset(crib[-2:])])
    state.apply_action(action(starter))

    pegged = [(len(entries), state.returns())]  # the entries still to come, and the points so far
    while not state.is_chance_node():
        said_go = entries and (entries[0]["seat"], entries[0]["move"]) == (seats[state.current_player()], "pass")
        if state.legal_actions() == [action("pass")] and not said_go:
            state.apply_action(action("pass"))  # it also asks a player who has no cards, or has said go
        elif entries:
            follow(state, [entries.pop(0)], action, seats)
        else:
            break
        pegged.append((len(entries), state.returns()))

    flush = 0
    if state.is_chance_node():
        dealer, other = (show(set(deal["hands"][seat]) - set(crib), starter) for seat in seats)
        box = show(crib, starter, crib=True)
        flush = show(crib, starter) - box
        a, b = pegged.pop()[1]
        a -= flush
        pegged += [
            (len(entries), p) for p in ([a - box - dealer, b - other], [a - box - dealer, b], [a - box, b], [a, b])
        ]

    def on_board(points):
        return [min(121, deal["before"][seat] + p) for seat, p in zip(seats, points, strict=True)]

    unplayed, points = next((stage for stage in pegged if 121 in on_board(stage[1])), pegged[-1])
    won = 121 in on_board(points)
    assert unplayed == 0 and (won or state.is_chance_node()), str(state)
    assert on_board(points) == on_board([deal["scores"][seat] for seat in seats]), (pegged, deal)
    return {
        CRIB_FLUSH: flush > 0,
        PAST_121: won and state.is_chance_node() and points != pegged[-1][1],
        "won": won,
        "his heels": starter[0] == "J",
    }


def kuhn_action(move):
    return {"check": 0, "fold": 0, "bet": 1, "call": 1}[move]


def kuhn_card(card):
    return "JQK".index(card[0])


def leduc_action(move):
    return {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2}[move]


def leduc_card(card):
    return 2 * "JQK".index(card[0]) + "HS".index(card[1])


def kuhn_poker(deal):
    seats = left_of(deal["dealer"], 2)
    state = start("kuhn_poker", map(kuhn_card, round_robin(deal, seats)))
    follow(state, deal["moves"], kuhn_action, seats)
    agree(state, state.returns(), deal, seats)
    return {"fold": deal["moves"][-1]["move"] == "fold"}


def leduc_poker(deal):
    seats = left_of(deal["dealer"], 2)
    state = start("leduc_poker", map(leduc_card, round_robin(deal, seats)))
    for entry in deal["moves"]:
        if state.is_chance_node():
            state.apply_action(leduc_card(deal["piles"]["stock"][0]))
        follow(state, [entry], leduc_action, seats)
    agree(state, state.returns(), deal, seats)
    return {"split pot": deal["scores"] == [0, 0]}


TWINS = {
    twin.__name__: twin
    for twin in (hearts, spades, oh_hell, euchre, gin_twin.gin_rummy, cribbage, kuhn_poker, leduc_poker)
} | {"bridge": bridge_twin.bridge, "skat": skat_twin.skat}
# Random bids climb to contracts that nobody makes, so half of these games' deals are steered.
STEERING = {"bridge": bridge_twin.Steering, "skat": skat_twin.Steering}


def replay(name, deals):
    """Counts what that many deals met. Random play reaches the odd corners, and greedy play the usual ones."""
    sources = [logged_deals(GAMES[name], player) for player in ("random", "greedy")]
    if name == "gin_rummy":
        sources += [gin_twin.steered_deals(seed) for seed in (1, 2)]
    if name in STEERING:
        sources += [steered_deals(GAMES[name], STEERING[name], seed) for seed in (1, 2)]
    met = Counter()
    for deal in mixed(deals, *sources):
        met.update(case for case, happened in TWINS[name](deal).items() if happened)
        met.update(["deals"] + ["later deals"] * (deal["number"] > 0))
    return met
