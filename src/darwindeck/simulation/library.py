"""Calls into libcardsim. The large ones have a Flatbuffers message each way."""

import functools
import hashlib
import os
import signal
import tempfile
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, TypeVar

import cffi
import flatbuffers

from darwindeck.compiler import simulation_generated as wire

T = TypeVar("T")

_NAP_SECONDS = 0.1
_PATH = Path(__file__).with_name("libcardsim.so")
ffi: Any = cffi.FFI()
ffi.cdef("""
    void *SimulateBatch(const char *request, size_t size, int32_t *stop, size_t *reply_size);
    void *DescribePosition(const char *request, size_t size, size_t *reply_size);
    void *ListProgram(const char *program, size_t size, size_t *reply_size);
    void FreeReply(void *reply);

    uintptr_t OpenGame(const char *program, int size, int32_t *sizes);
    void Close(uintptr_t handle);
    void Begin(uintptr_t game, uint64_t seed, const char *stack, int cards, void *position);
    int Step(uintptr_t game, unsigned char *before, uint16_t move, unsigned char *after);
    void BeginKnowledge(uintptr_t game, uint64_t seed, const char *stack, int cards, void *knowledge);
    void Learn(uintptr_t game, void *before, const char *moves, int count, void *after);
    int View(uintptr_t game, void *knowledge, int seat, void *view);
    void Observe(uintptr_t game, void *knowledge, int seat, void *parts, int count, void *out, int width);
    uintptr_t OpenMany(uintptr_t game, int rows, uint64_t seed,
        void *moves, int actions, void *numbers, void *parts, int count, int width);
    int StepMany(uintptr_t many, void *actions, int workers,
        void *observations, void *masks, void *to_move, void *endings, void *winners, void *scores);
""")


class EngineError(OSError):
    """The engine is missing, or refused a request."""


_loaded_by: list[int] = []
"""This process, and those it was forked from, that have started the engine."""


@functools.cache
def library() -> Any:
    """Go's threads do not survive a fork, so a forked process starts its own runtime, from a copy of the file."""
    inherited = any(process != os.getpid() for process in _loaded_by)
    _loaded_by.append(os.getpid())
    try:
        if not inherited:
            return ffi.dlopen(str(_PATH))
        with tempfile.NamedTemporaryFile(prefix="libcardsim-", suffix=".so") as copy:
            copy.write(_PATH.read_bytes())
            copy.flush()
            return ffi.dlopen(copy.name)
    except OSError as error:
        fix = "run `make build-cgo` or reinstall"
        if inherited:
            fix = 'start processes with multiprocessing.get_context("spawn"), or set TMPDIR to another folder'
        raise EngineError(f"the engine did not load; {fix} ({error})") from None


def after_fork(forget: Callable[[], None]) -> Callable[[], None]:
    if hasattr(os, "register_at_fork"):  # Windows has no fork
        os.register_at_fork(after_in_child=forget)
    return forget


after_fork(library.cache_clear)


@functools.cache
def engine_digest() -> bytes:
    return hashlib.sha256(_PATH.read_bytes()).digest()


def _encode(request: Any) -> bytes:
    builder = flatbuffers.Builder(32 * 1024)
    builder.Finish(request.Pack(builder))
    return bytes(builder.Output())


def _call(function: str, request: bytes, reader: Any, *extra: object) -> Any:
    engine, size = library(), ffi.new("size_t *")
    pointer = getattr(engine, function)(request, len(request), *extra, size)
    try:
        reply = reader.InitFromPackedBuf(ffi.buffer(pointer, size[0])[:])
    finally:
        engine.FreeReply(pointer)
    if reply.error:
        raise EngineError(reply.error.decode(errors="replace"))
    return reply


def await_result(future: Future[T]) -> T:
    """Waits in naps. A signal may land on any thread, and its handler runs only when the main one wakes."""
    while not wait([future], _NAP_SECONDS).done:
        pass
    return future.result()


def simulate_batch(request: wire.BatchRequestT) -> Any:
    """Runs on a second thread, so that this one hears Ctrl-C and can tell the engine to stop."""
    stop = ffi.new("int32_t *")
    if not callable(signal.getsignal(signal.SIGINT)):  # it is ignored or ends the process, so there is nothing to hear
        return _call("SimulateBatch", _encode(request), wire.BatchResultT, stop)
    with ThreadPoolExecutor(1) as thread:
        try:
            return await_result(thread.submit(_call, "SimulateBatch", _encode(request), wire.BatchResultT, stop))
        finally:
            stop[0] = 1


def describe_position(request: wire.PositionRequestT) -> Any:
    return _call("DescribePosition", _encode(request), wire.PositionT)


def list_program(bytecode: bytes) -> str:
    """The program as the engine's loader verified and read it."""
    return str(_call("ListProgram", bytecode, wire.ListingT).text.decode())
