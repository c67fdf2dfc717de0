"""Bridge in OpenSpiel, whose rules are the real ones throughout: every call, every card and the score."""

from functools import cache

import pyspiel

from tests.classics.records import ACE_HIGH, left_of

_CALLS = {"pass": 52, "double": 53, "redouble": 54}
_FIRST_BID, _STRAINS = 55, "CDHSN"


@cache
def _game(deal_number):
    dealer_vul, non_dealer_vul = deal_number > 0, deal_number == 3
    return pyspiel.load_game(
        "bridge", {"use_double_dummy_result": False, "dealer_vul": dealer_vul, "non_dealer_vul": non_dealer_vul}
    )


def action(move):
    if move.startswith("bid"):
        return _FIRST_BID + int(move[4:])
    return _CALLS.get(move) or 4 * ACE_HIGH.index(move[-2]) + "CDHS".index(move[-1])


def start(deal):
    state = _game(deal["number"]).new_initial_state()
    for cards in zip(*(deal["hands"][seat] for seat in left_of(deal["dealer"] - 1)), strict=True):
        for card in cards:
            state.apply_action(action(card))
    return state


def bridge(deal):
    seats, state = left_of(deal["dealer"] - 1), start(deal)
    for entry in deal["moves"]:  # it too has the declarer move for the dummy
        assert seats[state.current_player()] == entry["seat"], (entry, str(state))
        assert state.legal_actions() == sorted(map(action, entry["legal"])), (entry, str(state))
        state.apply_action(action(entry["move"]))
    assert state.is_terminal(), str(state)
    # It also takes each side's points from the other.
    assert [max(0, points) for points in state.returns()] == [deal["scores"][seat] for seat in seats], str(state)

    calls = [entry for entry in deal["moves"] if entry["move"] != "pass" and not entry["move"].startswith("play")]
    if not calls:
        return {"passed out": True}
    last = next(entry for entry in reversed(calls) if entry["move"].startswith("bid"))
    level, made = int(last["move"][4:]) // 5 + 1, deal["scores"][last["seat"]] > 0
    vulnerable = deal["number"] == 3 or (deal["number"] > 0 and (last["seat"] - deal["dealer"]) % 2 == 0)
    stakes = {"double": "doubled", "redouble": "redoubled"}.get(calls[-1]["move"], "undoubled")
    kind = {6: "small slam", 7: "grand slam"}.get(level, "level 1 to 3" if level <= 3 else "level 4 or 5")
    leader = next(entry["seat"] for entry in deal["moves"] if entry["move"].startswith("play"))
    result = "made" if made else "failed"
    return {
        f"{kind} {result}": True,
        f"{stakes} {result}{', vulnerable' * vulnerable}": True,
        f"{kind} made, vulnerable": made and vulnerable and level > 5,
        "no trumps made": made and int(last["move"][4:]) % 5 == 4,
        "partner declares": leader != (last["seat"] + 1) % 4,
    }


class Steering:
    """Bids up to a level picked at random. In a slam, and in half the other deals, the defenders help it home."""

    def __init__(self, hands, rng):
        self.rng, self.trick = rng, []
        level = rng.choice([0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 7, 7])

        def might(choice):
            side, suit = choice
            return sum(3 ** ACE_HIGH.index(card[0]) for card in hands[side] + hands[side + 2] if card[1] == suit)

        self.side, self.trump = max(((side, suit) for side in (0, 1) for suit in "CDHS"), key=might)
        if level < 7 and rng.random() < 0.25:
            self.trump = "N"
        self.goal, self.helped = 5 * (level - 1) + _STRAINS.index(self.trump), level > 5 or rng.random() < 0.5

    def __call__(self, seat, legal):
        ours = seat % 2 == self.side
        if "pass" in legal:
            lower = [move for move in legal if move.startswith("bid") and int(move[4:]) < self.goal]
            if ours and f"bid {self.goal}" in legal:
                return self.rng.choice([f"bid {self.goal}", *lower[-5:-4]])
            return self.rng.choice(["pass", "pass", *lower[:1], *(move for move in legal if "double" in move)])
        order = sorted(legal, key=lambda move: ACE_HIGH.index(move[-2]))
        best = max(self.trick, key=self._power, default=None)
        winning = [move for move in order if not best or self._power(move) > self._power(best)]
        losing = [move for move in order if move not in winning]
        if not self.helped:
            move = self.rng.choice(legal)
        elif not ours:
            move = max(losing, key=lambda one: (one[-1] == self.trump, order.index(one))) if losing else order[0]
        elif best and len(self.trick) - self.trick.index(best) == 2:
            move = (losing or order)[0]
        else:
            move = (winning[:1] if len(self.trick) == 3 else winning[-1:] or order)[0] if winning else order[0]
        self.trick = [*self.trick, move] if len(self.trick) < 3 else []
        return move

    def _power(self, move):
        return move[-1] == self.trump, move[-1] == self.trick[0][-1], ACE_HIGH.index(move[-2])
