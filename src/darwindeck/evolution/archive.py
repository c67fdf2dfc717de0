"""The best few games of each niche, so that one lucky kind cannot crowd out the rest."""

from collections.abc import Iterable

from darwindeck.evolution.candidate import Candidate, Niche
from darwindeck.evolution.kinship import NEW_RULES, distance

_PER_NICHE = 3


class Archive:
    def __init__(self) -> None:
        self.niches: dict[Niche, list[Candidate]] = {}
        """Best first."""

    @property
    def members(self) -> list[Candidate]:
        """Best first."""
        return sorted((c for held in self.niches.values() for c in held), key=lambda c: -c.merit)

    def update(self, newcomers: Iterable[Candidate]) -> None:
        """Members that have been measured again are judged afresh too. Of near copies, the best alone stays."""
        ranked = sorted((c for c in (*self.members, *newcomers) if c.valid), key=lambda c: -c.merit)
        self.niches = {}
        for candidate in ranked:
            held = self.niches.setdefault(candidate.niche, [])
            if len(held) < _PER_NICHE and all(distance(candidate.live, other.live) >= NEW_RULES for other in held):
                held.append(candidate)
