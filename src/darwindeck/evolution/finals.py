"""From everything that a run measured to the games that it publishes."""

from dataclasses import dataclass, replace

from darwindeck.analysis.effort import PUBLISH, SELECT
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.finishing import prune
from darwindeck.evolution.kinship import NOVEL, differences, nearest, novelty
from darwindeck.evolution.names import name_for
from darwindeck.evolution.population import Population
from darwindeck.evolution.selection import Candidate, best_and_different
from darwindeck.genome.schema import GameGenome

_FINALISTS_PER_PLACE = 2


@dataclass(frozen=True)
class RankedGame:
    genome: GameGenome
    fitness: FitnessMetrics
    nearest_seed: str
    differences: tuple[str, ...]


def hold_finals(population: Population, places: int, scale: float) -> list[RankedGame]:
    """Prunes and re-measures the best new games, and measures the winners once more for publication.

    The published figures come from deals that played no part in choosing the games. A game that
    fails a gate at either stage gives its place to the next.
    """
    evaluator, rng, classics = population.evaluator, population.rng, population.founders

    waiting = [c for c in population.everyone.values() if c.valid and novelty(c.genome, classics) >= NOVEL]
    entered: set[GameGenome] = set()
    finalists: list[Candidate] = []
    published: dict[GameGenome, FitnessMetrics] = {}
    while len(published) < places and (waiting or finalists):
        short = places - len(published)
        if len(finalists) < short and waiting:
            called = best_and_different(waiting, _FINALISTS_PER_PLACE * short)
            waiting = [c for c in waiting if c not in called]
            pruned = dict.fromkeys(evaluator._map(prune, [c.genome for c in called]))
            genomes = [genome for genome in pruned if genome not in entered and novelty(genome, classics) >= NOVEL]
            entered.update(genomes)
            results = evaluator._measure(genomes, SELECT.scaled(scale), rng.getrandbits(62))
            finalists += [
                Candidate(g, results=[result]) for g, result in zip(genomes, results, strict=True) if result.valid
            ]
            continue
        winners = [c.genome for c in best_and_different(finalists, short)]
        finalists = [c for c in finalists if c.genome not in winners]
        results = evaluator._measure(winners, PUBLISH.scaled(scale), rng.getrandbits(62))
        published |= {genome: result for genome, result in zip(winners, results, strict=True) if result.valid}

    games: list[RankedGame] = []
    for genome, fitness in sorted(published.items(), key=lambda entry: -entry[1].total_fitness):
        classic, name = nearest(genome, classics), name_for(genome, [game.genome.name for game in games])
        games.append(
            RankedGame(replace(genome, name=name), fitness, classic, tuple(differences(genome, classics[classic])))
        )
    return games
