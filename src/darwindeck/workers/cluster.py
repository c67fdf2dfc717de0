"""Workers on a Dask cluster. Each thread of a Dask worker keeps a worker process, as a slot of the local pool does."""

import hashlib
import logging
import pickle
import pkgutil
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from operator import call
from pathlib import Path
from typing import Any

import darwindeck
from darwindeck.genome.seeds import classics
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.workers.pool import SlotGoneError, Workers
from darwindeck.workers.process import Reply, Worker

_CONNECT_SECONDS, _FIRST_WORKER_SECONDS, _POLL_SECONDS = 5, 30, 0.5
_LEAST_SILENCE_SECONDS = 10  # Dask's heartbeats are up to a few seconds apart
_PATIENCES = 3  # for a task: it may hang in two processes, and wait behind another run's task
_PROBED = ("hearts", "gin_rummy", "draw_poker")
_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
_own = threading.local()


class ClusterError(ValueError):
    """The cluster cannot take a run."""


def fingerprint() -> str:
    """Of the Python source and of some games as the engine plays them, since two builds of one engine may differ."""
    digest = hashlib.sha256(repr(classics()).encode())
    for path in sorted(Path(darwindeck.__file__).parent.rglob("*.py")):
        digest.update(path.read_bytes())
    for name in _PROBED:
        game = Game(classics()[name])
        players = ",".join(["mcts:20", *["greedy"] * (game.genome.player_count - 1)])
        played = play_batch(game, players, 2, 0, first_deal_only=True, digest=True, quick_fit=True, probes=2)
        digest.update(repr((played.digest.tolist(), played.work.tolist())).encode())
    return digest.hexdigest()[:12]


def identify() -> tuple[str, str]:
    """Python's version matters: 3.12 changed how floats are summed, so a figure would depend on who computed it."""
    return _PYTHON, fingerprint()


def run_here(task: bytes, patience: float) -> tuple[Any, ...]:
    """Called on a Dask worker. Gives a Reply as a plain tuple, since the scheduler may have no DarwinDeck."""
    if not hasattr(_own, "worker"):
        _own.worker = Worker()
    return tuple(Worker.run(_own.worker, task, patience))


class _Call:
    """A call that is made when it is unpickled, and holds only names and data.

    A function that travels whole is bytecode, which crashes another version of Python; and one that travels by
    name must be installed on the scheduler.
    """

    def __init__(self, function: Callable[..., Any], *arguments: object) -> None:
        self._parts = function, arguments

    def __reduce__(self) -> Any:
        return self._parts


@dataclass
class _Member:
    """One stay of a Dask worker in the run. If it falls silent and comes back, it is a new member."""

    address: str
    fit: bool | None = None
    """None while it is being checked."""
    gone: bool = False


@dataclass
class _Pulse:
    last_seen: float = 0.0
    """By the scheduler's clock, so it is only compared with itself."""
    heard: float = field(default_factory=time.monotonic)


