"""The deal: hands, the house, the table, the turn-up and the antes."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import betting, house, phases, piles, standing, trumps
from darwindeck.genome.compiler.assembler import Value
from darwindeck.genome.compiler.layout import Layout
from darwindeck.language.cards import CARDS, NO_CARD, SUITS


def deal(t: Layout) -> None:
    asm, setup = t.asm, t.setup
    asm.emit(Op.NEW_DEAL, t.stock)
    if t.facts.sits_out:
        asm.reg(t.active).set(standing.in_the_game(t))
    shown: Value = 0
    if setup.hand_size is s.Share.ALL and (t.facts.uneven_deal or t.facts.sits_out):
        _face_up_cards(t)
        _deal_round(t, len(CARDS), t.active)
    else:
        shown = _hands(t)
        _face_up_cards(t)
    t.seat.set(t.dealer)
    asm.emit(Op.DEALT, x=shown)

    if setup.trump is s.Trump.TURN_UP:
        turned = asm.reg(shown) if setup.turn_up is s.TurnUp.DEALER else t.zone("turn_up")
        with asm.when(turned.ne(0)):
            trumps.make(t, trumps.suit_of(t, turned))
    elif setup.trump:
        trumps.make(t, asm.temp(SUITS.index(setup.trump)))
    if setup.turn_up in (s.TurnUp.DISCARD, s.TurnUp.TABLE):
        asm.move(t.zone("turn_up"), t.discard if setup.turn_up is s.TurnUp.DISCARD else t.table)
    if t.genome.contract:
        with t.around(t.everyone):
            t.bids[t.seat] = phases.NO_BID
    if t.facts.matches:
        t.to_follow.set(NO_CARD)
    standing.open_deal(t)
    betting.ante(t)


def _deal_round(t: Layout, each: Value, seats: Value) -> None:
    t.asm.emit(Op.DEAL, t.stock, t.hand, each, d=t.dealer, e=t.asm.reg(seats))


def _hands(t: Layout) -> Value:
    """Gives the card that the dealer shows, if any."""
    asm, size = t.asm, t.dealt
    shown: Value = 0
    if t.setup.hand_size is s.Share.SUIT:
        for seat, suit in enumerate(t.suits()[: t.genome.player_count]):
            t.seat.set(seat)
            with asm.when(t.seat.bit().meets(t.active)):
                piles.move_openly(t, t.stock, t.my_hand, suit)
                if t.facts.blind:
                    asm.emit(Op.SHUFFLE, t.hand, d=t.seat)
    elif t.setup.turn_up is s.TurnUp.DEALER:
        _deal_round(t, size - 1, t.active)
        _deal_round(t, 1, asm.reg(t.active).without(t.dealer.bit()))
        shown = asm.value(Op.TOP, t.stock).bit()
        asm.take(t.stock, t.zone("shown"))
        asm.move(t.zone("shown"), (t.hand, t.dealer))
    else:
        _deal_round(t, size, t.active)
    if t.setup.house:
        house.deal(t, size)
    return shown


def _face_up_cards(t: Layout) -> None:
    asm = t.asm
    if t.setup.table_cards:
        asm.take(t.stock, t.table, t.setup.table_cards)
    if t.setup.turn_up in (None, s.TurnUp.DEALER):
        return
    with asm.block() as end:
        if t.facts.turns_up_once:
            asm.jump(end, t.who(t.facts.all(s.TrumpPhase)[0].by or s.Who.WINNER).ne(0))
        asm.take(t.stock, t.zone("turn_up"))
