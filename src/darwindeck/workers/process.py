"""One worker process, which is replaced if it dies or hangs."""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import NamedTuple

PATIENCE_SECONDS = 300.0
GC_THRESHOLD = 50_000  # compiling makes many small objects, and at Python's 700 a fifth of its time is collection
_TRIES, _STARTS, _START_SECONDS = 2, 3, 120
_IDLE_SECONDS = 120  # so that a cluster's machines keep nothing of a run that has gone


class CrashError(Exception):
    """A task was the end of two workers."""


class Reply(NamedTuple):
    outcome: bytes
    """A pickled result and error, one of them None."""
    cpu_seconds: float
    mishaps: tuple[str, ...]
    """What became of each process that was replaced."""


class Worker:
    """It is a fresh interpreter: the Go runtime does not survive a fork. One thread at a time may `run`."""

    def __init__(self) -> None:
        self._child: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._closed, self._lock = False, threading.Lock()

    def run(self, task: bytes, patience: float) -> Reply:
        """Calls a pickled function, and tries once more in a new process if need be."""
        mishaps: list[str] = []
        while len(mishaps) < _TRIES:
            process, pipe = self._ready()
            # A frozen process blocks a large task's sending too, and only its death ends that wait.
            began, watchdog = time.monotonic(), threading.Timer(patience, process.kill)
            watchdog.daemon = True
            watchdog.start()
            try:
                pipe.send_bytes(task)
                outcome, cpu_seconds = pipe.recv()
                return Reply(outcome, cpu_seconds, tuple(mishaps))
            except (EOFError, OSError):
                hung = time.monotonic() - began >= patience
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                mishaps.append(
                    f"gave no answer in {patience:g} seconds" if hung else f"died with status {process.returncode}"
                )
            finally:
                watchdog.cancel()
            self._end()
        return Reply(pickle.dumps((None, CrashError(f"its worker {', then '.join(mishaps)}"))), 0.0, tuple(mishaps))

    def close(self) -> None:
        """From any thread, and without waiting for work in hand."""
        with self._lock:
            self._closed = True
            if self._child:
                self._child[0].kill()
                self._child[0].wait()

    def _ready(self) -> tuple[subprocess.Popen[bytes], Connection]:
        """A process that fails before it has a task is no fault of the task's."""
        if self._child and self._child[0].poll() is None:
            return self._child
        for _ in range(_STARTS):
            self._end()
            with suppress(EOFError, OSError):
                process, pipe = self._start()
                if pipe.poll(_START_SECONDS) and pipe.recv():
                    return process, pipe
        raise BrokenExecutor("a worker process cannot be started; free some memory, or use fewer --workers")

    def _start(self) -> tuple[subprocess.Popen[bytes], Connection]:
        ours, theirs = Pipe()
        with self._lock, theirs:
            if self._closed:
                raise BrokenExecutor("the workers were shut down")
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve({theirs.fileno()})"],
                stdin=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                process_group=0,  # Ctrl-C is for the run to handle
            )
            self._child = process, ours
        return process, ours

    def _end(self) -> None:
        if self._child:
            with self._child[0] as process, self._child[1]:
                process.kill()
            self._child = None


def serve(descriptor: int) -> None:
    def end_with_parent() -> None:
        os.read(0, 1)  # the parent never writes here, so this returns when it is gone
        os._exit(0)

    gc.set_threshold(GC_THRESHOLD)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # which spares each call to the engine a thread
    threading.Thread(target=end_with_parent, daemon=True).start()
    with Connection(descriptor) as pipe, suppress(EOFError, OSError):
        pipe.send("ready")
        counted = 0.0
        while pipe.poll(_IDLE_SECONDS):
            task = pipe.recv_bytes()
            try:
                outcome = pickle.dumps((pickle.loads(task)(), None))
            except Exception as error:
                outcome = pickle.dumps((None, error))
            pipe.send((outcome, (now := time.process_time()) - counted))
            counted = now
