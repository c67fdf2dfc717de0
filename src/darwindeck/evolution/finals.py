"""From everything that a run measured to the games that it publishes."""

from dataclasses import dataclass, replace

from darwindeck.analysis.effort import PUBLISH, SELECT
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.evolution.finishing import prune
from darwindeck.evolution.kinship import differences, is_new, nearest
from darwindeck.evolution.names import name_for
from darwindeck.evolution.population import Population
from darwindeck.evolution.selection import Candidate, best_and_different
from darwindeck.genome.schema import GameGenome

_FINALISTS_PER_PLACE = 2
_MOST_EXTRA_BROODS = 15


@dataclass(frozen=True)
class RankedGame:
    genome: GameGenome
    fitness: FitnessMetrics
    nearest_seed: str
    differences: tuple[str, ...]


def hold_finals(population: Population, places: int, scale: float) -> list[RankedGame]:
    """Prunes and re-measures the best new games, and measures the winners once more for publication.

    The published figures come from deals that played no part in choosing the games. A game that
    fails a gate at either stage gives its place to the next. If a small run has no next, it
    breeds on until it has published as many games as its population holds.
    """
    evaluator, rng, classics = population.evaluator, population.rng, population.founders

    called: set[Candidate] = set()
    entered: set[GameGenome] = set()
    finalists: list[Candidate] = []
    published: dict[GameGenome, FitnessMetrics] = {}
    extra_broods = 0
    while short := places - len(published):
        waiting = [
            c for c in population.everyone.values() if c.valid and c not in called and is_new(c.genome, classics)
        ]
        if not waiting and not finalists:
            if len(published) >= population.size or extra_broods == _MOST_EXTRA_BROODS:
                break
            extra_broods += 1
            population.advance()
            continue
        if len(finalists) < short and waiting:
            best = best_and_different(waiting, _FINALISTS_PER_PLACE * short)
            called.update(best)
            pruned = dict.fromkeys(evaluator._map(prune, [c.genome for c in best]))
            genomes = [genome for genome in pruned if genome not in entered and is_new(genome, classics)]
            entered.update(genomes)
            results = evaluator._measure(genomes, SELECT.scaled(scale), rng.getrandbits(62))
            finalists += [Candidate(g, [result]) for g, result in zip(genomes, results, strict=True) if result.valid]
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
