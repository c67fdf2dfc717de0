"""What a run has spent on models, kept as a log that is written before the money goes."""

import math
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor
from typing import Any

Line = dict[str, Any]


class OverLimitError(Exception):
    pass


class Ledger:
    """A call is charged its largest possible cost as it starts, and the difference when its real cost is known.

    So one that a crash cut short stays charged in full.
    """

    def __init__(self, limit: float | None = None, write: Callable[[Line], object] = lambda line: None) -> None:
        self.limit, self._write = math.inf if limit is None else limit, write
        self.spent, self.exhausted = 0.0, False
        self._replies: dict[str, Any] = {}

    def take_up(self, lines: Iterable[Line], generation: int) -> None:
        """From the log of earlier starts. Replies from this generation on will be asked for again."""
        for line in lines:
            self.spent += line.get("charge_usd", 0.0)
            if "reply" in line and line["generation"] >= generation:
                self._replies[line["call"]] = line["reply"]

    def logged_reply(self, call: str) -> Any:
        return self._replies.pop(call, None)

    def reserve(self, most: float, line: Line) -> None:
        if self.exhausted or self.spent + most > self.limit:
            self.exhausted = True
            raise OverLimitError(f"its next call could cost ${most:.4f}, and ${self.limit - self.spent:.4f} is left")
        self.note(line | {"event": "asked", "charge_usd": most})

    def settle(self, most: float, cost: float, line: Line) -> None:
        self.note(line | {"cost_usd": cost, "charge_usd": cost - most})

    def note(self, line: Line) -> None:
        try:
            self._write(line)
        except OSError as error:  # this is not the model's failure, and must stop the run
            raise BrokenExecutor(str(error)) from None
        self.spent = max(0.0, self.spent + line.get("charge_usd", 0.0))
