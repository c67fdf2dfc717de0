"""Workers on a Dask cluster. Each thread of a Dask worker keeps a worker process, as a slot of the local pool does."""

import hashlib
import logging
import pickle
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import darwindeck
from darwindeck.genome.seeds import classics
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.workers.pool import SlotGoneError, Workers
from darwindeck.workers.process import Reply, Worker

_CONNECT_SECONDS, _FIRST_WORKER_SECONDS, _POLL_SECONDS = 5, 30, 0.5
_PROBED = ("hearts", "gin_rummy", "draw_poker")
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


def run_here(task: bytes, patience: float) -> Reply:
    """Called on a Dask worker."""
    if not hasattr(_own, "worker"):
        _own.worker = Worker()
    return Worker.run(_own.worker, task, patience)


class Cluster(Workers):
    """Dask workers may come and go. Each is given tasks only once it has shown the same fingerprint."""

    def __init__(self, address: str, patience: float) -> None:
        super().__init__()
        try:
            from distributed import Client
        except ImportError:
            raise ClusterError("--scheduler needs Dask; run: pip install 'darwindeck[cluster]'") from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its faults are told here, in a line
        self._address, self._patience, self._engine = address, patience, fingerprint()
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, RuntimeError):
            raise ClusterError(
                f"no Dask scheduler answers at {address}; check the address, and that `dask scheduler` is running"
            ) from None
        self._present: dict[str, int] = {}
        self._fit: dict[str, bool | None] = {}
        """None while a worker is being checked."""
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
        while not any(verdicts := list(self._fit.values())):
            if verdicts and None not in verdicts:
                raise ClusterError("\n".join(self.news))
            if time.monotonic() - began > _FIRST_WORKER_SECONDS + (self._patience if verdicts else 0):
                raise ClusterError(f"the scheduler has no workers; start some with `dask worker {self._address}`")
            time.sleep(0.05)

    def _watch(self) -> None:
        """Keeps the roster. With no scheduler or no worker for too long, every task fails, so that the run is saved."""
        staffed = time.monotonic()
        while not self._closed.is_set():
            try:
                self._present = self._client.sync(self._client.scheduler.ncores, callback_timeout=self._patience)
            except Exception:
                return self._break(f"the scheduler at {self._address} was lost")
            for address in self._fit.keys() - self._present.keys():
                del self._fit[address]
                self.news.append(f"the worker at {address} left; its tasks go to the others")
            for address in self._present.keys() - self._fit.keys():
                self._fit[address] = None
                threading.Thread(target=self._enlist, args=(address, self._present[address]), daemon=True).start()
            if any(self._fit.values()):
                staffed = time.monotonic()
            elif time.monotonic() - staffed > self._patience:
                return self._break(f"the scheduler at {self._address} has had no worker for {self._patience:g} seconds")
            self._closed.wait(_POLL_SECONDS)

    def _break(self, reason: str) -> None:
        def refuse(task: bytes) -> Reply:
            raise BrokenExecutor(reason)

        self._present = {}
        self._open_slot(refuse)

    def _enlist(self, address: str, threads: int) -> None:
        def greet(task: bytes, patience: float) -> Any:  # nested, so that it is sent whole and needs nothing installed
            try:
                from darwindeck.workers.cluster import run_here

                return pickle.loads(run_here(task, patience).outcome)[0]
            except Exception as error:
                return f"not usable: {error!r}"

        try:
            engine = self._call(address, greet, pickle.dumps(fingerprint))
        except SlotGoneError:
            return
        except Exception as error:
            engine = f"not usable: {error!r}"
        if engine != self._engine:
            self.news.append(
                f"the worker at {address} is refused: its engine is {engine}, and this one is {self._engine};"
                " install the same DarwinDeck there"
            )
        self._fit[address] = engine == self._engine
        for _ in range(threads if engine == self._engine else 0):
            self._open_slot(partial(self._run, address))

    def _run(self, address: str, task: bytes) -> Reply:
        def relay(task: bytes, patience: float) -> Any:  # nested, so that the scheduler needs nothing installed
            from darwindeck.workers.cluster import run_here

            return tuple(run_here(task, patience))

        try:
            return Reply(*self._call(address, relay, task))
        except BrokenExecutor as error:  # one machine's trouble should not stop the rest
            self.news.append(f"the worker at {address} is left out: {error}")
            self._fit[address] = False
            raise SlotGoneError from None

    def _call(self, address: str, work: Callable[[bytes, float], Any], task: bytes) -> Any:
        from distributed import KilledWorker

        while address in self._present and not self._closed.is_set():
            if self._client.status != "running":
                time.sleep(_POLL_SECONDS)
                continue
            with suppress(CancelledError, KilledWorker, OSError):
                future = self._client.submit(work, task, self._patience, workers=[address], pure=False)
                while address in self._present and not self._closed.is_set():
                    with suppress(TimeoutError):
                        return future.result(timeout=_POLL_SECONDS if not future.done() else self._patience)
        raise SlotGoneError
