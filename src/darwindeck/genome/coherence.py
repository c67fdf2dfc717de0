"""Checks of sense: whether each mechanic has the others that it needs.

A fault's path points at the part that lacks support, so removing that part is one way to mend it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from darwindeck.genome import schema as s
from darwindeck.genome.facts import (
    DRAWING,
    Facts,
    PotRule,
    actions,
    can_block,
    card_play,
    in_rounds,
    takes_table_cards,
)
from darwindeck.genome.fault import Fault, GenomeError, Need
from darwindeck.genome.tree import Path
from darwindeck.genome.validator import PHASES, structural_faults

GOAL = ("win_conditions", "goal")


@dataclass(frozen=True)
class CoherenceResult:
    violations: list[str]

    @property
    def coherent(self) -> bool:
        return not self.violations


class SemanticCoherenceChecker:
    def check(self, genome: s.GameGenome) -> CoherenceResult:
        return CoherenceResult([str(fault) for fault in _incoherences(Facts(genome))])


def faults(genome: s.GameGenome) -> Iterator[Fault]:
    """Everything that keeps a genome from being played: structure first, then sense."""
    facts = Facts(genome)
    yield from structural_faults(facts)
    yield from _incoherences(facts)


def is_playable(genome: s.GameGenome) -> bool:
    return next(faults(genome), None) is None


def require_playable(genome: s.GameGenome, source: str = "") -> None:
    if found := list(faults(genome)):
        raise GenomeError(found, source)


def _incoherences(f: Facts) -> Iterator[Fault]:
    for check in (_chips, _goal, _layout, _supply, _endings, _bids, _effects, _scoring):
        yield from check(f)


def _chips(f: Facts) -> Iterator[Fault]:
    if f.setup.starting_chips and not f.bets:
        yield Fault(
            ("setup", "starting_chips"),
            "chips are never bet; add a betting phase or remove them",
            Need.BETTING,
        )
    if f.bets and not f.setup.starting_chips:
        yield Fault(("setup", "starting_chips"), "there is betting but no chips; give players some", Need.CHIPS)
    if f.bets != (f.goal is s.Goal.MOST_CHIPS):
        yield Fault(GOAL, "a betting phase and the goal most_chips go together; give both or neither", Need.GOAL)
    if f.bets and f.pot_rule is None:
        yield Fault(
            GOAL,
            "nothing decides who takes the pot; add a showdown, scoring or 'until: first_out'",
            Need.SCORING,
        )
    for path, showdown in f.find(s.ShowdownPhase):
        if not showdown.points and not f.bets:
            yield Fault(
                path,
                "there is no pot to win; give the showdown points, or add a betting phase",
                Need.SHOWDOWN,
            )


def _goal(f: Facts) -> Iterator[Fault]:
    last = f.plays[-1] if f.plays else None
    if f.goal is s.Goal.MOST_CAPTURED and not f.wins_cards:
        yield Fault(GOAL, "no cards are captured; use a trick, capture or battle resolution", Need.GOAL)
    if f.goal is s.Goal.EMPTY_HAND and not (last and last.until is s.Until.FIRST_OUT):
        yield Fault(GOAL, "play must stop when someone goes out; end with a play phase 'until: first_out'", Need.GOAL)
    if f.goal is s.Goal.CAPTURE_ALL and not (
        last and last.until is s.Until.ONE_LEFT and getattr(last.resolution, "back_to_hand", False)
    ):
        yield Fault(GOAL, "nobody can capture every card; end with a back_to_hand battle 'until: one_left'", Need.GOAL)
    if f.genome.win_conditions.target and f.goal in (s.Goal.MOST_CHIPS, s.Goal.CAPTURE_ALL):
        yield Fault(("win_conditions", "target"), f"{f.goal} has no target; give a number of deals")
    if f.goal_is_points or f.pot_rule is PotRule.POINTS:
        return
    unused = [path for kind in (s.CardScoringRule, s.Majority, s.Contract) for path, _ in f.find(kind)]
    unused += [path[:-1] for path, _ in f.find(s.Score)]
    unused += [path for path, showdown in f.find(s.ShowdownPhase) if showdown.points]
    for path in unused:
        yield Fault(path, "these points decide nothing; remove them, or use high_score or low_score", Need.POINTS_GOAL)


def _layout(f: Facts) -> Iterator[Fault]:
    setup = f.setup
    table_used = f.has(s.Capture) or any(takes_table_cards(phase) for phase in f.plays)
    if setup.table_cards and not table_used:
        yield Fault(
            ("setup", "table_cards"),
            "nobody takes table cards; add a capture or a draft, or remove them",
            Need.REFILL,
        )
    pile_used = f.discards or s.DrawCard(s.Source.DISCARD) in f.all(s.DrawCard)
    used = {
        s.TurnUp.ASIDE: setup.trump is s.Trump.TURN_UP,
        s.TurnUp.TABLE: table_used,
        s.TurnUp.DISCARD: pile_used,
    }
    if setup.turn_up and not used[setup.turn_up]:
        yield Fault(("setup", "turn_up"), "the turned-up card is never used there; move it or remove it")
    if setup.trump and not (f.has(s.Trick) or f.names_trumps):
        yield Fault(("setup", "trump"), "trumps do nothing; add tricks or remove this")
    for path, condition in f.find(s.CardCondition):
        if condition.suit is s.Suits.TRUMP and not setup.trump:
            yield Fault(path, "there are no trumps; add setup.trump or name a suit", Need.TRUMP)
    if f.genome.card_values and not f.uses_card_values:
        yield Fault(("card_values",), "card values are never added up; remove them")


def _supply(f: Facts) -> Iterator[Fault]:
    stocked = f.stock_size > 0 or f.setup.reshuffle
    if f.setup.reshuffle and not (f.draws and f.discards):
        yield Fault(("setup", "reshuffle"), "reshuffling needs both draws and discards; remove it")
    supplied = {s.Source.STOCK: stocked, s.Source.TABLE: f.table_size > 0, s.Source.DISCARD: f.discards}
    needs = {s.Source.STOCK: Need.SMALLER_HANDS, s.Source.TABLE: Need.TABLE}
    for path, draw in f.find(s.DrawCard):
        if not supplied[draw.source]:
            yield Fault(
                path,
                f"the {draw.source} has no cards to draw; deal some there or remove this",
                needs.get(draw.source),
            )
    for path, _ in f.find(s.ForceDraw):
        if not stocked:
            yield Fault(
                path[:-1],
                "there is no stock to draw from; deal fewer cards or remove this",
                Need.SMALLER_HANDS,
            )
    for path, play in f.find(s.PlayCard):
        if play.if_none is not s.IfNone.ANY_CARD and not play.match:
            yield Fault((*path, "if_none"), "every card fits; add a match or remove this", Need.MATCH)
        if play.if_none in DRAWING and not stocked:
            yield Fault(
                (*path, "if_none"),
                "there is no stock to draw from; deal fewer cards or use pass",
                Need.SMALLER_HANDS,
            )
    for path, phase in f.find(s.PlayPhase):
        if phase.refill is s.Refill.DRAFT and not f.table_size:
            yield Fault((*path, "refill"), "there is nothing to draft; add setup.table_cards", Need.TABLE)
        elif phase.refill and phase.refill is not s.Refill.DRAFT and f.stock_size < f.players:
            yield Fault(
                (*path, "refill"),
                "the stock is too small to refill hands; deal fewer cards",
                Need.SMALLER_HANDS,
            )


def _endings(f: Facts) -> Iterator[Fault]:
    emptied = False
    for i, phase in enumerate(f.phases):
        path: Path = (*PHASES, i)
        if emptied and isinstance(phase, s.PlayPhase | s.PassPhase | s.BidPhase):
            yield Fault(
                path,
                "the phase before leaves hands empty; end that one after some rounds",
                Need.SHORTER_PHASE,
            )
        if not isinstance(phase, s.PlayPhase):
            continue
        emptied = phase.until not in (s.Until.ROUNDS, s.Until.STOCK_EMPTY)
        if emptied and all(isinstance(action, s.DrawCard) for action in actions(phase)):
            yield Fault((*path, "until"), "no card ever leaves a hand; use 'until: rounds'", Need.ROUNDS)
        if phase.until is s.Until.STOCK_EMPTY and not (f.draws_in(phase) and f.stock_size > 0):
            yield Fault((*path, "until"), "the stock never shrinks; add a draw or a refill", Need.REFILL)
        if phase.refill is s.Refill.NEW_HANDS and phase.until in (s.Until.FIRST_OUT, s.Until.ONE_LEFT):
            yield Fault((*path, "refill"), "play ends before hands are dealt again; use 'until: all_out'")
    for path, rule in f.find(s.HoldBack):
        if rule.also_broken_by and rule.when is not s.Occasion.LEAD:
            yield Fault((*path, "also_broken_by"), "only a bar on leading is broken; remove this")
        if s.CardCondition() in rule.cards:
            yield Fault(path, "every card is held back; name a rank or a suit")


def _bids(f: Facts) -> Iterator[Fault]:
    contract = f.genome.contract
    for path, _ in f.find(s.BidPhase):
        tricks = [(at, phase) for at, phase in f.find(s.PlayPhase) if in_rounds(phase)]
        if contract is None:
            yield Fault(path, "bids score nothing; add a contract", Need.CONTRACT)
        if len(tricks) != 1 or tricks[0][0] < path or tricks[0][1].refill or tricks[0][1].rounds:
            yield Fault(path, "bids are for the tricks in one hand; follow with one trick phase that plays it out")
    if contract is None:
        return
    if not f.has(s.BidPhase):
        yield Fault(("contract",), "nobody bids; add a bid phase", Need.BID)
    if f.goal is s.Goal.LOW_SCORE:
        yield Fault(("contract",), "making a bid would count against you; use high_score")
    if not (contract.per_trick or (contract.exact and (contract.bonus or contract.penalty))):
        yield Fault(
            ("contract",),
            "nothing rewards a bid above 0; add per_trick, or make it exact with a bonus",
            Need.CONTRACT,
        )


def _effects(f: Facts) -> Iterator[Fault]:
    phases = {
        s.Event.PLAY: [phase for phase in f.plays if card_play(phase)],
        s.Event.TRICK_WON: [phase for phase in f.plays if in_rounds(phase)],
        s.Event.SWEEP: [phase for phase in f.plays if isinstance(phase.resolution, s.Capture)],
    }
    for path, rule in f.find(s.SpecialEffect):
        if not phases[rule.when]:
            yield Fault(path, f"no phase has a {rule.when} event; add one or remove this")
        if not isinstance(rule.effect, s.Score) and rule.cards in (None, s.CardCondition()):
            yield Fault(path, "every card would be special; say which with 'cards'", Need.CARDS)
        if isinstance(rule.effect, s.Wild) and not f.matches:
            yield Fault(path, "a wild card is an exception to a match; add one to the play action", Need.MATCH)
        if rule.only in (s.Moment.STOCK_EMPTY, s.Moment.STOCK_REMAINS) and not f.draws:
            yield Fault((*path, "only"), "the stock never changes; remove this")
        if rule.only in (s.Moment.LAST_PLAY, s.Moment.BEFORE_LAST_PLAY) and not all(
            phase.until is s.Until.ALL_OUT and not can_block(phase) for phase in phases[rule.when]
        ):
            yield Fault((*path, "only"), "there is a last play only if every card gets played; remove this")


def _scoring(f: Facts) -> Iterator[Fault]:
    happens = {
        s.ScoringTrigger.TRICK_WIN: (f.tricks, "no tricks are won"),
        s.ScoringTrigger.CAPTURE: (f.has(s.Capture), "no cards are captured"),
        s.ScoringTrigger.PLAY: (f.has(s.PlayCard), "no cards are played"),
        s.ScoringTrigger.HAND_END: (f.cards_may_be_left, "no cards are left in hand"),
    }
    for path, rule in f.find(s.CardScoringRule):
        possible, reason = happens[rule.trigger]
        if not possible:
            yield Fault(path, f"{reason}; use another trigger")
    for path, _ in f.find(s.Majority):
        if not f.wins_cards:
            yield Fault(path, "no cards are won; use a trick, capture or battle resolution")
    if f.genome.slam and not f.scoring(s.ScoringTrigger.TRICK_WIN, s.ScoringTrigger.CAPTURE):
        yield Fault(("slam",), "no won cards score; add trick_win or capture scoring")
    for path, showdown in f.find(s.ShowdownPhase):
        if not (f.wins_cards if showdown.cards is s.Shown.WON else f.cards_may_be_left):
            yield Fault(path, f"there are no {showdown.cards} cards to show; show the others or remove this")
    if f.genome.hand_evaluation and not f.showdown:
        yield Fault(("hand_evaluation",), "hands are never compared; add a showdown phase", Need.SHOWDOWN)
