"""Rulebooks as one self-contained HTML file, in which each game prints on one sheet."""

import re
from collections.abc import Sequence

import jinja2
from markupsafe import Markup, escape

from darwindeck.rulebook.commentary.layout import BACK
from darwindeck.rulebook.diagram import SPACE
from darwindeck.rulebook.page import Page

_RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♥♦]")
# Type of this size fills a sheet with so many letters; a line or a heading costs some more, for its ragged end.
_POINTS, _LETTERS, _PER_LINE, _PER_SECTION = 11.0, 4150, 30, 100
_PER_ROW, _PER_DIAGRAM, _PER_ROW_OF_CARDS = 70, 300, 120  # a table's row takes a whole line, however short


def _in_colour(text: str) -> Markup:
    return Markup(_RED_CARD.sub(r'<span class="red">\g<0></span>', str(escape(text))))


def _cell_class(cell: str) -> str:
    return {BACK: "back", SPACE: "space"}.get(cell, "red" if _RED_CARD.match(cell) else "black")


def _type_size(page: Page) -> str:
    lines = [page.hook, page.hook, *(line for section in page.sections for line in section.sentences)]
    letters = sum(len(line) + _PER_LINE for line in lines) + _PER_SECTION * len(page.sections)
    letters += _PER_ROW * sum(len(section.table) for section in page.sections)
    rows = sum(len(spot.rows) for spot in (*page.diagram.middle, *page.diagram.yours))
    letters += _PER_DIAGRAM + _PER_ROW_OF_CARDS * rows
    return f"{_POINTS * min(1, _LETTERS / letters) ** 0.54:.1f}pt"


def templates(package: str = "darwindeck.rulebook") -> jinja2.Environment:
    """Those of a package, which may use `sheet.html` and `sheet.css` to show a game's page."""
    loader = jinja2.ChoiceLoader([jinja2.PackageLoader(name, ".") for name in (package, "darwindeck.rulebook")])
    found = jinja2.Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    found.filters |= {"in_colour": _in_colour, "cell_class": _cell_class, "type_size": _type_size}
    found.globals["back"] = BACK
    return found


def html(pages: Sequence[Page], title: str | None = None) -> str:
    """With a title, a booklet that opens with a list of its games."""
    return templates().get_template("rulebook.html").render(pages=pages, title=title).lstrip() + "\n"