class Cluster(Workers):
    """Dask workers may come and go. Each is given tasks only once it has shown the same Python and engine."""

    def __init__(self, address: str, patience: float) -> None:
        super().__init__()
        try:
            from distributed import Client
        except ImportError:
            raise ClusterError("--scheduler needs Dask; run: pip install 'darwindeck[cluster]'") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its faults are told here, in a line
        self._address, self._patience, self._identity = address, patience, identify()
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, RuntimeError):
            raise ClusterError(
                f"no Dask scheduler answers at {address}; check the address, and that `dask scheduler` is running"
            ) from None
        self._members: dict[str, _Member] = {}
        self._pulses: dict[str, _Pulse] = {}
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            self._await_worker()
        except BaseException:
            self.shutdown()
            raise

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        super().shutdown()
        with suppress(Exception):
            self._client.close(timeout=1)

    def _await_worker(self) -> None:
        began = time.monotonic()
        while not any(verdicts := [member.fit for member in list(self._members.values())]):
            checking = None in verdicts
            if self.news and not checking:
                raise ClusterError("\n".join(self.news))
            if time.monotonic() - began > _FIRST_WORKER_SECONDS and not checking:
                raise ClusterError(f"the scheduler has no workers; start some with `dask worker {self._address}`")
            time.sleep(0.05)

    def _watch(self) -> None:
        """Keeps the roster. With no scheduler or no worker for too long, every task fails, so that the run is saved."""
        staffed = time.monotonic() + _FIRST_WORKER_SECONDS
        while not self._closed.is_set():
            try:
                workers = self._client.sync(self._client.scheduler.identity, callback_timeout=self._patience)["workers"]
            except Exception:
                return self._break(f"the scheduler at {self._address} was lost")
            self._take_roll(workers)
            if any(member.fit for member in self._members.values()):
                staffed = time.monotonic()
            elif time.monotonic() - staffed > self._patience:
                return self._break(f"the scheduler at {self._address} has had no worker for {self._patience:g} seconds")
            self._closed.wait(_POLL_SECONDS)

    def _take_roll(self, workers: dict[str, Any]) -> None:
        """Dask itself waits five minutes for a frozen worker, and for ever for one paused for lack of memory."""
        now, allowed = time.monotonic(), max(self._patience, _LEAST_SILENCE_SECONDS)
        self._pulses = {address: self._pulses.get(address) or _Pulse() for address in workers}
        for address, worker in workers.items():
            if worker["status"] == "running" and worker["last_seen"] != self._pulses[address].last_seen:
                self._pulses[address] = _Pulse(worker["last_seen"], now)
        alive = {address for address, pulse in self._pulses.items() if now - pulse.heard <= allowed}
        for address in alive - self._members.keys():
            self._members[address] = member = _Member(address)
            threading.Thread(target=self._enlist, args=(member, workers[address]["nthreads"]), daemon=True).start()
        for address in self._members.keys() - alive:
            what = f"has been silent or paused for {allowed:g} seconds" if address in workers else "left"
            fate = " before it was checked" if self._members[address].fit is None else "; its tasks go to the others"
            self.news.append(f"the worker at {address} {what}{fate}")
            self._members.pop(address).gone = True

    def _break(self, reason: str) -> None:
        def refuse(task: bytes) -> Reply:
            raise BrokenExecutor(reason)

        if not any(member.fit for member in self._members.values()):
            self.news.append(reason)
        while self._members:
            self._members.popitem()[1].gone = True
        self._open_slot(refuse)

    def _enlist(self, member: _Member, threads: int) -> None:
        try:
            theirs, error = pickle.loads(self._call(member, pickle.dumps(identify)).outcome)
        except SlotGoneError:
            return
        except Exception as fault:
            theirs, error = None, fault
        if objection := self._objection(theirs, error):
            self.news.append(f"the worker at {member.address} is refused: {objection}")
        member.fit = not objection
        for _ in range(threads if member.fit else 0):
            self._open_slot(partial(self._run, member))

    def _objection(self, theirs: tuple[str, str], error: Exception | None) -> str:
        python, engine = self._identity
        if error:
            return f"it cannot run DarwinDeck ({error!r}); install the same DarwinDeck there"
        if theirs[0] != python:
            return f"it runs Python {theirs[0]}, and this is {python}; start it with Python {python}"
        if theirs[1] != engine:
            return f"its engine is {theirs[1]}, and this one is {engine}; install the same DarwinDeck there"
        return ""

    def _run(self, member: _Member, task: bytes) -> Reply:
        try:
            return self._call(member, task)
        except BrokenExecutor as error:  # one machine's trouble should not stop the rest
            self.news.append(f"the worker at {member.address} is left out: {error}")
            member.fit, member.gone = False, True
            raise SlotGoneError from None

    def _call(self, member: _Member, task: bytes) -> Reply:
        from distributed import KilledWorker

        work = _Call(call, _Call(pkgutil.resolve_name, f"{__name__}:run_here"), task, self._patience)
        began, future = time.monotonic(), None
        while not (member.gone or self._closed.is_set()):
            if (waited := time.monotonic() - began) > _PATIENCES * self._patience + _FIRST_WORKER_SECONDS:
                raise BrokenExecutor(f"it gave no answer in {waited:.0f} seconds")
            if self._client.status != "running":
                time.sleep(_POLL_SECONDS)
                continue
            try:
                future = future or self._client.submit(
                    pickle.loads, pickle.dumps(work), workers=[member.address], pure=False
                )
                return Reply(*future.result(timeout=self._patience if future.done() else _POLL_SECONDS))
            except TimeoutError:
                pass
            except (CancelledError, KilledWorker, OSError):
                future = None
        raise SlotGoneError
