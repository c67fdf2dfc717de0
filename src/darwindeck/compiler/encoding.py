"""A compiled game as the Program message that the engine loads."""

from typing import Any

import flatbuffers
import numpy as np

from darwindeck.compiler import simulation_generated as wire
from darwindeck.compiler.statements import Statements
from darwindeck.compiler.stores import Layout
from darwindeck.compiler.text import Text
from darwindeck.language.cards import RANKS
from darwindeck.language.code import Label, Reg
from darwindeck.language.declarations import Lasts, Per, SeenBy
from darwindeck.language.kinds import Kind
from darwindeck.language.primitives.cards import FACE_UP

BYTECODE_VERSION = 3

_OPS = {name: code for name, code in vars(wire.Op).items() if name.isupper()}
_BLUFFS = frozenset({"wager", "challenge", "bluff"})
_WORD = (1 << 64) - 1
_SIGHTS = {SeenBy.EVERYONE: wire.Sight.EVERYONE, SeenBy.OWNER: wire.Sight.OWNER, SeenBy.NOBODY: wire.Sight.NOBODY}
_SCORED = {
    "sum": wire.Scored.SUM,
    "pairs": wire.Scored.PAIRS,
    "runs": wire.Scored.RUNS,
    "flush": wire.Scored.FLUSH,
    "shared suit": wire.Scored.SHARED_SUIT,
}


def _words(lines: list[Any]) -> list[int]:
    instructions: list[Any] = []
    for line in lines:
        if type(line) is Label:
            line.at = len(instructions)
        else:
            instructions.append(line)
    words: list[int] = []
    for op, a, b, x, d, e, j in instructions:
        c, k = (x, 0) if type(x) is Reg else (0, x & _WORD)
        words += _OPS[op] | a << 8 | b << 16 | c << 24 | d << 32 | e << 40 | (j if type(j) is int else j.at) << 48, k
    return words


def _argument(kind: Kind | None) -> int:
    return int(getattr(wire.Argument, kind.name if kind else "NONE"))


def _pattern(word: Any, *sizes: Any) -> wire.PatternT:
    if word == "sets":
        return wire.PatternT(sorted(sizes, reverse=True), 0, 0)
    return wire.PatternT([], sizes[0] * ("run" in word), sizes[0] * ("flush" in word))


def encode(c: Statements, layout: Layout, features: Label, text: Text) -> bytes:
    rules, stores = c.rules, layout.stores
    code = np.array(_words(c.code.lines), dtype=np.uint64)
    patterns, top_rank_turns = c.patterns or ((), False)
    program = wire.ProgramT(
        version=BYTECODE_VERSION,
        players=rules.players,
        sides=rules.sides,
        guesses=c.guesses,
        deck=rules.deck,
        code=code,
        tables=np.array(list(c.code.tables), dtype=np.int64).ravel(),
        zones=[
            wire.ZoneT(
                name=zone.name,
                seenBy=_SIGHTS[zone.seen_by],
                ordered=zone.ordered,
                perSeat=zone.per is Per.SEAT,
                spent=zone.spent,
                places=zone.places or 0,
                perSide=zone.per is Per.SIDE,
                lasts=zone.lasts is Lasts.GAME,
            )
            for zone in text.zones
        ],
        counters=[
            wire.CounterT(
                name=store.name,
                register=store.first,
                perSeat=store.per is not None,
                places=store.places * (store.places > 1),
                could=store.could.first if store.could else 0,
            )
            for store in (stores[counter.name] for counter in text.counters)
        ],
        verbs=[
            wire.VerbT(one.name, _argument(one.argument), one.secret, bool(one.tags & _BLUFFS)) for one in text.verbs
        ],
        patterns=[_pattern(*pattern) for pattern in patterns],
        turningRank=len(rules.ranks) * top_rank_turns,
        countings=[
            wire.CountingT([wire.CombinationT(_SCORED[str(word)], *numbers) for word, *numbers in counting])
            for counting in c.countings
        ],
        featuresAt=features.at,
        score=stores[rules.score].first,
        lowWins=rules.low_wins,
        dealFrom=layout.deal_from,
        scratchFrom=layout.scratch_from,
        registers=c.code.peak + (c.code.peak == layout.scratch_from),
        heights=np.array([rules.ranks.index(rank) if rank in rules.ranks else 0 for rank in RANKS], dtype=np.uint8),
        faceUp=stores[FACE_UP].first if rules.turns_cards else 0,
        text=text.to_json(),
        stakes=any("wager" in verb.tags for verb in text.verbs),
    )
    builder = flatbuffers.Builder(32 * 1024)
    builder.Finish(program.Pack(builder))
    return bytes(builder.Output())
