"""What a run is looking for. Every task is handed this, and derives its own seeds from the one in it."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.gates import paper_faults
from darwindeck.evolution.distance import (
    NEW_RULES,
    RuleSet,
    distance,
    mechanisms,
    novelty,
    rule_set,
    score_rules,
    unlikeness,
)
from darwindeck.evolution.first_parents import (
    adapted_classics,
    classic_parts,
    classic_rules,
    nearest_classic,
    unlike_classic,
)
from darwindeck.evolution.variants import losses, without_tie_break
from darwindeck.evolution.variation.length import fit_length
from darwindeck.genome.canonical import canonical
from darwindeck.genome.root import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.rulebook.book import word_count

_MOST_WORDS, _MOST_PARTY_WORDS, _WORDS_BY_WEIGHT = 450, 250, {"light": 300, "medium": 450, "heavy": 700}
_A_WHOLE_GAME = 3  # rules; a game with fewer is one mechanism, which any game may build on
_LEAST_UNLIKE, _SOME_SKILL = 0.4, 0.3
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
    span: tuple[int, int] | None = None
    """The fewest and the most players that games should hold up for, if more than one number was asked for."""
    kept: tuple[str, ...] = ()
    """The places of the rules that variants leave alone."""

    @property
    def tables(self) -> range:
        least, most = self.span or (self.players, self.players)
        return range(least, most + 1)

    @property
    def classics(self) -> Mapping[str, GameGenome]:
        return adapted_classics(self.players)

    @property
    def starts(self) -> Mapping[str, GameGenome]:
        """The first parents."""
        return {self.origin.name: self.origin} if self.origin else self.classics

    def nearest(self, genome: GameGenome) -> tuple[str, GameGenome]:
        """By name, and at this table. A variant is always nearest to the user's game."""
        if self.origin:
            return self.origin.name, self.origin
        name = nearest_classic(genome)
        return name, self.classics.get(name) or classics()[name]

    @property
    def known(self) -> list[RuleSet]:
        """What a game must differ from to be new."""
        return [
            *(rules for some in classic_rules(self.players).values() for rules in some),
            *([rule_set(self.origin)] if self.origin else []),
        ]

    @property
    def most_words(self) -> int:
        usual = _MOST_PARTY_WORDS if self.aim.style.name == "party" else _MOST_WORDS
        limit = _WORDS_BY_WEIGHT[self.aim.complexity] if self.aim.complexity else usual
        return max(limit, word_count(self.origin) + _VARIANT_WORDS) if self.origin else limit

    @property
    def minds_dullness(self) -> bool:
        """A user's own game is as they want it, and so is one that they ask to be mostly luck."""
        return not self.origin and (self.aim.skill is None or self.aim.skill >= _SOME_SKILL)

    def is_new(self, rules: RuleSet) -> bool:
        """By two rules that each known game lacks, or by one that none has. For a variant, any change will do."""
        if self.origin:
            return True
        return (novelty(rules, self.known) >= NEW_RULES or self.is_original(rules)) and not self.only_adds(rules)

    @property
    def least_apart(self) -> int:
        """The rules by which two games of the archive or the shelf must differ."""
        return 1 if self.origin else NEW_RULES

    def keeps(self, genome: GameGenome) -> bool:
        return not (self.origin and any(losses(genome, self.origin, self.kept)))

    def fitted(self, genome: GameGenome, carefully: bool = False) -> GameGenome:
        """With its length set, and a tie-break. A variant has its original's length, unless another is asked for."""
        fitted = fit_length(genome, self.aim, carefully, keeps_length=bool(self.origin and not self.aim.minutes))
        return fitted if self.keeps(fitted) else genome

    def only_adds(self, rules: RuleSet) -> bool:
        """Whether it keeps the whole of a library game. That is a variant, which is wanted only of a user's own."""
        return not self.origin and any(len(other) >= _A_WHOLE_GAME and other <= rules for other in self.known)

    def is_original(self, rules: RuleSet) -> bool:
        """Whether it has a rule that no known game has."""
        return bool(rules.difference(*self.known))

    def admits(self, genome: GameGenome, spare_words: int = 0) -> bool:
        return not any(self.objections(genome, spare_words))

    def objections(self, genome: GameGenome, spare_words: int = 0) -> Iterator[str]:
        """What can be told without playing."""
        if self.origin:
            yield from losses(genome, self.origin, self.kept)
        if self.origin and _key(genome) == _key(self.origin):
            yield "it is the game that it should be a variant of"
        if self.origin and distance(rule_set(genome), rule_set(self.origin)) > _VARIANT_RULES:
            yield f"it is more than {_VARIANT_RULES} rules away from the game that it should be a variant of"
        if self.origin and _has_strayed(genome, self.origin):
            yield "it is nearer to a library game than to the one that it should be a variant of"
        if not self.origin and (disguise := self._disguise(genome)):
            yield f"it is a library game in disguise: {disguise}"
        yield from paper_faults(genome, self.aim)
        if (words := word_count(genome)) > self.most_words + spare_words:
            yield f"it is too long to tell: it has {words} words, and may have {self.most_words}; drop some rules"

    def _disguise(self, genome: GameGenome) -> str:
        name, kin = self.nearest(genome)
        if mechanisms(genome) == mechanisms(kin) and unlike_classic(genome, name) < _LEAST_UNLIKE:
            return f"it has the mechanisms of {name}, and most of its rules"
        parts, score = frozenset(mechanisms(genome)), score_rules(genome)
        for name, (their_parts, their_score) in classic_parts(self.players).items():
            if parts > their_parts and score <= their_score:
                return f"it adds a phase to {name}, and is played for nothing new"
        return ""

    def seed_for(self, *purpose: object) -> int:
        return int.from_bytes(hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()[:8])


def _key(genome: GameGenome) -> str:
    """Every variant is given a tie-break, so that alone makes none."""
    return canonical(without_tie_break(genome))[0]


def _has_strayed(genome: GameGenome, origin: GameGenome) -> bool:
    """A variant of a library game, or of one near it, keeps that as its nearest. Any other is nearer to its origin."""
    own, name = rule_set(genome), nearest_classic(genome)
    return name != nearest_classic(origin) and unlikeness(own, rule_set(origin)) >= unlike_classic(genome, name)
