"""What a run is looking for. Every task is handed this, and derives its own seeds from the one in it."""

import functools
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.gates import paper_faults
from darwindeck.evolution.distance import NEW_RULES, RuleSet, distance, novelty, rule_set
from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.genome.root import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.rulebook.book import word_count

_MOST_WORDS, _MOST_PARTY_WORDS, _WORDS_BY_WEIGHT = 450, 250, {"light": 300, "medium": 450, "heavy": 700}
_VARIANT_WORDS, _VARIANT_RULES = 120, 6  # how far a variant may go beyond the user's own game


@dataclass(frozen=True)
class Brief:
    aim: Aim
    players: int
    seed: int
    origin: GameGenome | None = None
    """A user's game, to breed variants of."""
    games: int | None = None
    """The fewest that a child is measured by, if the user has said."""

    @property
    def classics(self) -> Mapping[str, GameGenome]:
        return adapted_classics(self.players)

    @property
    def starts(self) -> Mapping[str, GameGenome]:
        """The first parents."""
        return {self.origin.name: self.origin} if self.origin else self.classics

    @property
    def known(self) -> list[RuleSet]:
        """What a game must differ from to be new."""
        return [*_classic_rules(self.players), *([rule_set(self.origin)] if self.origin else [])]

    @property
    def most_words(self) -> int:
        usual = _MOST_PARTY_WORDS if self.aim.style.name == "party" else _MOST_WORDS
        limit = _WORDS_BY_WEIGHT[self.aim.complexity] if self.aim.complexity else usual
        return max(limit, word_count(self.origin) + _VARIANT_WORDS) if self.origin else limit

    def is_new(self, rules: RuleSet) -> bool:
        return novelty(rules, self.known) >= NEW_RULES

    def admits(self, genome: GameGenome, spare_words: int = 0) -> bool:
        return not any(self.objections(genome, spare_words))

    def objections(self, genome: GameGenome, spare_words: int = 0) -> Iterator[str]:
        """What can be told without playing."""
        if self.origin and distance(rule_set(genome), rule_set(self.origin)) > _VARIANT_RULES:
            yield f"it is more than {_VARIANT_RULES} rules away from the game that it should be a variant of"
        yield from paper_faults(genome, self.aim)
        if (words := word_count(genome)) > self.most_words + spare_words:
            yield f"its rulebook has {words} words, and may have {self.most_words}; drop some rules"

    def seed_for(self, *purpose: object) -> int:
        return int.from_bytes(hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()[:8])


@functools.cache
def _classic_rules(players: int) -> list[RuleSet]:
    """At this table and at their own, test games included."""
    return list({rule_set(genome): None for genome in (*adapted_classics(players).values(), *classics().values())})
