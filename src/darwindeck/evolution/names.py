"""A bred game's name and hook, from the rule that makes it new."""

from collections.abc import Container
from dataclasses import replace
from random import Random

from darwindeck.analysis.usage import only_scores
from darwindeck.evolution.distance import added, families
from darwindeck.genome.player_counts import for_one_table
from darwindeck.genome.removal import nodes_at, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import genome_to_json
from darwindeck.language import words
from darwindeck.mechanisms.base import Clause, Pitch
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.book import FRAME, sections
from darwindeck.rulebook.hook import hook, pitch_about

_OF_ANY_TWIST = "Wayward Crooked Fickle Contrary Topsy-Turvy Restless Unruly"
_MOST_WORDS = 36  # of a rule that is quoted


def _twist(genome: GameGenome, kin: GameGenome) -> Pitch | None:
    """A new rule that has no words of its own is quoted from the rulebook."""
    new = added(kin, genome)
    if pitch := pitch_about(Facts(genome), new):
        return pitch
    for node in sorted(nodes_at(genome, new), key=lambda node: not only_scores(genome, node.path)):
        known = _sentences(without_rule(genome, node) or kin) + _sentences(kin)
        if own := [one for one in _sentences(genome) if one not in known and len(one.split()) <= _MOST_WORDS]:
            text = max(own, key=len).removeprefix("But ")
            return Pitch(Clause.IDEA, 0, f"the twist: {text[0].lower()}{text[1:-1]}")
    return None


def _sentences(genome: GameGenome) -> list[str]:
    """Of the play and the score."""
    told = (one for one in sections(for_one_table(genome)) if one.title not in FRAME)
    return [one for section in told for rule in section.rules if "\n" not in rule for one in words.sentences(rule)]


def name_for(genome: GameGenome, kin: GameGenome, taken: Container[str] = ()) -> str:
    """Its twist, and then a word that suits the kind of game. The same rules get the same name."""
    twist, rng = _twist(genome, kin), Random(genome_to_json(genome))
    card = words.first_card_named(twist.text) if twist else ""
    of_its_own = (twist.epithets if twist else "") or (card and f"Wily_{card} Sly_{card}")
    nouns = families(genome)[-1].nouns.split()

    def free(epithets: str) -> list[str]:
        names = (f"{first.replace('_', ' ')} {noun}" for first in epithets.split() for noun in nouns)
        return [name for name in names if name not in taken]

    return rng.choice(free(of_its_own) or free(_OF_ANY_TWIST))


def introduced(genome: GameGenome, kin: GameGenome, name: str) -> GameGenome:
    """With its name, and with a description that states what it has and its `kin` lacks."""
    bare = replace(genome, name=name, description=None)
    return replace(bare, description=hook(Facts(bare), _twist(bare, kin)))
