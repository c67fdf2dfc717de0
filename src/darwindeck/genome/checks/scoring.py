"""Checks that each way of scoring can happen, and decides something."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Decider, Facts, drops_out, in_rounds, plays_openly
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.tree import Path

_NO_CARDS_WON = "no cards are won; use a trick, capture or battle resolution"


def _points_matter(f: Facts) -> Iterator[Fault]:
    if f.goal_is_points or (f.ranks_players and f.decider is Decider.POINTS):
        return
    unused: list[Path] = [
        path for kind in (s.CardScoringRule, s.Majority, s.Quota, s.Contract) for path, _ in f.find(kind)
    ]
    unused += [path[:-1] for path, _ in f.find(s.Score)]
    unused += [path for path, _ in f.find(s.ShowdownPhase) if f.showdown_scores]
    unused += [("places",)] * bool(f.genome.places)
    for path, count in f.find(s.Count):
        unused += [(*path, name) for name in ("combinations", "last_card") if getattr(count, name)]
    for path in unused:
        yield Fault(path, "these points decide nothing; remove them, or use high_score or low_score", Need.POINTS_GOAL)


def _cards(f: Facts) -> Iterator[Fault]:
    happens = {
        s.ScoringTrigger.TRICK_WIN: (f.tricks, "no tricks are won"),
        s.ScoringTrigger.CAPTURE: (f.has(s.Capture), "no cards are captured"),
        s.ScoringTrigger.PLAY: (any(map(plays_openly, f.plays)), "no cards are played face up"),
        s.ScoringTrigger.HAND_END: (f.cards_may_be_left, "no cards are left in hand"),
        s.ScoringTrigger.SET_COMPLETE: (f.lays_sets, "no books or melds are laid down"),
    }
    for path, rule in f.find(s.CardScoringRule):
        possible, reason = happens[rule.trigger]
        if not possible:
            yield Fault(path, f"{reason}; use another trigger")
    for path, _ in f.find(s.Majority):
        if not f.wins_cards:
            yield Fault(path, _NO_CARDS_WON)
    if f.genome.slam and not f.scoring(s.ScoringTrigger.TRICK_WIN, s.ScoringTrigger.CAPTURE):
        yield Fault(("slam",), "no won cards score; add trick_win or capture scoring")
    if f.genome.books and not f.plays:
        yield Fault(("books",), "books are laid down in play; add a play phase")


def _quotas(f: Facts) -> Iterator[Fault]:
    naming = f.first(s.TrumpPhase)
    for path, quota in f.find(s.Quota):
        if not (f.tricks if quota.of is s.Haul.TRICKS else f.wins_cards):
            yield Fault(path, f"no {quota.of} are won; use a trick resolution or remove this")
        elif quota.side and naming is None:
            yield Fault((*path, "side"), "nobody names trumps; add a trump phase", Need.TRUMP_PHASE)
        elif quota.side is s.Role.ALONE and naming and not naming.alone:
            yield Fault((*path, "side"), "nobody plays alone; give the trump phase 'alone: true'")


def _places(f: Facts) -> Iterator[Fault]:
    last, places = f.plays[-1] if f.plays else None, f.genome.places
    if not places:
        return
    if last is None or in_rounds(last):
        yield Fault(("places",), "players go out one by one only in play without tricks or battles; remove this")
    elif not drops_out(last) and (last.until is not s.Until.FIRST_OUT or len(places) > 1):
        one_left = {(*f.find(s.PlayPhase)[-1][0], "until"): s.Until.ONE_LEFT}
        yield Fault(("places",), "play does not go on for these places; use 'until: one_left'", one_left)
    elif len(places) >= f.players:
        yield Fault(("places",), "the last player never goes out; list fewer", {("places",): places[: f.players - 1]})


def _contract(f: Facts) -> Iterator[Fault]:
    contract, at = f.genome.contract, ("contract",)
    if contract is None:
        return
    if not f.has(s.BidPhase):
        yield Fault(at, "nobody bids; add a bid phase", Need.BID)
    if f.goal is s.Goal.LOW_SCORE:
        yield Fault(at, "making a bid would count against you; use high_score")
    if not (contract.per_trick or (contract.exact and (contract.bonus or contract.penalty))):
        yield Fault(at, "nothing rewards a bid above 0; add per_trick, or make it exact with a bonus", Need.CONTRACT)
    at_least: Mend = {(*at, "exact"): False, (*at, "per_trick"): contract.per_trick or 2}
    for name in ("overtrick", "bags"):
        if contract.exact and getattr(contract, name):
            yield Fault((*at, name), "an exact contract has no overtricks; remove this or 'exact'", at_least)


STRUCTURE = ()
SENSE = (_points_matter, _cards, _quotas, _places, _contract)
