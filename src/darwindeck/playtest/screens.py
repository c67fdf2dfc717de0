"""The two ways of showing the table: panels on a terminal, and plain lines anywhere else."""

import os
import re
import sys
from collections.abc import Sequence
from typing import Protocol

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from darwindeck.playtest.scene import Scene
from darwindeck.rulebook import Section
from darwindeck.rulebook.commentary.layout import Board
from darwindeck.rulebook.commentary.story import Line

COMMANDS = "rules, hint, undo, quit"
_COMPACT_BELOW, _SIDE_BY_SIDE_FROM, _WIDEST = 60, 90, 120
_LAST_MOVES, _SCROLL = 5, 100
# The terminal's own colour does for everything else. This red has a contrast of 5 with black and 4 with white.
_RED = "bold color(196)"
_RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♥♦]")
_CARD = re.compile("[♣♦♥♠●]")


class Screen(Protocol):
    def show(self, scene: Scene, story: Sequence[Line], unread_from: int) -> None:
        """The story's lines from that index on have not been shown to this player."""

    def say(self, text: str) -> None: ...

    def rules(self, title: str, sections: Sequence[Section]) -> None: ...

    def hide(self) -> None:
        """Takes the last player's hand out of sight."""


def choose_screen() -> Screen:
    plain = os.environ.get("FORCE_PLAIN_DISPLAY", "") not in ("", "0") or os.environ.get("TERM") == "dumb"
    return PanelScreen() if sys.stdout.isatty() and sys.stdin.isatty() and not plain else PlainScreen()


class PlainScreen:
    def show(self, scene: Scene, story: Sequence[Line], unread_from: int) -> None:
        print("\n".join(["", *(line.text for line in story[unread_from:]), f"== {scene.title} =="]))
        for label, value in scene.table:
            print(f"{label}: {value}" if value else label)
        for title, rows in scene.boards:
            print(f"{title}:", *("  ".join(f"({place}) {cards}" for place, cards in row) for row in rows), sep="\n  ")
        for seat, name in enumerate(scene.seats):
            counts = (f"{heading.lower()} {cells[seat]}" for heading, cells in scene.columns if cells[seat])
            print(f"{name}: {', '.join(counts)}".removesuffix(": "))
        if scene.hand:
            print(f"Your hand: {scene.hand}")
        if scene.options:
            print("Your moves:", "  ".join(f"[{n}] {move}" if n else f"[{move}]" for n, move in scene.options))

    def say(self, text: str) -> None:
        print(text)

    def rules(self, title: str, sections: Sequence[Section]) -> None:
        print(title)
        for section in sections:
            print("\n".join(["", section.title, *(f"- {rule}" for rule in section.sentences)]))

    def hide(self) -> None:
        print("\n" * (_SCROLL if sys.stdout.isatty() else 0))


def _text(words: str, style: str = "") -> Text:
    """Never markup, so a name stays as it was typed."""
    text = Text(words, style)
    text.highlight_regex(_RED_CARD, _RED)
    return text


def _board(board: Board) -> RenderableType:
    grid = Table.grid(padding=(0, 1, 0, 0))
    for row in board.rows:
        grid.add_row(*(Text.assemble((f"{place} ", "dim"), _text(f"{cards:<3}", "bold")) for place, cards in row))
    return Group(Text(board.title, "italic"), grid)


class PanelScreen:
    def __init__(self) -> None:
        self._console = Console(highlight=False, emoji=False, markup=False)

    @property
    def _width(self) -> int:
        return min(_WIDEST, self._console.width)

    def show(self, scene: Scene, story: Sequence[Line], unread_from: int) -> None:
        moves = [i for i, line in enumerate(story) if line.seats]
        start = moves[-_LAST_MOVES] if len(moves) >= _LAST_MOVES else 0
        # The end of a deal stays in view until the player has seen it.
        ends = [i for i, line in enumerate(story) if line.new_deal and i >= unread_from]
        start = min(start, max((i for i in moves if ends and i < ends[0]), default=start))
        told = Group(*(_text(line.text, "bold" * line.new_deal) for line in story[start:]))

        table, players = self._panel("Table", self._facts(scene)), self._panel("Players", self._players(scene))
        parts: list[RenderableType] = [table, players] if scene.table else [players]
        if scene.table and self._width >= _SIDE_BY_SIDE_FROM:
            parts = [self._side_by_side(scene)]
        if scene.boards:
            parts.append(self._panel("Layout", Columns(map(_board, scene.boards), padding=(0, 4))))
        parts.append(self._panel("Last moves", told))
        if scene.hand:
            parts.append(self._panel("Your hand", _text(scene.hand, "bold")))
        if scene.options:
            options = [Text.assemble((f"{number:>2} ", "bold"), _text(move)) for number, move in scene.options]
            parts.append(self._panel("Your moves", Columns(options, padding=(0, 2)), f"or {COMMANDS}"))
        self._console.clear()
        self._console.print(_text(scene.title, "bold"), *parts, width=self._width)

    def _panel(self, title: str, body: RenderableType, footer: str = "") -> RenderableType:
        if self._width >= _COMPACT_BELOW:
            below = Text(footer) if footer else None
            return Panel(
                body, box.ROUNDED, title=Text(title), title_align="left", subtitle=below, subtitle_align="right"
            )
        return Group(Text(f"── {title} ".ljust(self._width, "─")), body, *([Text(footer)] if footer else []))

    def _side_by_side(self, scene: Scene) -> RenderableType:
        grid, (left, right) = Table.grid(), (self._width * 2 // 5, self._width - self._width * 2 // 5)
        sides = (("Table", self._facts(scene), left), ("Players", self._players(scene), right))
        options = self._console.options
        height = 2 + max(len(self._console.render_lines(body, options.update_width(w - 4))) for _, body, w in sides)
        grid.add_row(
            *(Panel(body, title=Text(title), title_align="left", width=w, height=height) for title, body, w in sides)
        )
        return grid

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
