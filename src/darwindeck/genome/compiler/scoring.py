"""Points for cards, majorities, quotas and contracts."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import tables, trumps
from darwindeck.genome.compiler.assembler import Life, Reg
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening

_WINNING = (s.ScoringTrigger.TRICK_WIN, s.ScoringTrigger.CAPTURE)


def tally(t: Layout) -> Reg:
    """A number for each seat, for finding the greatest; set only when no card is still hidden from it."""
    return t.counter("tally", True)


def _takers(t: Layout) -> Reg:
    """The seats that have won a scoring card."""
    return t.counter("takers")


def _taken(t: Layout) -> Reg:
    return t.counter("taken")


def worth(t: Layout, rules: list[s.CardScoringRule], cards: Reg) -> Reg:
    """What the cards score under the rules, of which there is at least one."""

    def under(rule: s.CardScoringRule) -> Reg:
        if rule.by_value:
            units = t.asm.through(Op.SUM, tables.values(t.genome.card_values), cards & t.cards(rule.condition))
        else:
            units = cards.count(t.cards(rule.condition))
            units = units.at_most(1) if rule.trigger is s.ScoringTrigger.SET_COMPLETE else units
        return units if rule.points == 1 else units * rule.points

    total = under(rules[0])
    for rule in rules[1:]:
        total += under(rule)
    return total


def score_cards(t: Layout, trigger: s.ScoringTrigger, cards: Reg) -> None:
    """Scores the cards for SEAT."""
    rules = t.facts.scoring(trigger)
    if not rules:
        return
    points = worth(t, rules, cards)
    t.award(t.seat, points, trigger)
    if t.genome.slam and trigger in _WINNING:
        _taken(t).set(_taken(t) + points)
        with t.asm.when(cards.meets(t.cards(*(rule.condition for rule in rules)))):
            _takers(t).set(_takers(t) | t.seat.bit())


def reward_the_best(t: Layout, best: Reg, points: int, reason: object) -> None:
    """A tie between sides scores nothing."""
    with t.asm.when(t.one_side(best)):
        t.award(t.first_of(best), points, reason)


def score_deal(t: Layout) -> None:
    asm, genome = t.asm, t.genome
    asm.emit(Op.HORIZON)
    if t.facts.scoring(s.ScoringTrigger.HAND_END):
        with t.around():
            asm.show(t.my_hand)
            score_cards(t, s.ScoringTrigger.HAND_END, t.hand[t.seat])
    for majority in genome.majorities:
        _majority(t, majority)
    if genome.quotas:
        with t.each_side():
            for quota in genome.quotas:
                _quota(t, quota)
    if genome.contract:
        with t.each_side():
            _contract(t, genome.contract)
    if genome.slam:
        with asm.when(_takers(t).count().eq(1)):
            asm.note(Happening.SLAM, _taken(t), seat=t.first_of(_takers(t)))
            with t.around(t.everyone):
                t.points.add(t.seat, _taken(t))
            t.points.add(t.first_of(_takers(t)), _taken(t) * -2)


def _majority(t: Layout, majority: s.Majority) -> None:
    with t.around():
        tally(t)[t.seat] = t.over_side(lambda seat: t.won[seat].count(t.cards(majority.cards)))
    reward_the_best(t, tally(t).leaders(t.active), majority.points, majority)


def _quota(t: Layout, quota: s.Quota) -> None:
    asm = t.asm
    over = t.over_side(lambda seat: t.tricks[seat] if quota.of is s.Haul.TRICKS else t.won[seat].count()) - quota.over
    tests = [over.ge(1)]
    if quota.side:
        maker = t.role(s.Who.MAKER)
        makers = maker.meets(t.side(t.seat))
        tests += [maker.ne(0), ~makers] if quota.side is s.Role.DEFENDERS else [makers]
    if quota.side is s.Role.ALONE:
        tests.append(trumps.alone(t).ne(0))
    with asm.when(*tests):
        t.award(t.seat, over * quota.points if quota.each else quota.points, quota)


def _contract(t: Layout, contract: s.Contract) -> None:
    asm = t.asm
    bid, tricks = t.over_side(lambda seat: t.bids[seat].at_least(0)), t.over_side(t.tricks.__getitem__)
    points = contract_points(t, contract, bid, tricks)
    if contract.nil:
        points += t.over_side(lambda seat: nil_points(t, contract, t.bids[seat], t.tricks[seat]))
    if contract.bags:
        bags = t.counter("bags", True, Life.GAME, shown=True)
        before = bags[t.seat]
        held = before + (tricks - bid).at_least(0)
        points -= held // contract.bags.limit * contract.bags.penalty
        t.add_to_side(bags, t.seat, held % contract.bags.limit - before)
    with asm.when(t.bids.total().ne(-t.genome.player_count)):  # a deal can end before the bidding
        t.award(t.seat, points, contract)


def contract_points(t: Layout, contract: s.Contract, bid: Reg, tricks: Reg) -> Reg:
    points = bid * -contract.penalty_per_trick - contract.penalty
    with t.asm.when(tricks.eq(bid) if contract.exact else tricks.ge(bid)):
        points.set(bid * contract.per_trick + contract.bonus)
        if contract.overtrick:
            points += (tricks - bid) * contract.overtrick
    return points


def nil_points(t: Layout, contract: s.Contract, bid: Reg, tricks: Reg) -> Reg:
    return t.asm.flag(bid.eq(0)) * (t.asm.flag(tricks.eq(0)) * 2 - 1) * contract.nil
