"""Cards laid down together: melds, lay-offs and books."""

from collections.abc import Callable, Iterator
from functools import partial

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import effects, scoring, tables, verbs
from darwindeck.genome.compiler.assembler import Reg, Verb
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Happening
from darwindeck.mechanisms.scoring.hand_values import Method


def spare(t: Layout) -> Reg:
    """1 while the mover holds a card more than they will keep."""
    return t.counter("spare")


def arranges(t: Layout) -> bool:
    return t.facts.has(s.Meld) or t.facts.method is Method.DEADWOOD


def draws_then_discards(t: Layout, phase: s.PlayPhase) -> bool:
    """Whether hands are improved for melds a card at a time."""
    first, *later = phase.turn
    discards = any(isinstance(one, s.DiscardCard) for step in later for one in step.one_of)
    return arranges(t) and discards and any(isinstance(one, s.DrawCard) for one in first.one_of)


def _sets(t: Layout) -> Reg:
    return t.zone("sets")


def _runs(t: Layout) -> Reg:
    return t.zone("runs")


def _to_sets(t: Layout) -> Reg:
    return t.asm.through(Op.SPREAD, tables.SAME_RANK, _sets(t))


def _to_runs(t: Layout) -> Reg:
    return t.asm.through(Op.SPREAD, tables.in_suit(t.setup.ranks, -1, 1), _runs(t))


def can_lay_off(t: Layout) -> Reg:
    return _to_sets(t) | _to_runs(t)


def options(t: Layout, action: s.Meld | s.LayOff, hand: Reg) -> Iterator[tuple[Verb, Reg, Callable[[], None]]]:
    asm = t.asm
    if isinstance(action, s.LayOff):
        yield verbs.ADD, hand & _to_sets(t), lambda: asm.move(t.my_hand, _sets(t), asm.pick)
        yield verbs.EXTEND, hand & _to_runs(t), lambda: asm.move(t.my_hand, _runs(t), asm.pick)
        return
    if action.only is not s.MeldKind.RUN:
        yield verbs.SET, asm.through(Op.HAVING, tables.SAME_RANK, hand, s.MELD_SIZE), partial(_meld_set, t)
    if action.only is not s.MeldKind.SET:
        yield verbs.RUN, t.run_starts(hand, s.MELD_SIZE), partial(_meld_run, t)


def _meld_set(t: Layout) -> None:
    asm = t.asm
    rank = asm.through(Op.LOOKUP, tables.SAME_RANK, asm.arg)
    asm.move(t.my_hand, _sets(t), asm.pick)
    with asm.repeat(s.MELD_SIZE - 1):
        asm.ask(verbs.SET, t.hand[t.seat] & rank, same_turn=True)
        asm.move(t.my_hand, _sets(t), asm.pick)
    _completed(t, _sets(t) & rank)


def _meld_run(t: Layout) -> None:
    cards = t.asm.through(Op.LOOKUP, tables.in_suit(t.setup.ranks, *range(s.MELD_SIZE)), t.asm.arg)
    t.asm.move(t.my_hand, _runs(t), cards)
    _completed(t, cards)


def _completed(t: Layout, cards: Reg) -> None:
    scoring.score_cards(t, s.ScoringTrigger.SET_COMPLETE, cards)
    effects.trigger(t, None, s.Event.SET_COMPLETE, cards)


def lay_books(t: Layout) -> None:
    asm, size = t.asm, t.genome.books
    if size is None:
        return
    with t.from_here(t.active), asm.loop() as none_left:
        full = asm.through(Op.HAVING, tables.SAME_RANK, t.hand[t.seat], size)
        asm.jump(none_left, full.eq(0))
        rank, book = full & asm.through(Op.SPREAD, tables.SAME_RANK, full.lowest()), asm.temp(0)
        with asm.repeat(size):
            book |= rank.without(book).lowest()
        asm.move(t.my_hand, (t.won, t.seat), book)
        asm.note(Happening.BOOK, book)
        _completed(t, book)
