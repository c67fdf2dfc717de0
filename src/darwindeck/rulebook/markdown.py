"""Rulebooks as Markdown."""

import re
from collections.abc import Iterator, Sequence

from darwindeck.genome.schema import GameGenome
from darwindeck.rulebook.book import Section
from darwindeck.rulebook.page import Page, page

_MARKUP = re.compile(r"[\\`*_{}\[\]<>()#!|~&$]")


def to_markdown(genome: GameGenome, minutes: float | None = None) -> str:
    """Raises GenomeError if the genome is not valid and coherent."""
    return markdown([page(genome, minutes)])


def markdown(pages: Sequence[Page], title: str | None = None) -> str:
    """With a title, a booklet that opens with a list of its games."""
    blocks, level = [], "#"
    if title is not None:
        contents = (f"{i}. **{_text(one.name)}**. {one.hook} {one.byline}" for i, one in enumerate(pages, 1))
        blocks, level = [f"# {_text(title)}", "\n".join(contents)], "##"
    for one in pages:
        blocks += [f"{level} {_text(one.name)}", f"*{one.hook}*", one.byline]
        for section in one.sections:
            blocks += [f"{level}# {section.title}", *_blocks(section)]
    return "\n\n".join(blocks) + "\n"


def _text(written: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", written.strip())


def _blocks(section: Section) -> Iterator[str]:
    if section.lead_in:
        yield section.lead_in
    if section.table:
        heading, *rows = section.table
        yield "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))
    if section.rules:
        yield "\n".join("- " * (len(section.rules) > 1) + rule for rule in section.rules)
