"""A rulebook as Markdown."""

import re

from darwindeck.genome.coherence import require_playable
from darwindeck.genome.schema import GameGenome
from darwindeck.rulebook import words
from darwindeck.rulebook.book import sections

_MARKUP = re.compile(r"[\\`*_{}\[\]<>()#!|~&$]")


def to_markdown(genome: GameGenome, minutes: float | None = None) -> str:
    """Raises GenomeError if the genome is not valid and coherent."""
    require_playable(genome)
    name = _MARKUP.sub(r"\\\g<0>", genome.name)
    length = f", about {words.count(max(1, round(minutes)), 'minute')}" if minutes else ""
    blocks = [f"# {name}", f"For {words.number(genome.player_count)} players{length}."]
    for section in sections(genome):
        bullet = "- " if len(section.rules) > 1 else ""
        blocks += [f"## {section.title}", "\n".join(bullet + rule for rule in section.rules)]
    return "\n\n".join(blocks) + "\n"
