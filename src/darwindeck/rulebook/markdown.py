"""Rulebooks as Markdown."""

import re
from collections.abc import Iterator, Sequence

from darwindeck.genome.schema import GameGenome
from darwindeck.language.phrases.wording import Step
from darwindeck.rulebook.book import Section
from darwindeck.rulebook.diagram import Diagram, Spot
from darwindeck.rulebook.page import Page, page

_LEAST_WIDTH = 30
_MARKUP = re.compile(r"[\\`*_{}\[\]<>()#!|~&$]")
# With square brackets escaped, round ones and `!` can do nothing. A bare address would become a link.
_IN_PROSE = re.compile(r"[\\`*_{}\[\]<>#|~&$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])")


def to_markdown(genome: GameGenome, minutes: float | None = None, tips: Sequence[str] = ()) -> str:
    """Raises GenomeError if the genome is not valid and coherent."""
    return markdown([page(genome, minutes, tips)])


def markdown(pages: Sequence[Page], title: str | None = None) -> str:
    """With a title, a booklet that opens with a list of its games."""
    blocks, level = [], "#"
    if title is not None:
        contents = (f"{i}. **{_text(one.name)}**. {_prose(one.hook)} {one.byline}" for i, one in enumerate(pages, 1))
        blocks, level = [f"# {_text(title)}", "\n".join(contents)], "##"
    for one in pages:
        blocks += [f"{level} {_text(one.name)}", f"*{_prose(one.hook)}*", one.byline, _drawn(one.diagram)]
        for section in one.sections:
            blocks += [f"{level}# {_prose(section.title)}", *_blocks(section)]
    return "\n\n".join(blocks) + "\n"


def _text(written: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", written.strip())


def _prose(written: str) -> str:
    return _IN_PROSE.sub(r"\\\g<0>", written.strip())


def _drawn(diagram: Diagram) -> str:
    """As an indented block, in which nothing is markup."""
    others, middle, yours = "    ".join(diagram.others), list(_spots(diagram.middle)), list(_spots(diagram.yours))
    width = max(map(len, [others, *middle, *yours, " " * _LEAST_WIDTH]))
    table = [f"╭{'─' * width}──╮", *(f"│ {line:^{width}} │" for line in middle), f"╰{'─' * width}──╯"]
    lines = [others, *table, *yours, "You" + "; every player has the same" * bool(yours)]
    return "\n".join(f"    {line:^{width + 4}}".rstrip() for line in lines)


def _spots(spots: Sequence[Spot]) -> Iterator[str]:
    for spot in spots:
        for i, row in enumerate(spot.rows or [[]]):
            yield f"{' ' * len(spot.label) if i else spot.label} {''.join(f'[{cell:2}]' for cell in row)}".rstrip()


def _blocks(section: Section) -> Iterator[str]:
    if section.table:
        heading, *rows = section.table
        yield "\n".join(f"| {' | '.join(map(_prose, row))} |" for row in (heading, ["---"] * len(heading), *rows))
    if section.rules:
        listed = len(section.rules) > 1 or "\n" in section.rules[0]
        yield "\n".join(line for step in section.outline for line in _lines(step, "- " * listed))


def _lines(step: Step, bullet: str) -> Iterator[str]:
    yield bullet + _OPENS_A_BLOCK.sub(r"\1\\\2", _prose(step.text))
    for item in step.items:
        yield from _lines(item, f"  {bullet}")
