"""The best few games of each niche, so that one lucky kind cannot crowd out the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from darwindeck.evolution.candidate import Candidate, Niche
from darwindeck.evolution.distance import NEW_RULES, distance

_PER_NICHE = 3
_MAKES, _EMPTY = 9, 0.45  # how many a shelf draws on, and the fitness of a place that none has taken
_ALWAYS_KEPT = 20  # a style that fixes the family has too few niches to fill the finals


@dataclass
class Archive:
    members: list[Candidate] = field(default_factory=list)
    """Best first."""

    @property
    def niches(self) -> dict[Niche, Candidate]:
        """The best of each."""
        return {candidate.niche: candidate for candidate in reversed(self.members)}

    @property
    def best_of_each_make(self) -> list[Candidate]:
        """Best first. A make is a set of mechanisms, which many library games may share."""
        return sorted({c.make: c for c in reversed(self.members)}.values(), key=lambda c: -c.merit)

    def bars(self) -> defaultdict[tuple[str, ...], float]:
        """For each make, the worth that a newcomer must beat to add to the archive's best."""
        best = {c.make: c.worth for c in self.best_of_each_make}
        floor = [*sorted(best.values(), reverse=True), *[_EMPTY] * _MAKES][_MAKES - 1]
        return defaultdict(lambda: floor, {make: max(floor, value) for make, value in best.items()})

    def update(self, newcomers: Iterable[Candidate], least_apart: int = NEW_RULES) -> None:
        """Members that have been measured again are judged afresh too. Of near copies, the best alone stays."""
        ranked = sorted((c for c in (*self.members, *newcomers) if c.valid), key=lambda c: -c.merit)
        held = Counter[Niche]()
        self.members = []
        for candidate in ranked:
            has_room = held[candidate.niche] < _PER_NICHE or len(self.members) < _ALWAYS_KEPT
            if has_room and all(distance(candidate.live, other.live) >= least_apart for other in self.members):
                held[candidate.niche] += 1
                self.members.append(candidate)
