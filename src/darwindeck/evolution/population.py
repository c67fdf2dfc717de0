"""The genetic algorithm, a generation at a time."""

import math
from collections.abc import Callable
from random import Random

from darwindeck.analysis.effort import SCREEN, SEARCH
from darwindeck.analysis.gates import paper_faults
from darwindeck.evolution.evaluation import ParallelFitnessEvaluator
from darwindeck.evolution.finishing import fit_length
from darwindeck.evolution.founders import founders
from darwindeck.evolution.kinship import is_new, rules_key
from darwindeck.evolution.operators import crossover, mutate
from darwindeck.evolution.selection import Candidate, best_and_different, tournament
from darwindeck.genome.schema import GameGenome

_ELITE_SHARE, _REMEASURED_SHARE = 0.25, 0.06
_CROSSOVER, _ANOTHER_MUTATION = 0.3, 0.4
_TRIES_PER_CHILD = 50


class Population:
    def __init__(self, size: int, players: int, evaluator: ParallelFitnessEvaluator, rng: Random) -> None:
        self.size, self.evaluator, self.rng = size, evaluator, rng
        self.founders = founders(players)
        self.members: list[Candidate] = []
        self.everyone: dict[GameGenome, Candidate] = {}
        """Every game measured so far, by its rules."""

    def advance(self) -> None:
        """Keeps the elite, and fills the other places with measured offspring."""
        elite = best_and_different(self.members, math.ceil(_ELITE_SHARE * self.size))
        self._remeasure(elite[: math.ceil(_REMEASURED_SHARE * self.size)])
        if any(member.valid for member in self.members):
            children = self._fresh(self._breed, self.size - len(elite), [])
        else:
            classics = self.rng.sample(list(self.founders.values()), min(len(self.founders), self.size // 6))
            children = self._fresh(self._vary_a_classic, self.size, classics)
        children = self.evaluator._map(fit_length, children)
        new = [Candidate(key) for key in dict.fromkeys(children) if key not in self.everyone]
        results = self.evaluator.evaluate([candidate.genome for candidate in new], self.rng.getrandbits(62))
        for candidate, result in zip(new, results, strict=True):
            candidate.results.append(result)
            self.everyone[candidate.genome] = candidate
        self.members = elite + new or self.members

    def _remeasure(self, leaders: list[Candidate]) -> None:
        """The best of many noisy scores is mostly luck, so the leaders have to earn their places again."""
        effort = SEARCH if self.evaluator._with_skill else SCREEN
        results = self.evaluator._measure([c.genome for c in leaders], effort, self.rng.getrandbits(62))
        for candidate, result in zip(leaders, results, strict=True):
            candidate.results.append(result)

    def _fresh(self, make: Callable[[], GameGenome], count: int, given: list[GameGenome]) -> list[GameGenome]:
        """Games that have not been seen and pass the gates that need no play, the given ones first."""
        children: dict[GameGenome, None] = {}
        for attempt in range(count * _TRIES_PER_CHILD):
            if len(children) == count:
                break
            child = rules_key(given[attempt] if attempt < len(given) else make())
            if child not in self.everyone and not any(paper_faults(child, self.evaluator._style)):
                children[child] = None
        return list(children)

    def _vary_a_classic(self) -> GameGenome:
        mother, father = self.rng.choices(list(self.founders.values()), k=2)
        return self._offspring(mutate(mother, self.rng), father)

    def _breed(self) -> GameGenome:
        mother = tournament(self.members, self.rng).genome
        # A classic is now and then the father, so that a mechanic that died out can come back.
        fathers = [tournament(self.members, self.rng).genome, self.rng.choice(list(self.founders.values()))]
        return self._offspring(mother, self.rng.choices(fathers, (2, 1))[0])

    def _offspring(self, mother: GameGenome, father: GameGenome) -> GameGenome:
        child = crossover(mother, father, self.rng) if self.rng.random() < _CROSSOVER else mutate(mother, self.rng)
        # Only new games can be published, so no child is left as a classic with a number changed.
        while self.rng.random() < _ANOTHER_MUTATION or not is_new(child, self.founders):
            child = mutate(child, self.rng)
        return child
