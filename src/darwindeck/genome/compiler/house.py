"""Betting against a house, whose moves are forced."""

from darwindeck.compiler.simulation_generated import Op, Sight
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import betting, hands, piles, tables, verbs
from darwindeck.genome.compiler.assembler import Label, Life, Offer, Reg, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.language.cards import CARDS, card_index
from darwindeck.mechanisms.card_values import rank_values


def face_up(t: Layout) -> Reg:
    return t.zone("house")


def raises(t: Layout) -> Reg:
    return t.counter("raises", True)


def _hole(t: Layout) -> Reg:
    return t.zone("hole", Sight.NOBODY)


def _drew_free(t: Layout) -> Reg:
    return t.counter("drew_free")


def _bank(t: Layout) -> Reg:
    """What the house has won, or below 0 lost."""
    return t.counter("bank", life=Life.GAME, shown=True)


def _terms(t: Layout) -> s.BettingPhase:
    return t.facts.all(s.BettingPhase)[0]


def _natural(t: Layout, cards: Reg) -> Reg:
    return t.asm.flag(cards.count().eq(t.dealt), hands.total(t, cards).eq(t.facts.hand_limit or 0))


def deal(t: Layout, size: Value) -> None:
    t.asm.take(t.stock, face_up(t))
    t.asm.take(t.stock, _hole(t), size - 1)


def take_stakes(t: Layout, phase: s.BettingPhase, showdown: Label) -> None:
    asm = t.asm
    with t.around():
        covers = asm.flag(t.score[t.seat].ge(phase.min_bet))
        with asm.block() as staked:
            asm.choose([Offer(verbs.BET, covers, staked), Offer(verbs.ALL_IN, -covers + 1, staked)])
        betting.pay(t, phase.min_bet)
    asm.jump(showdown, _natural(t, face_up(t) | _hole(t)).ne(0))
    with asm.inferences(), asm.when(_hole(t).count().eq(1)):
        asm.show(_hole(t), asm.through(Op.SPREAD, _completing(t), face_up(t)))


def _completing(t: Layout) -> tables.Table:
    """The cards that would make a natural with each card."""
    worths = {rank: {value} for rank, value in rank_values(t.facts.hand_values).items()}
    for listed in t.facts.hand_values:
        worths[listed.rank] |= {listed.value if listed.alternate_value is None else listed.alternate_value}
    ranks = {str(rank): values for rank, values in worths.items()}
    return tables.by_card(
        lambda rank, _: sum(
            1 << card_index(card)
            for card in CARDS
            if any(a + b == t.facts.hand_limit for a in worths[rank] for b in ranks[card[0]])
        )
    )


def sells_cards(t: Layout) -> bool:
    return t.setup.house is not None and _terms(t).max_raises > 0


def may_draw(t: Layout) -> Reg:
    return t.asm.flag(raises(t)[t.seat].eq(0))


def may_raise(t: Layout) -> Reg:
    terms = _terms(t)
    affords = t.score[t.seat].ge(terms.min_bet)
    return t.asm.flag(raises(t)[t.seat].lt(terms.max_raises), affords, ~_drew_free(t).meets(t.seat.bit()))


def note_free_draw(t: Layout) -> None:
    _drew_free(t).set(_drew_free(t) | t.seat.bit())


def raise_stake(t: Layout) -> None:
    raises(t).add(t.seat, 1)
    betting.pay(t, _terms(t).min_bet)


def settle(t: Layout, rules: s.House) -> None:
    asm, cards, limit = t.asm, face_up(t), t.facts.hand_limit or 0
    asm.move(_hole(t), cards)
    natural = _natural(t, cards)
    with asm.loop() as stands:
        asm.jump(stands, hands.total(t, cards).ge(rules.stands_on))
        asm.jump(stands, piles.can_draw(t).eq(0))
        piles.draw(t, cards)
    asm.show(cards)
    asm.note(Happening.HOUSE, hands.total(t, cards))
    to_beat = hands.total(t, cards) + natural
    with asm.when(to_beat.ge(limit + 1), natural.eq(0)):
        to_beat.set(-1)
    with t.around():
        hand, stake = t.hand[t.seat], betting.staked(t)[t.seat]
        total, own_natural, gain = hands.total(t, hand), _natural(t, hand), -stake
        with asm.when(total.lt(limit + 1)):
            gain.set((total + own_natural - to_beat).at_most(1).at_least(-1) * stake)
            with asm.when(own_natural.ne(0)):
                gain.set(gain * rules.natural_pays // 100)
        t.score.add(t.seat, stake + gain)
        asm.note(Happening.PAID, gain)
        betting.staked(t)[t.seat] = 0
        _bank(t).set(_bank(t) - gain)
