"""Where tasks run: in this process, or on others that each take the next task from one queue."""

import os
import pickle
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from darwindeck.workers.process import PATIENCE_SECONDS, Reply, Worker

T = TypeVar("T")

_MOST_NEWS = 1000


class Here(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class SlotGoneError(Exception):
    """A machine was lost through no fault of its task, which goes to another."""


class Workers(Executor):
    """A task's future holds CrashError if it killed its worker twice, and BrokenExecutor if no task can be run."""

    def __init__(self) -> None:
        self.cpu_seconds = 0.0
        self.news = deque[str](maxlen=_MOST_NEWS)
        """What has happened to workers, for the owner to take."""
        self._tasks = SimpleQueue[tuple[Future[Any], bytes] | None]()
        self._closed, self._counting = threading.Event(), threading.Lock()
        self._owner = os.getpid()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if os.getpid() != self._owner:  # the threads that hand out tasks did not survive the fork
            raise BrokenExecutor(
                "these workers belong to the process that this one was forked from; make new ones here"
            )
        future: Future[T] = Future()
        self._tasks.put((future, pickle.dumps(partial(fn, *args, **kwargs))))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Work in hand is given up."""
        self._closed.set()
        self._tasks.put(None)

    def _open_slot(self, run: Callable[[bytes], Reply]) -> None:
        threading.Thread(target=self._serve, args=(run,), daemon=True).start()

    def _serve(self, run: Callable[[bytes], Reply]) -> None:
        while (job := self._tasks.get()) and not self._closed.is_set():
            future, task = job
            if not (future.running() or future.set_running_or_notify_cancel()):
                continue
            try:
                reply = run(task)
                result, error = pickle.loads(reply.outcome)
            except SlotGoneError:
                self._tasks.put(job)
                return
            except Exception as fault:
                future.set_exception(fault if isinstance(fault, BrokenExecutor) else BrokenExecutor(repr(fault)))
                continue
            with self._counting:
                self.cpu_seconds += reply.cpu_seconds
            self.news.extend(f"a worker {mishap}, and was replaced" for mishap in reply.mishaps)
            future.set_exception(error) if error else future.set_result(result)
        self._tasks.put(None)


class Pool(Workers):
    """On this machine. A process starts when it is first needed."""

    def __init__(self, count: int, patience: float = PATIENCE_SECONDS) -> None:
        super().__init__()
        self._workers = [Worker() for _ in range(count)]
        for worker in self._workers:
            self._open_slot(partial(worker.run, patience=patience))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        super().shutdown()
        for worker in self._workers:
            worker.close()
