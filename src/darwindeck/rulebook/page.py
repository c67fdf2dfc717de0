"""Everything on a game's page, ready to be set in any format."""

from collections.abc import Sequence
from dataclasses import dataclass

from darwindeck.genome.coherence import player_counts, require_playable
from darwindeck.genome.schema import GameGenome
from darwindeck.language import words
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.book import Section, sections
from darwindeck.rulebook.diagram import Diagram, diagram
from darwindeck.rulebook.example import example
from darwindeck.rulebook.glance import at_a_glance
from darwindeck.rulebook.hook import hook
from darwindeck.rulebook.player_counts import span
from darwindeck.rulebook.sample import sample_deals
from darwindeck.simulation import Game

_ROUND_FROM, _ROUND_TO = 10, 5


@dataclass(frozen=True)
class Page:
    """It is all plain text, and any of it may hold a designer's words. A rule may have a list under it."""

    name: str
    hook: str
    byline: str
    diagram: Diagram
    sections: tuple[Section, ...]


def page(genome: GameGenome, minutes: float | None = None, tips: Sequence[str] = ()) -> Page:
    """Raises GenomeError if the genome is not valid and coherent."""
    require_playable(genome)
    length = ""
    if minutes:
        step = _ROUND_TO if minutes > _ROUND_FROM else 1
        length = f", about {words.count(max(1, step * round(minutes / step)), 'minute')}"
        length += f" with {words.number(genome.player_count)}" * (len(player_counts(genome)) > 1)
    byline = f"For {span(player_counts(genome))} players{length}."
    facts, game = Facts(genome), Game(genome)
    deals = sample_deals(game)
    glance = Section("A turn at a glance", at_a_glance(facts, deals))
    told = glance, *sections(genome), Section("Example", example(deals)), Section("Tips", tuple(tips))
    drawn = diagram(game.start(1), [one.view for deal in deals for one in deal])
    return Page(genome.name, hook(facts), byline, drawn, tuple(one for one in told if one.sentences))
