"""Gives registers their numbers, and packs instructions into words."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from darwindeck.compiler.simulation_generated import Op, Register
from darwindeck.genome.compiler.assembler import Assembler, Instruction, Label, Life, Reg

_WORD = (1 << 64) - 1
_NO_FALL_THROUGH = (Op.JUMP, Op.END_GAME)


@dataclass(frozen=True)
class Linked:
    words: list[int]
    deal_from: int
    scratch_from: int
    registers: int


def link(asm: Assembler, players: int) -> Linked:
    starts, free = {}, int(Register.FIRST_ZONE)
    for life in (Life.ZONE, Life.GAME, Life.DEAL):
        starts[life] = free
        for reg in asm.named.values():
            if reg.life is life:
                reg.number = free
                free += players if reg.per_seat else 1

    _drop_copies(asm)
    live_after = _liveness(asm.code)
    slots = _colour(asm.code, live_after)
    for reg, slot in slots.items():
        reg.number = free + slot

    words: list[int] = []
    for instruction, live in zip(asm.code, live_after, strict=True):
        if instruction.op == Op.CHOOSE:
            instruction.x = sum({1 << slots[reg] for reg in live})
        words += _pack(instruction)
    return Linked(words, starts[Life.DEAL], free, free + max(slots.values(), default=0) + 1)


def _written(i: Instruction) -> Reg | None:
    return i.a if isinstance(i.a, Reg) and i.a.life is Life.SCRATCH and i.op != Op.EACH else None


def _read(i: Instruction) -> set[Reg]:
    operands = (i.b, i.x, i.d, i.e, i.a if i.op == Op.EACH else 0)
    return {value for value in operands if isinstance(value, Reg) and value.life is Life.SCRATCH}


def _successors(code: list[Instruction], at: int) -> Iterator[int]:
    instruction = code[at]
    if instruction.op not in _NO_FALL_THROUGH:
        yield at + 1
    if isinstance(instruction.j, Label):
        yield instruction.j.at
    # An offer's move is made at the CHOOSE that follows it.
    while instruction.op == Op.CHOOSE and code[at - 1].op == Op.OFFER:
        at -= 1
        target = code[at].j
        assert isinstance(target, Label)
        yield target.at


def _liveness(code: list[Instruction]) -> list[set[Reg]]:
    """The scratch registers whose values are still needed after each instruction."""
    edges = [list(_successors(code, at)) for at in range(len(code))]
    uses = [(_read(instruction), {_written(instruction)}) for instruction in code]
    before: list[set[Reg]] = [set() for _ in code]
    after: list[set[Reg]] = [set() for _ in code]
    sources: list[list[int]] = [[] for _ in code]
    for at, successors in enumerate(edges):
        for successor in successors:
            sources[successor].append(at)
    due = list(range(len(code)))
    while due:
        at = due.pop()
        if (needed := uses[at][0] | (after[at] - uses[at][1])) != before[at]:
            before[at] = needed
            for source in sources[at]:
                after[source] |= needed
                due.append(source)
    return after


def _drop_copies(asm: Assembler) -> None:
    """Turns `t = b + c; a = t` into `a = b + c` where nothing else mentions t."""
    mentions: dict[Reg, int] = {}
    for instruction in asm.code:
        for reg in _read(instruction):
            mentions[reg] = mentions.get(reg, 0) + 1
    targets = {label.at for label in asm.labels}
    kept: list[Instruction] = []
    moved_to = []
    for at, instruction in enumerate(asm.code):
        moved_to.append(len(kept))
        source = _written(kept[-1]) if kept else None
        if instruction.op == Op.SET and instruction.x is source and mentions[source] == 1 and at not in targets:
            kept[-1].a = instruction.a
        else:
            kept.append(instruction)
    for label in asm.labels:
        label.at = moved_to[label.at]
    asm.code = kept


def _colour(code: list[Instruction], live_after: list[set[Reg]]) -> dict[Reg, int]:
    """Shares a slot among scratch registers that are never needed at the same time."""
    clashes: dict[Reg, set[Reg]] = {}
    for instruction, live in zip(code, live_after, strict=True):
        if reg := _written(instruction):
            clashes.setdefault(reg, set()).update(live - {reg})
    for reg, others in clashes.items():
        for other in others:
            clashes[other].add(reg)
    slots: dict[Reg, int] = {}
    for reg, others in clashes.items():
        taken = {slots.get(other) for other in others}
        slots[reg] = next(slot for slot in itertools.count() if slot not in taken)
    return slots


def _pack(i: Instruction) -> tuple[int, int]:
    c, k = (i.x, 0) if isinstance(i.x, Reg) else (0, i.x)
    fields = bytes([value.number if isinstance(value, Reg) else value for value in (i.op, i.a, i.b, c, i.d, i.e)])
    j = i.j.at if isinstance(i.j, Label) else i.j
    return int.from_bytes(fields, "little") | j << 48, k & _WORD
