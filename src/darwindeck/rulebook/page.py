"""Everything on a game's page, ready to be set in any format."""

from dataclasses import dataclass

from darwindeck.genome.coherence import player_counts, require_playable
from darwindeck.genome.schema import GameGenome
from darwindeck.language import words
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.book import Section, hook, sections
from darwindeck.rulebook.example import example
from darwindeck.rulebook.player_counts import span

_ROUND_FROM, _ROUND_TO = 10, 5


@dataclass(frozen=True)
class Page:
    """It is all plain text, and any of it may hold a designer's words. A rule may have a list under it."""

    name: str
    hook: str
    byline: str
    sections: tuple[Section, ...]


def page(genome: GameGenome, minutes: float | None = None) -> Page:
    """Raises GenomeError if the genome is not valid and coherent."""
    require_playable(genome)
    length = ""
    if minutes:
        step = _ROUND_TO if minutes > _ROUND_FROM else 1
        length = f", about {words.count(max(1, step * round(minutes / step)), 'minute')}"
        length += f" with {words.number(genome.player_count)}" * (len(player_counts(genome)) > 1)
    played = example(genome)
    rows = played.rows if any(hand for hand, _ in played.rows) else tuple(row[1:] for row in played.rows)
    heading = ("Hand", "Move")[-len(rows[0]) :] if rows else ()
    shown = [Section("Example", (), (heading, *rows), played.setting)] if rows else []
    byline = f"For {span(player_counts(genome))} players{length}."
    return Page(genome.name, hook(Facts(genome)), byline, (*sections(genome), *shown))
