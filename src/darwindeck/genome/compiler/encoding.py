"""A lowered game as the Program message that the engine loads."""

import flatbuffers
import numpy as np

from darwindeck.compiler import simulation_generated as wire
from darwindeck.genome import schema as s
from darwindeck.genome.compiler.assembler import Label, Life
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.linker import link
from darwindeck.language.cards import RANKS

BYTECODE_VERSION = 2
_GUESSES_AT_AN_ANSWER = 8


def _combination(t: Layout, one: s.Combination) -> wire.CombinationT:
    match one:
        case s.SumTo():
            return wire.CombinationT(wire.Scored.SUM, one.total, one.points)
        case s.Pairs():
            return wire.CombinationT(wire.Scored.PAIRS, 0, one.points)
        case s.Runs():
            return wire.CombinationT(wire.Scored.RUNS, one.least, one.points)
        case s.Flush():
            return wire.CombinationT(wire.Scored.FLUSH, 0, one.points)
        case s.TableSuit():
            return wire.CombinationT(wire.Scored.SHARED_SUIT, t.setup.ranks.index(one.rank) + 1, one.points)
        case _:
            raise NotImplementedError(one)


def encode(t: Layout, features: Label) -> bytes:
    asm, evaluation = t.asm, t.genome.hand_evaluation
    linked = link(asm, t.genome.player_count)
    registers = asm.named.values()
    spent = {"discard"} if t.genome.books else {"discard", "won"}  # books lie face up
    program = wire.ProgramT(
        version=BYTECODE_VERSION,
        players=t.genome.player_count,
        sides=t.facts.sides,
        guesses=_GUESSES_AT_AN_ANSWER if t.facts.has(s.Ask) else 1,
        deck=t.facts.deck,
        code=np.array(linked.words, dtype=np.uint64),
        tables=np.array(list(asm.tables), dtype=np.int64).ravel(),
        zones=[
            wire.ZoneT(r.name, r.sight, r.ordered, r.per_seat, r.name in spent)
            for r in registers
            if r.life is Life.ZONE
        ],
        counters=[wire.CounterT(r.name, r.number, r.per_seat) for r in registers if r.shown],
        verbs=[wire.VerbT(verb.name, verb.argument, secret=verb.argument == wire.Argument.CARD) for verb in asm.verbs],
        patterns=[
            wire.PatternT(sorted(pattern.sets, reverse=True), pattern.run or 0, pattern.flush or 0)
            for pattern in (evaluation.patterns if evaluation else ())
        ],
        turningRank=len(t.setup.ranks) if evaluation and evaluation.top_rank_turns else 0,
        countings=[wire.CountingT([_combination(t, one) for one in counting]) for counting in t.countings],
        featuresAt=features.at,
        score=t.score.number,
        lowWins=t.facts.goal is s.Goal.LOW_SCORE,
        dealFrom=linked.deal_from,
        scratchFrom=linked.scratch_from,
        registers=linked.registers,
        heights=[t.setup.ranks.index(rank) if rank in t.setup.ranks else 0 for rank in RANKS],
    )
    builder = flatbuffers.Builder(16 * 1024)
    builder.Finish(program.Pack(builder))
    return bytes(builder.Output())
