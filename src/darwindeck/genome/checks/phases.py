"""Checks of the order of phases, and of passing, bidding, naming trumps and betting."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, in_rounds
from darwindeck.language.fault import GOAL, PHASES, Fault, Mend, Need

_MOST = {s.BidPhase: 1, s.TrumpPhase: 1, s.TributePhase: 1, s.PlayPhase: 2}
_EMPTYING = (s.Until.ALL_OUT, s.Until.FIRST_OUT, s.Until.ONE_LEFT, s.Until.KNOCK)


def _order(f: Facts) -> Iterator[Fault]:
    if not f.plays and not f.bets:
        yield Fault(PHASES, "nothing is played or bet; add a play or betting phase", Need.PLAY)
    for kind, most in _MOST.items():
        for path, _ in f.find(kind)[most:]:
            yield Fault(path, f"a deal has at most {most} of this phase; remove this one")
    for path, _ in f.find(s.ShowdownPhase):
        if path[-1] != len(f.phases) - 1:
            yield Fault(path, "a showdown ends the deal; make it the last phase")


def _passes(f: Facts) -> Iterator[Fault]:
    for i, phase in enumerate(f.phases):
        if isinstance(phase, s.PassPhase | s.TributePhase) and phase.count > f.hand_size:
            yield Fault((*PHASES, i), f"a hand has only {f.hand_size} cards; pass fewer")
    for path, direction in f.find(s.Direction):
        if direction is s.Direction.ACROSS and (f.players % 2 or f.sits_out):
            yield Fault(path, "nobody sits across unless an even number play and none can drop out; use left or right")


def _naming(f: Facts) -> Iterator[Fault]:
    for path, phase in f.find(s.TrumpPhase):
        if phase.by is s.Who.MAKER:
            yield Fault((*path, "by"), "the maker is whoever names trumps; name another seat")
        for name in ("turn_up_first", "dealer_must"):
            if phase.by and getattr(phase, name):
                yield Fault((*path, name), "this is for naming in turn; remove it or 'by'", {(*path, "by"): None})
        if phase.turn_up_first and f.setup.turn_up is not s.TurnUp.ASIDE:
            aside: Mend = {("setup", "turn_up"): s.TurnUp.ASIDE}
            yield Fault((*path, "turn_up_first"), "no card is turned up aside; add setup.turn_up", aside)
        if f.genome.win_conditions.knock_out and not (phase.by or phase.dealer_must):
            must: Mend = {(*path, "dealer_must"): True}
            yield Fault(path, "a deal that all pass could knock someone out; add 'dealer_must: true'", must)
        if len(f.setup.suits) == 1:
            yield Fault(path, "there is only one suit to name; remove this")
        if phase.alone and not f.setup.teams:
            yield Fault((*path, "alone"), "there are no partners; add setup.teams", {("setup", "teams"): 2})


def _stakes(f: Facts) -> Iterator[Fault]:
    for path, betting in f.find(s.BettingPhase):
        if betting.min_bet > f.setup.starting_chips:
            yield Fault(path, f"min_bet is {betting.min_bet}; give at least that many setup.starting_chips", Need.CHIPS)


def _sequence(f: Facts) -> Iterator[Fault]:
    emptied = False
    for i, phase in enumerate(f.phases):
        if emptied and not isinstance(phase, s.BettingPhase | s.RevealPhase | s.ShowdownPhase):
            message = "the phase before leaves hands empty; end that one after some rounds"
            yield Fault((*PHASES, i), message, Need.SHORTER_PHASE)
        if isinstance(phase, s.PlayPhase):
            emptied = phase.until in _EMPTYING
    for path, naming in f.find(s.TrumpPhase):
        played = any(at < path for at, _ in f.find(s.PlayPhase))
        if f.setup.trump and not played and naming.by not in (s.Who.WINNER, s.Who.LOSER):
            yield Fault(path, "this overrules setup.trump at once; remove one of them", {("setup", "trump"): None})


def _seats(f: Facts) -> Iterator[Fault]:
    looking_back = [path for path, _ in f.find(s.TributePhase)]
    for path, who in f.find(s.Who):
        if who is s.Who.MAKER and not any(at < path for at, _ in f.find(s.TrumpPhase)):
            yield Fault(path, "nobody has named trumps; add a trump phase before this", Need.TRUMP_PHASE)
        looking_back += [path] * (who in (s.Who.WINNER, s.Who.LOSER))
    for path in looking_back:
        if f.one_deal:
            yield Fault(path, "there is no deal before; give win_conditions.deals", {("win_conditions", "deals"): 4})
        elif f.decider is None:
            yield Fault(path, "nothing says who won a deal; add scoring", Need.SCORING)


def _bids(f: Facts) -> Iterator[Fault]:
    tricks = [(at, phase) for at, phase in f.find(s.PlayPhase) if in_rounds(phase)]
    for path, _ in f.find(s.BidPhase):
        if f.genome.contract is None:
            yield Fault(path, "bids score nothing; add a contract", Need.CONTRACT)
        if f.has_crib or any(naming.alone for naming in f.all(s.TrumpPhase)):
            yield Fault(path, "bids are for whole hands that are all played; remove the crib or 'alone'")
        if len(tricks) != 1 or tricks[0][0] < path or tricks[0][1].refill or tricks[0][1].rounds:
            yield Fault(path, "bids are for the tricks in one hand; follow with one trick phase that plays it out")


def _chips(f: Facts) -> Iterator[Fault]:
    chips = ("setup", "starting_chips")
    if f.setup.starting_chips and not f.bets:
        yield Fault(chips, "chips are never bet; add a betting phase or remove them", Need.BETTING)
    if f.bets and not f.setup.starting_chips:
        yield Fault(chips, "there is betting but no chips; give players some", Need.CHIPS)
    if f.bets != (f.goal is s.Goal.MOST_CHIPS):
        yield Fault(GOAL, "a betting phase and the goal most_chips go together; give both or neither", Need.GOAL)
    if f.bets and f.decider is None:
        yield Fault(GOAL, "nothing decides who takes the pot; add a showdown, scoring or tricks", Need.SCORING)


def _house(f: Facts) -> Iterator[Fault]:
    house, path = f.setup.house, ("setup", "house")
    if house is None:
        return
    if [at[-1] for at, _ in f.find(s.BettingPhase)] != [0] or f.setup.ante:
        yield Fault(path, "stakes against a house come first; give one betting phase and no ante", Need.HOUSE_RULES)
    if f.showdown != s.ShowdownPhase() or (f.hand_limit or 0) < house.stands_on:
        message = "the house plays to a total; end with a plain showdown, and a point_total limit of stands_on or more"
        yield Fault(path, message, Need.HOUSE_RULES)
    if f.has(s.TrumpPhase, s.Knock):
        yield Fault(path, "the house cannot name trumps or answer a knock; remove one of them")
    for at, betting in f.find(s.BettingPhase):
        if betting.max_raises and s.DrawCard() not in f.all(s.DrawCard):
            yield Fault(at, "a raise buys a card; add a draw or give max_raises 0", {(*at, "max_raises"): 0})


STRUCTURE = (_order, _passes, _naming, _stakes)
SENSE = (_house, _chips, _sequence, _seats, _bids)
