"""The frame of a game: the deal, the phases in order, the reckoning, and the next deal."""

from dataclasses import dataclass

import flatbuffers
import numpy as np

from darwindeck.genome import schema as s
from darwindeck.genome import simulation_generated as wire
from darwindeck.genome.cards import card_mask
from darwindeck.genome.coherence import require_playable
from darwindeck.genome.compiler import betting, layout, phases, scoring
from darwindeck.genome.compiler.assembler import Label, Life, Reg, Verb
from darwindeck.genome.compiler.features import Features
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.linker import link
from darwindeck.genome.facts import PotRule
from darwindeck.genome.simulation_generated import Op, Outcome

BYTECODE_VERSION = 1


@dataclass(frozen=True)
class Compiled:
    bytecode: bytes
    verbs: tuple[Verb, ...]


def compile_genome(genome: s.GameGenome) -> Compiled:
    """Raises GenomeError if the genome is not valid and coherent."""
    require_playable(genome)
    t = Layout(genome)
    asm = t.asm
    if t.facts.bets:
        with t.around(t.everyone):
            t.score[t.seat] = t.setup.starting_chips
    with asm.loop():
        _deal(t)
        with asm.block() as uncontested:
            for phase in t.facts.phases:
                _phase(t, phase, uncontested)
            scoring.score_deal(t)
        _settle(t)
        _end_game_if_due(t)
        t.dealer.set(asm.next_seat(t.dealer, t.score.holders() if t.facts.bets else t.everyone))
        asm.emit(Op.END_DEAL)
    features = asm.mark()
    Features(t).lower()
    asm.jump(features)
    return Compiled(_encode(t, features), tuple(asm.verbs))


def _deal(t: Layout) -> None:
    asm, setup = t.asm, t.setup
    asm.emit(Op.NEW_DEAL, t.stock)
    if t.facts.bets:
        asm.reg(t.active).set(t.score.holders())
    asm.emit(Op.DEAL, t.stock, t.hand, setup.hand_size, d=t.dealer, e=asm.reg(t.active))
    if setup.table_cards:
        asm.take(t.stock, t.table, setup.table_cards)
    if setup.turn_up:
        asm.take(t.stock, t.zone("turn_up"))
    t.seat.set(t.dealer)
    asm.emit(Op.DEALT)

    if setup.trump is s.Trump.TURN_UP:
        turned = asm.through(Op.BEST, t.rank_table, t.zone("turn_up"))
        asm.reg(t.trump).set(asm.through(Op.LOOKUP, layout.SAME_SUIT, turned))
    elif setup.trump:
        asm.reg(t.trump).set(card_mask(suits=setup.trump))
    if setup.turn_up in (s.TurnUp.DISCARD, s.TurnUp.TABLE):
        asm.move(t.zone("turn_up"), t.discard if setup.turn_up is s.TurnUp.DISCARD else t.table)
    if t.genome.contract:
        with t.around(t.everyone):
            t.bids[t.seat] = phases.NO_BID
    betting.ante(t)


def _phase(t: Layout, phase: s.Phase, uncontested: Label) -> None:
    match phase:
        case s.PassPhase():
            phases.pass_cards(t, phase)
        case s.BidPhase():
            phases.bid(t, phase)
        case s.BettingPhase():
            betting.betting_round(t, phase, uncontested)
        case s.PlayPhase():
            phases.play(t, phase)
        case s.ShowdownPhase():
            scoring.showdown(t, phase)


def _settle(t: Layout) -> None:
    """Adds the deal's result to the score, for goals other than points."""
    asm, goal = t.asm, t.facts.goal
    if goal is s.Goal.MOST_CHIPS:
        asm.emit(Op.HORIZON)
        if t.facts.pot_rule is PotRule.FEWEST_CARDS:
            with t.around():
                scoring.merit(t)[t.seat] = -t.hand[t.seat].count()
        betting.share_pot(t, t.points if t.facts.pot_rule is PotRule.POINTS else scoring.merit(t))
    elif goal is s.Goal.MOST_CAPTURED:
        with t.around():
            t.score.add(t.seat, t.won[t.seat].count())
    elif goal is s.Goal.EMPTY_HAND:
        with t.around(), asm.when(t.hand[t.seat].eq(0)):
            t.score.add(t.seat, 1)
    elif goal is s.Goal.CAPTURE_ALL:
        holders = t.holding_cards()
        with asm.when(holders.count().eq(1)):
            t.score.add(asm.next_seat(t.dealer, holders), 1)


def _end_game_if_due(t: Layout) -> None:
    asm, ending = t.asm, t.genome.win_conditions
    t.deals_done += 1
    highest = t.score.leaders(t.everyone)
    top_score = t.score[asm.next_seat(t.dealer, highest)]
    with asm.block() as play_on:
        with asm.block() as due:
            if t.facts.deal_limit:
                asm.jump(due, t.deals_done.ge(t.facts.deal_limit))
            if ending.target:
                asm.jump(due, top_score.ge(ending.target))
            if t.facts.bets:
                asm.jump(due, t.score.holders().count().eq(1))
            asm.jump(play_on)
        winners = _lowest(t) if ending.goal is s.Goal.LOW_SCORE else highest
        with asm.when(winners.count().eq(1)):
            asm.emit(Op.END_GAME, Outcome.WIN, x=winners)
        if ending.play_off_ties:
            return
        if ending.goal in (s.Goal.EMPTY_HAND, s.Goal.CAPTURE_ALL):
            with asm.when(top_score.eq(0)):  # every deal stalled
                asm.emit(Op.END_GAME, Outcome.CAPPED)
        asm.emit(Op.END_GAME, Outcome.DRAW, x=winners)


def _lowest(t: Layout) -> Reg:
    with t.around(t.everyone):
        scoring.merit(t)[t.seat] = -t.score[t.seat]
    return scoring.merit(t).leaders(t.everyone)


def _encode(t: Layout, features: Label) -> bytes:
    asm, evaluation = t.asm, t.genome.hand_evaluation
    linked = link(asm, t.genome.player_count)
    registers = asm.named.values()
    program = wire.ProgramT(
        version=BYTECODE_VERSION,
        players=t.genome.player_count,
        deck=t.facts.deck,
        code=np.array(linked.words, dtype=np.uint64),
        tables=np.array(list(asm.tables), dtype=np.int64).ravel(),
        zones=[wire.ZoneT(r.name, r.sight, r.ordered, r.per_seat) for r in registers if r.life is Life.ZONE],
        counters=[wire.CounterT(r.name, r.number, r.per_seat) for r in registers if r.shown],
        verbs=[wire.VerbT(*verb) for verb in asm.verbs],
        patterns=[
            wire.PatternT(sorted(pattern.sets, reverse=True), pattern.run or 0, pattern.flush or 0)
            for pattern in (evaluation.patterns if evaluation else ())
        ],
        turningRank=len(t.setup.ranks) if evaluation and evaluation.top_rank_turns else 0,
        featuresAt=features.at,
        score=t.score.number,
        lowWins=t.facts.goal is s.Goal.LOW_SCORE,
        dealFrom=linked.deal_from,
        scratchFrom=linked.scratch_from,
        registers=linked.registers,
    )
    builder = flatbuffers.Builder(16 * 1024)
    builder.Finish(program.Pack(builder))
    return bytes(builder.Output())
