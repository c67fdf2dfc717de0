"""A session fed from a script, or from what it prints."""

import io
import re
import sys
from contextlib import redirect_stdout
from random import Random
from unittest import mock

from darwindeck.playtest.session import PlaytestSession, SessionConfig

_MOST_ANSWERS = 4000


def first_listed(options):
    return options[0]


def any_listed(seed):
    return Random(seed).choice


class Reader(io.TextIOBase):
    """It types one of the moves that were just listed, and stops as soon as one is refused."""

    def __init__(self, printed, pick):
        self.printed, self.pick, self.read_to, self.answers = printed, pick, 0, 0

    def readline(self):
        self.printed.seek(self.read_to)
        new, self.read_to, self.answers = self.printed.read(), self.printed.tell(), self.answers + 1
        if new.endswith("press Enter. "):
            return "\n"
        listed = re.search("^Your moves: (.*)", new, re.MULTILINE)
        assert listed, new
        options = [re.sub(r"-\d+$", "", one) for one in re.findall(r"(?:^|  )\[(.*?)\]", listed[1])]
        options = [one for one in options if not one.startswith("and so on")]
        return self.pick(options) + "\n" if self.answers < _MOST_ANSWERS else ""


def play(genome, typed, **options):
    """The result, and all that was printed. `typed` is the input, or a way to pick among the listed moves."""
    config = SessionConfig(**{"difficulty": "random", "seed": 1, "ratings": None, **options})
    printed = io.StringIO()
    keyboard = Reader(printed, typed) if callable(typed) else io.StringIO(typed)
    with mock.patch.object(sys, "stdin", keyboard), redirect_stdout(printed):
        result = PlaytestSession(genome, config).run()
    return result, printed.getvalue()
