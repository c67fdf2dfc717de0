"""Whether a genome can be played, and the program that it compiles to if it can."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass

from darwindeck.compiler.program import Compiled, compile_rules
from darwindeck.genome.adjustments import Adjustments
from darwindeck.genome.checks import incoherences, structural_faults
from darwindeck.genome.expansion import core_genome, expand
from darwindeck.genome.player_counts import at_count
from darwindeck.genome.player_counts import for_players as for_players
from darwindeck.genome.player_counts import player_counts as player_counts
from darwindeck.genome.root import GameGenome
from darwindeck.language.fault import Fault, GenomeError, Mend
from darwindeck.language.fields import as_written
from darwindeck.language.rules import Rules
from darwindeck.language.syntax import RuleError
from darwindeck.mechanisms.facts import facts_of


@dataclass(frozen=True)
class CoherenceResult:
    violations: list[str]

    @property
    def coherent(self) -> bool:
        return not self.violations


class SemanticCoherenceChecker:
    def check(self, genome: GameGenome) -> CoherenceResult:
        return CoherenceResult(told(genome, incoherences(facts_of(genome))))


def told(genome: GameGenome, found: Iterator[Fault]) -> list[str]:
    return [str(fault._replace(path=as_written(genome, fault.path))) for fault in found]


@functools.lru_cache(maxsize=1024)
def expanded(genome: GameGenome) -> Rules:
    """Of a genome whose parts have no faults. Raises RuleError."""
    return expand(facts_of(genome))


@functools.lru_cache(maxsize=512)
def _compiled(genome: GameGenome, for_learning: bool) -> Compiled | Fault:
    """Checking the core and compiling it are one pass, whose result serves whoever next asks for either."""
    try:
        return compile_rules(expanded(genome), for_learning)
    except RuleError as error:
        return Fault(error.mechanism if error.path is None else error.path, str(error))


def faults_of_parts(genome: GameGenome) -> Iterator[Fault]:
    """Those that its mechanisms find, without compiling it."""
    f = facts_of(genome)
    yield from structural_faults(f)
    yield from incoherences(f)


def faults_in_play(genome: GameGenome) -> Iterator[Fault]:
    """Those that would keep random players from it, at its own table."""
    return _at_its_count(genome, False)


def compile_for_random_play(genome: GameGenome) -> Compiled:
    """Raises GenomeError."""
    if found := told(genome, faults_in_play(genome)):
        raise GenomeError(found)
    compiled = _compiled(genome, False)
    assert isinstance(compiled, Compiled)
    return compiled


def _at_its_count(genome: GameGenome, for_learning: bool = True) -> Iterator[Fault]:
    sound = True
    for fault in faults_of_parts(genome):
        sound = False
        yield fault
    if sound and isinstance(compiled := _compiled(genome, for_learning), Fault):
        yield compiled


def faults(genome: GameGenome) -> Iterator[Fault]:
    """Everything that keeps a genome from being played: structure, then sense, then the types of its expressions.

    A sound game is then checked for each other number of players in its range.
    """
    sound = True
    for fault in _at_its_count(genome):
        sound = False
        yield fault
    for count in player_counts(genome) if sound else ():
        try:
            found = list(_at_its_count(at_count(genome, count))) if count != genome.player_count else []
        except GenomeError as error:
            yield from (Fault(("other_counts", str(count)), str(problem)) for problem in error.problems)
            return
        narrower: Mend = {("player_range",): (), ("except_counts",): (), ("other_counts",): Adjustments()}
        for fault in found:
            yield Fault(fault.path, f"with {count} players, {fault.message}; or narrow player_range", narrower)
        if found:
            return


def is_playable(genome: GameGenome) -> bool:
    return next(faults(genome), None) is None


def require_playable(genome: GameGenome, source: str = "") -> None:
    if found := told(genome, faults(genome)):
        raise GenomeError(found, source)


@functools.lru_cache(maxsize=256)
def compile_genome(genome: GameGenome) -> Compiled:
    """For its `player_count`. Raises GenomeError if the genome is not valid and coherent."""
    if found := told(genome, _at_its_count(genome)):
        raise GenomeError(found)
    compiled = _compiled(genome, True)
    assert isinstance(compiled, Compiled)
    return compiled


def in_the_core(genome: GameGenome) -> GameGenome:
    """The game with every mechanism expanded, for its `player_count`."""
    return core_genome(genome, compile_genome(genome))
