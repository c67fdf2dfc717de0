"""Points for cards, majorities, contracts and showdowns."""

from darwindeck.genome import schema as s
from darwindeck.genome.compiler.assembler import Reg
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.simulation_generated import Op

_WINNING = (s.ScoringTrigger.TRICK_WIN, s.ScoringTrigger.CAPTURE)


def merit(t: Layout) -> Reg:
    """How well each seat finished the deal; set only when no card is still hidden from the result."""
    return t.counter("merit", True)


def _takers(t: Layout) -> Reg:
    """The seats that have won a scoring card."""
    return t.counter("takers")


def _taken(t: Layout) -> Reg:
    return t.counter("taken")


def worth(t: Layout, rules: list[s.CardScoringRule], cards: Reg) -> Reg:
    """What the cards score under the rules, of which there is at least one."""
    counts = [(cards.count(t.cards(rule.condition)), rule.points) for rule in rules]
    total, *others = (count if points == 1 else count * points for count, points in counts)
    for points in others:
        total += points
    return total


def score_cards(t: Layout, trigger: s.ScoringTrigger, cards: Reg) -> None:
    """Scores the cards for SEAT."""
    rules = t.facts.scoring(trigger)
    if not rules:
        return
    points = worth(t, rules, cards)
    t.points.add(t.seat, points)
    if t.genome.slam and trigger in _WINNING:
        _taken(t).set(_taken(t) + points)
        with t.asm.when(cards.meets(t.cards(*(rule.condition for rule in rules)))):
            _takers(t).set(_takers(t) | t.seat.bit())


def evaluate(t: Layout, cards: Reg) -> Reg:
    """The worth of the cards as a hand."""
    asm, evaluation = t.asm, t.genome.hand_evaluation
    assert evaluation is not None
    if evaluation.method is not s.HandEvaluationMethod.POINT_TOTAL:
        return asm.through(Op.EVALUATE, t.rank_table, cards)
    values = t.value_table(evaluation.values or t.genome.card_values)
    if not evaluation.one_per_suit:
        return asm.through(Op.SUM, values, cards)
    total = asm.temp(0)
    for suit in t.suits():
        total += asm.through(Op.LOOKUP, values, asm.through(Op.BEST, values, cards & suit))
    return total


def showdown(t: Layout, phase: s.ShowdownPhase) -> None:
    zone = t.hand if phase.cards is s.Shown.HAND else t.won
    t.asm.emit(Op.HORIZON)
    with t.around():
        t.asm.show((zone, t.seat))
        merit(t)[t.seat] = evaluate(t, zone[t.seat])
    if phase.points:
        _reward_the_best(t, phase.points)


def _reward_the_best(t: Layout, points: int) -> None:
    """A tie scores nothing."""
    best = merit(t).leaders(t.active)
    with t.asm.when(best.count().eq(1)):
        t.points.add(t.asm.next_seat(t.dealer, best), points)


def score_deal(t: Layout) -> None:
    asm, genome = t.asm, t.genome
    asm.emit(Op.HORIZON)
    if t.facts.scoring(s.ScoringTrigger.HAND_END):
        with t.around():
            asm.show(t.my_hand)
            score_cards(t, s.ScoringTrigger.HAND_END, t.hand[t.seat])
    for majority in genome.majorities:
        with t.around():
            merit(t)[t.seat] = t.won[t.seat].count(t.cards(majority.cards))
        _reward_the_best(t, majority.points)
    if genome.contract:
        with t.around():
            t.points.add(t.seat, contract_points(t, genome.contract, t.tricks[t.seat]))
    if genome.slam:
        with asm.when(_takers(t).count().eq(1)):
            with t.around(t.everyone):
                t.points.add(t.seat, _taken(t))
            t.points.add(asm.next_seat(t.dealer, _takers(t)), _taken(t) * -2)


def contract_points(t: Layout, contract: s.Contract, tricks: Reg) -> Reg:
    """What SEAT's bid scores with that many tricks."""
    bid, points = t.bids[t.seat], t.asm.temp(-contract.penalty)
    with t.asm.when(tricks.eq(bid) if contract.exact else tricks.ge(bid)):
        points.set(bid * contract.per_trick + contract.bonus)
    return points
