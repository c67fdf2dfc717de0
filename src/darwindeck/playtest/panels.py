"""The table in panels, fitted to the terminal's size."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from darwindeck.playtest.scene import COMMANDS, Scene
from darwindeck.rulebook import Section
from darwindeck.rulebook.commentary.layout import Board
from darwindeck.rulebook.commentary.story import Line

_COMPACT_BELOW, _WIDEST, _FRAME = 60, 120, 4  # in columns
_LAST_MOVES, _PROMPT_ROWS = 5, 1
# The terminal's own colour does for everything else. This red has a contrast of 5 with black and 4 with white.
_RED = "bold color(196)"
_RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♥♦]")
_CARD = re.compile("[♣♦♥♠●]")


def _text(words: str, style: str = "") -> Text:
    """Never markup, so a name stays as it was typed."""
    text = Text(words, style)
    text.highlight_regex(_RED_CARD, _RED)
    return text


class _Panel(NamedTuple):
    title: str
    body: RenderableType
    footer: str = ""
    is_wide: bool = False


def _places(board: Board) -> RenderableType:
    grid = Table.grid(padding=(0, 1, 0, 0))
    for row in board.rows:
        grid.add_row(*(Text.assemble((f"{place} ", "dim"), _text(f"{cards:<3}", "bold")) for place, cards in row))
    return grid


def _told(lines: Sequence[Line]) -> _Panel:
    return _Panel("Last moves", Group(*(_text(line.text, "bold" * line.new_deal) for line in lines)))


def _yours(scene: Scene) -> Iterator[_Panel]:
    if scene.hand:
        yield _Panel("Your hand", _text(scene.hand, "bold"))
    if scene.options:
        options = [Text.assemble((f"{number:>2} ", "bold"), _text(move)) for number, move in scene.options]
        commands = COMMANDS.replace("quit", "exit") if any(move == "quit" for _, move in scene.options) else COMMANDS
        yield _Panel("Your moves", Columns(options, padding=(0, 2)), f"or {commands}")


class PanelScreen:
    def __init__(self) -> None:
        self._console = Console(highlight=False, emoji=False, markup=False)

    @property
    def _width(self) -> int:
        return min(_WIDEST, self._console.width)

    def show(self, scene: Scene, story: Sequence[Line], unread_from: int, note: str = "") -> None:
        """All that the player has not seen is told. Older moves only fill spare room, and boxes go if there is none."""
        moves = [i for i, line in enumerate(story) if line.seats]
        oldest = moves[-_LAST_MOVES] if len(moves) >= _LAST_MOVES else 0
        start = min(unread_from, max(0, len(story) - 1))
        for boxed in (True, False) if self._width >= _COMPACT_BELOW else (False,):
            above = [_text(scene.title, "bold"), *self._packed(self._table(scene), boxed)]
            below = [*(self._framed(panel, boxed) for panel in _yours(scene)), *[_text(note)] * bool(note)]
            room = self._console.height - self._height(Group(*above, *below)) - _PROMPT_ROWS
            told = [self._framed(_told(story[at:]), boxed) for at in range(min(oldest, start), start + 1)]
            if fitting := next((one for one in told if self._height(one) <= room), None):
                break
        self._console.clear()
        # If the screen must scroll, the oldest news goes off the top, and not the table.
        parts = [*above, fitting, *below] if fitting else [told[-1], *above, *below]
        self._console.print(*parts, width=self._width)

    def _table(self, scene: Scene) -> list[_Panel]:
        panels = [_Panel("Table", self._facts(scene))] * bool(scene.table) + [_Panel("Players", self._players(scene))]
        if len(scene.boards) == 1:
            return [*panels, _Panel(scene.boards[0].title, _places(scene.boards[0]))]
        boards = [Group(Text(board.title, "italic"), _places(board)) for board in scene.boards]
        return panels + [_Panel("Layout", Columns(boards, padding=(0, 4)), is_wide=True)] * bool(boards)

    def _packed(self, panels: list[_Panel], boxed: bool) -> Iterator[RenderableType]:
        """Side by side, as many to a row as fit without wrapping."""
        rows: list[list[tuple[_Panel, int]]] = []
        for panel in panels:
            needed = max(self._console.measure(panel.body).maximum, len(panel.title) + 2) + _FRAME
            width = self._width if panel.is_wide else min(needed, self._width)
            if not rows or sum(used for _, used in rows[-1]) + width > self._width:
                rows.append([])
            rows[-1].append((panel, width))
        for row in rows:
            spare, grid = self._width - sum(width for _, width in row), Table.grid()
            widths = [width + (spare + i) // len(row) for i, (_, width) in enumerate(row)]
            sized = [(panel, width) for (panel, _), width in zip(row, widths, strict=True)]
            height = max(self._height(self._framed(panel, boxed, width)) for panel, width in sized)
            grid.add_row(*(self._framed(panel, boxed, width, height) for panel, width in sized))
            yield grid

    def _framed(self, panel: _Panel, boxed: bool, width: int = 0, height: int | None = None) -> RenderableType:
        width, footer = width or self._width, Text(panel.footer) if panel.footer else None
        if boxed:
            titles: dict[str, Any] = {"title": Text(panel.title), "subtitle": footer, "subtitle_align": "right"}
            return Panel(panel.body, box.ROUNDED, title_align="left", width=width, height=height, **titles)
        heading = f"── {panel.title} "
        if footer and len(heading + panel.footer) + _FRAME <= width:
            return Group(Text(heading + f" {panel.footer} ──".rjust(width - len(heading), "─")), panel.body)
        return Group(Text(heading.ljust(width, "─")), panel.body, *([footer] if footer else []))

    def _height(self, body: RenderableType) -> int:
        return len(self._console.render_lines(body, self._console.options.update_width(self._width)))

    def _facts(self, scene: Scene) -> RenderableType:
        grid = Table.grid(padding=(0, 2, 0, 0))
        for label, value in scene.table:
            grid.add_row(Text(label, "" if value else "bold"), _text(value, "bold"))
        return grid

    def _players(self, scene: Scene) -> RenderableType:
        grid = Table.grid(padding=(0, 1 if self._width < _COMPACT_BELOW else 2, 0, 0))
        grid.add_column(overflow="fold")
        for _, cells in scene.columns:
            grid.add_column(justify="left" if _CARD.search("".join(cells)) else "right", overflow="fold")
        grid.add_row("", *(Text(heading, "italic") for heading, _ in scene.columns))
        for seat, name in enumerate(scene.seats):
            grid.add_row(Text(name), *(_text(cells[seat]) for _, cells in scene.columns))
        return grid

    def say(self, text: str) -> None:
        self._console.print(_text(text), width=self._width)

    def rules(self, title: str, sections: Sequence[Section]) -> None:
        self.say(title)
        for section in sections:
            grid = Table.grid(padding=(0, 1, 0, 0))
            for rule in section.sentences:
                grid.add_row("•", _text(rule))
            self._console.print(Text(f"\n{section.title}", "bold"), grid, width=self._width)

    def hide(self) -> None:
        self._console.clear()
        self._console.file.write("\x1b[3J")  # the lines that scrolled off the top, too
