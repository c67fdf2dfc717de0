"""The frame of a game: the deal, the phases in order, the reckoning, and the next deal."""

from dataclasses import dataclass

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.coherence import require_playable
from darwindeck.genome.compiler import betting, effects, hands, house, phases, scoring, standing, trumps
from darwindeck.genome.compiler.assembler import Label, Life, Verb
from darwindeck.genome.compiler.deal import deal
from darwindeck.genome.compiler.encoding import encode
from darwindeck.genome.compiler.features import Features
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.notes import Note
from darwindeck.genome.compiler.play import play


@dataclass(frozen=True)
class Compiled:
    bytecode: bytes
    verbs: tuple[Verb, ...]
    notes: tuple[Note, ...]
    zones: tuple[tuple[str, int | None], ...]
    """The name of each zone and the seat whose it is, in the order of their registers."""


def compile_genome(genome: s.GameGenome) -> Compiled:
    """Raises GenomeError if the genome is not valid and coherent."""
    require_playable(genome)
    t = Layout(genome)
    asm = t.asm
    if t.facts.bets:
        with t.around(t.everyone):
            t.score[t.seat] = t.setup.starting_chips
    with asm.loop():
        deal(t)
        with asm.block() as unscored:
            with asm.block() as showdown:
                for i, phase in enumerate(t.facts.phases):
                    t.counter("phase", shown=True).set(i)
                    _phase(t, phase, showdown, unscored)
            if t.facts.showdown:
                hands.showdown(t, t.facts.showdown)
            scoring.score_deal(t)
        standing.settle(t)
        standing.end_game_if_due(t)
        t.dealer.set(t.first_of(standing.in_the_game(t)))
        asm.emit(Op.END_DEAL)
    features = asm.mark()
    Features(t).lower()
    asm.jump(features)
    zones = tuple(
        (reg.name, seat)
        for reg in asm.named.values()
        if reg.life is Life.ZONE
        for seat in (range(genome.player_count) if reg.per_seat else [None])
    )
    return Compiled(encode(t, features), tuple(asm.verbs), tuple(asm.notes), zones)


def _phase(t: Layout, phase: s.Phase, showdown: Label, unscored: Label) -> None:
    """A phase may cut the deal short, by going to the showdown or past all scoring."""
    match phase:
        case s.PassPhase():
            phases.pass_cards(t, phase)
        case s.TributePhase():
            phases.tribute(t, phase)
        case s.BidPhase():
            phases.bid(t, phase)
        case s.TrumpPhase():
            trumps.name_trumps(t, phase, unscored)
        case s.RevealPhase():
            phases.reveal(t, phase)
        case s.BettingPhase() if t.setup.house:
            house.take_stakes(t, phase, showdown)
        case s.BettingPhase():
            betting.betting_round(t, phase, unscored)
        case s.PlayPhase():
            play(t, phase)
        case s.ShowdownPhase():
            return
        case _:
            raise NotImplementedError(phase)
    if t.facts.has(s.EndDeal):
        t.asm.jump(showdown, effects.deal_ends(t).ne(0))
