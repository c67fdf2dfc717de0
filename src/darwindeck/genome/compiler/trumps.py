"""Which cards are trumps, and the phase in which they are named."""

from collections.abc import Iterator

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import tables, verbs
from darwindeck.genome.compiler.assembler import Label, Offer, Reg, Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.language.cards import SUITS, card_mask


def _suit(t: Layout) -> Reg:
    """The trump suit, counted from 1."""
    return t.counter("trump", shown=True)


def alone(t: Layout) -> Reg:
    return t.counter("alone", shown=True)


def _card(top: s.TopTrump, trump: str) -> int:
    relative = {s.TrumpSuit.TRUMP: trump, s.TrumpSuit.SAME_COLOUR: tables.COLOURS[trump].replace(trump, "")}
    return card_mask([top.rank], relative.get(top.suit, top.suit))


def top_trumps(t: Layout) -> Iterator[Reg]:
    """Each as a set, best first."""
    for top in t.setup.top_trumps:
        yield t.asm.through(Op.LOOKUP, tables.by_number([0, *(_card(top, suit) for suit in SUITS)]), _suit(t))


def make(t: Layout, suit: Reg) -> None:
    masks = (card_mask(suits=one) | sum({_card(top, one) for top in t.setup.top_trumps}) for one in SUITS)
    _suit(t).set(suit + 1)
    t.asm.reg(t.trump).set(t.asm.through(Op.LOOKUP, tables.by_number(masks), suit))


def suit_of(t: Layout, card: Reg) -> Reg:
    return t.index(card) >> 4


def following(t: Layout, index: Reg) -> Reg:
    """The cards that are of this card's suit in a trick."""
    suit = t.asm.through(Op.LOOKUP, tables.SAME_SUIT, index)
    if t.setup.top_trumps:
        suit = suit.without(t.trump)
        with t.asm.when(index.bit().meets(t.trump)):
            suit.set(t.trump)
    return suit


def name_trumps(t: Layout, phase: s.TrumpPhase, thrown_in: Label) -> None:
    asm, maker = t.asm, t.role(s.Who.MAKER)
    with asm.block() as end:
        with asm.block() as named:
            if phase.by:
                asm.jump(end, t.who(phase.by).eq(0))
                t.seat.set(t.first_of(t.who(phase.by)))
                asm.ask(verbs.NAME, t.nameable_suits)
                _name(t)
            else:
                suits = _offer_turn_up(t, named) if phase.turn_up_first else t.nameable_suits
                _go_round(t, suits, phase.dealer_must, thrown_in)
        if phase.alone:
            t.seat.set(t.first_of(maker))
            with asm.block() as lone:
                asm.choose([Offer(verbs.ALONE, 1, lone), Offer(verbs.PASS, 1, end)], same_turn=True)
            alone(t).set(1)
            asm.reg(t.active).set(asm.reg(t.active).without(t.side(t.seat)) | maker)


def _name(t: Layout) -> None:
    make(t, t.asm.arg)
    t.role(s.Who.MAKER).set(t.seat.bit())


def _go_round(t: Layout, suits: Value, last_must: bool, all_passed: Label) -> None:
    asm = t.asm
    with asm.block() as named:
        with t.around() as waiting, asm.block() as passed:
            may_pass = asm.flag(waiting.count().ge(2)) if last_must else 1
            asm.choose([Offer(verbs.NAME, suits, named), Offer(verbs.PASS, may_pass, passed)])
        asm.jump(all_passed)
    _name(t)


def _offer_turn_up(t: Layout, named: Label) -> Reg:
    """Gives the suits left to name if all pass."""
    asm, turn_up = t.asm, t.zone("turn_up")
    card = asm.temp(turn_up)
    suit = suit_of(t, card).bit()
    with asm.block() as turned_down:
        _go_round(t, suit, False, turned_down)
        asm.jump(named, t.who(s.Who.DEALER).eq(0))
        t.seat.set(t.dealer)
        asm.move(turn_up, t.my_hand)
        with asm.picking(verbs.DISCARD, t.hand[t.seat].without(card), secret=True):
            asm.move(t.my_hand, t.out_of_play, asm.pick)
        asm.jump(named)
    return asm.temp(t.nameable_suits).without(suit)
