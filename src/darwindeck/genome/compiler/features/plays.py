"""Features of a play phase's actions and resolution, other than tricks and battles."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import captures, claims, hands, melds, series, tables
from darwindeck.genome.compiler.assembler import Reg
from darwindeck.genome.compiler.card_play import CardPlay, rows
from darwindeck.genome.compiler.layout import Layout


def describe(t: Layout, phase: s.PlayPhase, hand: Reg) -> None:
    asm, play = t.asm, phase.card_play
    if play and phase.must_fit and not phase.in_rounds:
        fits = CardPlay(t, phase, play).fitting()
        asm.tally(hand, fits)
        if not isinstance(phase.resolution, s.Pile):
            asm.tally(fits.without(hand), t.facts.deck)
    if phase.action(s.Meld):
        one_each = tuple(16 + height for height in t.rank_table)
        asm.feature(deadwood(t, hand), asm.through(Op.DEADWOOD, one_each, _unplaced(t, hand)))
    match phase.resolution:
        case s.Capture():
            _table(t)
        case s.Climb():
            on_top = series.last_to_play(t).count(t.seat.bit())
            height = t.by_ranking(Op.LOOKUP, tables.heights, t.to_follow)
            asm.feature(on_top, on_top * height, on_top * series.to_beat(t), on_top * hand.count())
        case s.Build(opens=opens):
            _outlying(t, t.setup.ranks.index(opens), hand)
        case s.Count() as count:
            _chances_left(t, count)
        case s.Claim():
            _claims(t, hand)


def _unplaced(t: Layout, hand: Reg) -> Reg:
    return hand.without(melds.can_lay_off(t)) if t.facts.has(s.LayOff) else hand


def deadwood(t: Layout, hand: Reg) -> Reg:
    """The value of the cards that can be neither melded nor laid off."""
    return hands.deadwood(t, _unplaced(t, hand))


def _table(t: Layout) -> None:
    asm = t.asm
    owed = captures.still_to_take(t)
    left = asm.through(Op.SUM, tables.values(t.genome.card_values), t.table) - owed
    asm.tally(t.table)
    asm.feature(owed, asm.flag(left.eq(0)), asm.flag(left.lt(len(t.setup.ranks) + 1)))
    for condition in [rule.cards for rule in t.genome.majorities if rule.cards != s.CardCondition()]:
        asm.tally(t.table, t.cards(condition))


def _outlying(t: Layout, middle: int, hand: Reg) -> None:
    """The cards that must be laid before the hand's own can be, and those that the hand holds up."""
    heights, laid = t.rank_table, hand | rows(t)

    def line(card: int, inward: bool) -> int:
        at = heights[card] - 1
        suit = [other for other in range(card & 48, (card & 48) + 13) if heights[other] and other != card]
        if inward:
            return sum(1 << c for c in suit if min(at, middle) <= heights[c] - 1 <= max(at, middle))
        return sum(1 << c for c in suit if at == middle or (heights[c] - 1 - at) * (at - middle) > 0)

    for inward in (True, False):
        table = [line(card, inward) if heights[card] else 0 for card in range(64)]
        t.asm.tally(t.asm.through(Op.SPREAD, table, hand).without(laid))


def _chances_left(t: Layout, count: s.Count) -> None:
    """The points that the next card could make by a sum, over the whole deck."""
    deck = [value for card, value in enumerate(tables.values(t.genome.card_values)) if t.facts.deck >> card & 1]
    sums = [one for one in count.combinations if isinstance(one, s.SumTo)]
    chances = (sum(one.points * deck.count(one.total - so_far) for one in sums) for so_far in range(64))
    t.asm.feature(t.asm.through(Op.LOOKUP, tables.by_number(chances), series.total(t)))


def _lies(t: Layout) -> Reg:
    """How many of SEAT's face-down cards no claim open to it can cover."""
    cards = claims.face_down(t)[t.seat]
    true = cards & claims.claimable(t) * tables.EVERY_SUIT
    return cards.without(true & t.asm.through(Op.LOOKUP, tables.SAME_RANK, t.index(true))).count()


def _accounted(t: Layout, hand: Reg) -> Reg:
    """The cards claimed, and those of that rank in the hand."""
    return claims.face_down(t).union().count() + hand.count(claims.claimable(t) * tables.EVERY_SUIT)


def claim_prospects(t: Layout, hand: Reg) -> Reg:
    """In cards, roughly: a lie may well come back, and a challenge pays if the claim must be false or would win."""
    asm, gain = t.asm, t.asm.temp(-2)
    with asm.when(_accounted(t, hand).ge(len(t.setup.suits) + 1)):
        gain.set(claims.pile(t).count() + 2)
    with asm.when(t.hand[t.first_of(claims.claimant(t))].eq(0)):
        gain.set(claims.pile(t).count() + 6)
    return t.risking * gain - _lies(t) * 2


def _claims(t: Layout, hand: Reg) -> None:
    asm, pile = t.asm, claims.pile(t).count()
    lying = _lies(t).at_most(1)
    asm.feature(lying, lying * pile, lying * hand.any(), claims.face_down(t)[t.seat].count())
    claimed = claims.face_down(t).union().count()
    accounted = _accounted(t, hand)
    held = t.hand[t.first_of(claims.claimant(t))].count()
    signs = (pile, claimed, accounted, asm.flag(accounted.ge(len(t.setup.suits) + 1)), held.at_most(1), held.at_most(6))
    asm.feature(*(t.risking * sign for sign in signs))
