"""Who did best in a deal, what follows from that, and whether the game is over."""

from typing import assert_never

from darwindeck.compiler.simulation_generated import Op, Outcome
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import betting, hands, house, scoring, tables
from darwindeck.genome.compiler.assembler import Life, Reg, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.mechanisms.facts import Decider


def _knocked_out(t: Layout) -> Reg:
    return t.counter("knocked_out", life=Life.GAME, shown=True)


def _place(t: Layout) -> Reg:
    """When each seat went out, from 1; 0 while it has cards."""
    return t.counter("place", True, shown=True)


def _opening_score(t: Layout) -> Reg:
    return t.counter("opening_score", True)


def in_the_game(t: Layout) -> Value:
    if t.facts.bets:
        return t.score.holders()
    return t.asm.temp(t.everyone).without(_knocked_out(t)) if t.facts.goal is s.Goal.LAST_ONE_IN else t.everyone


def open_deal(t: Layout) -> None:
    if t.facts.ranks_players and t.facts.decider is Decider.POINTS:
        with t.around():
            _opening_score(t)[t.seat] = t.points[t.seat]


def note_who_is_out(t: Layout, phase: s.PlayPhase) -> None:
    facts, asm = t.facts, t.asm
    if phase != facts.plays[-1] or not (t.genome.places or (facts.ranks_players and facts.decider is Decider.PLACES)):
        return
    with t.from_here(asm.reg(t.active).without(t.hand.holders() | _place(t).holders())):
        earlier = _place(t).holders().count()
        _place(t)[t.seat] = earlier + 1
        asm.note(Happening.OUT, earlier)
        if t.genome.places:
            t.award(t.seat, asm.through(Op.LOOKUP, tables.by_number(t.genome.places), earlier), "places")


def _merit(t: Layout, decider: Decider) -> Reg:
    """SEAT's, where more is better."""
    match decider:
        case Decider.SHOWDOWN:
            return hands.strength(t)[t.seat]
        case Decider.PLACES:
            place = _place(t)[t.seat]
            return -place - t.asm.flag(place.eq(0)) * (s.MAX_PLAYERS + 1)
        case Decider.POINTS:
            gain = t.points[t.seat] - _opening_score(t)[t.seat]
            return -gain if t.facts.goal is s.Goal.LOW_SCORE else gain
        case Decider.FEWEST_CARDS:
            return -t.hand[t.seat].count()
        case Decider.TRICKS:
            return t.tricks[t.seat]
        case Decider.CARDS_WON:
            return t.won[t.seat].count()
        case _:
            assert_never(decider)


def _ranked(t: Layout, sign: int = 1) -> Reg:
    """A row in which those who did best have the most or, with a sign of -1, those who did worst."""
    assert t.facts.decider is not None
    with t.around():
        scoring.tally(t)[t.seat] = _merit(t, t.facts.decider) * sign
    return scoring.tally(t)


def settle(t: Layout) -> None:
    """Adds the deal's result to the score, for goals other than points, and notes its winner and loser."""
    asm, goal = t.asm, t.facts.goal
    if t.facts.ranks_players or goal is s.Goal.LAST_ONE_IN:
        asm.emit(Op.HORIZON)
    if t.setup.house:
        house.settle(t, t.setup.house)
    elif goal is s.Goal.MOST_CHIPS:
        betting.share_pot(t, _ranked(t))
    elif goal is s.Goal.MOST_CAPTURED:
        with t.around(t.everyone if t.setup.teams else None):
            t.add_to_side(t.score, t.seat, t.won[t.seat].count())
    elif goal is s.Goal.EMPTY_HAND:
        out = asm.reg(t.active).without(t.hand.holders())
        with t.each_side(), asm.when(out.meets(t.side(t.seat))):
            t.add_to_side(t.score, t.seat, 1)
    elif goal is s.Goal.CAPTURE_ALL:
        holders = t.holding_cards()
        with asm.when(holders.count().eq(1)):
            t.score.add(t.first_of(holders), 1)
    elif goal is s.Goal.LAST_ONE_IN:
        _knock_out(t)
    if t.facts.looks_back:
        seats = asm.reg(t.active).prefer(in_the_game(t))
        t.role(s.Who.WINNER).set(asm.cut(_ranked(t).leaders(seats)))
        t.role(s.Who.LOSER).set(asm.cut(_ranked(t, -1).leaders(seats).without(t.role(s.Who.WINNER))))


def _knock_out(t: Layout) -> None:
    """The score counts the deals that a seat has come through."""
    active = t.asm.reg(t.active)
    if t.genome.win_conditions.knock_out is s.KnockOut.WORST:
        losers = _ranked(t, -1).leaders(active)
    else:
        losers = active.without(t.tricks.holders())
    with t.asm.when(losers.ne(active)):
        t.asm.note(Happening.KNOCKED_OUT, losers)
        _knocked_out(t).set(_knocked_out(t) | losers)
    with t.around(in_the_game(t)):
        t.score.add(t.seat, 1)


def end_game_if_due(t: Layout) -> None:
    asm, ending = t.asm, t.genome.win_conditions
    t.deals_done += 1
    highest = t.score.leaders(t.everyone)
    top_score = t.score[t.first_of(highest)]
    with asm.block() as play_on:
        with asm.block() as due:
            if t.facts.deal_limit:
                asm.jump(due, t.deals_done.ge(t.facts.deal_limit))
            if ending.target:
                asm.jump(due, top_score.ge(ending.target))
            if ending.floor:
                asm.jump(due, t.score[t.first_of(_lowest(t))].lt(ending.floor + 1))
            if t.facts.bets or ending.knock_out:
                asm.jump(due, asm.reg(in_the_game(t)).count().lt(1 if t.setup.house else 2))
            asm.jump(play_on)
        winners = _lowest(t) if ending.goal is s.Goal.LOW_SCORE else highest
        with asm.when(winners.ne(t.everyone) if ending.knock_out else t.one_side(winners)):
            asm.emit(Op.END_GAME, Outcome.WIN, x=winners)
        if ending.play_off_ties:
            asm.jump(play_on, asm.reg(in_the_game(t)).ne(0))
        if ending.goal in (s.Goal.EMPTY_HAND, s.Goal.CAPTURE_ALL):
            with asm.when(top_score.eq(0)):  # every deal stalled
                asm.emit(Op.END_GAME, Outcome.CAPPED)
        asm.emit(Op.END_GAME, Outcome.DRAW, x=winners)


def _lowest(t: Layout) -> Reg:
    with t.around(t.everyone):
        scoring.tally(t)[t.seat] = -t.score[t.seat]
    return scoring.tally(t).leaders(t.everyone)
