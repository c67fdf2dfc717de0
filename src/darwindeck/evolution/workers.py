"""Where tasks run: in this process, or on a pool of others."""

import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

from darwindeck.simulation.totals import default_workers

T = TypeVar("T")


class _Here(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class _Pool(ProcessPoolExecutor):
    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Ends the workers, without waiting for work in hand."""
        for process in list((self._processes or {}).values()):  # public only from Python 3.14
            process.terminate()
        super().shutdown(wait, cancel_futures=cancel_futures)


def start_workers(count: int | None) -> Executor:
    """A process forked after the Go runtime has started hangs, so workers are spawned. They leave Ctrl-C to us."""
    count = default_workers() if count is None else count
    if count <= 1:
        return _Here()
    return _Pool(count, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
