"""What a run is looking for. Every task is handed this, and derives its own seeds from the one in it."""

import functools
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.gates import MOST_HELD, paper_faults
from darwindeck.analysis.paper_flaws import paper_flaws
from darwindeck.evolution.distance import NEW_RULES, RuleSet, distance, novelty, rule_set
from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.genome.schema import (
    Ask,
    DiscardCard,
    DrawCard,
    GameGenome,
    Knock,
    LayOff,
    Meld,
    PlayCard,
    PlayPhase,
    Refill,
    Step,
)
from darwindeck.genome.seeds import classics
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.book import word_count

_MOST_WORDS, _MOST_PARTY_WORDS, _WORDS_BY_WEIGHT = 450, 250, {"light": 300, "medium": 450, "heavy": 700}
_VARIANT_WORDS, _VARIANT_RULES = 120, 6  # how far a variant may go beyond the user's own game
_MOST_BET_ON = 7  # a stud hand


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
        facts = Facts(genome)
        most_shown = _MOST_BET_ON if self.aim.style.needs_bluffs and facts.folds else MOST_HELD
        if not self.origin and _hoards(facts, most_shown):
            yield "its hands keep growing, until nobody can size them up for the showdown"
        if (words := word_count(genome)) > self.most_words + spare_words:
            yield f"its rulebook has {words} words, and may have {self.most_words}; drop some rules"

    def is_flawless(self, genome: GameGenome) -> bool:
        """Whether its rules show no flaw, but for any that the user's own game has."""
        return set(paper_flaws(genome)) <= set(paper_flaws(self.origin) if self.origin else ())

    def seed_for(self, *purpose: object) -> int:
        return int.from_bytes(hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()[:8])


def _hoards(facts: Facts, most: int) -> bool:
    """Whether a player who draws at every chance could come to a showdown with more than so many cards."""

    def gain(step: Step) -> int:
        if any(isinstance(one, DrawCard | Ask) for one in step.one_of):
            return step.times
        ends_it = [one for one in step.one_of if not isinstance(one, Meld | LayOff | Knock)]
        return -step.times * (bool(ends_it) and all(isinstance(one, PlayCard | DiscardCard) for one in ends_it))

    def in_a_turn(phase: PlayPhase) -> int:
        return max(0, sum(map(gain, phase.turn)) + (phase.refill is Refill.DRAFT))

    gained = sum(in_a_turn(phase) * (phase.rounds or 52) for phase in facts.plays)
    unchecked = facts.showdown is not None and facts.hand_limit is None
    return unchecked and gained > 0 and facts.hand_size + gained > most


@functools.cache
def _classic_rules(players: int) -> list[RuleSet]:
    """At this table and at their own, test games included."""
    return list({rule_set(genome): None for genome in (*adapted_classics(players).values(), *classics().values())})
