"""Skat in OpenSpiel, which has the real discards, play and card points. The auction and the score are refereed here."""

import pyspiel

from tests.classics.records import Transcript, left_of, moves

NO_AUCTION, NO_HAND_GAMES, NO_GAME_VALUES = "no auction", "no hand games", "scores card points"

_GAME = pyspiel.load_game("skat")
_BASE = {"D": 9, "H": 10, "S": 11, "C": 12, "grand": 24}
_NULLS = {("null", False): 23, ("null", True): 35, ("null open", False): 46, ("null open", True): 59}
_LEVELS = {base: range(2, 12 if base == 24 else 19) for base in _BASE.values()}
BIDS = sorted({base * level for base, levels in _LEVELS.items() for level in levels} | set(_NULLS.values()))
_ANNOUNCEMENTS = ["pass", "schneider", "schwarz", "open"]
_JACKS = ["JC", "JS", "JH", "JD"]


def _card(move):
    return 8 * "DHSC".index(move[-1]) + "789QKTAJ".index(move[-2])


def _auction(log, seats):
    """The declarer, or None, and the bid."""
    listener, rung = seats[0], -1
    for caller in seats[1:]:
        while (call := log.turn(caller, [*moves("bid", range(rung + 1, len(BIDS))), "pass"])) != "pass":
            rung = int(call[4:])
            if log.turn(listener, ["hold", "pass"]) == "pass":
                listener = caller
                break
    if rung < 0 and log.turn(listener, ["bid 0", "pass"]) == "pass":
        return None, 0
    return listener, BIDS[max(rung, 0)]


def _matadors(cards, game):
    trumps = _JACKS + [rank + game for rank in "ATKQ987" if game != "grand"]
    return next((i for i, card in enumerate(trumps) if (card in cards) != ("JC" in cards)), len(trumps))


def _dealt(hands, skat):
    """It deals three each, the skat, four each and three each."""
    state = _GAME.new_initial_state()
    packets = [*(hand[:3] for hand in hands), skat, *(hand[3:7] for hand in hands), *(hand[7:] for hand in hands)]
    for packet in packets:
        for card in packet:
            state.apply_action(_card(card))
    return state


def skat(deal):
    log, seats = Transcript(deal), left_of(deal["dealer"], 3)
    declarer, bid = _auction(log, seats)
    if declarer is None:
        log.end([0, 0, 0])
        return {"passed out": True}
    left = sorted({rank + suit for rank in "789TJQKA" for suit in "CDHS"}.difference(*log.hands))
    cards = log.hands[declarer] | set(left)
    from_hand = log.turn(declarer, ["pick up", "hand"]) == "hand"
    log.hands[declarer] = set(cards)
    put_away = left if from_hand else [log.give_up(declarer, "discard", log.hands[declarer]) for _ in range(2)]
    nulls = [name for (name, hand), value in _NULLS.items() if hand == from_hand and value >= bid]
    game = log.turn(declarer, [*moves("name", "CDHS"), "grand", *nulls]).removeprefix("name ")
    announced = _ANNOUNCEMENTS.index(log.turn(declarer, _ANNOUNCEMENTS)) if from_hand and game in _BASE else 0

    state = _dealt([deal["hands"][seat] for seat in seats], left)
    for action in [32] * seats.index(declarer) + [33 + [*_BASE, game].index(game)]:
        state.apply_action(action)
    for i, card in enumerate(put_away):  # a hand game is one that puts the same two back
        assert state.legal_actions() == sorted(map(_card, cards - set(put_away[:i])))
        state.apply_action(_card(card))
    tricks, played = 0, 0
    while not state.is_terminal():
        legal = [f"play {name[1]}{name[0]}" for name in map(state.action_to_string, state.legal_actions())]
        state.apply_action(_card(log.turn(seats[state.current_player()], legal)))
        played += 1
        tricks += played % 3 == 0 and f"Last trick won by player {seats.index(declarer)}" in str(state)
    points = round(60 + 120 * state.returns()[seats.index(declarer)])

    if game in nulls:
        value, made, overbid = _NULLS[game, from_hand], points > 60, False
    else:
        schneider, schwarz = announced >= 1 or not 30 < points < 90, announced >= 2 or tricks in (0, 10)
        value = _BASE[game] * (_matadors(cards, game) + 1 + from_hand + schneider + schwarz + announced)
        overbid = value < bid
        made = not overbid and (tricks == 10 if announced >= 2 else points >= 90 if announced else points > 60)
        while value < bid:
            value += _BASE[game]
    log.end([(value if made else -2 * value) * (seat == declarer) for seat in range(3)])
    kind = game if len(game) > 1 else "suit"
    return {
        NO_AUCTION: True,
        NO_GAME_VALUES: True,
        NO_HAND_GAMES: from_hand,
        f"{kind} {'made' if made else 'lost'}": True,
        f"{_ANNOUNCEMENTS[announced]} announced and made": announced and made,
        "hand made": from_hand and made,
        "schneider made": made and game in _BASE and points >= 90,
        "schwarz made": made and tricks == 10,
        "overbid": overbid,
        "five matadors or more": game in _BASE and _matadors(cards, game) >= 5,
    }


class Steering:
    """The hand with the best jacks bids low, and chooses its longest suit. In most deals the others help it to win."""

    def __init__(self, hands, rng):
        self.rng, self.trick, self.helped = rng, [], rng.random() < 0.8
        self.declarer = max(range(3), key=lambda seat: [jack in hands[seat] for jack in _JACKS])
        longest = max("CDHS", key=[card[1] for card in hands[self.declarer] if card[0] != "J"].count)
        self.game = rng.choice([f"name {longest}"] * 4 + ["grand", "null", "null open"])
        self.trumps = "" if "null" in self.game else self.game[-1]

    def __call__(self, seat, legal):
        ours = seat == self.declarer
        if self.game in legal:
            return self.game
        if "hold" in legal or any(move.startswith("bid") for move in legal):
            keen = ours or self.rng.random() < 0.3
            return self.rng.choice([move for move in legal if move != "pass"][:2]) if keen else "pass"
        if legal[0].startswith("discard"):
            return (min if self.trumps else max)(legal, key=self._power)
        if not legal[0].startswith("play"):
            return self.rng.choice(legal)
        order, best = sorted(legal, key=self._power), max(map(self._power, self.trick), default=None)
        losing = [move for move in order if best and self._power(move) < best]
        move = order[-1] if ours == bool(self.trumps) else losing[-1] if losing else order[0]
        move = move if self.helped else self.rng.choice(legal)
        self.trick = [*self.trick, move] if len(self.trick) < 2 else []
        return move

    def _power(self, move):
        rank, suit = move[-2:]
        if self.trumps and rank == "J":
            return 2, "DHSC".index(suit)
        follows = not self.trick or suit == self.trick[0][-1]
        return 1 if suit == self.trumps else follows - 1, ("789QKTA" if self.trumps else "789TJQKA").index(rank)
