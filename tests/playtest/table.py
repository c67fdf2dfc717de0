"""A session fed from a script."""

import io
import sys
from contextlib import redirect_stdout
from unittest import mock

from darwindeck.playtest.session import PlaytestSession, SessionConfig

# The first option, over and over. A bid's number is the bid, and a place's is the place, so 1 may be barred.
TO_THE_END = "1\n1\n1\n0\n2\n" * 4000


def play(genome, typed, **options):
    """The result, and all that was printed."""
    config = SessionConfig(**{"difficulty": "random", "seed": 1, "ratings": None, **options})
    with mock.patch.object(sys, "stdin", io.StringIO(typed)), redirect_stdout(io.StringIO()) as printed:
        result = PlaytestSession(genome, config).run()
    return result, printed.getvalue()
