"""The best few games of each niche, so that one lucky kind cannot crowd out the rest."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from darwindeck.evolution.candidate import Candidate, Niche
from darwindeck.evolution.kinship import NEW_RULES, distance

_PER_NICHE = 3


@dataclass
class Archive:
    members: list[Candidate] = field(default_factory=list)
    """Best first."""

    @property
    def niches(self) -> dict[Niche, Candidate]:
        """The best of each."""
        return {candidate.niche: candidate for candidate in reversed(self.members)}

    def update(self, newcomers: Iterable[Candidate]) -> None:
        """Members that have been measured again are judged afresh too. Of near copies, the best alone stays."""
        ranked = sorted((c for c in (*self.members, *newcomers) if c.valid), key=lambda c: -c.merit)
        niches: dict[Niche, list[Candidate]] = {}
        self.members = []
        for candidate in ranked:
            held = niches.setdefault(candidate.niche, [])
            if len(held) < _PER_NICHE and all(distance(candidate.live, other.live) >= NEW_RULES for other in held):
                held.append(candidate)
                self.members.append(candidate)
