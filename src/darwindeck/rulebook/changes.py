"""How two versions of a game differ, in their rulebooks' own sentences."""

from typing import NamedTuple

from darwindeck.genome.player_counts import for_one_table
from darwindeck.genome.root import GameGenome
from darwindeck.language import words
from darwindeck.rulebook.book import sections


class RuleChanges(NamedTuple):
    gone: tuple[str, ...]
    new: tuple[str, ...]

    @property
    def lines(self) -> list[str]:
        return [f"{lead}: {' '.join(some)}" for lead, some in (("Now", self.new), ("Before", self.gone)) if some]


def rule_changes(before: GameGenome, after: GameGenome) -> RuleChanges:
    """Each for its own `player_count`."""
    old, new = _sentences(before), _sentences(after)
    return RuleChanges(tuple(one for one in old if one not in new), tuple(one for one in new if one not in old))


def _sentences(genome: GameGenome) -> list[str]:
    rules = (rule for section in sections(for_one_table(genome)) for rule in section.sentences)
    lines = (line.strip().removeprefix("- ") for rule in rules for line in rule.splitlines())
    return [
        f"For {words.number(genome.player_count)} players.",
        *(one for line in lines for one in words.sentences(line)),
    ]
