"""The two ways of showing the table: panels on a terminal, and plain lines anywhere else."""

import os
import sys
from collections.abc import Sequence
from typing import Protocol

from darwindeck.playtest.panels import PanelScreen
from darwindeck.playtest.scene import Scene
from darwindeck.rulebook import Section
from darwindeck.rulebook.commentary.story import Line

_SCROLL = 100


class Screen(Protocol):
    def show(self, scene: Scene, story: Sequence[Line], unread_from: int, note: str = "") -> None:
        """The story's lines from that index on have not been shown to this player. The note comes last."""

    def say(self, text: str) -> None: ...

    def rules(self, title: str, sections: Sequence[Section]) -> None: ...

    def hide(self) -> None:
        """Takes the last player's hand out of sight."""


def choose_screen() -> Screen:
    plain = os.environ.get("FORCE_PLAIN_DISPLAY", "") not in ("", "0") or os.environ.get("TERM") == "dumb"
    return PanelScreen() if sys.stdout.isatty() and sys.stdin.isatty() and not plain else PlainScreen()


class PlainScreen:
    def show(self, scene: Scene, story: Sequence[Line], unread_from: int, note: str = "") -> None:
        print("\n".join(["", *(line.text for line in story[unread_from:]), f"== {scene.title} =="]))
        for label, value in scene.table:
            print(f"{label}: {value}" if value else label)
        for title, rows in scene.boards:
            print(f"{title}:", *("  ".join(f"({place}) {cards}" for place, cards in row) for row in rows), sep="\n  ")
        for seat, name in enumerate(scene.seats):
            counts = [f"{heading.lower()} {cells[seat]}" for heading, cells in scene.columns if cells[seat]]
            print(f"{name}: {('; ' if ',' in ''.join(counts) else ', ').join(counts)}".removesuffix(": "))
        if scene.hand:
            print(f"Your hand: {scene.hand}")
        if scene.options:
            print("Your moves:", "  ".join(f"[{n}] {move}" if n else f"[{move}]" for n, move in scene.options))
        if note:
            print(note)

    def say(self, text: str) -> None:
        print(text)

    def rules(self, title: str, sections: Sequence[Section]) -> None:
        print(title)
        for section in sections:
            print("\n".join(["", section.title, *(f"- {rule}" for rule in section.sentences)]))

    def hide(self) -> None:
        print("\n" * (_SCROLL if sys.stdout.isatty() else 0))
