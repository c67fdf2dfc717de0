"""The panels, in a real pseudo-terminal read by a terminal emulator."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
from contextlib import contextmanager, suppress
from dataclasses import replace

import pyte
import pytest

from darwindeck.genome.serialization import genome_to_json
from tests.games import GAMES

ROWS, NAME = 50, "[bold]<script> :smile:"
_RANDOM = "--difficulty", "random"


class Terminal:
    def __init__(self, master, process, columns, rows):
        self.master, self.process, self.screen = master, process, pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).strip()

    def type(self, keys, then=(">", ":", "?", "Enter.")):
        """Gives the screen once something new has come and the cursor is at a prompt, or the program has ended."""
        os.write(self.master, keys.encode())
        with suppress(OSError):
            while True:
                assert select.select([self.master], [], [], 60)[0], self.text
                self.stream.feed(os.read(self.master, 1 << 16))
                cursor = self.screen.cursor
                if cursor.x and self.screen.display[cursor.y][: cursor.x].endswith(tuple(f"{end} " for end in then)):
                    break
        return self.text


@contextmanager
def terminal(folder, columns, *options, game="german_whist", rows=ROWS, **environment):
    (folder / "game.json").write_text(genome_to_json(replace(GAMES[game], name=NAME)))
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    inherited = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES", "NO_COLOR")}
    with subprocess.Popen(
        [sys.executable, "-m", "darwindeck.cli.playtest", "game.json", "--seed", "1", *_RANDOM, *options],
        **dict.fromkeys(("stdin", "stdout", "stderr"), slave),
        cwd=folder,
        env=inherited | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    ) as process:
        os.close(slave)
        try:
            yield Terminal(master, process, columns, rows)
        finally:
            process.kill()
            os.close(master)


@pytest.mark.parametrize("columns", [100, 50])
def test_a_game_is_played_to_its_rating(tmp_path, columns):
    with terminal(tmp_path, columns) as tty:
        text = tty.type("")
        assert text.startswith(NAME)
        assert all(part in text for part in ("Table", "Players", "Last moves", "Your hand", "Your moves", "Trumps"))
        boxed = [line for line in text.splitlines() if line[0] in "╭│╰"]
        assert bool(boxed) == (columns >= 60)
        assert all(len(line) == columns and line[-1] in "╮│╯" for line in boxed)
        suits = [cell for row in tty.screen.buffer.values() for cell in row.values() if cell.data in "♣♦♥♠"]
        assert {(cell.data in "♦♥", cell.fg == "default") for cell in suits} == {(True, False), (False, True)}
        assert "You have no" in tty.type("2c 2c\n")
        while "Rate this game" not in text:
            text = tty.type("1\n")
        tty.type("5\n")
        assert "Saved in ratings.jsonl" in tty.type("Fine\n")
        assert tty.process.wait(60) == 0
    assert '"comment": "Fine"' in (tmp_path / "ratings.jsonl").read_text()


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 0)])
def test_ctrl_c_and_ctrl_d_leave_cleanly(tmp_path, key, code):
    with terminal(tmp_path, 80) as tty:
        tty.type("")
        assert "Traceback" not in tty.type(key, then=())
        assert tty.process.wait(60) == code


def test_the_screen_is_blank_between_two_people(tmp_path):
    with terminal(tmp_path, 80, "--humans", "2") as tty:
        tty.type("")
        assert "Your hand" in tty.type("\n")
        assert tty.type("1\n") == "South to move. Take the keyboard, and press Enter."


def test_plain_display_can_be_forced(tmp_path):
    with terminal(tmp_path, 100, FORCE_PLAIN_DISPLAY="1") as tty:
        text = tty.type("")
        assert (f"== {NAME}" in text, "─" in text) == (True, False)


@pytest.mark.parametrize(
    ("game", "typed", "seen"),
    [
        ("golf", "1 4", ("Your grid", "East's grid", "You turn up place 1", "draw stock")),
        ("sixth_card", "6s", ("Row", "You play 6♠", "You put 6♠ in row", "Your hand")),
    ],
)
def test_the_table_and_all_the_news_fit_a_small_terminal(tmp_path, game, typed, seen):
    with terminal(tmp_path, 80, game=game, rows=24) as tty:
        assert tty.type("", then=(">",)).startswith(NAME)
        text = tty.type(typed + "\n", then=(">",))
        assert text.startswith(NAME)
        assert [part for part in seen if part not in text] == []
