"""What hands are worth, and the showdown."""

from typing import assert_never

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import phases, scoring, tables
from darwindeck.genome.compiler.assembler import Reg, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.mechanisms.card_values import rank_values
from darwindeck.mechanisms.scoring.hand_values import COUNTED, Method


def strength(t: Layout) -> Reg:
    """How each hand ranks once it is shown: higher is better."""
    return t.counter("strength", True)


def _shown_worth(t: Layout) -> Reg:
    return t.counter("worth", True)


def held(t: Layout, cards: Reg) -> Reg:
    """The cards, with any that every hand shares."""
    return cards | t.table if t.facts.showdown and t.facts.showdown.with_table else cards


def total(t: Layout, cards: Reg) -> Reg:
    """The best total within the limit, or the least if there is none."""
    asm, listed = t.asm, t.facts.hand_values
    usual = rank_values(listed)
    other = usual | {value.rank: value.alternate_value for value in listed if value.alternate_value is not None}
    least = asm.through(Op.SUM, tables.by_card(lambda rank, _: min(usual[rank], other[rank])), cards)
    if usual == other:
        return least
    gains = tables.by_card(lambda rank, _: abs(usual[rank] - other[rank]))
    return least + asm.through(Op.REACH, gains, cards, -least + (t.facts.hand_limit or 0))


def deadwood(t: Layout, cards: Reg, rival: Value = 0) -> Reg:
    return t.asm.through(Op.DEADWOOD, tables.values_and_heights(t.genome.card_values, t.setup.ranks), cards, rival)


def worth(t: Layout, own: Reg, *, rival: Value = 0, in_crib: bool = False) -> Reg:
    """The hand's number by the game's method. It may lay off on the rival's melds."""
    asm, evaluation = t.asm, t.genome.hand_evaluation
    assert evaluation is not None
    cards = held(t, own)
    match evaluation.method:
        case Method.NONE:
            return asm.temp(0)
        case Method.HIGH_CARD | Method.PATTERN_MATCH:
            return asm.through(Op.EVALUATE, t.rank_table, cards)
        case Method.CARD_COUNT:
            return cards.count()
        case Method.DEADWOOD:
            return deadwood(t, cards, rival)
        case Method.COMBINATIONS:
            table = tables.values_and_heights(t.genome.card_values, t.setup.ranks)
            strict = asm.temp(1) if in_crib else 0
            return asm.through(
                Op.COMBINE, table, own, held(t, asm.zero), d=strict, e=t.counting(evaluation.combinations)
            )
        case Method.POINT_TOTAL:
            return _point_total(t, evaluation, cards)
        case _:
            assert_never(evaluation.method)


def _point_total(t: Layout, evaluation: s.HandEvaluation, cards: Reg) -> Reg:
    asm = t.asm
    if evaluation.one_per_suit:
        values, points = tables.values(t.facts.hand_values), asm.temp(0)
        for suit in t.suits():
            points += asm.through(Op.LOOKUP, values, asm.through(Op.BEST, values, cards & suit))
        return points
    points = total(t, cards)
    if evaluation.limit:
        with asm.when(points.ge(evaluation.limit + 1)):
            points.set(0)
    return points


def showdown(t: Layout, phase: s.ShowdownPhase) -> None:
    asm, knock = t.asm, t.facts.first(s.Knock)
    zone = t.hand if phase.cards is s.Shown.HAND else t.won
    asm.emit(Op.HORIZON)
    with asm.block() as end:
        if knock and t.facts.plays[-1].until is s.Until.KNOCK:
            asm.jump(end, t.knocker.eq(0))
        _show_hands(t, zone, knock is not None)
        if phase.scores is s.Payout.VALUE:
            _score_values(t)
        best = strength(t).leaders(t.active)
        if phase.points:
            scoring.reward_the_best(t, best, phase.points, phase)
        if phase.scores is s.Payout.MARGIN:
            _score_margins(t, best)
        if knock and knock.clean_bonus:
            with asm.when(t.knocker.meets(t.active), _shown_worth(t)[t.first_of(t.knocker)].eq(0)):
                t.award(t.first_of(t.knocker), knock.clean_bonus, "clean_bonus")
        if knock and knock.undercut_bonus:
            with asm.when(t.knocker.ne(0), t.knocker.ne(best)), t.around(best):
                t.award(t.seat, knock.undercut_bonus, "undercut_bonus")


def _show_hands(t: Layout, zone: Reg, knocks: bool) -> None:
    """Strength is twice the worth, which leaves room for a knocker to win or lose a tie."""
    asm, evaluation = t.asm, t.genome.hand_evaluation
    sign = -2 if t.facts.low_hand_wins else 2
    clean: Value = 0
    if knocks and t.facts.low_hand_wins and t.facts.method in COUNTED:
        clean = asm.flag(worth(t, zone[t.first_of(t.knocker)]).eq(0))
    with t.around():
        asm.show((zone, t.seat))
        rival: Value = 0
        if evaluation and evaluation.lay_off:
            lays_off = asm.flag(t.knocker.without(t.seat.bit()).ne(0), asm.reg(clean).eq(0))
            rival = zone[t.first_of(t.knocker)] * lays_off
        value = worth(t, zone[t.seat], rival=rival)
        asm.note(Happening.WORTH, value)
        if t.facts.method in COUNTED:
            _shown_worth(t)[t.seat] = value
        strength(t)[t.seat] = value * sign
    if knocks:
        with asm.when(t.knocker.ne(0)):
            strength(t).add(t.first_of(t.knocker), clean * 2 - 1)


def _score_values(t: Layout) -> None:
    with t.around():
        t.award(t.seat, _shown_worth(t)[t.seat], s.Payout.VALUE)
    if t.facts.has_crib:
        with t.asm.when(phases.crib(t).ne(0)):
            t.asm.show(phases.crib(t))
            t.award(t.dealer, worth(t, phases.crib(t), in_crib=True), s.Direction.CRIB)


def _score_margins(t: Layout, best: Reg) -> None:
    asm = t.asm
    top, margin = _shown_worth(t)[t.first_of(best)], asm.temp(0)
    with t.around():
        margin += _shown_worth(t)[t.seat] - top
    with t.around(best):
        t.award(t.seat, margin if t.facts.low_hand_wins else -margin, s.Payout.MARGIN)
