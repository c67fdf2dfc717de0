"""Rulebooks as one self-contained HTML file, in which each game prints on one sheet."""

import re
from collections.abc import Sequence

import jinja2
from markupsafe import Markup, escape

from darwindeck.rulebook.page import Page

_RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♥♦]")
# Type of this size fills a sheet with so many letters; a line or a heading costs some more, for its ragged end.
_POINTS, _LETTERS, _PER_LINE, _PER_SECTION = 11.0, 4100, 30, 100
_PER_ROW = 70  # a table's row takes a whole line, however short


def _in_colour(text: str) -> Markup:
    return Markup(_RED_CARD.sub(r'<span class="red">\g<0></span>', str(escape(text))))


def _type_size(page: Page) -> str:
    lines = [line for section in page.sections for line in (section.lead_in, *section.sentences)]
    letters = sum(len(line) + _PER_LINE for line in lines) + _PER_SECTION * len(page.sections)
    letters += _PER_ROW * sum(len(section.table) for section in page.sections)
    return f"{_POINTS * min(1, _LETTERS / letters) ** 0.5:.1f}pt"


def html(pages: Sequence[Page], title: str | None = None) -> str:
    """With a title, a booklet that opens with a list of its games."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("darwindeck.rulebook", "."), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters |= {"in_colour": _in_colour, "type_size": _type_size}
    return templates.get_template("rulebook.html").render(pages=pages, title=title) + "\n"
