"""What stops a run before its last generation: a signal, or the clock."""

import math
import signal
import threading
import time
from typing import Any, Self

INTERRUPTED, TIME_LIMIT = "interrupted", "time_limit"
_WRITING_SECONDS, _WRITING_SHARE = 4, 0.005


class StopError(Exception):
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Limits:
    """Inside it, Ctrl-C and SIGTERM are only noted. On the way out, the signal goes on to whoever had it before."""

    def __init__(self, minutes: float | None) -> None:
        self.started, self.signal = time.monotonic(), 0
        seconds = 60 * minutes if minutes else math.inf
        self.seconds = seconds * (1 - _WRITING_SHARE) - _WRITING_SECONDS
        """For breeding and ranking, which leaves time to write the files."""
        self.kept_back = 0.0
        """Of those seconds, for work that is still to come."""
        self._handlers: dict[int, Any] = {}

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.started

    @property
    def left(self) -> float:
        return self.seconds - self.kept_back - self.elapsed

    def check(self) -> None:
        if self.signal or self.left <= 0:
            raise StopError(INTERRUPTED if self.signal else TIME_LIMIT)

    def __enter__(self) -> Self:
        def note(number: int, _: object) -> None:
            self.signal = self.signal or number

        if threading.current_thread() is threading.main_thread():
            heard = (n for n in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(n) not in (signal.SIG_IGN, None))
            self._handlers = {number: signal.signal(number, note) for number in heard}
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        if self.signal and failure is None:
            signal.raise_signal(self.signal)
