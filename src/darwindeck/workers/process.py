"""One worker process, which is replaced if it dies or hangs."""

import gc
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, NamedTuple

PATIENCE_SECONDS = 300.0
GC_THRESHOLD = 50_000  # compiling makes many small objects, and at Python's 700 a fifth of its time is collection
_TRIES, _STARTS, _START_SECONDS = 2, 3, 120
_IDLE_SECONDS = 120  # so that a cluster's machines keep nothing of a run that has gone
# Ctrl-C is for the run to handle. Windows sends it to the workers too.
_START = f"import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); from {__name__} import serve; serve()"
_READY, _BROKEN = b"DarwinDeck worker ready\n", (EOFError, OSError, pickle.UnpicklingError)

Process = subprocess.Popen[bytes]


class CrashError(Exception):
    """A task was the end of two workers."""


class Reply(NamedTuple):
    outcome: bytes
    """A pickled result and error, one of them None."""
    cpu_seconds: float
    mishaps: tuple[str, ...]
    """What became of each process that was replaced."""


class Worker:
    """It is a fresh interpreter: the Go runtime does not survive a fork. One thread at a time may `run`.

    Tasks go by its standard input and replies by its standard output, which every system can pass to a child.
    """

    def __init__(self) -> None:
        self._child: Process | None = None
        self._closed, self._lock = False, threading.Lock()

    def run(self, task: bytes, patience: float) -> Reply:
        """Calls a pickled function, and tries once more in a new process if need be."""
        mishaps: list[str] = []
        while len(mishaps) < _TRIES:
            process, began = self._ready(), time.monotonic()
            try:
                with _killed_after(patience, process):
                    _send(process.stdin, task)
                    outcome, cpu_seconds = _receive(process.stdout)
                return Reply(outcome, cpu_seconds, tuple(mishaps))
            except _BROKEN:
                hung = time.monotonic() - began >= patience
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                mishaps.append(
                    f"gave no answer in {patience:g} seconds" if hung else f"died with status {process.returncode}"
                )
            self._end()
        return Reply(pickle.dumps((None, CrashError(f"its worker {', then '.join(mishaps)}"))), 0.0, tuple(mishaps))

    def close(self) -> None:
        """From any thread, and without waiting for work in hand."""
        with self._lock:
            self._closed = True
            if self._child:
                self._child.kill()
                self._child.wait()

    def _ready(self) -> Process:
        """A process that fails before it has a task is no fault of the task's."""
        if self._child and self._child.poll() is None:
            return self._child
        for _ in range(_STARTS):
            self._end()
            with suppress(*_BROKEN), _killed_after(_START_SECONDS, process := self._start()):
                if any(line.endswith(_READY) for line in process.stdout or ()):  # a site's start-up may print first
                    return process
        raise BrokenExecutor("a worker process cannot be started; free some memory, or use fewer --workers")

    def _start(self) -> Process:
        with self._lock:
            if self._closed:
                raise BrokenExecutor("the workers were shut down")
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-c", _START],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                start_new_session=True,  # where there are sessions, so that a signal to the run's group spares it
            )
            return self._child

    def _end(self) -> None:
        if self._child:
            with suppress(OSError), self._child as process:  # closing its input may find a task half sent
                process.kill()
            self._child = None


@contextmanager
def _killed_after(seconds: float, process: Process) -> Iterator[None]:
    """A frozen process blocks a large task's sending too, and only its death ends that wait."""
    watchdog = threading.Timer(seconds, process.kill)
    watchdog.daemon = True
    watchdog.start()
    try:
        yield
    finally:
        watchdog.cancel()


def _send(pipe: IO[bytes] | None, message: object) -> None:
    assert pipe
    pickle.dump(message, pipe)
    pipe.flush()


def _receive(pipe: IO[bytes] | None) -> Any:
    assert pipe
    return pickle.load(pipe)


def serve() -> None:
    tasks, incoming, outgoing = SimpleQueue[bytes](), os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(nothing := os.open(os.devnull, os.O_RDWR), 0)
    os.dup2(2 if sys.stderr else nothing, 1)  # so that what a task prints is not taken for a reply

    def listen() -> None:
        """The input ends when the parent is gone, and so does any work in hand."""
        with suppress(*_BROKEN):
            while True:
                tasks.put(_receive(incoming))
        os._exit(0)

    gc.set_threshold(GC_THRESHOLD)
    threading.Thread(target=listen, daemon=True).start()
    with suppress(Empty, OSError):
        outgoing.write(_READY)
        outgoing.flush()
        counted = 0.0
        while task := tasks.get(timeout=_IDLE_SECONDS):
            try:
                outcome = pickle.dumps((pickle.loads(task)(), None))
            except Exception as error:
                outcome = pickle.dumps((None, error))
            _send(outgoing, (outcome, (now := time.process_time()) - counted))
            counted = now
    os._exit(0)  # the usual way out would wait for the input, which the listener holds
