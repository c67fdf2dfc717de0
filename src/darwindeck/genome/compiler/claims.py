"""Cards played face down, claimed as a rank and perhaps challenged."""

from darwindeck.compiler.simulation_generated import Op, Sight
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import tables, verbs
from darwindeck.genome.compiler.assembler import Offer, Reg
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.language.cards import Rank


def face_down(t: Layout) -> Reg:
    return t.zone("face_down", Sight.OWNER, per_seat=True)


def pile(t: Layout) -> Reg:
    return t.zone("claimed_pile", Sight.NOBODY)


def claimable(t: Layout) -> Reg:
    """The ranks that may be claimed, a bit each; once claimed, that rank alone."""
    return t.counter("claimable", shown=True)


def claimant(t: Layout) -> Reg:
    return t.counter("claimant", shown=True)


def begin(t: Layout, rules: s.Claim) -> None:
    claimable(t).set(tables.rank_bits(t.setup.ranks[:1] if rules.rank is s.Claimable.NEXT else t.setup.ranks))


def _after(order: tables.Order, rules: s.Claim) -> tables.Table:
    offsets = {s.Claimable.NEXT: (1,), s.Claimable.NEAR: (-1, 0, 1), s.Claimable.ANY: range(len(order))}[rules.rank]

    def allowed(rank: Rank, _: str) -> int:
        return tables.rank_bits(order[(order.index(rank) + i) % len(order)] for i in offsets) if rank in order else 0

    return tables.by_card(allowed)


def claim(t: Layout, rules: s.Claim) -> None:
    """Follows SEAT's play."""
    asm, player = t.asm, t.asm.temp(t.seat)
    cards = (face_down(t), player)
    if rules.rank is not s.Claimable.NEXT:
        asm.ask(verbs.CLAIM, claimable(t), same_turn=True)
        claimable(t).set(asm.pick)
    claimant(t).set(player.bit())
    asm.note(Happening.CLAIMED, claimable(t))
    with asm.block() as settled:
        with asm.block() as challenged:
            others = t.others_holding()
            with asm.when(others.ne(0)):
                t.seat.set(asm.next_seat(player, others, t.reversed))
                with asm.each_seat(others, t.reversed), asm.block() as passed:
                    asm.choose([Offer(verbs.PASS, 1, passed), Offer(verbs.CHALLENGE, 1, challenged)])
            asm.emit(Op.HORIZON)
            asm.move(cards, pile(t))
            asm.jump(settled)
        t.risking.set(1)
        asm.emit(Op.HORIZON)
        t.risking.set(0)
        asm.show(cards)
        with asm.when(face_down(t)[player].without(claimable(t) * tables.EVERY_SUIT).ne(0)):
            t.seat.set(player)
        asm.note(Happening.TOOK_PILE, (face_down(t)[player] | pile(t)).count())
        asm.move(cards, t.my_hand)
        asm.move(pile(t), t.my_hand)
    t.seat.set(player)
    claimant(t).set(0)
    claimable(t).set(asm.through(Op.SPREAD, _after(t.setup.ranks, rules), claimable(t)))
